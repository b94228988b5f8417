import type { BaseEvent, PlayerEvent, RolledEvent } from "../engine/events.js";
import type { KeptDice } from "./score.js";
import type { DixMilleResult, Offer } from "./state.js";

/** A player set dice aside. `points` includes the bonus. */
export interface KeptEvent extends PlayerEvent<"kept">, KeptDice {
  /** The last-die bonus, or 0. */
  bonus: number;
  /** The turn's points, with this keep. */
  turnPoints: number;
}

/**
 * Points changed hands: those `"banked"`, those of the turn that a player `"busted"` away, the cost of being
 * `"penalized"` for three busts, or the score that four 2s `"wiped"`.
 */
export interface PointsEvent<Type extends string> extends PlayerEvent<Type> {
  /** How many; never negative. */
  points: number;
}

/** A bust was `"offered"` to a player, or they `"inherited"` it. */
export interface OfferEvent<Type extends string> extends PlayerEvent<Type>, Offer {}

/** How a turn ended. */
export type TurnOutcome = "bank" | "bust" | "wipe" | "sixAlike" | "forfeit";

/** A finished turn. */
export interface TurnSummary {
  /** How it ended. */
  outcome: TurnOutcome;
  /** What was banked; 0 for any other outcome. */
  points: number;
  /** The turn's points that were not banked. */
  lost: number;
  /** What a third bust cost, or 0. */
  penalty: number;
  /** The player's score after it. */
  score: number;
}

/** A player's turn ended. */
export interface TurnEndedEvent extends PlayerEvent<"turnEnded">, TurnSummary {}

/** A player reached the target, and others have a turn left. */
export interface FinalRoundStartedEvent extends PlayerEvent<"finalRoundStarted"> {
  /** Their ids, in playing order. */
  toPlay: string[];
}

/** The game of Dix Mille is over. */
export interface DixMilleEndedEvent extends BaseEvent<"ended">, DixMilleResult {}

/** What can happen in Dix Mille. */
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
  | DixMilleEndedEvent;
