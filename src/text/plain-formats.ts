// Numbers, plurals and lists for the library's own languages, in a runtime that lacks `Intl` or a part of it.

/** The parts of `Intl` that the library uses. */
export interface Formatters {
  readonly locale: string;
  readonly numbers: { format(value: number): string };
  readonly plurals: { select(value: number): string };
  readonly lists: { format(entries: string[]): string };
}

/** How a locale groups digits, and from which number on. The first entry whose tag fits is used. */
const GROUPING: readonly (readonly [tag: RegExp, mark: string, from: number])[] = [
  [/^es-(419|BR|BZ|CU|DO|GT|HN|MX|NI|PA|PE|PR|SV|US)\b/i, ",", 1000],
  [/^es-(AR|BO|CL|CO|EC|PY|UY|VE)\b/i, ".", 1000],
  [/^(es-CR|pt-AO|fr-CA|en-ZA)\b/i, "\u00A0", 1000],
  [/^es\b/i, ".", 10_000],
  [/^pt-(CH|CV|GQ|GW|LU|MO|MZ|PT|ST|TL)\b/i, "\u00A0", 10_000],
  [/^(pt|fr-(LU|MA))\b/i, ".", 1000],
  [/^fr\b/i, "\u202F", 1000],
  [/^/, ",", 1000],
];

function formatNumber(value: number, locale: string): string {
  const [, mark, from] = GROUPING.find(([tag]) => tag.test(locale)) as (typeof GROUPING)[number];
  const [whole, fraction] = `${value}`.split(".");
  const grouped = Math.abs(value) < from ? whole : whole.replace(/\B(?=(\d{3})+$)/g, mark);
  return fraction ? grouped + (mark === "," ? "." : ",") + fraction : grouped;
}

function pluralForm(value: number, language: string): string {
  if (Math.abs(value) === 1 || (value === 0 && language === "fr")) return "one";
  return value !== 0 && value % 1e6 === 0 ? "many" : "other";
}

/** The word for "and" before this entry. Spanish has another before the sound of an i. */
function andBefore(entry: string, language: string): string {
  if (language === "es") return /^(i|hi(?![ae]))/i.test(entry) ? "e" : "y";
  return { pt: "e", fr: "et" }[language] ?? "and";
}

function formatList(entries: readonly string[], language: string): string {
  if (entries.length < 2) return entries.join();
  const last = entries[entries.length - 1];
  return `${entries.slice(0, -1).join(", ")} ${andBefore(last, language)} ${last}`;
}

export function plainFormatters(locale: string): Formatters {
  const [language] = `${locale}`.toLowerCase().split("-");
  return {
    locale,
    numbers: { format: (value) => formatNumber(value, locale) },
    plurals: { select: (value) => pluralForm(value, language) },
    lists: { format: (entries) => formatList(entries, language) },
  };
}
