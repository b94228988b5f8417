// What a language must bring, and the parts of sentences that all put together alike.
import type { AnyEvent } from "../output.js";
import type { TransferEvent } from "../tavern/types.js";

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

/** The coins and items of a transfer, as one list. */
function goods({ coins, items }: TransferEvent, say: Formats): string {
  const named = items.map(({ id, value }) => `${id} (${say.count(value, "coin")})`);
  return say.list(coins ? [say.count(coins, "coin"), ...named] : named);
}

/** What a language says for each way that a transfer can go. */
export interface TransferSentences {
  paid(player: string, goods: string): string;
  won(player: string, goods: string): string;
  returned(player: string, goods: string): string;
  commission(goods: string): string;
}

export function transferSentence(event: TransferEvent, say: Formats, sentences: TransferSentences): string {
  const { from, to, reason } = event;
  if (from.kind === "player") return sentences.paid(from.id, goods(event, say));
  if (to.kind !== "player") return sentences.commission(goods(event, say));
  return (reason === "payout" ? sentences.won : sentences.returned)(to.id, goods(event, say));
}
