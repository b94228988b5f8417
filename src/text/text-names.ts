// The names of the texts in a language's optional tables. These unions may grow from one release to the next.

import type { DixMilleRules } from "../dix-mille/rules.js";
import type { ScoringTable } from "../dix-mille/scoring/table.js";
import type { HeroeRules } from "../tavern/heroe/types.js";
import type { TavernRules } from "../tavern/types.js";

/**
 * The name of a template in {@link Language.causes}. Most names are a value of an error's `details.reason`.
 *
 * @category Types of languages
 */
export type CauseName =
  // What would put an action right.
  | "add-dice"
  | "or-add-dice"
  | "pay-with"
  | "exact-amount"
  | "items-too-cheap"
  | "not-at-hand"
  // A typed message.
  | "ambiguous"
  | "bad-amount"
  | "not-a-number"
  | "unclear-amount"
  | "wrong-amount"
  // A setup.
  | "player-count"
  | "exact-player-count"
  | "bad-name"
  | "same-player"
  | "same-item"
  | "bad-purse"
  | "short-purse"
  | "bad-item"
  | "too-many-items"
  | "too-rich"
  | "bad-score"
  | "head-start"
  | "bad-dice"
  | "bad-starter"
  | "bad-seed"
  | "unknown-preset"
  | "unknown-rule"
  | "bad-rule"
  | "rule-range"
  | "rule-at-least"
  | "rule-at-most"
  | "which-busts"
  | "low-limit"
  | "off-step"
  | "never-scores"
  | "endless"
  // A correction to a score sheet.
  | "turn-unfinished"
  | "turn-ended"
  | "in-turn"
  | "in-round"
  | "other-turn"
  // A record.
  | "bad-setup"
  | "bad-move"
  | "no-seed"
  | "other-seed"
  | "unfinished"
  | "not-seen"
  | "not-shown";

/**
 * The name of a template in {@link Language.phrases}.
 *
 * @category Types of languages
 */
export type PhraseName =
  | "holds"
  | "holdsWithBet"
  | "out"
  | "target"
  | "round"
  | "finalRound"
  | "turnPoints"
  | "thrown"
  | "pot"
  | "emptyPot"
  | "owed"
  | "choices"
  | "amounts"
  | "gains"
  | "loses"
  | "gainsWithItems"
  | "losesWithItems"
  | "commission"
  | "mistake"
  | "alone"
  | "against"
  | "afterThrow"
  | "beforeThrow"
  | "keepAt"
  | "tiny"
  | "rounds"
  | "earliestWins"
  | "sharedWins"
  | "itemsMayExceed"
  | "bestScore"
  | "mustPass"
  | "askRoll"
  | "askInherit"
  | "askKeep"
  | "askDecide"
  | "askRollOn"
  | "askRetry"
  | "askOrder"
  | "askOpen"
  | "askCover"
  | "askBetting"
  | "askRebuy"
  | "nothingToKeep"
  | "outByThrow"
  | "outOfLicks"
  | "outTwice"
  | "outUncovered"
  | "chance"
  | "averageGain"
  | "averageLoss"
  | "averageEven";

/**
 * The path of a rule within the `rules` of any game, such as `"opening"` or `"scoring.straight"`.
 *
 * @category Types of languages
 */
export type RulePath =
  Exclude<keyof DixMilleRules, "scoring"> | `scoring.${keyof ScoringTable}` | keyof TavernRules | keyof HeroeRules;

/**
 * The name of a list in {@link Language.chat}. Each is a kind of word that {@link parseAction} accepts in a command,
 * such as `"polite"` for "please". `docs/typed-commands.md` has an example of each kind.
 *
 * @category Types of languages
 */
export type ChatWord =
  // Around the whole command: "ok, I will …", "… please".
  | "opener"
  | "polite"
  // After the verb: "call it", "call the bet", "roll the dice again", "keep 1 for 100", "ring of gold".
  | "pronoun"
  | "article"
  | "pluralArticle"
  | "stake"
  | "again"
  | "for"
  | "of"
  // In an amount: "raise to 5k chips", "raise by 50", "raise 50 more", "bet all", "all in".
  | "to"
  | "by"
  | "more"
  | "thousand"
  | "unit"
  | "all"
  | "allIn"
  // Dice, in runs of six from 1 to 6: "one", "two", …, and "ones", "twos", ….
  | "number"
  | "faces"
  // A turn with no points: "farkle".
  | "bust"
  // Verbs of another action that mean a throw or a bet whenever that is legal.
  | "alsoRoll"
  | "alsoBet";
