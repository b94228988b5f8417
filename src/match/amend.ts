// The correction of one action in a match that is played with real dice.

import { refuseField } from "../base/errors.js";
import { validate, whole } from "../base/schema.js";
import type { ActionOf, Game } from "../engine/types.js";
import { type Amended, type AmendOptions, Correction } from "./correction.js";
import type { Match } from "./match.js";

/**
 * Corrects one action in a game that is played with real dice. It returns a new match in which that action is replaced
 * and the later actions are played again.
 *
 * The match that you pass is not changed. To correct whole turns of Dix Mille, use {@link amendTurns}.
 *
 * @param match - A match with no seed.
 * @param seq - The index of the action to replace, counted from 0.
 * @param action - The action to play in its place, which may be one of the host's.
 * @param options - With `{ partial: true }`, an action that no longer fits shortens the match instead of throwing.
 * @throws The {@link RuleError} of the first action that no longer fits, whose `details` have the `player` whose turn it
 *   was and, in Dix Mille, the `round`. It also throws `ILLEGAL_ACTION` if the match has a seed, `INVALID_ACTION` if no
 *   action has that index, or `INVALID_STATE` if `match` is not a match.
 * @example
 * ```ts
 * import { amend, createMatch, dixMille } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["ana", "rui"] });
 * // `enterTurn` records a whole turn at once.
 * for (const points of [300, 500]) match.play({ type: "enterTurn", points });
 * const amended = amend(match, 0, { type: "enterTurn", points: 350 });
 * amended.match.view().players.map((player) => player.score); // => [350, 500]
 * ```
 * @category Matches and saved games
 */
export function amend<G extends Game>(
  match: Match<G>,
  seq: number,
  action: ActionOf<G>,
  options?: AmendOptions,
): Amended<G> {
  const correction = new Correction(match, options);
  const { actions } = correction;
  if (!actions.length) refuseField("INVALID_ACTION", "seq", "must be the number of an action, and the match has none");
  const replaced = validate(whole(0, actions.length - 1), seq, "INVALID_ACTION", "seq");
  for (const [index, old] of actions.entries()) correction.play(index === replaced ? action : old, index);
  return correction.result();
}
