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
 * The rules of a tavern game, with the defaults filled in. In a setup, give only the rules that you want to change.
 *
 * @category Types of the tavern games
 */
export type TavernRules = {
  /**
   * The most that one player may put into the pot. In El héroe, it is the highest stake for one round. The default is
   * `null`, which means no limit.
   */
  limit: number | null;
  /** The lowest opening bet. The default is 50, or 100 in El héroe. */
  minimumBet: number;
  /** The percentage of the final pot's coins that the bank takes, from 0 to 100. The default is 10. */
  commissionPercent: number;
  /**
   * The percentage by which the value of items may differ from the amount that they pay for, from 0 to 100. The default
   * is 10.
   */
  itemTolerancePercent: number;
  /**
   * Which coins the bank takes commission on: the whole pot (`"pot"`, the default), or only what was added after the
   * first round of bets (`"laterBets"`). A view leaves this key out when it has its default.
   */
  commissionOn?: "pot" | "laterBets";
  /**
   * How high a bet may be in a game with a `limit`. With `"purses"` (the default), every player must also be able to
   * match it in coins. With `"limit"`, it may be more than a poorer player has, who must then use items or fold. El
   * héroe does not have this rule. A view leaves this key out when it has its default.
   */
  betCap?: "purses" | "limit";
  /**
   * Whether a player with too few coins may call with items that are worth any amount more than they owe. The default
   * is `true` in El cabezón and El héroe. In Duelo it is `false`, and a view then leaves this key out.
   */
  itemsMayExceed?: boolean;
  /**
   * The sums that win, in place of the game's own: one or more different numbers from 2 to 12. None may also be a losing
   * sum, so you may need to give `losingSums` too.
   */
  winningSums?: number[];
  /**
   * The sums that lose, in place of the game's own: different numbers from 2 to 12. With an empty list, none loses. The
   * value `false` is rejected.
   */
  losingSums?: number[];
};

/**
 * A player in the setup of a tavern game.
 *
 * @category Types of the tavern games
 */
export interface TavernEntrant {
  /** The player's id: any text of 1 to 200 Unicode code points. */
  readonly id: string;
  /** The player's purse: the number of coins that they bring. */
  readonly coins: number;
  /**
   * The player's items, with which they can pay for a call when they have too few coins. A call can name only the first
   * 16 that they hold at that moment. A game may have 16,000 in all.
   */
  readonly items?: readonly Readonly<Item>[] | undefined;
}

/**
 * The fields that the setup of every tavern game has.
 *
 * @category Types of the tavern games
 */
export type TavernSetup = BaseSetup & {
  /** The players, in seat order. The total value of all their coins and items must not be above 2⁵³ − 1. */
  readonly players: readonly TavernEntrant[];
};

/**
 * Something of value other than coins, such as a ring. A player with too few coins can pay for a call with it.
 *
 * @category Types of the tavern games
 */
export interface Item {
  /** The item's id, which is unique within the game. */
  id: string;
  /** The item's value in coins, which is at least 1. The host decides it. */
  value: number;
}

/**
 * What a tavern game is waiting for.
 *
 * - `"order"`: The players are throwing to decide who starts.
 * - `"open"`: The player who starts must make the opening bet.
 * - `"cover"`: In El héroe, the other players are asked to match the hero's stake.
 * - `"betting"`: A round of bets is in progress.
 * - `"roll"`: The current player must throw.
 * - `"rebuy"`: In El cabezón, a player has made a losing throw, and must pay or leave.
 * - `"over"`: The game has ended.
 *
 * @category Types of the tavern games
 */
export type TavernPhase = "order" | "open" | "cover" | "betting" | "roll" | "rebuy" | "over";

/**
 * A player in the view of a tavern game. The pot is the sum of all the players' `paid` coins and `pledged` items.
 *
 * @category Types of the tavern games
 */
export type TavernPlayer = Seated & {
  /** The coins in the player's purse. Once the game is over, they include any winnings. */
  coins: number;
  /** The items that the player holds. Once the game is over, they include any that the player won. */
  items: Item[];
  /** The total that the player has bet in all rounds, not counting a re-buy. */
  bet: number;
  /** The player's coins that are now in the pot. */
  paid: number;
  /** The player's items that are now in the pot. */
  pledged: Item[];
};

/**
 * A player in the state of a tavern game.
 *
 * @category Types of the tavern games
 */
export type Account = TavernPlayer & {
  /** The coins that the player had when the game began. */
  brought: number;
};

/**
 * How a tavern game ended, as the state holds it. A view has the fuller {@link TavernResult}.
 *
 * @category Types of the tavern games
 */
