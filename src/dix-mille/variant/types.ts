// What a user writes to define a variant, and what its hooks are given.

import type { Frozen } from "../../base/json.js";
import type { Game } from "../../engine/types.js";
import type { DixMilleRules } from "../rules.js";
import type { DixMillePlayer, DixMilleTypes, KeptDice, TurnSummary, VariantText } from "../types.js";

/**
 * A game of Dix Mille with house rules of your own, as {@link defineVariant} returns it. It has the setup, the actions,
 * the events and the view of {@link dixMille}, and an `id` of its own.
 *
 * @category Variants
 */
export type Variant = Game<DixMilleTypes, string>;

/**
 * The turn in progress, as a variant's hooks see it.
 *
 * @category Variants
 */
export type VariantTurn = {
  /** The points collected in the turn so far, which is what a bank would add to the player's score. */
  readonly points: number;
  /** The faces of the turn's latest throw, in the order thrown. It is empty for a turn that was entered as a number. */
  readonly dice: readonly number[];
  /** The keeps that were made since all the dice were last thrown, each with its dice in ascending order. */
  readonly kept: Frozen<KeptDice[]>;
  /**
   * How many dice have not been kept. It is 0 when the player has hot dice, and `null` for a turn that was entered as a
   * number with `enterTurn`.
   */
  readonly diceLeft: number | null;
  /** How many throws the turn has had, including the latest. It is 0 for a turn that was entered as a number. */
  readonly throws: number;
  /** How many times the turn has had hot dice. */
  readonly hotDice: number;
};

/**
 * What a variant's hooks are given: the game as its players see it, deeply frozen. It does not have the dice to come.
 *
 * @category Variants
 */
export interface VariantPosition<Memo = null> {
  /** The player whose turn it is. Their `score` does not include the turn's points until those are banked. */
  readonly player: Frozen<DixMillePlayer>;
  /** The other players who are still in the game, in playing order from the next one. */
  readonly rivals: Frozen<DixMillePlayer[]>;
  /** The turn in progress. */
  readonly turn: VariantTurn;
  /** The rules of this game, with the defaults filled in. */
  readonly rules: Frozen<DixMilleRules>;
  /** The number of the current round, counted from 1. */
  readonly round: number;
  /**
   * Whether the final round is in progress, which starts when someone reaches the target. For the last round of a game with
   * `rounds`, check `round === rules.rounds` instead.
   */
  readonly isFinalRound: boolean;
  /** What the variant remembers: its first `memo`, or the latest that `afterTurn` returned. */
  readonly memo: Frozen<Memo>;
}

/**
 * How a turn ended, as `afterTurn` is told.
 *
 * @category Variants
 */
export type TurnEnding = Readonly<Omit<TurnSummary, "outcome" | "score">> & {
  /**
   * `"bank"`, `"bust"`, `"wipe"` for four 2s under `fourTwosWipe`, or `"loseTurn"` for a throw with that effect and for a
   * player who was left with no move.
   */
  readonly outcome: "bank" | "bust" | "wipe" | "loseTurn";
};

/**
 * A change that a variant makes to one player after a turn.
 *
 * @category Variants
 */
export type ScoreChange = {
  /** The id of the player. */
  readonly player: string;
  /** The whole number of points to add to their score, which may be negative. The default is 0. */
  readonly points?: number | undefined;
  /** Whether they count as having made their opening bank from now on. By default that does not change. */
  readonly opened?: boolean | undefined;
  /** The reason, for players. The library adds a sentence with the player's name and their new score. */
  readonly why: VariantText;
};

/**
 * What a variant's `afterTurn` returns.
 *
 * @category Variants
 */
export type TurnChanges<Memo = null> = {
  /** The changes to make to players, in order. */
  readonly changes?: readonly ScoreChange[] | undefined;
  /** The memo from now on, which replaces the whole of the old one. By default it stays as it is. */
  readonly memo?: Frozen<Memo> | undefined;
};

/**
 * A variant's id and its rules, for {@link defineVariant}. The functions are called *hooks*, and all are optional.
 *
 * A hook must be pure: its answer may depend only on its arguments, since it is called again whenever a game is replayed.
 * To have no effect it returns `null` or `false`, and never `undefined`.
 *
 * @category Variants
 */
export interface VariantDefinition<Memo = null> {
  /** The id that the variant's records carry. Give it a new id if you change its rules, since old records need the old ones. */
  readonly id: string;
  /** The variant's rules in words, for {@link describeRules}. */
  readonly description?: VariantText | undefined;
  /**
   * What the variant remembers at the start of a game, which `afterTurn` can replace. It must be plain JSON of at most
   * 200,000 characters. Every view has it, so it cannot hold a secret.
   */
  readonly memo?: Memo;
  /**
   * Says why the player may not bank in this position, or returns `false` to leave that to the usual rules. It is asked
   * about the position after each keep that is possible, and about a turn that is entered as a number.
   */
  whyNoBank?(position: VariantPosition<NoInfer<Memo>>): VariantText | null | false;
  /**
   * Says why the player may not throw again after a keep, or returns `false` to let them. A player who may then neither
   * bank nor throw loses the turn and its points.
   */
  whyNoRoll?(position: VariantPosition<NoInfer<Memo>>): VariantText | null | false;
  /**
   * Says what some dice of the latest throw are worth if they are kept together. It is asked about every part of the throw.
   *
   * @param dice - The faces, in ascending order. A wild is 0.
   * @param usual - What they are worth without the variant, or `null` if they do not all score.
   * @param position - The position before the keep.
   * @returns A whole number of points, or `null` if they do not score. Return `usual` to leave them as they are.
   */
  score?(dice: readonly number[], usual: number | null, position: VariantPosition<NoInfer<Memo>>): number | null;
  /**
   * Changes players' scores or the memo when a turn ends, or returns `null` to change nothing. The player's score already
   * has the turn's bank and penalties. It is not called if the player has left the game, or has won it with one throw.
   */
  afterTurn?(position: VariantPosition<NoInfer<Memo>>, ending: TurnEnding): TurnChanges<NoInfer<Memo>> | null | false;
}
