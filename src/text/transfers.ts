// What the languages share in their texts about coins and items that move.

import type { Lot } from "../tavern/types.js";
import type { Formats } from "./formats.js";
import type { Spoken } from "./sentences.js";

/** Coins and items, as one list. */
export function goods({ coins, items }: Lot, say: Formats): string {
  const named = items.map(({ id, value }) => `${id} (${say.count(value, "coin")})`);
  return say.list(coins ? [say.count(coins, "coin"), ...named] : named);
}

/** The same, where there may be nothing at all. */
export function holdings(lot: Lot, say: Formats): string {
  return goods(lot, say) || say.count(0, "coin");
}

/** The items of a call, and then any coins that go with them, as one list. */
export function payment(items: readonly string[], coins: number, say: Formats): string {
  return say.list(coins ? [...items, say.count(coins, "coin")] : items);
}

/** What a language says for each way that a transfer can go. */
export interface TransferSentences {
  paid(player: string, goods: string): string;
  /** For a payment whose amount has just been said. */
  readonly announced: string;
  won(player: string, goods: string): string;
  returned(player: string, goods: string): string;
  commission(goods: string): string;
}

export function transferSentence(event: Spoken<"transfer">, say: Formats, sentences: TransferSentences): string {
  const { from, to, reason } = event;
  if (event.cause) return sentences.announced;
  if (from.kind === "player") return sentences.paid(from.id, goods(event, say));
  if (to.kind !== "player") return sentences.commission(goods(event, say));
  return (reason === "payout" ? sentences.won : sentences.returned)(to.id, goods(event, say));
}
