// What the languages share in their sentences for a transfer.

import type { Lot, TransferEvent } from "../tavern/types.js";
import type { Formats } from "./formats.js";

/** Coins and items, as one list. */
export function goods({ coins, items }: Lot, say: Formats): string {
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
