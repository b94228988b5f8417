import { refuseField } from "../base/errors.js";
import type { Formats, Language } from "./language.js";

interface Formatters {
  readonly locale: string;
  readonly numbers: Intl.NumberFormat;
  readonly plurals: Intl.PluralRules;
  readonly lists: Intl.ListFormat;
}

/** `Intl`'s formatters are slow to make. */
const made = /* @__PURE__ */ new WeakMap<Language, Formatters>();

function createFormatters(locale: string): Formatters {
  try {
    const [numbers, plurals] = [new Intl.NumberFormat(locale), new Intl.PluralRules(locale)];
    return { locale, numbers, plurals, lists: new Intl.ListFormat(locale) };
  } catch {
    return refuseField("INVALID_SETUP", "language.locale", 'must be a language tag, such as "en-GB"');
  }
}

export function formatsOf(language: Language): Formats {
  const known = made.get(language);
  const formatters = known && known.locale === language.locale ? known : createFormatters(language.locale);
  made.set(language, formatters);
  const { numbers, plurals, lists } = formatters;
  return {
    number: (value) => numbers.format(value),
    count(value, noun) {
      const [one, other, many = other] = language.nouns[noun];
      const form = plurals.select(value);
      return `${numbers.format(value)} ${form === "one" ? one : form === "many" ? many : other}`;
    },
    list: (entries) => lists.format(entries.map(String)),
  };
}