export type TavernOutcome = Omit<BaseResult, "reason"> & {
  /**
   * Why the game ended: a throw decided it (`"roll"`), all the winners' opponents left or were put out
   * (`"lastStanding"`), or it was cancelled and all bets were returned (`"cancelled"`).
   */
  reason: "roll" | "lastStanding" | "cancelled";
  /** The coins that the bank took from the pot. */
  commission: number;
  /** Each player's `itemValue`, as in {@link NetGain}, in seat order. It is absent in format 1. */
  itemValues?: number[];
};

/**
 * The fields that the state of every tavern game has. To read or show a game, use {@link TavernView}.
 *
 * @category Types of the tavern games
 */
export type TavernState = Omit<BaseState, "phase" | "players"> & {
  /** What the game is waiting for. */
  readonly phase: TavernPhase;
  /** The rules of this game, with the defaults filled in. */
  readonly rules: Readonly<TavernRules>;
  /** The players in seat order, including those who are out of the game. */
  readonly players: readonly Readonly<Account>[];
  /** How the game ended, or `null` while it is in progress. */
  readonly result: Readonly<TavernOutcome> | null;
  /**
   * Under `commissionOn: "laterBets"`, the coins that were in the pot when the first round of bets ended. It is 0 until
   * then.
   */
  readonly openingPot?: number;
};

/**
 * An amount of coins together with a list of items, such as the contents of the pot.
 *
 * @category Types of the tavern games
 */
export type Lot = {
  /** The number of coins. */
  coins: number;
  /** The items. */
  items: Item[];
};

/**
 * The lowest and highest amounts that are allowed for a `bet`, `raise` or `cover`.
 *
 * @category Types of the tavern games
 */
export type Range = {
  /** The lowest amount, in coins. */
  min: number;
  /** The highest amount, in coins. */
  max: number;
};

/**
 * The fields that the view of every tavern game has.
 *
 * @category Types of the tavern games
 */
export interface TavernView<Action extends TavernAction = TavernAction> extends BaseView<Action> {
  phase: TavernPhase;
  /** The rules of this game, with the defaults filled in. */
  rules: TavernRules;
  players: TavernPlayer[];
  /** The coins and items that the players are playing for. It is empty once the game is over. */
  pot: Lot;
  /**
   * What a `call` or `rebuy` would cost the current player, even if they cannot afford it. It is 0 if nothing is owed.
   */
  owed: number;
  /** The amounts that the current player may `bet`, `raise` to or `cover`, or `null` if they can do none of these. */
  range: Range | null;
  /**
   * The id of the player who bets and throws first. In El héroe this is the hero. It is `null` while the players are
   * throwing to decide who starts.
   */
  starter: string | null;
  /**
   * Whether raises are forbidden for the rest of the game. In Duelo and El cabezón it becomes `true` after a call with
   * items. In El héroe it is `true` if the game has a `limit`.
   */
  raisingClosed: boolean;
  /**
   * Under `commissionOn: "laterBets"`, the coins that were in the pot when the first round of bets ended. It is 0 until
   * then.
   */
  openingPot?: number;
  result: TavernResult | null;
}

/**
 * Opens the betting (`"bet"`), or matches some or all of the hero's stake in El héroe (`"cover"`).
 *
 * @category Types of the tavern games
 */
export type AmountAction<Type extends string> = BaseAction<Type> & {
  /** The number of coins, which must be within the view's `range`. */
  readonly amount: number;
};

/**
 * Pays the amount that the view shows as `owed`.
 *
 * @category Types of the tavern games
 */
export type CallAction = BaseAction<"call"> & {
  /** The ids of the items to pay with, for a player who has too few coins. An empty list means no items. */
  readonly items?: readonly string[] | undefined;
};

/**
 * Increases the bet, which the other players must then match.
 *
 * @category Types of the tavern games
 */
export type RaiseAction = BaseAction<"raise"> & {
  /**
   * The player's new total bet, or in El héroe the hero's stake for this round. It must be within the view's `range`.
   */
  readonly to: number;
};

/**
 * An action in Duelo, which the other tavern games also have. Its `type` says what it does.
 *
 * - `roll` throws the two dice.
 * - `bet` opens the betting.
 * - `check` stays in the game without betting.
 * - `call` pays what the player owes.
 * - `raise` increases the bet.
 * - `fold` leaves the game. What the player has paid stays in the pot.
 * - The host's actions are `forfeit` to remove a player, and `cancel` to end the game and return all bets.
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
 * An action in El cabezón: any {@link DueloAction}, or `rebuy`, which pays to throw again after a losing throw.
 *
 * @category Types of the tavern games
 */
export type CabezonAction = DueloAction | BaseAction<"rebuy">;

/**
 * An action in El héroe: any {@link DueloAction}, or `cover`, which matches some or all of the hero's stake.
 *
 * @category Types of the tavern games
 */
export type HeroeAction = DueloAction | AmountAction<"cover">;

