// The setup, state and view of Duelo and El cabezón. Both go round a circle of players, hence the names.

import type { Options } from "../../base/json.js";
import type { GameTypes, Throw, WithRulesOff } from "../../engine/types.js";
import type { Play } from "../bank.js";
import type {
  Account,
  CabezonAction,
  DueloAction,
  TavernEvent,
  TavernRules,
  TavernSetup,
  TavernState,
  TavernView,
} from "../types.js";

/**
 * The games that are played round a circle.
 *
 * @category Types of the tavern games
 */
export type CircleId = "duelo" | "cabezon";

/**
 * What Duelo (2 players) or El cabezón (3 or more) starts from. Everyone needs the minimum bet in coins.
 *
 * @category Types of the tavern games
 */
export interface CircleSetup extends TavernSetup {
  /** The rules that differ from the defaults. */
  readonly rules?: Options<TavernRules> | undefined;
  /** The id of the player who starts. It skips the throw for order. */
  readonly starter?: string | undefined;
}

/**
 * A player of Duelo or El cabezón, as the host keeps them.
 *
 * @category Types of the tavern games
 */
export interface CirclePlayer extends Account {
  /** Whether they can still win the throw for order. */
  contending: boolean;
  /** Their latest throw for order. */
  orderThrow: number[] | null;
  /** Whether they have used their re-buy. */
  rebought: boolean;
}

/**
 * A game of Duelo or El cabezón, as the host keeps it.
 *
 * @category Types of the tavern games
 */
export interface CircleState<Id extends CircleId = CircleId> extends TavernState {
  readonly game: Id;
  readonly players: readonly Readonly<CirclePlayer>[];
  /** The seat from which laps and betting rounds start, even once its player has left. */
  readonly starter: number | null;
  /** The seat that the round stops short of: the last to bet or raise, else the starter. */
  readonly lead: number;
  /** The bet that every player still in must match. */
  readonly stake: number;
  /** Whether this betting round has had a raise. */
  readonly raised: boolean;
  /** Whether a call with items has made the final bet. */
  readonly raisingClosed: boolean;
  /** The bet that closed the first betting round; 0 until then. */
  readonly rebuyPrice: number;
}

export type CirclePlay = Play<CircleState>;

/**
 * What can be done in one of the games that are played round a circle.
 *
 * @category Types of the tavern games
 */
export type CircleAction<Id extends CircleId> = Id extends "duelo" ? DueloAction : CabezonAction;

/**
 * All that can be seen at a table of Duelo or El cabezón.
 *
 * @category Types of the tavern games
 */
export interface CircleView<Id extends CircleId = CircleId> extends TavernView<CircleAction<Id>> {
  game: Id;
  /** Each player's latest throw for order, in seat order. */
  orderThrows: Throw[];
  /** Who can still win the throw for order; empty once it is decided. */
  contenders: string[];
  /** Who has used their re-buy. */
  rebought: string[];
  /** The bet that closed the first betting round, which is what a re-buy costs; 0 until then. */
  rebuyPrice: number;
}

/**
 * The types of Duelo or of El cabezón.
 *
 * @category Types of the tavern games
 */
export interface CircleTypes<Id extends CircleId> extends GameTypes {
  setup: CircleSetup;
  setupInput?: WithRulesOff<CircleSetup, TavernRules>;
  state: CircleState<Id>;
  action: CircleAction<Id>;
  event: TavernEvent;
  view: CircleView<Id>;
}
