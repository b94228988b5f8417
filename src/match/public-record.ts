import type { BaseEvent, Game, RolledEvent } from "../engine/types.js";
import { checkMatch, type Match, type MatchRecord, recordOf } from "./match.js";

function isThrow(event: BaseEvent): event is RolledEvent {
  return event.type === "rolled";
}

/**
 * Returns a record of a match that is safe to send to players while the game is in progress. It has no seed, so it does
 * not reveal future dice.
 *
 * Each throw so far is written into its action. {@link loadMatch} loads the record as a game with no seed, which has
 * the same events and views, except that `commitment` is `null`.
 *
 * @throws A {@link RuleError} with the code `INVALID_STATE` if `match` is not a match.
 * @example
 * ```ts
 * import { createMatch, dixMille, publicRecord } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["ana", "rui"], seed: "demo" });
 * match.play({ type: "roll" });
 * const record = publicRecord(match);
 * record.setup; // => { players: ["ana", "rui"] }
 * record.actions; // => [{ type: "roll", dice: [4, 6, 6, 3, 6, 3] }]
 * ```
 * @category Hosting
 */
export function publicRecord<G extends Game>(match: Match<G>): MatchRecord<G> {
  checkMatch(match);
  const { format, setup, actions } = match.toJSON();
  const { seed: _seed, ...unseeded } = setup;
  for (const event of match.events) {
    if (isThrow(event)) actions[event.seq] = { ...actions[event.seq], dice: event.dice };
  }
  return recordOf(match.game, { format, setup: unseeded }, actions);
}
