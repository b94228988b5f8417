// Numbers, plurals and lists as a locale writes them.

import { refuseField } from "../base/errors.js";
import { isObject } from "../base/schema.js";
import { WILD } from "../dice/special.js";
import type { Formats, Language } from "./language.js";
import { WORDS } from "./languages/english/events.js";

interface Formatters {
  readonly locale: string;
  readonly numbers: Intl.NumberFormat;
  readonly plurals: Intl.PluralRules;
  readonly lists: Intl.ListFormat;
}

function createFormatters(locale: string): Formatters {
  try {
    return {
      locale,
      numbers: new Intl.NumberFormat(locale),
      plurals: new Intl.PluralRules(locale),
      lists: new Intl.ListFormat(locale),
    };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return refuseField("INVALID_SETUP", "language.locale", 'must be a language tag, such as "en-GB"');
  }
}

/** `Intl`'s formatters are slow to make. */
const made = /* @__PURE__ */ new WeakMap<Language, Formatters>();

const ENGLISH_NOUNS: Language["nouns"] = { point: ["point", "points"], coin: ["coin", "coins"], die: ["die", "dice"] };

/** The formats of a caller's language, which is checked here. */
export function formatsOf(language: Language): Formats {
  if (!isObject(language?.sentences) || !isObject(language.nouns)) {
    refuseField("INVALID_SETUP", "language", "must be an imported language, such as english");
  }
  const known = made.get(language);
  const formatters = known && known.locale === language.locale ? known : createFormatters(language.locale);
  made.set(language, formatters);
  const { numbers, plurals, lists } = formatters;
  return {
    number: (value) => numbers.format(value),
    count(value, noun) {
      const [one, other = one, many = other] = Array.isArray(language.nouns[noun])
        ? language.nouns[noun]
        : ENGLISH_NOUNS[noun];
      // Brazil writes "0 pontos", though its plural rule says otherwise.
      const form = value === 0 && /^pt\b/i.test(formatters.locale) ? "other" : plurals.select(value);
      return `${numbers.format(value)} ${form === "one" ? one : form === "many" ? many : other}`;
    },
    list: (entries) =>
      lists.format(entries.map((entry) => (entry === WILD ? (language.words?.wild ?? WORDS.wild) : `${entry}`))),
  };
}

/** The formats for what is said in English because a language lacks it. */
export function englishFormats(): Formats {
  return formatsOf(FALLBACK as Language);
}

const FALLBACK = { locale: "en", nouns: ENGLISH_NOUNS, sentences: {} };

/** Alternatives that may have commas in them, with semicolons between. French puts a space before one. */
export function joinChoices(choices: readonly unknown[], language: Language): string {
  return choices.join(/^fr\b/i.test(language?.locale) ? "\u00A0; " : "; ");
}
