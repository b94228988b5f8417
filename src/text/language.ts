// What a language is: one catalogue of texts, by subject. English decides which texts there are, and what each is given.

import type { Formats, Nouns } from "./formats.js";
import type { KEEPS, LABELS, VERBS } from "./languages/english/actions.js";
import type { CHAT, COMMANDS } from "./languages/english/commands.js";
import type { ERRORS } from "./languages/english/errors.js";
import type { ROOM } from "./languages/english/events.js";
import type { RULES } from "./languages/english/rules.js";
import type { GAMES, PRESETS, SETTINGS } from "./languages/english/settings.js";
import type { ADVICE, VIEWS } from "./languages/english/views.js";
import type { Sentences } from "./sentences.js";

/** The type of a subject in any language, from its English texts. */
type Subject<English> = {
  readonly [Key in keyof English]: English[Key] extends (values: infer Values, say: Formats) => string
    ? (values: Values, say: Formats) => string
    : Readonly<English[Key]>;
};

/** A subject from which any text may be missing, and in which a function may leave a case to English. */
type PartOf<Texts> = {
  readonly [Key in keyof Texts]?: Texts[Key] extends (values: infer Values, say: Formats) => string
    ? (values: Values, say: Formats) => string | undefined
    : Texts[Key];
};

/**
 * A {@link Language} that has every text, as the library's own languages do. Give a translation this type to have the
 * compiler list what it lacks.
 *
 * @category Types of languages
 */
export interface WholeLanguage {
  /**
   * The BCP 47 language tag, such as `"en-GB"` or `"ru"`, that decides how numbers, plurals and lists are written. With
   * a tag that `Intl` does not know, they are written as in English. It also decides how typed numbers are read, so give
   * your region's: Mexico writes 1,500 where Spain writes 1.500.
   */
  readonly locale: string;
  /** The {@link Plural} forms of "point", "coin" and "die". */
  readonly nouns: Nouns;
  /** The sentence for each type of event. It receives the event with display names in place of ids. */
  readonly sentences: Sentences;
  /** The sentences for the events of a {@link Room} itself. */
  readonly room: Subject<typeof ROOM>;
  /** The labels that {@link describeAction} returns. */
  readonly labels: Subject<typeof LABELS>;
  /** What an error calls each action, as in "You cannot throw now". */
  readonly verbs: Subject<typeof VERBS>;
  /** The word for a wild, and the parts from which {@link describeKeep} builds the name of a keep. */
  readonly keeps: Subject<typeof KEEPS>;
  /** The lines of {@link describeView} and {@link describeSituation}. */
  readonly views: Subject<typeof VIEWS>;
  /** The sentences of {@link describeAdvice} and {@link describeMistake}. */
  readonly advice: Subject<typeof ADVICE>;
  /** The sentences of {@link describeError}. Most keys are an error's `details.reason` or `details.rule`. */
  readonly errors: Subject<typeof ERRORS>;
  /** The titles and lines of {@link describeRules}. */
  readonly rules: Subject<typeof RULES>;
  /** The title and summary of each game, for {@link describeGame}. */
  readonly games: Subject<typeof GAMES>;
  /** The title and summary of each preset, for {@link describePreset}. */
  readonly presets: Subject<typeof PRESETS>;
  /** The label and the help text of each rule, and the labels of its choices, for {@link ruleFields}. */
  readonly settings: Subject<typeof SETTINGS>;
  /** The words that {@link parseAction} accepts for each action. It suggests the first of each list to players. */
  readonly commands: Readonly<Record<keyof typeof COMMANDS, readonly string[]>>;
  /** The other words that {@link parseAction} accepts, such as "please". An empty list turns that kind of word off. */
  readonly chat: Readonly<Record<keyof typeof CHAT, readonly string[]>>;
}

/** Each subject of a language, with any of its texts missing. */
type Parts = { readonly [Name in keyof Omit<WholeLanguage, "locale" | "nouns">]?: PartOf<WholeLanguage[Name]> };

/**
 * The texts of one language, for the `describe` functions and {@link parseAction}. {@link WholeLanguage} lists their
 * subjects. Each text is a string, or a function of its values and the language's {@link Formats}.
 *
 * To change some texts or the locale, copy a language with `...` and replace those parts. A new language needs only
 * `locale` and `nouns`. English is used for a text that it leaves out, or whose function returns `undefined`. Some
 * texts are built from others, such as errors from `verbs`, so a partial language can mix with English in one line.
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
export type Language = Pick<WholeLanguage, "locale" | "nouns"> & Parts;
