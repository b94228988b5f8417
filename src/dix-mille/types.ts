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
} from "../engine/types.js";
import type { DixMilleRules, Instant, RuleLayer } from "./rules.js";

/**
 * A player in a setup of Dix Mille who starts with a score or brings their own dice.
 *
 * @category Types of Dix Mille
 */
export type DixMilleEntrant = {
  /** The player's id: any text of 1 to 200 Unicode code points. */
  readonly id: string;
  /** The starting score, which must be below the target. The default is 0. */
  readonly score?: number | undefined;
  /** Whether the player counts as having made their opening bank. By default they do if `score` is above 0. */
  readonly opened?: boolean | undefined;
  /** The player's own dice, which they throw instead of the dice in the rules. */
  readonly diceSet?: Frozen<Die[]> | undefined;
};

/**
 * The data from which a game of Dix Mille is created.
 *
 * @category Types of Dix Mille
 */
export interface DixMilleSetup extends BaseSetup {
  /** From 1 to 1,000 players, in playing order. Each is an id, or an object that can also give a score and dice. */
  readonly players: readonly (string | DixMilleEntrant)[];
  /** The rules that differ from the classic rules. */
  readonly rules?: RuleLayer | undefined;
}

/**
 * What a game of Dix Mille is waiting for.
 *
 * - `"roll"`: A turn is starting, and the player must throw.
 * - `"keep"`: The player must choose which dice of the throw to keep.
 * - `"decide"`: The player has kept dice, and must throw again or bank.
 * - `"retry"`: A single die did not score, and has a second try under `lastDieBonus`.
 * - `"over"`: The game has ended.
 *
 * @category Types of Dix Mille
 */
export type DixMillePhase = "roll" | "keep" | "decide" | "retry" | "over";

/**
 * A player of Dix Mille.
 *
 * @category Types of Dix Mille
 */
export type DixMillePlayer = Seated & {
  /** The points that the player has banked. Penalties can take the score below zero. */
  score: number;
  /** Whether the player has made their opening bank. A starting score above 0 also counts, as can an `adjust`. */
  opened: boolean;
  /** The player's busts in a row that count toward `threeBustPenalty`. It stays 0 if that rule is off. */
  bustStreak: number;
  /** The player's own dice, if they brought any. */
  diceSet?: Die[];
};

/**
 * Dice that were set aside together, and their points.
 *
 * @category Dix Mille scoring and rules
 */
export type KeptDice = {
  /** The faces, in ascending order. */
  dice: number[];
  /** The points that these dice score. */
  points: number;
};

/**
 * The turn in progress in Dix Mille.
 *
 * @category Types of Dix Mille
 */
export type Turn = {
  /** The points collected in this turn. They are lost if the player busts before banking. */
  points: number;
  /** The faces that the player must now keep from, in the order thrown. It is empty outside the `"keep"` phase. */
  dice: number[];
  /** The number of dice in the next throw. In the `"keep"` phase, it is the number that were just thrown. */
  toRoll: number;
  /** The keeps that were made since all the dice were last thrown. Their points include any bonus. */
  kept: KeptDice[];
  /** Whether the player has not yet kept any dice in this turn. Some penalties depend on this. */
  firstThrow: boolean;
  /**
   * In a game with a `diceSet`, the indexes in that set of the dice that `toRoll` counts. They are in ascending order,
   * and the die `which[i]` shows the face `dice[i]`.
   */
  which?: number[];
  /** Under `confirmTriples`, the faces of the triples in the last keep, in ascending order. */
  toConfirm?: number[];
};

/**
 * The turn in progress as the state holds it. A view has `loneDice` beside its turn.
 *
 * @category Types of Dix Mille
 */
export type TurnState = Turn & {
  /** How many times a single die has earned `lastDieBonus` in this turn. */
  loneDice: number;
};

/**
 * The points and dice that the next player may take over, under the rule `inheritBust` or `inheritBank`.
 *
 * @category Types of Dix Mille
 */
export type Offer = {
  /** The points that the previous player lost or banked. */
  points: number;
  /** The number of dice to throw: those that busted, or those that were left after the bank. */
  toRoll: number;
  /** In a game with a `diceSet`, the indexes of those dice in the set. */
  which?: number[];
};

