// Corrections to a match that is played with real dice.

import { type RuleError, refuseField } from "../base/errors.js";
import { validate, whole } from "../base/schema.js";
import { AS_HOST } from "../engine/actions.js";
import type { RecordHead } from "../engine/recording.js";
import type { ActionOf, EventOf, Game, SetupOf } from "../engine/types.js";
import { checkMatch, type Match, type MatchRecord, startMatch } from "./match.js";

/**
 * The result of correcting a match with {@link amend} or {@link amendTurns}.
 *
 * @category Matches and saved games
 */
export interface Amended<G extends Game = Game> {
  /** The corrected match. If an action was rejected, the match stops just before it. */
  match: Match<G>;
  /** The rejected action and all the actions after it, for someone to review. It is empty if none was rejected. */
  rest: ActionOf<G>[];
  /** Why the first action in `rest` was rejected, or `null` if every action was played. */
  error: RuleError | null;
}

/** The record of a match that may be corrected. A seeded one may not, since its players would pick their dice. */
export function recordToAmend<G extends Game>(match: Match<G>): MatchRecord<G> {
  checkMatch(match);
  if (match.state.stream) {
    refuseField("ILLEGAL_ACTION", "match", "must be of a table with no seed", {
      rule: "thrown-dice",
      reason: "seeded",
    });
  }
  return match.toJSON();
}

export function startOver<G extends Game>(game: G, head: RecordHead<SetupOf<G>>): Amended<G> {
  return { match: startMatch(game, head), rest: [], error: null };
}

/** Plays an action and returns its events. Once one has been refused, it and all later ones go to `rest` instead. */
export function playOn<G extends Game>(amended: Amended<G>, action: ActionOf<G>): EventOf<G>[] {
  if (!amended.error) {
    const outcome = amended.match.tryPlay(action, AS_HOST);
    if (outcome.ok) return outcome.events;
    amended.error = outcome.error;
  }
  amended.rest.push(action);
  return [];
}

/**
 * Corrects one action in a game that is played with real dice. It returns a new match in which that action is replaced
 * and the later actions are played again.
 *
 * If the rules reject an action, the new match stops before it, and the result holds the error and the actions that
 * were not played. The match that you pass is not changed. To correct whole turns of Dix Mille, use {@link amendTurns}.
 *
 * @param match - A match with no seed.
 * @param seq - The index of the action to replace, counted from 0.
 * @param action - The action to play in its place.
 * @throws A {@link RuleError} with the code `ILLEGAL_ACTION` if the match has a seed, `INVALID_ACTION` if no action has
 *   that index, or `INVALID_STATE` if `match` is not a match.
 * @example
 * ```ts
 * import { amend, createMatch, dixMille } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["ana", "rui"] });
 * // `enterTurn` records a whole turn at once.
 * for (const points of [300, 500]) match.play({ type: "enterTurn", points });
 * const amended = amend(match, 0, { type: "enterTurn", points: 350 });
 * amended.match.view().players.map((player) => player.score); // => [350, 500]
 * amended.error; // => null
 * ```
 * @category Matches and saved games
 */
export function amend<G extends Game>(match: Match<G>, seq: number, action: ActionOf<G>): Amended<G> {
  const { actions, ...head } = recordToAmend(match);
  if (!actions.length) refuseField("INVALID_ACTION", "seq", "must be the number of an action, and the match has none");
  actions[validate(whole(0, actions.length - 1), seq, "INVALID_ACTION", "seq")] = action;
  const amended = startOver(match.game, head);
  for (const next of actions) playOn(amended, next);
  return amended;
}