/**
 * An action in any of the three tavern games. {@link DueloAction} explains the ones that they share.
 *
 * @category Types of the tavern games
 */
export type TavernAction = CabezonAction | HeroeAction;

/**
 * A player, as the source or destination of a transfer.
 *
 * @category Types of the tavern games
 */
export type PlayerEnd = {
  /** It is always `"player"`. */
  kind: "player";
  /** The player's id. */
  id: string;
};

/**
 * The pot or the bank, as the source or destination of a transfer. The bank receives the commission.
 *
 * @category Types of the tavern games
 */
export type HouseEnd = {
  /** Whether it is the pot or the bank. */
  kind: "pot" | "bank";
};

/**
 * Why coins or items moved in a {@link TransferEvent}. More reasons may be added in future.
 *
 * - `"bet"`, `"call"`, `"raise"`, `"cover"` or `"rebuy"`: A player paid into the pot with that action.
 * - `"unmatched"`: The part of a bet that nobody matched went back to its owner.
 * - `"refund"`: A payment was returned, because the game was cancelled or a cover was withdrawn by a forfeit.
 * - `"commission"`: The bank took its part of the pot.
 * - `"payout"`: A winner was paid.
 *
 * @category Types of the tavern games
 */
export type TransferReason =
  "bet" | "call" | "raise" | "cover" | "rebuy" | "unmatched" | "refund" | "commission" | "payout";

/**
 * Coins or items moved between a player, the pot and the bank. Every movement has such an event, so a host can update
 * its own accounts from these alone. A transfer is never empty.
 *
 * @category Types of the tavern games
 */
export interface TransferEvent extends BaseEvent<"transfer"> {
  /** Where the coins and items came from. */
  from: PlayerEnd | HouseEnd;
  /** Where the coins and items went. */
  to: PlayerEnd | HouseEnd;
  /** The number of coins that moved. */
  coins: number;
  /** The items that moved. */
  items: Item[];
  /** Why they moved. For a payment into the pot, it is the type of the action. */
  reason: TransferReason;
}

/**
 * A player `"bet"`, `"called"`, `"raised"`, `"covered"` or `"rebought"`. The next event is the {@link TransferEvent}
 * that moves their payment into the pot.
 *
 * @category Types of the tavern games
 */
export type WagerEvent<Type extends string> = PlayerEvent<Type> & {
  /** The `amount` or `to` of the action. For a call or a re-buy, it is the amount that was owed. */
  amount: number;
};

/**
 * What the sum of a throw means for the player who threw it. `"pass"` means that it neither wins nor loses.
 *
 * @category Types of the tavern games
 */
export type Verdict = "win" | "lose" | "pass";

/**
 * Says whether a throw won, lost or decided nothing. It follows every throw except those that decide who starts.
 *
 * @category Types of the tavern games
 */
export type JudgedEvent = PlayerEvent<"judged"> & {
  /** The sum of the two dice. */
  sum: number;
  /** What the sum means for the player who threw. `"pass"` means that it neither wins nor loses. */
  verdict: Verdict;
};

/**
 * Several players tied for the highest sum while throwing to decide who starts. They must throw again.
 *
 * @category Types of the tavern games
 */
export type OrderTiedEvent = BaseEvent<"orderTied"> & {
  /** The ids of the tied players, in seat order. */
  players: string[];
};

/**
 * The part of the hero's stake that one backer must pay.
 *
 * @category Types of the tavern games
 */
export type PlayerCoins = {
  /** The player's id. */
  player: string;
  /** The number of coins. */
  coins: number;
};

/**
 * In El héroe, the hero's new stake was divided among the backers.
 *
 * @category Types of the tavern games
 */
export type SharesSetEvent = BaseEvent<"sharesSet"> & {
  /** What each backer who is still in the game must pay, in seat order. */
  shares: PlayerCoins[];
};

/**
 * What one player gained in a tavern game. A loss is negative.
 *
 * @category Types of the tavern games
 */
export type NetGain = {
  /** The player's id. */
  player: string;
  /** The coins that the player has at the end, minus those that they brought. */
  coins: number;
  /**
   * The value of the items that the player holds at the end, minus the value of those that they brought. It is absent
   * only in a game that began in release 0.1.0.
   */
  itemValue?: number;
};

/**
 * How a tavern game ended, and what each player gained or lost.
 *
 * @category Types of the tavern games
 */
export type TavernResult = Omit<TavernOutcome, "itemValues"> & {
  /** Each player's gain in coins and in items, in seat order. The gains and the commission add up to 0. */
  net: NetGain[];
};

/**
 * The tavern game is over.
 *
 * @category Types of the tavern games
 */
export type TavernEndedEvent = BaseEvent<"ended"> & TavernResult;

/**
 * An event in a tavern game. Check its `type` to find out which fields it has, or pass it to {@link describeEvent} to
 * get a sentence.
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
