// Corrections to a match that is played with real dice.

import { type RuleError, refuseField } from "../base/errors.js";
import { validate, whole } from "../base/schema.js";
import type { ActionOf, EventOf, Game, SetupOf } from "../engine/types.js";
import { checkMatch, createMatch, type Match, type MatchRecord } from "./match.js";

/**
 * What {@link amend} or {@link amendTurns} made of a match.
 *
 * @category Matches and saved games
 */
export interface Amended<G extends Game = Game> {
  /** A new match, played as far as its actions fit. */
  match: Match<G>;
  /** The first action that no longer fits and all after it, for someone to look over and play again; else empty. */
  rest: ActionOf<G>[];
  /** Why the first of `rest` is refused; else `null`. */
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

export function startOver<G extends Game>(game: G, setup: SetupOf<G>): Amended<G> {
  return { match: createMatch(game, setup), rest: [], error: null };
}

/** Plays an action and returns its events. Once one has been refused, it and all later ones go to `rest` instead. */
export function playOn<G extends Game>(amended: Amended<G>, action: ActionOf<G>): EventOf<G>[] {
  if (!amended.error) {
    const outcome = amended.match.tryPlay(action);
    if (outcome.ok) return outcome.events;
    amended.error = outcome.error;
  }
  amended.rest.push(action);
  return [];
}

/**
 * Corrects an entry at a table with no seed: the action numbered `seq` is replaced, and the later ones are played
 * again. The match that is given stays as it is. A seeded table throws `ILLEGAL_ACTION`, since its players would pick
 * their dice. To correct a whole turn of Dix Mille, use {@link amendTurns}.
 *
 * @category Matches and saved games
 */
export function amend<G extends Game>(match: Match<G>, seq: number, action: ActionOf<G>): Amended<G> {
  const { setup, actions } = recordToAmend(match);
  if (!actions.length) refuseField("INVALID_ACTION", "seq", "must be the number of an action, and the match has none");
  actions[validate(whole(0, actions.length - 1), seq, "INVALID_ACTION", "seq")] = action;
  const amended = startOver(match.game, setup);
  for (const next of actions) playOn(amended, next);
  return amended;
}
