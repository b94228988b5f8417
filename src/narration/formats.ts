// Numbers, plurals and lists as a locale writes them: by `Intl` where the runtime has that part of it, else by the table here.
import { refuseField } from "../base/errors.js";
import { isObject } from "../base/schema.js";
import type { Formats, Language } from "./language.js";

/** How a locale groups digits, from which number on, and its "and". The first entry whose tag fits is used. */
const PLAIN: readonly (readonly [tag: RegExp, group: string, from: number, and: string])[] = [
  [/^es\b/i, ".", 10_000, "y"],
  [/^pt-PT\b/i, "\u00A0", 10_000, "e"],
  [/^pt\b/i, ".", 1000, "e"],
  [/^fr\b/i, "\u202F", 1000, "et"],
  [/^/, ",", 1000, "and"],
];

interface Formatters {
  readonly locale: string;
  readonly numbers: { format(value: number): string };
  readonly plurals: { select(value: number): string };
  readonly lists: { format(entries: string[]): string };
}

function plainFormatters(locale: string): Formatters {
  const [, group, from, and] = PLAIN.find(([tag]) => tag.test(locale)) as (typeof PLAIN)[number];
  const singular = (size: number): boolean => size === 1 || (size === 0 && and === "et");
  return {
    locale,
    numbers: {
      format: (value) => (Math.abs(value) < from ? `${value}` : `${value}`.replace(/\B(?=(\d{3})+$)/g, group)),
    },
    plurals: { select: (value) => (singular(Math.abs(value)) ? "one" : value && value % 1e6 === 0 ? "many" : "other") },
    lists: {
      format: (entries) =>
        entries.length < 2
          ? entries.join()
          : `${entries.slice(0, -1).join(", ")} ${and} ${entries[entries.length - 1]}`,
    },
  };
}

function createFormatters(locale: string): Formatters {
  const { NumberFormat, PluralRules, ListFormat }: Partial<typeof Intl> = typeof Intl === "undefined" ? {} : Intl;
  const plain = plainFormatters(locale);
  try {
    return {
      locale,
      numbers: NumberFormat ? new NumberFormat(locale) : plain.numbers,
      plurals: PluralRules ? new PluralRules(locale) : plain.plurals,
      lists: ListFormat ? new ListFormat(locale) : plain.lists,
    };
  } catch {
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
      const form = plurals.select(value);
      return `${numbers.format(value)} ${form === "one" ? one : form === "many" ? many : other}`;
    },
    list: (entries) => lists.format(entries.map(String)),
  };
}
