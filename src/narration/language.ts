// What a language provides. Most parts are optional, and whatever is left out is said in English.

import type { AnyTypes } from "../catalog/games.js";
import type { AnyEvent } from "../catalog/readers.js";
import type { PresetName } from "../dix-mille/presets.js";
import type { CombinationKind } from "../dix-mille/scoring/table.js";
import type { CauseName, ChatWord, PhraseName, RulePath } from "./text-names.js";

/**
 * The things that sentences count.
 *
 * @category Types of languages
 */
export type Noun = "point" | "coin" | "die";

/**
 * Writes numbers and lists as a language does.
 *
 * @category Types of languages
 */
export interface Formats {
  /** A number, such as "1,500". */
  number(value: number): string;
  /** A number with its noun, such as "1 coin". */
  count(value: number, noun: Noun): string;
  /** A list, such as "Ana, Rui and Zoë". The number 0 is a wild, and is written as one. */
  list(entries: readonly (string | number)[]): string;
}

/**
 * The types of event for which every language has a sentence.
 *
 * @category Types of languages
 */
export type FirstEventType =
  | "rolled"
  | "missed"
  | "kept"
  | "hotDice"
  | "banked"
  | "busted"
  | "penalized"
  | "wiped"
  | "offered"
  | "inherited"
  | "turnEnded"
  | "turnStarted"
  | "finalRoundStarted"
  | "finalRoundCancelled"
  | "forfeited"
  | "orderTied"
  | "starterChosen"
  | "bet"
  | "called"
  | "raised"
  | "covered"
  | "rebought"
  | "checked"
  | "folded"
  | "putOut"
  | "judged"
  | "bettingStarted"
  | "throwingStarted"
  | "sharesSet"
  | "transfer"
  | "ended";

/**
 * An event as its sentence gets it. It has only these reasons and outcomes: {@link Words} has the texts for the others.
 *
 * @category Types of languages
 */
export type SpokenEvent<Type extends AnyEvent["type"]> = Extract<AnyEvent, Record<"type", Type>> &
  (Type extends "ended"
    ? Record<"reason", "target" | "sixAlike" | "forfeit" | "roll" | "lastStanding" | "cancelled">
    : Type extends "turnEnded"
      ? Record<"outcome", "bank" | "bust" | "wipe" | "sixAlike" | "forfeit">
      : unknown);

/**
 * A sentence for each of these types of event.
 *
 * @category Types of languages
 */
export type SentencesFor<Types extends AnyEvent["type"]> = {
  readonly [Type in Types]: (event: SpokenEvent<Type>, say: Formats) => string;
};

/**
 * A sentence for each type of event.
 *
 * @category Types of languages
 */
export type Sentences = SentencesFor<FirstEventType> & Partial<SentencesFor<Exclude<AnyEvent["type"], FirstEventType>>>;

/**
 * Templates by name. In one, `{min}` stands for that value, `{min:point}` for it with its noun, and a list is written
 * as one. `{dice|is|are}` picks a form that agrees with a value: the first for the number 1 or a list of one entry, and
 * the second otherwise. For a name it picks the second form before a vowel, as in `{who|de |d’}{who}`.
 *
 * @category Types of languages
 */
export type Templates<Name extends string> = Readonly<Record<Name, string>>;

/**
 * The word for a wild, and the sentences for a win by `instant`, the start of last licks, a score after an `instant`
 * effect, and a win when the rounds run out.
 *
 * @category Types of languages
 */
export type Words = Templates<"wild" | "wonAtOnce" | "lastLicks" | "score"> & Partial<Templates<"wonAfterRounds">>;

/**
 * The ways to refuse: an error's `details.reason`, else its `details.rule`, and a few for errors that have neither.
 *
 * @category Types of languages
 */
export type RefusalName =
  | "action-shape"
  | "not-understood"
  | "host-actions"
  | "game-over"
  | "stale-action"
  | "not-your-turn"
  | "not-in"
  | "legal-type"
  | "instead"
  | "record-full"
  | "seeded"
  | "how-many"
  | "thrown-dice"
  | "cannot-show"
  | "no-dice"
  | "not-thrown"
  | "no-score"
  | "must-keep-all"
  | "exact-target"
  | "which-kept"
  | "no-set"
  | "opening"
  | "minimum-bank"
  | "must-roll-hot-dice"
  | "confirm-triples"
  | "ceiling"
  | "inherit-bust"
  | "mid-turn"
  | "too-late"
  | "table-full"
  | "has-seat"
  | "no-dice-to-lend"
  | "score-range"
  | "owed"
  | "nothing-owed"
  | "one-raise"
  | "final-bet"
  | "no-raise"
  | "first-round"
  | "rebuy-limit"
  | "exact-bets"
  | "hero-raise"
  | "backer"
  | "no-room"
  | "out-of-range"
  | "funds"
  | "not-short"
  | "not-held"
  | "named-twice"
  | "similar-value"
  | "setup"
  | "saved"
  | "other";

/**
 * The types of action that a player takes.
 *
 * @category Types of languages
 */
export type PlayerActionType = Exclude<AnyTypes["action"]["type"], "forfeit" | "cancel" | "join" | "adjust">;

