// How several winners share a pot. `coins` is what the commission has left, and `spoils` are the losers' items in the
// pot's order. The winners' own items are not shared, since each takes those back.

import { split, splitBig } from "./arithmetic.js";
import type { Account, Item, Lot } from "./types.js";

function atLeastZero(amount: bigint): bigint {
  return amount > 0n ? amount : 0n;
}

/** The part of a backer's bet that their own items paid. */
export function creditOf({ bet, paid }: Account): number {
  return bet - paid;
}

/** What each winner is due beyond their credit. The pot's worth can pass 2⁵³. */
function claimsOf(winners: readonly Account[], coins: number, spoils: readonly Item[]): bigint[] {
  const credits = winners.map((winner) => BigInt(creditOf(winner)));
  const worth = [...credits, ...spoils.map(({ value }) => BigInt(value))].reduce(
    (sum, part) => sum + part,
    BigInt(coins),
  );
  const bets = winners.map(({ bet }) => BigInt(bet));
  return splitBig(worth, bets).map((part, i) => atLeastZero(part - credits[i]));
}

/** Rule `backers-paid`: the pot's whole worth is shared by the bets. Items go out first, and the coins even out the rest. */
export function shareWorth(winners: readonly Account[], coins: number, spoils: readonly Item[]): Lot[] {
  const claims = claimsOf(winners, coins, spoils);
  const takers = new Map<Item, number>();
  for (const item of [...spoils].sort((a, b) => b.value - a.value)) {
    const taker = claims.reduce((largest, claim, i) => (claim > claims[largest] ? i : largest), 0);
    takers.set(item, taker);
    claims[taker] = atLeastZero(claims[taker] - BigInt(item.value));
  }
  // The claims add up to at least the coins, so if they are all 0 there is no coin to split.
  const shares = coins ? splitBig(BigInt(coins), claims) : claims.map(() => 0n);
  return shares.map((share, i) => ({ coins: Number(share), items: spoils.filter((item) => takers.get(item) === i) }));
}

/** The payout of format 1: the coins alone are shared by the bets, and the first of the highest bets takes all the spoils. */
export function shareCoins(winners: readonly Account[], coins: number, spoils: readonly Item[]): Lot[] {
  const bets = winners.map(({ bet }) => bet);
  const highest = bets.indexOf(Math.max(...bets));
  return split(coins, bets).map((share, i) => ({ coins: share, items: i === highest ? [...spoils] : [] }));
}
