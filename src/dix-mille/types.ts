// The setup, state, view, actions and events of Dix Mille.
import type { Frozen } from "../base/json.js";
import type { Die } from "../dice/special.js";
import type {
  BaseAction,
  BaseEvent,
  BaseResult,
  BaseSetup,
  BaseState,
  BaseView,
  ForfeitAction,
  GameTypes,
  HostAction,
  PlayerEvent,
  RolledEvent,
  Seated,
  ThrowAction,
  WithRulesOff,
} from "../engine/types.js";
import type { DixMilleOptions, DixMilleRules, Instant } from "./rules.js";
import type { KeptDice } from "./score.js";

/**
 * A player who sits down with a score, or with dice of their own.
 *
 * @category Types of Dix Mille
 */
export interface DixMilleEntrant {
  /** Any text of 1 to 200 code points. */
  readonly id: string;
  /** Below the target. Any score but 0 has opened. */
  readonly score?: number | undefined;
  /** Their own dice, in place of the table's. */
  readonly diceSet?: Frozen<Die[]> | undefined;
}

/**
 * What a game of Dix Mille starts from.
 *
 * @category Types of Dix Mille
 */
export interface DixMilleSetup extends BaseSetup {
  /** 1 to 1,000 players, in playing order. */
  readonly players: readonly (string | DixMilleEntrant)[];
  /** The rules that differ from the classic game. */
  readonly rules?: DixMilleOptions | undefined;
}

/**
 * `"roll"` at a turn's start, `"keep"` after a throw, `"decide"` to roll or bank, `"retry"` for a lone die's second
 * try.
 *
 * @category Types of Dix Mille
 */
export type DixMillePhase = "roll" | "keep" | "decide" | "retry" | "over";

/**
 * A player of Dix Mille.
 *
 * @category Types of Dix Mille
 */
export interface DixMillePlayer extends Seated {
  /** The points banked. Penalties can take it below zero. */
  score: number;
  /** Whether they have banked, or sat down with a score. */
  opened: boolean;
  /** Their busts in a row that count toward `threeBustPenalty`; 0 with no penalty. */
  bustStreak: number;
  /** Their own dice, if they brought any. */
  diceSet?: Die[];
}

/**
 * The turn under way.
 *
 * @category Types of Dix Mille
 */
export interface Turn {
  /** The points at risk. */
  points: number;
  /** The throw that awaits a keep, as thrown; else empty. */
  dice: number[];
  /** The size of that throw, else of the next `roll`. */
  toRoll: number;
  /** The keeps since all the dice were last thrown, bonuses included. */
  kept: KeptDice[];
  /** At a table with a dice set: the numbers of the dice that `toRoll` counts, ascending, in the order of `dice`. */
  which?: number[];
  /** With `confirmTriples`: the faces of the last keep's triples, ascending. */
  toConfirm?: number[];
}

/**
 * A turn, with what its variations need to remember.
 *
 * @category Types of Dix Mille
 */
export interface TurnState extends Turn {
  /** Whether nothing has been kept yet. */
  firstThrow: boolean;
  /** The lone dice that have earned `lastDieBonus`. */
  loneDice: number;
}

/**
 * A bust or a bank that the next player may take over.
 *
 * @category Types of Dix Mille
 */
export interface Offer {
  /** The points that were lost or banked. */
  points: number;
  /** How many dice failed, or were left. */
  toRoll: number;
  /** At a table with a dice set: their numbers. */
  which?: number[];
}

/**
 * How a game of Dix Mille ended. There is one winner, several under `sharedWins`, or none if a solo player leaves.
 *
 * @category Types of Dix Mille
 */
export interface DixMilleResult extends BaseResult {
  /** Why it ended. */
  reason: "target" | "sixAlike" | "forfeit" | "instant" | "lastStanding" | "rounds";
}

/**
 * A game of Dix Mille, as the host keeps it.
 *
 * @category Types of Dix Mille
 */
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
  /** Only under the rule `rounds`: the round of the latest turn, from 1. */
  readonly round?: number;
}

/**
 * A final round under way.
 *
 * @category Types of Dix Mille
 */
export interface FinalRound {
  /** Who reached the target first. */
  startedBy: string;
  /** Those whose last turn is yet to begin, in playing order. */
  toPlay: string[];
}

/**
 * All that can be seen at a Dix Mille table.
 *
 * @category Types of Dix Mille
 */
export interface DixMilleView extends BaseView<DixMilleAction> {
  game: "dixMille";
  phase: DixMillePhase;
  /** With the defaults filled in. */
  rules: DixMilleRules;
  players: DixMillePlayer[];
  /** The turn under way; once the game is over, a turn not begun. */
  turn: Turn;
  /** How many lone dice have earned `lastDieBonus` in this turn. */
  loneDice: number;
  /** What the actor may `inherit`, or `null`. */
  offer: Offer | null;
  /** The final round under way, or `null`. */
  finalRound: FinalRound | null;
  result: DixMilleResult | null;
  /** Only under the rule `rounds`: the round of the latest turn, from 1. A final round can take it past `rules.rounds`. */
  round?: number;
}

/**
 * Sets scoring dice aside.
 *
 * @category Types of Dix Mille
 */
export interface KeepAction extends BaseAction<"keep"> {
  /** Their faces, in any order. A wild is 0. */
  readonly dice: readonly number[];
  /** At a table with a dice set: their numbers, in any order. Without it, the lowest numbers that fit are kept. */
  readonly which?: readonly number[] | undefined;
}

/**
 * Records a whole turn as one number, at a table with no seed.
 *
 * @category Types of Dix Mille
 */