/**
 * How a game of Dix Mille ended. There is usually one winner. There can be several under `sharedWins`, and there is
 * none if the only player leaves.
 *
 * @category Types of Dix Mille
 */
export type DixMilleResult = Omit<BaseResult, "reason"> & {
  /**
   * Why the game ended. `"target"` means that a player reached the target and any final round is over. `"sixAlike"`,
   * `"instant"` and `"rounds"` mean that the rule `sixAlikeWins`, `instant` or `rounds` decided it. `"forfeit"` and
   * `"lastStanding"` mean that too few players were left, after a forfeit or after a throw put a player out.
   */
  reason: "target" | "sixAlike" | "forfeit" | "instant" | "lastStanding" | "rounds";
};

/**
 * What a variant says to players. It is one text for everyone, or a text for each language, as in
 * `{ en: "No hot dice here.", es: "Aquí no hay dados calientes." }`. A language that has none gets the English one, or else
 * the first. Each has from 1 to 1,000 code points.
 *
 * @category Variants
 */
export type VariantText = string | Readonly<Record<string, string>>;

/**
 * What a variant forbids after a keep.
 *
 * @category Variants
 */
export type VariantBars = {
  /** Why the variant does not let the player bank, or `null` if it does. */
  noBank: VariantText | null;
  /** Why the variant does not let the player throw again, or `null` if it does. */
  noRoll: VariantText | null;
};

/**
 * Dice of the latest throw that score in a variant, and what it would forbid once they were kept.
 *
 * @category Variants
 */
export type VariantKeep = KeptDice & VariantBars;

/**
 * A variant's part of a state or a view. It holds the answers that the variant's hooks gave for this position, so that
 * previews, texts and bots need only the view.
 *
 * @category Variants
 */
export type VariantState = VariantBars & {
  /** The id of the variant. */
  id: string;
  /** What the variant remembers from turn to turn, as JSON. It is `null` if the variant remembers nothing. */
  memo: NonNullable<unknown> | null;
  /** The number of the current round, counted from 1. */
  round: number;
  /** How many throws the turn has had. */
  throws: number;
  /** How many times the turn has had hot dice. */
  hotDice: number;
  /** In the `"keep"` phase, each part of the throw that scores. It is empty at other times. */
  keeps: VariantKeep[];
};

/**
 * A variant's part of a view.
 *
 * @category Variants
 */
export type VariantView = VariantState & {
  /** The variant's rules in words, or `null` if it gave none. */
  description: VariantText | null;
};

/**
 * The state of a game of Dix Mille, which the host stores. To read or show the game, use {@link DixMilleView}.
 *
 * @category Types of Dix Mille
 */
export interface DixMilleState extends BaseState {
  readonly game: "dixMille";
  readonly phase: DixMillePhase;
  /** The rules of this game, with the defaults filled in. */
  readonly rules: Readonly<DixMilleRules>;
  readonly players: readonly Readonly<DixMillePlayer>[];
  /** The turn in progress. */
  readonly turn: Readonly<TurnState>;
  /** The points and dice that the current player may take over, or `null` if there are none. */
  readonly offer: Readonly<Offer> | null;
  /** The index in `players` of the player who started the final round, or `null` if it is not in progress. */
  readonly finalRound: number | null;
  /** How the game ended, or `null` while it is in progress. */
  readonly result: Readonly<DixMilleResult> | null;
  /** The number of the current round, counted from 1. It is present only under the rule `rounds`. */
  readonly round?: number;
  /** It is present only in a game of a {@link Variant}. */
  readonly variant?: Readonly<VariantState>;
}

/**
 * The last turns of a game of Dix Mille, which begin when a player reaches the target.
 *
 * @category Types of Dix Mille
 */
export type FinalRound = {
  /** The id of the player whose turn started the final round. Outside a variant, they reached the target first. */
  startedBy: string;
  /** The ids of the players who still have a turn to come, in playing order. */
  toPlay: string[];
};

/**
 * Everything that players and spectators may see of a game of Dix Mille.
 *
 * @category Types of Dix Mille
 */
