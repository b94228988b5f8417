// A mistake from a review, in words.

import { demand } from "../base/errors.js";
import { kind, object, tolerant, validate, whole } from "../base/schema.js";
import { readDixMilleView, stateBehind } from "../dix-mille/preview.js";
import { dixMilleActionSchema } from "../dix-mille/schema.js";
import type { DixMilleView } from "../dix-mille/types.js";
import type { Mistake } from "../strategy/review.js";
import { labelOf } from "./actions.js";
import type { Language } from "./language.js";
import { PHRASES } from "./languages/english/play.js";
import { type Names, nameOf, speaker } from "./speaker.js";

function readMistake(mistake: unknown): Mistake {
  const action = dixMilleActionSchema();
  const schema = tolerant(object<Mistake>({ seq: whole(), action, best: action, cost: kind("number") }));
  const read = validate(schema, mistake, "INVALID_STATE", "mistake");
  demand(read.cost >= 0 && read.cost <= 1, "mistake.cost", "must be a chance from 0 to 1");
  return read;
}

/**
 * A sentence about one of {@link reviewMatch}'s mistakes: the scores, the dice, what was played, what was better, and
 * the chance to win that it cost. `view` is the one that the player had before them, which is
 * `viewAt(match, mistake.seq)`.
 *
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
  const say = speaker(language, language?.phrases, PHRASES);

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
    cost: percent || say("tiny", { least: 0.1 }),
  });
}
