import { attempt, RuleError } from "../base/errors.js";
import { MAX_ACTIONS } from "../base/limits.js";
import { anything, check, list, object, oneOf, type Shape } from "../base/shape.js";
import { checkGame } from "./define.js";
import type { Game, SetupOf } from "./game.js";
import { createMatch, type Match } from "./match.js";
import { FORMAT, openSaved } from "./saved.js";

interface UnplayedRecord {
  format: 1;
  game: string;
  setup: unknown;
  actions: unknown[];
}

export function recordShape(ids: string[], setup: Shape<unknown>, action: Shape<unknown>): Shape<UnplayedRecord> {
  const fields = { format: oneOf(FORMAT), game: oneOf(...ids), setup, actions: list(action, 0, MAX_ACTIONS) };
  return object(fields as never);
}

/** A refusal from within a record, with its path from the record's root. */
function refuseRecord({ code, message, details }: RuleError, root: string, index?: number): never {
  const path = details.path ? `${root}.${details.path}` : root;
  const where = index === undefined ? {} : { index };
  throw new RuleError("INVALID_RECORD", `${root} is refused: ${message}`, { ...details, path, cause: code, ...where });
}

/** Replays a saved record of one of these games. The game itself judges the setup and each action. */
export function replayRecord<G extends Game>(saved: unknown, choices: readonly G[]): Match<G> {
  for (const game of choices) checkGame(game);
  const ids = choices.map((game) => game.id);
  const record = check(recordShape(ids, anything(), anything()), openSaved(saved, "INVALID_RECORD"), "INVALID_RECORD");

  const match = attempt(() => createMatch(choices[ids.indexOf(record.game)], record.setup as SetupOf<G>));
  if ("error" in match) refuseRecord(match.error, "setup");
  for (const [index, action] of record.actions.entries()) {
    const outcome = match.tryPlay(action);
    if (!outcome.ok) refuseRecord(outcome.error, `actions[${index}]`, index);
  }
  return match;
}