export interface DixMilleView extends BaseView<DixMilleAction> {
  game: "dixMille";
  phase: DixMillePhase;
  /** The rules of this game, with the defaults filled in. */
  rules: DixMilleRules;
  players: DixMillePlayer[];
  /** The turn in progress. Once the game is over, it is an empty turn. */
  turn: Turn;
  /** How many times a single die has earned `lastDieBonus` in this turn. */
  loneDice: number;
  /** The points and dice that the current player may take over with `inherit`, or `null` if there are none. */
  offer: Offer | null;
  /** The final round, or `null` if it is not in progress. */
  finalRound: FinalRound | null;
  result: DixMilleResult | null;
  /**
   * The number of the current round, counted from 1. It is present only under the rule `rounds`. A final round can take
   * it above `rules.rounds`.
   */
  round?: number;
  /** It is present only in a game of a {@link Variant}, whose `game` is still `"dixMille"`. */
  variant?: VariantView;
}

/**
 * Sets aside scoring dice from the latest throw, and adds their points to the turn.
 *
 * @category Types of Dix Mille
 */
export interface KeepAction extends BaseAction<"keep"> {
  /** The faces of the dice to keep, in any order. A wild is 0. */
  readonly dice: readonly number[];
  /**
   * In a game with a `diceSet`, the indexes in that set of the dice to keep, in any order. By default, the dice with
   * the lowest indexes that show those faces are kept.
   */
  readonly which?: readonly number[] | undefined;
}

/**
 * Records a whole turn as one number, for keeping score with real dice. It is allowed only at the start of a turn, in a
 * game with no seed. To record a throw with an effect of its own, such as a wipe by four 2s, `roll` its dice instead.
 *
 * @category Types of Dix Mille
 */
export type EnterTurnAction = BaseAction<"enterTurn"> & {
  /** The points that the player banked, or 0 for a bust. */
  readonly points: number;
  /** For a bust, whether it came on the first throw of the turn. The default is `false`. Some penalties depend on this. */
  readonly firstThrow?: boolean | undefined;
};

/**
 * The host adds a player to a game in progress. The new player gets the last seat.
 *
 * @category Types of Dix Mille
 */
export type JoinAction = HostAction<"join"> & {
  /** The id of the new player, which must not be in use in this game. */
  readonly who: string;
  /** The starting score, which must be below the target. The default is 0. */
  readonly score?: number | undefined;
  /** Whether the player counts as having made their opening bank. By default they do if `score` is above 0. */
  readonly opened?: boolean | undefined;
};

/**
 * The host changes a player's score between turns, for example as a penalty for a foul.
 *
 * @category Types of Dix Mille
 */
export type AdjustAction = HostAction<"adjust"> & {
  /** The id of the player, who must still be in the game. */
  readonly who: string;
  /** The points to add, which may be negative. The new score must be below the target. */
  readonly points: number;
  /**
   * Whether the player counts as having made their opening bank from now on. By default, an `adjust` opens a player if
   * `points` and the new score are both above 0, and otherwise leaves them as they are.
   */
  readonly opened?: boolean | undefined;
};

/**
 * An action in Dix Mille. Its `type` says what it does.
 *
 * - `roll` throws the dice.
 * - `keep` sets scoring dice aside.
 * - `bank` adds the turn's points to the player's score and ends the turn.
 * - `inherit` takes over the points and dice on offer, and throws those dice.
 * - `enterTurn` records a whole turn that was played with real dice.
 * - The host's actions are `forfeit` to remove a player, `join` to add one, and `adjust` to change a score.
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
 * A player set scoring dice aside. The event's `points` include the bonus.
 *
 * @category Types of Dix Mille
 */
export type KeptEvent = PlayerEvent<"kept"> &
  KeptDice & {
    /** The points earned under the rule `lastDieBonus`, or 0. */
    bonus: number;
    /** The turn's total points, including this keep. */
    turnPoints: number;
  };

/**
 * A player gained or lost points. The `type` says how.
 *
 * - `"banked"`: The turn's points were added to the score.
 * - `"busted"`: The turn's points were lost in a bust.
 * - `"penalized"`: The player paid `threeBustPenalty`.
 * - `"fined"`: The player paid `firstThrowPenalty`.
 * - `"wiped"`: The player lost their score through `fourTwosWipe`.
 *
 * @category Types of Dix Mille
 */
export type PointsEvent<Type extends string> = PlayerEvent<Type> & {
  /** The number of points gained or lost. It is never negative. */
  points: number;
};

/**
 * The points and dice of the previous turn were `"offered"` to a player, or the player `"inherited"` them.
 *
 * @category Types of Dix Mille
 */
