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
 * The text for each of these events, as {@link describeEvent} gives it, but with the reason added when a player busts
 * or is put out. The reason is read from the previous event, so pass all the events of an action, in order.
 *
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
