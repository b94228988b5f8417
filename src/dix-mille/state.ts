// How the next state is made.
import type { Draft } from "../base/json.js";
import type { Step } from "../engine/types.js";
import type { DixMilleRules } from "./rules.js";
import type { DixMilleEvent, DixMillePlayer, DixMilleState, TurnState } from "./types.js";

/**
 * A turn worth this much must be banked, and no penalty takes a score further than this below
 * zero. Every number of points thus stays far below 2⁵³, where doubles stop being exact.
 */
export const POINTS_CEILING = 1e15;

/** The next state while it is being made. Its own fields and its turn's may change; all else is shared, and replaced. */
export interface DixMilleDraft extends Draft<DixMilleState> {
  turn: TurnState;
}

/** An action under way: the draft of the next state, and the events so far. */
export type Play = Step<DixMilleDraft, DixMilleEvent>;

/** Rule `dice-count`: a turn starts with all the dice. */
export function newTurn(rules: DixMilleRules): TurnState {
  return { points: 0, dice: [], toRoll: rules.dice, kept: [], firstThrow: true, loneDice: 0 };
}

/** Field by field, since objects of one fixed shape are several times faster to make and read than spread ones. */
export function draftOf(state: DixMilleState): DixMilleDraft {
  const { points, dice, toRoll, kept, firstThrow, loneDice } = state.turn;
  return {
    format: state.format,
    game: state.game,
    seq: state.seq,
    seat: state.seat,
    stream: state.stream,
    lastThrow: state.lastThrow,
    phase: state.phase,
    rules: state.rules,
    players: state.players,
    offer: state.offer,
    result: state.result,
    turn: { points, dice, toRoll, kept, firstThrow, loneDice },
    finalRound: state.finalRound,
  };
}

export function copyPlayer({ id, score, opened, bustStreak, active }: DixMillePlayer): DixMillePlayer {
  return { id, score, opened, bustStreak, active };
}

/** Gives the draft its own copy of a player, to change. */
export function editPlayer(draft: DixMilleDraft, seat: number): DixMillePlayer {
  const players = draft.players.slice();
  players[seat] = copyPlayer(players[seat]);
  draft.players = players;
  return players[seat];
}