export type OfferEvent<Type extends string> = PlayerEvent<Type> & Offer;

/**
 * How a turn of Dix Mille ended.
 *
 * - `"bank"`: The player banked.
 * - `"bust"`: A throw had nothing to keep.
 * - `"wipe"`: The player threw four 2s under `fourTwosWipe`.
 * - `"sixAlike"`: The player won under `sixAlikeWins`.
 * - `"forfeit"`: The host removed the player.
 * - `"win"`, `"out"` or `"loseTurn"`: A throw had that effect under the rule `instant`. `"loseTurn"` is also for a
 *   player whom a variant left with no move.
 *
 * @category Types of Dix Mille
 */
export type TurnOutcome = "bank" | "bust" | "wipe" | "sixAlike" | "forfeit" | Instant["effect"];

/**
 * What happened in a finished turn of Dix Mille.
 *
 * @category Types of Dix Mille
 */
export type TurnSummary = {
  /** How the turn ended. */
  outcome: TurnOutcome;
  /** The points that were banked. It is 0 unless the outcome is `"bank"`. */
  points: number;
  /** The points that were collected in the turn but not banked. */
  lost: number;
  /** The points that `firstThrowPenalty` and `threeBustPenalty` took from the player's score, or 0. */
  penalty: number;
  /** The player's score after the turn. */
  score: number;
};

/**
 * A player's turn ended.
 *
 * @category Types of Dix Mille
 */
export type TurnEndedEvent = PlayerEvent<"turnEnded"> & TurnSummary;

/**
 * A player reached the target, and other players still have a turn to come.
 *
 * @category Types of Dix Mille
 */
export type FinalRoundStartedEvent = PlayerEvent<"finalRoundStarted"> & {
  /** The ids of those other players, in playing order. */
  toPlay: string[];
  /** Present only under `finalRound: "lastLicks"`, where each of those players must take the lead or is out. */
  lastLicks?: true;
};

/**
 * Under `confirmTriples`, a player kept one or more triples, and must score again before they may bank.
 *
 * @category Types of Dix Mille
 */
export type MustConfirmEvent = PlayerEvent<"mustConfirm"> & {
  /** The faces of the triples, in ascending order. */
  faces: number[];
};

/**
 * A throw showed the face of a triple that is not yet confirmed, and must be made again.
 *
 * @category Types of Dix Mille
 */
export type VoidedEvent = PlayerEvent<"voided"> & {
  /** The faces that made the throw void, in ascending order. It is absent only in a game that began in release 0.1.0. */
  faces?: number[];
};

/**
 * The host added a player to the game.
 *
 * @category Types of Dix Mille
 */
export type JoinedEvent = PlayerEvent<"joined"> & {
  /** The new player's starting score. */
  score: number;
};

/**
 * The turn's points were lost, through the rule `instant`, or because a variant left the player with no move.
 *
 * @category Types of Dix Mille
 */
export type LostTurnEvent = PointsEvent<"lostTurn"> & {
  /** If a variant left the player with no move, its reasons for that. */
  why?: VariantText[];
};

/**
 * The host or a variant changed a player's score.
 *
 * @category Types of Dix Mille
 */
export type AdjustedEvent = PlayerEvent<"adjusted"> & {
  /** The points that were added, which may be negative. */
  points: number;
  /** The player's new score. */
  score: number;
  /** If a variant made the change, its reason. */
  why?: VariantText;
};

/**
 * The game of Dix Mille is over.
 *
 * @category Types of Dix Mille
 */
export type DixMilleEndedEvent = BaseEvent<"ended"> & DixMilleResult;

/**
 * An event in Dix Mille. Check its `type` to find out which fields it has, or pass it to {@link describeEvent} to get a
 * sentence.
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
  | VoidedEvent
  | PlayerEvent<"overshot">
  | MustConfirmEvent
  | PointsEvent<"fined">
  | LostTurnEvent
  | PlayerEvent<"putOut">
  | JoinedEvent
  | AdjustedEvent
  | DixMilleEndedEvent;

/**
 * The types of {@link dixMille}, collected for use as the type parameter of {@link Game}.
 *
 * @category Types of Dix Mille
 */
export interface DixMilleTypes extends GameTypes {
  setup: DixMilleSetup;
  state: DixMilleState;
  action: DixMilleAction;
  event: DixMilleEvent;
  view: DixMilleView;
}
