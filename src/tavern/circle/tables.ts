// Duelo and El cabezón are one game, played round a circle, with different numbers.
import type { Sums } from "../moves.js";

/** The games that are played round a circle. */
export type CircleId = "duelo" | "cabezon";

/** All that sets one of the two games apart. */
export interface CircleTable extends Sums {
  readonly fewestPlayers: number;
  /** Absent where only the engine's limit applies. */
  readonly mostPlayers?: number;
  readonly oneRaiseARound: boolean;
  /** When a player who is not short may fold. */
  readonly mayFold: "facingRaise" | "afterFirstRound";
  readonly rebuys: boolean;
}

/** Rules `duelo-sums` and `cabezon-sums`, with each game's side of `one-raise`, `may-fold` and `rebuy`. */
export const TABLES: Readonly<Record<CircleId, CircleTable>> = {
  duelo: {
    fewestPlayers: 2,
    mostPlayers: 2,
    wins: [7, 11],
    loses: [2, 3, 12],
    oneRaiseARound: true,
    mayFold: "facingRaise",
    rebuys: false,
  },
  cabezon: {
    fewestPlayers: 3,
    wins: [10],
    loses: [2, 12],
    oneRaiseARound: false,
    mayFold: "afterFirstRound",
    rebuys: true,
  },
};

export const MINIMUM_BET = 50;
