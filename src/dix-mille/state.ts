import type { Draft } from "../base/json.js";
import type { BaseResult, BaseState, Seated } from "../engine/game.js";
import type { DixMilleRules } from "./rules.js";
import type { KeptDice } from "./score.js";

/** `"roll"` at a turn's start, `"keep"` after a throw, `"decide"` to roll or bank, `"retry"` for a lone die's second try. */
export type DixMillePhase = "roll" | "keep" | "decide" | "retry" | "over";

/** A player of Dix Mille. */
export interface DixMillePlayer extends Seated {
  /** The points banked. Penalties can take it below zero. */
  score: number;
  /** Whether they have banked, or sat down with a score. */
  opened: boolean;
  /** Their busts in a row that count toward `threeBustPenalty`; 0 with no penalty. */
  bustStreak: number;
}

/** The turn under way. */
export interface Turn {
  /** The points at risk. */
  points: number;
  /** The throw that awaits a keep, as thrown; else empty. */
  dice: number[];
  /** The size of that throw, else of the next `roll`. */
  toRoll: number;
  /** The keeps since all the dice were last thrown, bonuses included. */
  kept: KeptDice[];
}

/** A turn, with what its variations need to remember. */
export interface TurnState extends Turn {
  /** Whether nothing has been kept yet. */
  firstThrow: boolean;
  /** The lone dice that have earned `lastDieBonus`. */
  loneDice: number;
}

/** A bust that the next player may take over. */
export interface Offer {
  /** The points that were lost. */
  points: number;
  /** How many dice failed. */
  toRoll: number;
}

/** How a game of Dix Mille ended. There is one winner, or none if a solo player forfeits. */
export interface DixMilleResult extends BaseResult {
  /** Why it ended. */
  reason: "target" | "sixAlike" | "forfeit";
}

/** A game of Dix Mille, as the host keeps it. */
export interface DixMilleState extends BaseState {
  readonly game: "dixMille";
  readonly phase: DixMillePhase;
  /** With the defaults filled in. */
  readonly rules: Readonly<DixMilleRules>;
  readonly players: readonly Readonly<DixMillePlayer>[];
  /** The turn under way. */
  readonly turn: Readonly<TurnState>;
  /** What the actor may inherit. */
  readonly offer: Readonly<Offer> | null;
  /** The seat of the player who started the final round. */
  readonly finalRound: number | null;
  /** How the game ended. */
  readonly result: Readonly<DixMilleResult> | null;
}

/**
 * A turn worth this much must be banked, and no penalty takes a score further than this below
 * zero. Every number of points thus stays far below 2⁵³, where doubles stop being exact.
 */
export const POINTS_CEILING = 1e15;

/** The next state while it is being made. Its own fields and its turn's may change; all else is shared, and replaced. */
export interface DixMilleDraft extends Draft<DixMilleState> {
  turn: TurnState;
}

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
