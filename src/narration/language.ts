import type { AnyEvent } from "../output.js";

/** The things that sentences count. */
export type Noun = "point" | "coin" | "die";

/** Writes numbers and lists as a language does. */
export interface Formats {
  /** A number, such as "1,500". */
  number(value: number): string;
  /** A number with its noun, such as "1 coin". */
  count(value: number, noun: Noun): string;
  /** A list, such as "Ana, Rui and Zoë". */
  list(entries: readonly (string | number)[]): string;
}

/** A sentence for each type of event. */
export type Sentences = {
  readonly [Type in AnyEvent["type"]]: (event: Extract<AnyEvent, Record<"type", Type>>, say: Formats) => string;
};

/** What {@link describeEvent} needs to speak a language. Spread one to change its locale or some of its sentences. */
export interface Language {
  /** The BCP 47 tag for `Intl`'s numbers, plurals and lists. */
  readonly locale: string;
  /** Each noun in the singular and the plural, and in the form after a round million if that differs. */
  readonly nouns: Readonly<Record<Noun, readonly [one: string, other: string, many?: string]>>;
  /** The sentences. Ids reach them as they are, and control characters are escaped afterwards. */
  readonly sentences: Sentences;
}
