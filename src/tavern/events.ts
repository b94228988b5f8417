import type { BaseEvent, PlayerEvent, RolledEvent } from "../engine/events.js";
import type { Item, TavernOutcome } from "./state.js";

/** A player's purse, as one end of a transfer. */
export interface PlayerEnd {
  /** Tells it from the pot and the bank. */
  kind: "player";
  /** The player's id. */
  id: string;
}

/** The pot, or the bank's commission, as one end of a transfer. */
export interface HouseEnd {
  /** Which of the two. */
  kind: "pot" | "bank";
}

/** Why coins or items moved. Later releases may add reasons. */
export type TransferReason =
  "bet" | "call" | "raise" | "cover" | "rebuy" | "unmatched" | "refund" | "commission" | "payout";

/** Coins or items moved. Nothing moves any other way, and no transfer is empty. */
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

/** A player `"bet"`, `"called"`, `"raised"`, `"covered"` or `"rebought"`. A transfer follows. */
export interface WagerEvent<Type extends string> extends PlayerEvent<Type> {
  /** The action's `amount` or `to`; for a call or a re-buy, what was owed. */
  amount: number;
}

/** What a throw's sum means. */
export type Verdict = "win" | "lose" | "pass";

/** A throw for the pot was read. */
export interface JudgedEvent extends PlayerEvent<"judged"> {
  /** The sum of the two dice. */
  sum: number;
  /** What it means for the thrower. */
  verdict: Verdict;
}

/** The leaders of the throw for order tied, and throw again. */
export interface OrderTiedEvent extends BaseEvent<"orderTied"> {
  /** Their ids, in seat order. */
  players: string[];
}

/** A number of coins that belongs to a player. */
export interface PlayerCoins {
  /** The player's id. */
  player: string;
  /** How many. */
  coins: number;
}

/** The hero's new stake was split among the backers. */
export interface SharesSetEvent extends BaseEvent<"sharesSet"> {
  /** What each backer still in must pay, in seat order. */
  shares: PlayerCoins[];
}

/** How a tavern game ended, and what it did to each purse. */
export interface TavernResult extends TavernOutcome {
  /** Each player's gain or loss in coins, in seat order. With the commission they sum to 0. */
  net: PlayerCoins[];
}

/** The tavern game is over. */
export interface TavernEndedEvent extends BaseEvent<"ended">, TavernResult {}

/** What can happen in the tavern games. */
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