/**
 * A label for each type of action, and for a keep that does not score and a call with items.
 *
 * @category Types of languages
 */
export type LabelName = AnyTypes["action"]["type"] | "keepUnscored" | "callWithItems";

/**
 * The titles and lines of {@link describeRules}.
 *
 * @category Types of languages
 */
export type RuleLineName =
  | "goal"
  | "turn"
  | "scoring"
  | "house"
  | "bets"
  | "target"
  | "none"
  | "laterSeats"
  | "everyone"
  | "lastLicks"
  | "throw"
  | "decide"
  | "bust"
  | "pays"
  | "paysAtLeast"
  | "anyAlike"
  | "otherAlike"
  | "fullHouse"
  | "threePairs"
  | "fourAndPair"
  | "twoTriples"
  | "nothing"
  | "opening"
  | "minimumBank"
  | "inheritBust"
  | "inheritBank"
  | "heirOpened"
  | "threeBusts"
  | "threeFirstBusts"
  | "firstThrowPenalty"
  | "scoreFloor"
  | "lastDieBonus"
  | "fourTwosWipe"
  | "sixAlikeWins"
  | "mustRollHotDice"
  | "exactTarget"
  | "mustKeepAll"
  | "confirmTriples"
  | "rethrow"
  | "win"
  | "out"
  | "loseTurn"
  | "weighted"
  | "wildSide"
  | "ownDice"
  | "any"
  | "notAlone"
  | "singlesAndTriples"
  | "laps"
  | "hero"
  | "sums"
  | "rebuy"
  | "minimumBet"
  | "oneRaise"
  | "firstRound"
  | "stake"
  | "remainder"
  | "noLimit"
  | "limit"
  | "purses"
  | "heroLimit"
  | "items"
  | "finalBet"
  | "pot"
  | "laterBets";

/**
 * What may be typed for each action, and for three small words. The first of each is the one that is suggested.
 *
 * @category Types of languages
 */
export type Commands = Readonly<Record<PlayerActionType | "with" | "and" | "wild", readonly string[]>>;

/**
 * What the `describe` functions and {@link parseAction} need. Spread one to change its locale or some of its sentences.
 *
 * @category Types of languages
 */
export interface Language {
  /** The BCP 47 tag for numbers, plurals and lists. */
  readonly locale: string;
  /** Each noun in the singular and the plural, and in the form after a round million if that differs. */
  readonly nouns: Readonly<Record<Noun, readonly [one: string, other: string, many?: string]>>;
  /** The sentences. Ids reach them as they are, and control characters are escaped afterwards. */
  readonly sentences: Sentences;
  /** The other words that events need. */
  readonly words?: Partial<Words>;
  /** For {@link describeError}. */
  readonly refusals?: Partial<Templates<RefusalName>>;
  /** Each action as it is named within those. */
  readonly verbs?: Partial<Templates<PlayerActionType>>;
  /** For {@link describeAction}. */
  readonly labels?: Partial<Templates<LabelName>>;
  /** For {@link describeRules}. */
  readonly rules?: Partial<Templates<RuleLineName>>;
  /** For {@link parseAction}. */
  readonly commands?: Partial<Commands>;
  /** For {@link parseAction}: the words that people put around a command. An empty list turns a kind off. */
  readonly chat?: Partial<Record<ChatWord, readonly string[]>>;
  /** For {@link describeError}, where it can name a more exact cause than those in `refusals`. */
  readonly causes?: Partial<Templates<CauseName>>;
  /** For views, situations, advice and mistakes, and for the few texts of rules, labels and events that no other table has. */
  readonly phrases?: Partial<Templates<PhraseName>>;
  /** For {@link describeKeep}. */
  readonly keeps?: {
    /** One die, by its face. The first is a wild. */
    readonly one: readonly string[];
    /** Several dice, by their face. The first is for wilds. */
    readonly several: readonly string[];
    /** The words for the numbers 2 to 7. */
    readonly counts: readonly string[];
    /** The combinations that have names of their own. */
    readonly combinations: Templates<Exclude<CombinationKind, "alike">>;
  };
  /** For {@link describePreset}. */
  readonly presets?: Partial<Record<PresetName, readonly [title: string, summary: string]>>;
  /** For {@link ruleFields}. A rule that is a choice has a label for each value, under that value as text. */
  readonly settings?: Partial<Record<RulePath, readonly [label: string, help: string, choices?: Templates<string>]>>;
}

/** A language that lacks nothing, as the library's own must. */
export interface WholeLanguage extends Language {
  readonly sentences: SentencesFor<AnyEvent["type"]>;
  readonly words: Whole<"words">;
  readonly refusals: Templates<RefusalName>;
  readonly verbs: Templates<PlayerActionType>;
  readonly labels: Templates<LabelName>;
  readonly rules: Templates<RuleLineName>;
  readonly commands: Commands;
  readonly chat: Whole<"chat">;
  readonly causes: Whole<"causes">;
  readonly phrases: Whole<"phrases">;
  readonly keeps: Whole<"keeps">;
  readonly presets: Whole<"presets">;
  readonly settings: Whole<"settings">;
}

/** One of a language's optional tables, with nothing left out. */
export type Whole<Table extends keyof Language> = Required<NonNullable<Language[Table]>>;
