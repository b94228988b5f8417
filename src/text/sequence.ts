// A list of events in words, with the causes that only their order shows.

import { anything, list, validate } from "../base/schema.js";
import type { AnyEvent } from "../catalog/readers.js";
import { describeEvent } from "./events.js";
import type { Language } from "./language.js";
import { PHRASES } from "./languages/english/play.js";
import { type Names, nameOf, speaker } from "./speaker.js";
import type { PhraseName } from "./text-names.js";

/** Why a player was put out, by the type of the event before: `instant`, `last-licks`, `second-loss` or `cover`. */
const PUT_OUT_AFTER = /* @__PURE__ */ new Map<string | undefined, PhraseName>([
  ["rolled", "outByThrow"],
  ["turnEnded", "outOfLicks"],
  ["judged", "outTwice"],
  ["transfer", "outUncovered"],
  ["putOut", "outUncovered"],
]);

/**
 * Returns one string of plain text for each event in a list. Unlike {@link describeEvent}, it also says why a player
 * busted or was put out of the game.
 *
 * It finds the reason in the previous event, so pass all the events of an action in their original order.
 *
 * @param events - The events of one or more actions.
 * @param language - The language to write in, such as {@link english}.
 * @param names - Callbacks that give display names for players and items. By default their ids are shown.
 * @throws A {@link RuleError} with the code `INVALID_STATE` if an event is malformed, or `INVALID_SETUP` if `language`
 *   or `names` is not valid.
 * @example
 * ```ts
 * import { createMatch, describeEvents, dixMille, english } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["Ana", "Rui"] });
 * const lines = describeEvents(match.play({ type: "roll", dice: [2, 2, 3, 3, 4, 6] }), english);
 * lines[0]; // => "Ana throws 2, 2, 3, 3, 4, and 6."
 * lines[1]; // => "Nothing in that throw can be kept. Ana busts."
 * ```
 * @category Showing a game
 */
export function describeEvents(events: readonly AnyEvent[], language: Language, names?: Names): string[] {
  validate(list(anything()), events, "INVALID_STATE", "events");
  const say = speaker(language, language?.phrases, PHRASES);
  return Array.from(events, (event, i) => {
    const sentence = describeEvent(event, language, names);
    const before = events[i - 1]?.seq === event.seq ? events[i - 1]?.type : undefined;
    if (event.type === "busted" && before === "rolled") return `${say("nothingToKeep")} ${sentence}`;
    const cause = event.type === "putOut" && PUT_OUT_AFTER.get(before);
    return cause ? say(cause, { player: nameOf(names, "player", event.player) }) : sentence;
  });
}
