// What a language provides. Most parts are optional, and whatever is left out is said in English.

import type { AnyTypes } from "../catalog/games.js";
import type { AnyEvent } from "../catalog/readers.js";
import type { PresetName } from "../dix-mille/rules.js";
import type { CombinationKind } from "../dix-mille/scoring/table.js";
import type { CauseName, ChatWord, PhraseName, RulePath } from "./text-names.js";

/**
 * A noun that appears after a number, and so needs a singular and a plural in each language.
 *
 * @category Types of languages
 */
export type Noun = "point" | "coin" | "die";

/**
 * The helpers that write numbers and lists in a language. Each function in {@link Sentences} receives them as its
 * second argument.
 *
 * @category Types of languages
 */
export interface Formats {
  /** Writes a number, such as "1,500". */
  number(value: number): string;
  /** Writes a number with the correct form of a noun, such as "1 coin". */
  count(value: number, noun: Noun): string;
  /** Writes a list, such as "Ana, Rui, and Zoë". The number 0 is written as the word for a wild. */
  list(entries: readonly (string | number)[]): string;
}

/**
 * The types of event for which every language must have a sentence.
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
 * An event as a function in {@link Sentences} receives it.
 *
 * For `ended` and `turnEnded`, the function has to handle only the reasons and outcomes that are listed here. The texts
 * for the others are in {@link Words}.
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
 * An object with a function for each of the given types of event. Each takes the event and the language's
 * {@link Formats}, and returns a sentence.
 *
 * @category Types of languages
 */
export type SentencesFor<Types extends AnyEvent["type"]> = {
  readonly [Type in Types]: (event: SpokenEvent<Type>, say: Formats) => string;
};

/**
 * The functions that write a sentence for each type of event. Those for a {@link FirstEventType} are required, and the
 * others are optional.
 *
 * @category Types of languages
 */
export type Sentences = SentencesFor<FirstEventType> & Partial<SentencesFor<Exclude<AnyEvent["type"], FirstEventType>>>;

/**
 * A set of text templates, by name.
 *
 * A template can contain these placeholders:
 *
 * - `{min}` inserts the value named `min`. Numbers and lists are written in the language's style.
 * - `{min:point}` inserts the number with a {@link Noun}, as in "500 points".
 * - `{dice|is|are}` chooses one of two forms. It takes the first if the value is 1 or a list of one entry, and the
 *   second otherwise. If the value is a name, it takes the second form when the name begins with a vowel, as in the
 *   French `{who|de |d’}{who}`.
 *
 * @category Types of languages
 */
export type Templates<Name extends string> = Readonly<Record<Name, string>>;

/**
 * The word for a wild, and the templates for the events that {@link Sentences} does not handle.
 *
 * - `wild` is the word for a wild die.
 * - `wonAtOnce` announces a win through the rule `instant`.
 * - `lastLicks` announces the final round under `finalRound: "lastLicks"`.
 * - `score` gives a player's score after a turn that the rule `instant` ended.
 * - `wonAfterRounds` announces the winners when the last of the `rounds` is over.
 *
 * @category Types of languages
 */
export type Words = Templates<"wild" | "wonAtOnce" | "lastLicks" | "score"> & Partial<Templates<"wonAfterRounds">>;

/**
 * The name of a template in {@link Language.refusals}. Most names are a value of an error's `details.reason` or
 * `details.rule`. If both have a template, the one for the reason is used.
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
 * The `type` of any action that a player can take, as opposed to the host.
 *
 * @category Types of languages
 */
export type PlayerActionType = Exclude<AnyTypes["action"]["type"], "forfeit" | "cancel" | "join" | "adjust">;

/**
 * The name of a template in {@link Language.labels}. There is one for each type of action, one for a keep that does not
 * score, and one for a call with items.
 *
 * @category Types of languages
 */
export type LabelName = AnyTypes["action"]["type"] | "keepUnscored" | "callWithItems";

/**
 * The name of a template in {@link Language.rules}. Each is a title or a line for {@link describeRules}.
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
 * The words that a player may type for each action, and for "with", "and" and a wild. The first entry of each list is
 * the one that the library suggests to players.
 *
 * @category Types of languages
 */
export type Commands = Readonly<Record<PlayerActionType | "with" | "and" | "wild", readonly string[]>>;

/**
 * The texts of one language, for the `describe` functions and {@link parseAction}.
 *
 * To change some texts or the locale, copy a language with `...` and replace those parts. A new language needs only
 * `locale`, `nouns` and `sentences`. English is used for any text that it leaves out.
 *
 * @example
 * ```ts
 * import { describeEvent, english, type Language } from "tavern-dice";
 *
 * const pirate: Language = {
 *   ...english,
 *   sentences: {
 *     ...english.sentences,
 *     banked: (event, say) => `${event.player} buries ${say.count(event.points, "point")}.`,
 *   },
 * };
 * describeEvent({ type: "banked", seq: 2, player: "Ana", points: 1500 }, pirate); // => "Ana buries 1,500 points."
 * ```
 * @category Types of languages
 */
export interface Language {
  /** The BCP 47 language tag, such as `"en-GB"`, that decides how numbers, plurals and lists are written. */
  readonly locale: string;
  /**
   * The singular and plural of each noun. An optional third form is used after a round million, as in the French "de
   * points".
   */
  readonly nouns: Readonly<Record<Noun, readonly [one: string, other: string, many?: string]>>;
  /**
   * The function that writes the sentence for each type of event. It receives display names in place of ids, and
   * control characters in its result are escaped.
   */
  readonly sentences: Sentences;
  /** The word for a wild, and the templates for a few events that `sentences` does not handle. */
  readonly words?: Partial<Words>;
  /** The templates with which {@link describeError} explains an error. */
  readonly refusals?: Partial<Templates<RefusalName>>;
  /** The name of each action as it appears inside the `refusals`. */
  readonly verbs?: Partial<Templates<PlayerActionType>>;
  /** The templates for the labels that {@link describeAction} returns. */
  readonly labels?: Partial<Templates<LabelName>>;
  /** The templates for the titles and lines that {@link describeRules} returns. */
  readonly rules?: Partial<Templates<RuleLineName>>;
  /** The words that {@link parseAction} accepts for each action. */
  readonly commands?: Partial<Commands>;
  /**
   * The other words that {@link parseAction} accepts in a command, such as "please". An empty list turns that kind of
   * word off.
   */
  readonly chat?: Partial<Record<ChatWord, readonly string[]>>;
  /** The templates that {@link describeError} uses when it knows a more exact cause than those in `refusals`. */
  readonly causes?: Partial<Templates<CauseName>>;
  /** The templates for views, situations, advice and mistakes, and a few more for rules, labels and events. */
  readonly phrases?: Partial<Templates<PhraseName>>;
  /** The words from which {@link describeKeep} builds the name of a keep. */
  readonly keeps?: {
    /** The words for one die, such as "a 4", indexed by face. Index 0 is for a wild. */
    readonly one: readonly string[];
    /** The words for several dice, such as "4s", indexed by face. Index 0 is for wilds. */
    readonly several: readonly string[];
    /** The words for the numbers 2 to 7. */
    readonly counts: readonly string[];
    /** The names of the other combinations, such as "three pairs". */
    readonly combinations: Templates<Exclude<CombinationKind, "alike">>;
  };
  /** The title and summary of each preset, for {@link describePreset}. */
  readonly presets?: Partial<Record<PresetName, readonly [title: string, summary: string]>>;
  /**
   * The label and help text of each rule, for {@link ruleFields}. A rule with choices also has a label for each choice,
   * whose key is the choice's value as a string.
   */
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
