// The setup, state and view of Duelo and El cabezón. Both go round a circle of players, hence the names.

import type { Layer } from "../../engine/rules.js";
import type { GameTypes, Throw } from "../../engine/types.js";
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
 * The id of Duelo or El cabezón. These two games share the types whose names begin with `Circle`, because in both the
 * players take turns around a circle.
 *
 * @category Types of the tavern games
 */
export type CircleId = "duelo" | "cabezon";

/** The rules of Duelo or El cabezón, as a setup gives them. A rule that is left out has its default. */
export type PartialTavernRules = Layer<TavernRules> & {
  /** Only El héroe has this rule. */
  readonly coverThirdOf?: never;
};

/**
 * The data from which a game of Duelo (2 players) or El cabezón (3 or more) is created. Every player must have at least
 * the minimum bet in coins.
 *
 * @category Types of the tavern games
 */
export interface CircleSetup extends TavernSetup {
  /** The rules that differ from the defaults. */
  readonly rules?: PartialTavernRules | undefined;
  /** The id of the player who bets and throws first. If it is left out, the players throw to decide who starts. */
  readonly starter?: string | undefined;
}

/**
 * A player in the state of a game of Duelo or El cabezón.
 *
 * @category Types of the tavern games
 */
export type CirclePlayer = Account & {
  /** Whether the player can still win the throws that decide who starts. */
  contending: boolean;
  /** The player's latest throw to decide who starts, or `null` if there is none. */
  orderThrow: number[] | null;
  /** Whether the player has used their one re-buy in El cabezón. */
  rebought: boolean;
};

/**
 * The state of a game of Duelo or El cabezón, which the host stores. To read or show the game, use {@link CircleView}.
 *
 * @category Types of the tavern games
 */
export interface CircleState<Id extends CircleId = CircleId> extends TavernState {
  readonly game: Id;
  /** The players in seat order, including those who are out of the game. */
  readonly players: readonly Readonly<CirclePlayer>[];
  /**
   * The seat at which each round of bets or throws starts, even after its player has left. It is `null` until it is
   * decided who starts.
   */
  readonly starter: number | null;
  /**
   * The seat of the last player to bet or raise in this round, or else the starter's seat. The round ends when the turn
   * would come back to it.
   */
  readonly lead: number;
  /** The total bet that each player must match to stay in the game. */
  readonly stake: number;
  /** Whether anyone has raised in this round of bets. */
  readonly raised: boolean;
  /** Whether a player has called with items, after which nobody may raise. */
  readonly raisingClosed: boolean;
  /** The cost of a re-buy, which is the bet at the end of the first round of bets. It is 0 until then. */
  readonly rebuyPrice: number;
}

export type CirclePlay = Play<CircleState>;

/**
 * An action in Duelo or in El cabezón, depending on `Id`.
 *
 * @category Types of the tavern games
 */
export type CircleAction<Id extends CircleId> = Id extends "duelo" ? DueloAction : CabezonAction;

/**
 * Everything that players and spectators may see of a game of Duelo or El cabezón.
 *
 * @category Types of the tavern games
 */
export interface CircleView<Id extends CircleId = CircleId> extends TavernView<CircleAction<Id>> {
  game: Id;
  /** Each player's latest throw to decide who starts, in seat order. */
  orderThrows: Throw[];
  /** The ids of the players who can still win the throws that decide who starts. It is empty once that is decided. */
  contenders: string[];
  /** The ids of the players who have used their one re-buy in El cabezón. */
  rebought: string[];
  /** The amount of the latest `bet` or `raise`, which is the total that each player must match. It is 0 before the first. */
  stake: number;
  /**
   * The id of the last player to bet or raise in this round, or else of the starter. The round ends when the turn would
   * come back to their seat. It is `null` until the starter is known, and once the game is over.
   */
  lead: string | null;
  /** Whether a round of bets is in progress in which someone has raised. */
  raised: boolean;
  /** The cost of a re-buy, which is the bet at the end of the first round of bets. It is 0 until then. */
  rebuyPrice: number;
}

/**
 * The types of {@link duelo} or {@link cabezon}, collected for use as the type parameter of {@link Game}.
 *
 * @category Types of the tavern games
 */
export interface CircleTypes<Id extends CircleId> extends GameTypes {
  setup: CircleSetup;
  state: CircleState<Id>;
  action: CircleAction<Id>;
  event: TavernEvent;
  view: CircleView<Id>;
}
