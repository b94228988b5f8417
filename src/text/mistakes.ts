// A mistake from a review, in words.

import { demand } from "../base/errors.js";
import { kind, object, tolerant, validate, whole } from "../base/schema.js";
import { dixMilleActionSchema } from "../dix-mille/schema.js";
import type { DixMilleView } from "../dix-mille/types.js";
import { readDixMilleView, stateBehind } from "../dix-mille/view.js";
import type { Mistake } from "../strategy/dix-mille/review.js";
import { labelOf } from "./actions.js";
import type { Language } from "./language.js";
import { ADVICE } from "./languages/english/views.js";
import { formatsOf, type Names, nameOf, speaker } from "./speaker.js";

function readMistake(mistake: unknown): Mistake {
  const action = dixMilleActionSchema();
  const schema = tolerant(object<Mistake>({ seq: whole(), action, best: action, cost: kind("number") }));
  const read = validate(schema, mistake, "INVALID_STATE", "mistake");
  demand(read.cost >= 0 && read.cost <= 1, "mistake.cost", "must be a chance from 0 to 1");
  return read;
}

/**
 * Returns plain text that explains a mistake found by {@link reviewMatch}. It gives the scores, the dice, the action
 * that was played, the better action, and how much chance to win was lost.
 *
 * @param mistake - One of the `mistakes` in a player's review.
 * @param view - The view just before the mistake, which is `viewAt(match, mistake.seq)`.
 * @param language - The language to write in, such as {@link english}.
 * @param names - Callbacks that give display names for players and items. By default their ids are shown.
 * @throws A {@link RuleError} with the code `INVALID_STATE` if the mistake or the view is malformed or they do not
 *   belong together, or `INVALID_SETUP` if `language` or `names` is not valid.
 * @example
 * ```ts
 * import { createMatch, describeMistake, dixMille, english, reviewMatch, viewAt } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["Ana", "Rui"] });
 * match.play({ type: "roll", dice: [1, 1, 1, 2, 3, 4] });
 * match.play({ type: "keep", dice: [1] });
 * const mistake = reviewMatch(match)[0]?.mistakes[0];
 * const text = mistake && describeMistake(mistake, viewAt(match, mistake.seq), english);
 * text?.includes("chose “Keep 1 for 100” when “Keep 1, 1, and 1 for 1,000” was better"); // => true
 * ```
 * @category Showing a game
 */
export function describeMistake(mistake: Mistake, view: DixMilleView, language: Language, names?: Names): string {
  const { seq, action, best, cost } = readMistake(mistake);
  const table = readDixMilleView(view);
  demand(
    table.seq === seq && !table.result,
    "view",
    `must be the view in which the mistake was made, with the seq ${seq}`,
  );
  const { players, seat, turn, phase } = stateBehind(table);
  const say = speaker(language, "advice", ADVICE);

  const { id, score } = players[seat];
  const others = players.filter((player) => player.active && player.id !== id).sort((a, b) => b.score - a.score);
  const [rival] = others;
  const percent = Math.round(1000 * cost) / 10;
  return say("mistake", {
    player: nameOf(names, "player", id),
    scores: rival
      ? say("against", { score, rival: nameOf(names, "player", rival.id), rivalScore: rival.score })
      : say("alone", { score }),
    situation: say(phase === "keep" ? "afterThrow" : "beforeThrow", turn),
    played: labelOf(action, table, language, names),
    best: labelOf(best, table, language, names),
    cost: percent ? formatsOf(language).number(percent) : say("tiny", { least: 0.1 }),
  });
}
