// Numbers, plurals and lists, as a locale writes them.

import { BoundedCache } from "../base/cache.js";
import { refuseField } from "../base/errors.js";
import { oneOf, validate } from "../base/schema.js";
import { WILD } from "../dice/special.js";

/**
 * The forms that a word takes after a number. In most languages it is enough to give `[singular, plural]`. A third entry
 * is for the category `many`, as in the French "1 000 000 de points".
 *
 * Otherwise give an object with a form for each category of the locale's `Intl.PluralRules`, such as
 * `{ one: "punkt", few: "punkty", many: "punktów", other: "punktu" }` in Polish. `other` stands in for any that is
 * missing, and `zero` is used for the number 0 in any locale.
 *
 * @category Types of languages
 */
export type Plural =
  | readonly [one: string, other: string, many?: string]
  | Readonly<Partial<Record<Intl.LDMLPluralRule, string>> & Record<"other", string>>;

/** The nouns that appear after a number. */
export type Nouns = Readonly<Record<"point" | "coin" | "die", Plural>>;

/**
 * The helpers that write numbers and lists in a language. Each text that is a function receives them as its second
 * argument.
 *
 * @category Types of languages
 */
export interface Formats {
  /** Writes a number, such as "1,500". */
  number(value: number): string;
  /** Writes a number with the right form of one of the language's `nouns`, such as "1 coin". */
  count(value: number, noun: keyof Nouns): string;
  /** Chooses the form of any word that fits a number, and writes only that form. */
  plural(value: number, forms: Plural): string;
  /** Writes a list, such as "Ana, Rui, and Zoë". The number 0 is written as the word for a wild. */
  list(entries: readonly (string | number)[]): string;
}

/** The texts of one subject. A text that needs no values is a string. */
export type Texts<Values = never> = Readonly<Record<string, string | ((values: Values, say: Formats) => string)>>;

/** `Intl`'s formatters, which are slow to make. */
interface Formatters {
  readonly numbers: Intl.NumberFormat;
  readonly plurals: Intl.PluralRules;
  readonly lists: Intl.ListFormat;
}

const formatters = /* @__PURE__ */ new BoundedCache<string, Formatters>(100);

function createFormatters(locale: string): Formatters {
  // A locale that the runtime does not know is written as English, and not as the machine's own language.
  const locales = [locale, "en"];
  try {
    return {
      numbers: new Intl.NumberFormat(locales),
      plurals: new Intl.PluralRules(locales),
      lists: new Intl.ListFormat(locales),
    };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return refuseField("INVALID_SETUP", "language.locale", 'must be a language tag, such as "en-GB"');
  }
}

export function createFormats(locale: string, nouns: Nouns, wild: string): Formats {
  const { numbers, plurals, lists } = formatters.get(locale, () => createFormatters(locale));

  function plural(value: number, forms: Plural): string {
    const named = "other" in forms ? forms : { one: forms[0], other: forms[1], many: forms[2] };
    const byCategory: Partial<Record<Intl.LDMLPluralRule, string>> = named;
    return (value === 0 ? byCategory.zero : undefined) ?? byCategory[plurals.select(value)] ?? named.other;
  }

  return {
    number: (value) => numbers.format(value),
    count(value, noun) {
      validate(oneOf(...Object.keys(nouns)), noun, "INVALID_SETUP", "noun");
      return `${numbers.format(value)} ${plural(value, nouns[noun])}`;
    },
    plural,
    list: (entries) => lists.format(entries.map((entry) => (entry === WILD ? wild : `${entry}`))),
  };
}
