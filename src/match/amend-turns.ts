// Corrections to the score sheet of Dix Mille, a whole turn at a time.

import { RuleError } from "../base/errors.js";
import { anything, list, validate, whole } from "../base/schema.js";
import type { DixMilleAction, DixMilleTypes } from "../dix-mille/types.js";
import type { Variant } from "../dix-mille/variant/types.js";
import { isHostAction } from "../engine/actions.js";
import type { Game } from "../engine/types.js";
import { type Amended, type AmendOptions, Correction } from "./correction.js";
import { type Match, unstamped } from "./match.js";
import { type SheetRow, scoreSheet } from "./sheet.js";

/** A host's action from among the removed turns. It is played again once `afterTurns` of the new turns have ended. */
interface HostEntry {
  readonly action: DixMilleAction;
  readonly seq: number;
  readonly afterTurns: number;
}

/** The host's actions from index `from` to the end of these rows. A forfeit that ended a turn is placed after that turn. */
function hostEntries(actions: readonly DixMilleAction[], from: number, rows: readonly SheetRow[]): HostEntry[] {
  const entries: HostEntry[] = [];
  for (let seq = from, ended = 0; ended < rows.length; seq++) {
    if (seq === rows[ended].seq) ended++;
    if (isHostAction(actions[seq])) entries.push({ action: unstamped(actions[seq]), seq, afterTurns: ended });
  }
  return entries;
}

/** The index at which a row's turn begins, after any host's actions before it. Past the last row, it is the turn under way. */
function startOfTurn(actions: readonly DixMilleAction[], rows: readonly SheetRow[], index: number): number {
  const last = rows[index]?.seq ?? actions.length;
  let seq = index ? rows[index - 1].seq + 1 : 0;
  while (seq < last && isHostAction(actions[seq])) seq++;
  return seq;
}

/** The error for an action that used to begin a turn and would now continue one, or the other way round. */
function outOfStep({ state }: Match<Variant>, beganTurn: boolean): RuleError | null {
  if (state.phase === "over" || beganTurn === (state.phase === "roll")) return null;
  const problem = beganTurn
    ? "began a turn, but the turn before it is now unfinished"
    : "went on with a turn that has now ended";
  return new RuleError("ILLEGAL_ACTION", `This action ${problem}.`, {
    rule: "legal-type",
    reason: beganTurn ? "turn-unfinished" : "turn-ended",
  });
}

/**
 * Plays the actions from index `from` on, and checks that turns begin where they used to. The rules alone would not notice
 * two turns running into one, since after hot dice the next player's throw is also a legal way to go on.
 */
function playLaterTurns(correction: Correction<Variant>, from: number, rows: readonly SheetRow[]): void {
  const { actions } = correction;
  const lastActions = new Set(rows.map(({ seq }) => seq));
  let beginsTurn = true;
  for (let seq = from; seq < actions.length; seq++) {
    const action = actions[seq];
    if (!isHostAction(action)) {
      const error = outOfStep(correction.match, beginsTurn);
      if (error) correction.refuse(error, seq);
      beginsTurn = false;
    }
    correction.play(unstamped(action), seq);
    if (lastActions.has(seq)) beginsTurn = true;
  }
}

/**
 * Removes, inserts or replaces whole turns in a game of Dix Mille that is played with real dice. It returns a new match
 * in which the later turns are played again.
 *
 * It edits the rows of the {@link scoreSheet} in the way that `Array.prototype.splice` edits an array. The host's
 * actions are kept. Later actions lose their `player` and `seq` fields, because their turn may now belong to someone
 * else.
 *
 * The match that you pass is not changed.
 *
 * @param match - A match of Dix Mille with no seed.
 * @param start - The index of the row at which the change begins, counted from 0.
 * @param deleteCount - The number of turns to remove.
 * @param actions - The actions to play in their place. By default there are none.
 * @param options - With `{ partial: true }`, an action that no longer fits shortens the match instead of throwing.
 * @throws The {@link RuleError} of the first action that no longer fits, whose `details` have the `player` whose turn it
 *   was and the `round`. It also throws `ILLEGAL_ACTION` if the match has a seed, `INVALID_ACTION` if `start` or
 *   `deleteCount` goes beyond the score sheet, or `INVALID_STATE` if `match` is not a match of Dix Mille.
 * @example
 * ```ts
 * import { amendTurns, createMatch, dixMille } from "tavern-dice";
 *
 * // Rui's bust was not entered, so Ana's second turn was counted as his.
 * const match = createMatch(dixMille, { players: ["ana", "rui"] });
 * for (const points of [300, 450]) match.play({ type: "enterTurn", points });
 * const amended = amendTurns(match, 1, 0, [{ type: "enterTurn", points: 0 }]);
 * amended.match.view().players.map((player) => player.score); // => [750, 0]
 * ```
 * @category Matches and saved games
 */
export function amendTurns<G extends Game<DixMilleTypes, string>>(
  match: Match<G>,
  start: number,
  deleteCount: number,
  actions: readonly DixMilleAction[] = [],
  options?: AmendOptions,
): Amended<G> {
  const rows = scoreSheet(match);
  const correction = new Correction(match, options);
  const played = correction.actions;
  const first = validate(whole(0, rows.length), start, "INVALID_ACTION", "start");
  const count = validate(whole(0, rows.length - first), deleteCount, "INVALID_ACTION", "deleteCount");
  const inserted = validate(list(anything()), actions, "INVALID_ACTION", "actions") as DixMilleAction[];
  const removed = rows.slice(first, first + count);
  const from = startOfTurn(played, rows, first);
  const to = count ? removed[count - 1].seq + 1 : from;
  const kept = hostEntries(played, from, removed);
  const playKept = ({ action, seq }: HostEntry): unknown => correction.play(action, seq);

  for (const action of played.slice(0, from)) correction.play(action);
  let [turnsEnded, next] = [0, 0];
  for (const action of inserted) {
    while (next < kept.length && kept[next].afterTurns <= turnsEnded) playKept(kept[next++]);
    if (correction.play(action).some(({ type }) => type === "turnEnded")) turnsEnded++;
  }
  kept.slice(next).forEach(playKept);
  playLaterTurns(correction, to, rows);
  return correction.result();
}
