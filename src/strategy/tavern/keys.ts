// How the search remembers positions. A key has all that a position's gains depend on, so a cache never changes any advice.

import { GenerationalCache } from "../../base/cache.js";
import { shortHash } from "../../base/digest.js";
import type { Account, Item, TavernState } from "../../tavern/types.js";

/** A hash of the game and its rules. Written out in full, they would be most of every key. */
export function tableKey({ format, game, rules }: TavernState): string {
  return shortHash(JSON.stringify([format, game, rules]));
}

/** Positions share their lists of items, so each list is written out only once. */
const listKeys = /* @__PURE__ */ new WeakMap<readonly Item[], string>();

export function valuesKey(items: readonly Item[]): string {
  if (!items.length) return "";
  const key = listKeys.get(items) ?? `[${items.map(({ value }) => value)}]`;
  listKeys.set(items, key);
  return key;
}

/** The backers' payout depends on the value of each pledged item. */
export function accountKey({ coins, bet, paid, brought, active, items, pledged }: Account): string {
  const inPot = pledged.length ? `+${valuesKey(pledged)}${brought}` : "";
  return `${coins},${bet},${paid},${Number(active)}${valuesKey(items)}${inPot}`;
}

/** A cache of solved positions, which all tables share. It holds between 30,000 and 60,000 of the latest. */
export function positionCache<Value>(): GenerationalCache<string, Value> {
  return new GenerationalCache(30_000);
}
