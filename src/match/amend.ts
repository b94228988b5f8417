// Corrections to a match that is played with real dice.

import { type RuleError, refuseField } from "../base/errors.js";
import { validate, whole } from "../base/schema.js";
import type { ActionOf, Game } from "../engine/types.js";
import { checkMatch, createMatch, type Match } from "./match.js";

/** What {@link amend} made of a match. */
export interface Amended<G extends Game = Game> {
  /** A new match, played as far as its actions fit. */
  match: Match<G>;
  /** The first action that no longer fits and all after it, for someone to look over and play again; else empty. */
  rest: ActionOf<G>[];
  /** Why the first of `rest` is refused; else `null`. */
  error: RuleError | null;
}

/**
 * Corrects an entry at a table with no seed: the action numbered `seq` is replaced, and the later ones are played again.
 * The match that is given stays as it is. A seeded table throws `ILLEGAL_ACTION`, since its players would pick their dice.
 */
export function amend<G extends Game>(match: Match<G>, seq: number, action: ActionOf<G>): Amended<G> {
  checkMatch(match);
  if (match.state.stream) {
    refuseField("ILLEGAL_ACTION", "match", "must be of a table with no seed", {
      rule: "thrown-dice",
      reason: "seeded",
    });
  }
  const { setup, actions } = match.toJSON();
  if (!actions.length) refuseField("INVALID_ACTION", "seq", "must be the number of an action, and the match has none");
  actions[validate(whole(0, actions.length - 1), seq, "INVALID_ACTION", "seq")] = action;
  const amended = createMatch(match.game, setup);
  for (const [index, next] of actions.entries()) {
    const outcome = amended.tryPlay(next);
    if (!outcome.ok) return { match: amended, rest: actions.slice(index), error: outcome.error };
  }
  return { match: amended, rest: [], error: null };
}