export interface EnterTurnAction extends BaseAction<"enterTurn"> {
  /** What was banked, or 0 for a bust. */
  readonly points: number;
  /** With 0 points: the turn's first throw held nothing that scores. */
  readonly firstThrow?: boolean | undefined;
}

/**
 * The host seats a late-comer, in a new last seat.
 *
 * @category Types of Dix Mille
 */
export interface JoinAction extends HostAction<"join"> {
  /** An id that has no seat. */
  readonly who: string;
  /** Below the target. Default 0. */
  readonly score?: number | undefined;
}

/**
 * The host changes a score, for a foul or a rule of the house's own.
 *
 * @category Types of Dix Mille
 */
export interface AdjustAction extends HostAction<"adjust"> {
  /** The id of a player who is still in. */
  readonly who: string;
  /** What is added; it may be negative. The score must stay below the target. */
  readonly points: number;
}

/**
 * What can be done in Dix Mille.
 *
 * @category Types of Dix Mille
 */
export type DixMilleAction =
  | ThrowAction<"roll">
  | ThrowAction<"inherit">
  | KeepAction
  | BaseAction<"bank">
  | EnterTurnAction
  | ForfeitAction
  | JoinAction
  | AdjustAction;

/**
 * A player set dice aside. `points` includes the bonus.
 *
 * @category Types of Dix Mille
 */
export interface KeptEvent extends PlayerEvent<"kept">, KeptDice {
  /** The last-die bonus, or 0. */
  bonus: number;
  /** The turn's points, with this keep. */
  turnPoints: number;
}

/**
 * Points changed hands: those `"banked"`, those of the turn that a player `"busted"` away, the cost of being
 * `"penalized"` for three busts or `"fined"` for a first throw, those of a `"lostTurn"`, or the score that four 2s
 * `"wiped"`.
 *
 * @category Types of Dix Mille
 */
export interface PointsEvent<Type extends string> extends PlayerEvent<Type> {
  /** How many; never negative. */
  points: number;
}

/**
 * A bust or a bank was `"offered"` to a player, or they `"inherited"` it.
 *
 * @category Types of Dix Mille
 */
export interface OfferEvent<Type extends string> extends PlayerEvent<Type>, Offer {}

/**
 * How a turn ended.
 *
 * @category Types of Dix Mille
 */
export type TurnOutcome = "bank" | "bust" | "wipe" | "sixAlike" | "forfeit" | Instant["effect"];

/**
 * A finished turn.
 *
 * @category Types of Dix Mille
 */
export interface TurnSummary {
  /** How it ended. */
  outcome: TurnOutcome;
  /** What was banked; 0 for any other outcome. */
  points: number;
  /** The turn's points that were not banked. */
  lost: number;
  /** What its penalties cost, or 0. */
  penalty: number;
  /** The player's score after it. */
  score: number;
}

/**
 * A player's turn ended.
 *
 * @category Types of Dix Mille
 */
export interface TurnEndedEvent extends PlayerEvent<"turnEnded">, TurnSummary {}

/**
 * A player reached the target, and others have a turn left.
 *
 * @category Types of Dix Mille
 */
export interface FinalRoundStartedEvent extends PlayerEvent<"finalRoundStarted"> {
  /** Their ids, in playing order. */
  toPlay: string[];
  /** There only under `"lastLicks"`, where each of them must take the lead or go out. */
  lastLicks?: true;
}

/**
 * A keep held triples that must be confirmed before a bank.
 *
 * @category Types of Dix Mille
 */
export interface MustConfirmEvent extends PlayerEvent<"mustConfirm"> {
  /** Their faces, ascending. */
  faces: number[];
}

/**
 * A late-comer sat down.
 *
 * @category Types of Dix Mille
 */
export interface JoinedEvent extends PlayerEvent<"joined"> {
  /** What they start with. */
  score: number;
}

/**
 * The host changed a score.
 *
 * @category Types of Dix Mille
 */
export interface AdjustedEvent extends PlayerEvent<"adjusted"> {
  /** What was added; it may be negative. */
  points: number;
  /** The score after it. */
  score: number;
}

/**
 * The game of Dix Mille is over.
 *
 * @category Types of Dix Mille
 */
export interface DixMilleEndedEvent extends BaseEvent<"ended">, DixMilleResult {}

/**
 * What can happen in Dix Mille.
 *
 * @category Types of Dix Mille
 */
export type DixMilleEvent =
  | RolledEvent
  | PlayerEvent<"missed">
  | KeptEvent
  | PlayerEvent<"hotDice">
  | PointsEvent<"banked">
  | PointsEvent<"busted">
  | PointsEvent<"penalized">
  | PointsEvent<"wiped">
  | OfferEvent<"offered">
  | OfferEvent<"inherited">
  | TurnEndedEvent
  | PlayerEvent<"turnStarted">
  | FinalRoundStartedEvent
  | BaseEvent<"finalRoundCancelled">
  | PlayerEvent<"forfeited">
  | PlayerEvent<"voided">
  | PlayerEvent<"overshot">
  | MustConfirmEvent
  | PointsEvent<"fined">
  | PointsEvent<"lostTurn">
  | PlayerEvent<"putOut">
  | JoinedEvent
  | AdjustedEvent
  | DixMilleEndedEvent;

/**
 * The types of Dix Mille.
 *
 * @category Types of Dix Mille
 */
export interface DixMilleTypes extends GameTypes {
  setup: DixMilleSetup;
  setupInput?: WithRulesOff<DixMilleSetup, DixMilleRules>;
  state: DixMilleState;
  action: DixMilleAction;
  event: DixMilleEvent;
  view: DixMilleView;
}
