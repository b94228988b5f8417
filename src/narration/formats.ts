// Numbers, plurals and lists as a locale writes them: by `Intl` where the runtime has that part of it, else by the table here.
import { refuseField } from "../base/errors.js";
import { isObject } from "../base/schema.js";
import { WILD } from "../dice/special.js";
import type { Formats, Language, Noun } from "./language.js";
import { WORDS } from "./languages/english/events.js";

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
      // Brazil writes "0 pontos", though its plural rule says otherwise.
      const form = value === 0 && /^pt\b/i.test(formatters.locale) ? "other" : plurals.select(value);
      return `${numbers.format(value)} ${form === "one" ? one : form === "many" ? many : other}`;
    },
    list: (entries) =>
      lists.format(entries.map((entry) => (entry === WILD ? (language.words?.wild ?? WORDS.wild) : `${entry}`))),
  };
}

/** A template with its values put in, in one pass, so that a user's text is never read as a template. */
export function fill(template: string, values: object, say: Formats): string {
  return template.replace(/\{(\w+)(?::(point|coin|die))?\}/g, (_, name: string, noun?: Noun) => {
    const value = (values as Record<string, unknown>)[name];
    if (Array.isArray(value)) return say.list(value);
    if (typeof value !== "number") return `${value ?? ""}`;
    return noun ? say.count(value, noun) : say.number(value);
  });
}

/** The formats for what is said in English because a language lacks it. */
export function englishFormats(): Formats {
  return formatsOf(FALLBACK as Language);
}

const FALLBACK = { locale: "en", nouns: ENGLISH_NOUNS, sentences: {} };
