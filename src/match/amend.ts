// Corrections to a match that is played with real dice.

import { type RuleError, refuseField } from "../base/errors.js";
import { anything, list, validate, whole } from "../base/schema.js";
import type { DixMilleAction, DixMilleTypes } from "../dix-mille/types.js";
import type { ActionOf, EventOf, Game, SetupOf } from "../engine/types.js";
import { checkMatch, createMatch, type Match, type MatchRecord, unstamped } from "./match.js";
import { type SheetRow, scoreSheet } from "./sheet.js";

/** What {@link amend} or {@link amendTurns} made of a match. */
export interface Amended<G extends Game = Game> {
  /** A new match, played as far as its actions fit. */
  match: Match<G>;
  /** The first action that no longer fits and all after it, for someone to look over and play again; else empty. */
  rest: ActionOf<G>[];
  /** Why the first of `rest` is refused; else `null`. */
  error: RuleError | null;
}

/** The record of a match that may be corrected. A seeded one may not, since its players would pick their dice. */
function recordToAmend<G extends Game>(match: Match<G>): MatchRecord<G> {
  checkMatch(match);
  if (match.state.stream) {
    refuseField("ILLEGAL_ACTION", "match", "must be of a table with no seed", {
      rule: "thrown-dice",
      reason: "seeded",
    });
  }
  return match.toJSON();
}

function startOver<G extends Game>(game: G, setup: SetupOf<G>): Amended<G> {
  return { match: createMatch(game, setup), rest: [], error: null };
}

/** Plays an action and returns its events. Once one has been refused, it and all later ones go to `rest` instead. */
function playOn<G extends Game>(amended: Amended<G>, action: ActionOf<G>): EventOf<G>[] {
  if (!amended.error) {
    const outcome = amended.match.tryPlay(action);
    if (outcome.ok) return outcome.events;
    amended.error = outcome.error;
  }
  amended.rest.push(action);
  return [];
}

/**
 * Corrects an entry at a table with no seed: the action numbered `seq` is replaced, and the later ones are played again.
 * The match that is given stays as it is. A seeded table throws `ILLEGAL_ACTION`, since its players would pick their dice.
 * To correct a whole turn of Dix Mille, use {@link amendTurns}.
 */
export function amend<G extends Game>(match: Match<G>, seq: number, action: ActionOf<G>): Amended<G> {
  const { setup, actions } = recordToAmend(match);
  if (!actions.length) refuseField("INVALID_ACTION", "seq", "must be the number of an action, and the match has none");
  actions[validate(whole(0, actions.length - 1), seq, "INVALID_ACTION", "seq")] = action;
  const amended = startOver(match.game, setup);
  for (const next of actions) playOn(amended, next);
  return amended;
}

/** An action of the host's from a turn that is removed. It is played again once so many of the new turns have ended. */
interface HostEntry {
  readonly action: DixMilleAction;
  readonly afterTurns: number;
}

function isHostAction({ type }: DixMilleAction): boolean {
  return type === "join" || type === "adjust" || type === "forfeit";
}

/** The host's actions from the action numbered `from` to the end of these rows. A forfeit that ended a turn follows it. */
function hostEntries(actions: readonly DixMilleAction[], from: number, rows: readonly SheetRow[]): HostEntry[] {
  const entries: HostEntry[] = [];
  for (let seq = from, ended = 0; ended < rows.length; seq++) {
    if (seq === rows[ended].seq) ended++;
    if (isHostAction(actions[seq])) entries.push({ action: unstamped(actions[seq]), afterTurns: ended });
  }
  return entries;
}

/** The number of the first action of a row's turn, or of the turn under way. What the host did before that is no part of it. */
function startOfTurn(actions: readonly DixMilleAction[], rows: readonly SheetRow[], index: number): number {
  const last = rows[index]?.seq ?? actions.length;
  let seq = index ? rows[index - 1].seq + 1 : 0;
  while (seq < last && isHostAction(actions[seq])) seq++;
  return seq;
}

/**
 * Corrects the rows of a {@link scoreSheet} as `Array.prototype.splice` would, at a table with no seed. It removes
 * `deleteCount` turns from the row numbered `start`, however they were entered, plays `actions` in their place, and plays
 * the rest again. The host's actions are kept. Later actions lose their `player` and `seq`, since their turn may now be
 * someone else's. The match that is given stays as it is. Numbers outside the sheet throw `INVALID_ACTION`.
 */
export function amendTurns<G extends Game<DixMilleTypes>>(
  match: Match<G>,
  start: number,
  deleteCount: number,
  actions: readonly DixMilleAction[] = [],
): Amended<G> {
  const rows = scoreSheet(match);
  const { setup, actions: played } = recordToAmend(match);
  const first = validate(whole(0, rows.length), start, "INVALID_ACTION", "start");
  const count = validate(whole(0, rows.length - first), deleteCount, "INVALID_ACTION", "deleteCount");
  const inserted = validate(list(anything()), actions, "INVALID_ACTION", "actions") as DixMilleAction[];
  const removed = rows.slice(first, first + count);
  const from = startOfTurn(played, rows, first);
  const to = count ? removed[count - 1].seq + 1 : from;
  const kept = hostEntries(played, from, removed);

  const amended = startOver(match.game, setup);
  for (const action of played.slice(0, from)) playOn(amended, action);
  let [turnsEnded, next] = [0, 0];
  for (const action of inserted) {
    while (next < kept.length && kept[next].afterTurns <= turnsEnded) playOn(amended, kept[next++].action);
    if (playOn(amended, action).some(({ type }) => type === "turnEnded")) turnsEnded++;
  }
  for (const { action } of kept.slice(next)) playOn(amended, action);
  for (const action of played.slice(to)) playOn(amended, unstamped(action));
  return amended;
}
