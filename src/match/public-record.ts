import type { BaseEvent, Game, RolledEvent } from "../engine/types.js";
import { checkMatch, type Match, type MatchRecord, recordOf } from "./match.js";

function isThrow(event: BaseEvent): event is RolledEvent {
  return event.type === "rolled";
}

/**
 * The record so far with no seed, and with each throw written in as entered dice. It says nothing about the dice to
 * come, so it is safe to send to players in mid-game. {@link loadMatch} opens it to the same events, and to the same
 * views but for `commitment`, which is `null`.
 *
 * @category Hosting
 */
export function publicRecord<G extends Game>(match: Match<G>): MatchRecord<G> {
  checkMatch(match);
  const { setup, actions } = match.toJSON();
  const { seed: _seed, ...unseeded } = setup;
  for (const event of match.events) {
    if (isThrow(event)) actions[event.seq] = { ...actions[event.seq], dice: event.dice };
  }
  return recordOf(match.game, unseeded, actions);
}
