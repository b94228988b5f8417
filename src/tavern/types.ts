// The setups, states, views, actions and events that the tavern games share.
import type {
  BaseAction,
  BaseEvent,
  BaseResult,
  BaseSetup,
  BaseState,
  BaseView,
  ForfeitAction,
  HostAction,
  PlayerEvent,
  RolledEvent,
  Seated,
  ThrowAction,
} from "../engine/types.js";

/**
 * The rules of a tavern table, with the defaults filled in.
 *
 * @category Types of the tavern games
 */
export interface TavernRules {
  /** The most that a player puts into the pot (in El héroe: the most for each round's stake). Default `null`: none. */
  limit: number | null;
  /** The least for the opening bet. Default 50; in El héroe, 100. */
  minimumBet: number;
  /** The bank's part of the final pot's coins, from 0 to 100. Default 10. */
  commissionPercent: number;
  /** How far the value of items may be from what they pay for, from 0 to 100. Default 10. */
  itemTolerancePercent: number;
  /** With `"laterBets"`, the first round's stakes pay no commission. The key is absent at its default, `"pot"`. */
  commissionOn?: "pot" | "laterBets";
  /**
   * Not in El héroe. With `"limit"`, a bet may pass a poorer player's purse, so that items come into play. The key is
   * absent at its default, `"purses"`.
   */
  betCap?: "purses" | "limit";
  /** A short player may call with items that are worth any amount above what is owed. The key is absent while it is off. */
  itemsMayExceed?: boolean;
}

/**
 * A player who sits down at a tavern table.
 *
 * @category Types of the tavern games
 */
export interface TavernEntrant {
  /** Any text of 1 to 200 code points. */
  readonly id: string;
  /** Their purse. */
  readonly coins: number;
  /** Up to 16 items, which pay for a call when the coins do not. */
  readonly items?: readonly Readonly<Item>[] | undefined;
}

/**
 * What the setups of the tavern games share.
 *
 * @category Types of the tavern games
 */
export interface TavernSetup extends BaseSetup {
  /** In seat order. All their coins and item values together are at most 2⁵³ − 1. */
  readonly players: readonly TavernEntrant[];
}

/**
 * Something of value that is not coins.
 *
 * @category Types of the tavern games
 */
export interface Item {
  /** Unique at the table. */
  id: string;
  /** In coins, from 1. The host sets it. */
  value: number;
}

/**
 * `"order"`: throwing for who starts. `"open"`: the first bet. `"cover"`: matching the hero's stake. `"betting"`: a
 * round of bets. `"roll"`: a throw. `"rebuy"`: pay or leave, after a losing throw.
 *
 * @category Types of the tavern games
 */
export type TavernPhase = "order" | "open" | "cover" | "betting" | "roll" | "rebuy" | "over";

/**
 * A player at a tavern table, as everyone sees them.
 *
 * @category Types of the tavern games
 */
export interface TavernPlayer extends Seated {
  /** In hand; once the game is over, with the payout. */
  coins: number;
  /** In hand; once the game is over, with the payout. */
  items: Item[];
  /** Their total bet over all rounds, a re-buy aside. */
  bet: number;
}

/**
 * A player, with the bank's books on them. The pot is the sum of these.
 *
 * @category Types of the tavern games
 */
export interface Account extends TavernPlayer {
  /** The coins that they sat down with. */
  brought: number;
  /** Their coins in the pot. */
  paid: number;
  /** Their items in the pot. */
  pledged: Item[];
}

/**
 * How a tavern game ended.
 *
 * @category Types of the tavern games
 */
export interface TavernOutcome extends BaseResult {
  /** `"roll"`: a throw decided it. `"lastStanding"`: the other side left or was put out. */
  reason: "roll" | "lastStanding" | "cancelled";
  /** The coins that the bank took. */
  commission: number;
}

/**
 * What the states of the tavern games share.
 *
 * @category Types of the tavern games
 */
export interface TavernState extends BaseState {
  readonly phase: TavernPhase;
  /** With the defaults filled in. */
  readonly rules: Readonly<TavernRules>;
  readonly players: readonly Readonly<Account>[];
  /** How the game ended. */
  readonly result: Readonly<TavernOutcome> | null;
  /** With `commissionOn: "laterBets"`: the coins in the pot when the first round closed; 0 until then. */
  readonly openingPot?: number;
}

/**
 * Coins and items that move together.
 *
 * @category Types of the tavern games
 */
export interface Lot {
  /** How many coins. */
  coins: number;
  /** Which items. */
  items: Item[];
}

/**
 * The amounts that a `bet`, `raise` or `cover` may have.
 *
 * @category Types of the tavern games
 */
export interface Range {
  /** The least. */
  min: number;
  /** The most. */
  max: number;
}

/**
 * What the views of the tavern games share.
 *
 * @category Types of the tavern games
 */
export interface TavernView<Action extends TavernAction = TavernAction> extends BaseView<Action> {
  phase: TavernPhase;
  /** With the defaults filled in. */
  rules: TavernRules;
  players: TavernPlayer[];
  /** What the bank holds; empty once the game is over. */
  pot: Lot;
  /** What a `call` or `rebuy` would cost the actor now, even one that they cannot make; else 0. */
  owed: number;
  /** The amounts for the actor's `bet`, `raise` or `cover`; `null` where none is possible. */
  range: Range | null;
  /** Who bets and throws first: in El héroe, the hero. `null` until the throw for order has decided. */
  starter: string | null;
  /** Whether nobody may raise for the rest of the game: after a call with items, or in El héroe with a limit. */
  raisingClosed: boolean;
  /** With `commissionOn: "laterBets"`: the coins in the pot when the first round closed; 0 until then. */
  openingPot?: number;
  result: TavernResult | null;
}

