// Parts of sentences that every language puts together alike.
import type { TransferEvent } from "../tavern/events.js";
import type { Formats } from "./language.js";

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