/**
 * Opens the betting (`"bet"`), or covers some of the hero's stake (`"cover"`).
 *
 * @category Types of the tavern games
 */
export interface AmountAction<Type extends string> extends BaseAction<Type> {
  /** In coins, within the view's `range`. */
  readonly amount: number;
}

/**
 * Pays what is owed.
 *
 * @category Types of the tavern games
 */
export interface CallAction extends BaseAction<"call"> {
  /** The ids of items to pay with, for a player who is short. An empty list is none. */
  readonly items?: readonly string[] | undefined;
}

/**
 * Bets more.
 *
 * @category Types of the tavern games
 */
export interface RaiseAction extends BaseAction<"raise"> {
  /** The player's new total bet; in El héroe, the stake of this round. Within the view's `range`. */
  readonly to: number;
}

/**
 * What can be done in Duelo, and in every other tavern game.
 *
 * @category Types of the tavern games
 */
export type DueloAction =
  | ThrowAction<"roll">
  | AmountAction<"bet">
  | BaseAction<"check">
  | CallAction
  | RaiseAction
  | BaseAction<"fold">
  | ForfeitAction
  | HostAction<"cancel">;

/**
 * What can be done in El cabezón.
 *
 * @category Types of the tavern games
 */
export type CabezonAction = DueloAction | BaseAction<"rebuy">;

/**
 * What can be done in El héroe.
 *
 * @category Types of the tavern games
 */
export type HeroeAction = DueloAction | AmountAction<"cover">;

/**
 * An action of any tavern game.
 *
 * @category Types of the tavern games
 */
export type TavernAction = CabezonAction | HeroeAction;

/**
 * A player's purse, as one end of a transfer.
 *
 * @category Types of the tavern games
 */
export interface PlayerEnd {
  /** Tells it from the pot and the bank. */
  kind: "player";
  /** The player's id. */
  id: string;
}

/**
 * The pot, or the bank's commission, as one end of a transfer.
 *
 * @category Types of the tavern games
 */
export interface HouseEnd {
  /** Which of the two. */
  kind: "pot" | "bank";
}

/**
 * Why coins or items moved. Later releases may add reasons.
 *
 * @category Types of the tavern games
 */
export type TransferReason =
  "bet" | "call" | "raise" | "cover" | "rebuy" | "unmatched" | "refund" | "commission" | "payout";

/**
 * Coins or items moved. Nothing moves any other way, and no transfer is empty.
 *
 * @category Types of the tavern games
 */
export interface TransferEvent extends BaseEvent<"transfer"> {
  /** Where they were. */
  from: PlayerEnd | HouseEnd;
  /** Where they are now. */
  to: PlayerEnd | HouseEnd;
  /** How many coins. */
  coins: number;
  /** Which items. */
  items: Item[];
  /** Why. */
  reason: TransferReason;
}

/**
 * A player `"bet"`, `"called"`, `"raised"`, `"covered"` or `"rebought"`. A transfer follows.
 *
 * @category Types of the tavern games
 */
export interface WagerEvent<Type extends string> extends PlayerEvent<Type> {
  /** The action's `amount` or `to`; for a call or a re-buy, what was owed. */
  amount: number;
}

/**
 * What a throw's sum means.
 *
 * @category Types of the tavern games
 */
export type Verdict = "win" | "lose" | "pass";

/**
 * A throw for the pot was read.
 *
 * @category Types of the tavern games
 */
export interface JudgedEvent extends PlayerEvent<"judged"> {
  /** The sum of the two dice. */
  sum: number;
  /** What it means for the thrower. */
  verdict: Verdict;
}

/**
 * The leaders of the throw for order tied, and throw again.
 *
 * @category Types of the tavern games
 */
export interface OrderTiedEvent extends BaseEvent<"orderTied"> {
  /** Their ids, in seat order. */
  players: string[];
}

/**
 * A number of coins that belongs to a player.
 *
 * @category Types of the tavern games
 */
export interface PlayerCoins {
  /** The player's id. */
  player: string;
  /** How many. */
  coins: number;
}

/**
 * The hero's new stake was split among the backers.
 *
 * @category Types of the tavern games
 */
export interface SharesSetEvent extends BaseEvent<"sharesSet"> {
  /** What each backer still in must pay, in seat order. */
  shares: PlayerCoins[];
}

/**
 * How a tavern game ended, and what it did to each purse.
 *
 * @category Types of the tavern games
 */
export interface TavernResult extends TavernOutcome {
  /** Each player's gain or loss in coins, in seat order. With the commission they sum to 0. */
  net: PlayerCoins[];
}

/**
 * The tavern game is over.
 *
 * @category Types of the tavern games
 */
export interface TavernEndedEvent extends BaseEvent<"ended">, TavernResult {}

/**
 * What can happen in the tavern games.
 *
 * @category Types of the tavern games
 */
export type TavernEvent =
  | RolledEvent
  | OrderTiedEvent
  | PlayerEvent<"starterChosen">
  | WagerEvent<"bet">
  | WagerEvent<"called">
  | WagerEvent<"raised">
  | WagerEvent<"covered">
  | WagerEvent<"rebought">
  | PlayerEvent<"checked">
  | PlayerEvent<"folded">
  | PlayerEvent<"putOut">
  | PlayerEvent<"forfeited">
  | JudgedEvent
  | BaseEvent<"bettingStarted">
  | BaseEvent<"throwingStarted">
  | SharesSetEvent
  | TransferEvent
  | TavernEndedEvent;
