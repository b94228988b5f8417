// A bet can be any of millions of amounts, so the search tries only some. The best is usually one at which a player can
// just pay, or just cannot. These helpers find such amounts in all three games.

import { GenerationalCache } from "../../base/cache.js";
import { cheapestFit, leastPayableBy, mostPayable, payWithItems, worthOf } from "../../tavern/items.js";
import type { Range, TavernAction, TavernState } from "../../tavern/types.js";
import { valuesKey } from "./keys.js";

/** The ids of the items that an action pays with. */
export function itemsNamedBy(action: TavernAction): readonly string[] {
  return (action.type === "call" && action.items) || [];
}

/** A search meets the same purse in very many positions. */
const knownLimits = /* @__PURE__ */ new GenerationalCache<string, readonly number[]>(10_000);

/**
 * Each debt that a player cannot pay although they could pay one coin less, in rising order. There can be several, since
 * an item may be too dear for one debt and fit a larger one. The last is `Infinity` if an item pays for any debt at all.
 */
export function limitsOf(position: TavernState, seat: number): readonly number[] {
  const { coins, items } = position.players[seat];
  if (!items.length) return [coins + 1];
  const { itemsMayExceed, itemTolerancePercent } = position.rules;
  const key = `${itemsMayExceed} ${itemTolerancePercent} ${coins}${valuesKey(items)}`;
  return knownLimits.get(key, () => findLimits({ ...position, seat }));
}

function findLimits(position: TavernState): number[] {
  const { rules, players, seat } = position;
  const { coins } = players[seat];
  const anyExcess = { ...position, rules: { ...rules, itemsMayExceed: true } };
  const limits: number[] = [];
  let debt = coins + 1;
  while (Number.isSafeInteger(debt)) {
    const enough = cheapestFit(anyExcess, debt);
    if (!enough) break;
    if (!cheapestFit(position, debt)) limits.push(debt);
    debt = Math.max(mostPayable(coins, worthOf(enough), rules), debt) + 1;
  }
  return [...limits, debt];
}

/** A player cannot pay this debt, or any higher one. */
export function beyondReach(position: TavernState, seat: number): number {
  return Math.max(...limitsOf(position, seat));
}

/** How many times in a row a player can call the same debt: first with coins, and then with the items that fit. */
export function timesPayable(position: TavernState, seat: number, debt: number): number {
  let player = position.players[seat];
  let times = Math.floor(player.coins / debt);
  player = { ...player, coins: player.coins % debt };
  for (; player.items.length; times++) {
    const alone = { ...position, players: [player], seat: 0 };
    const fit = cheapestFit(alone, debt)?.map(({ id }) => id);
    if (!fit) break;
    const paid = payWithItems(alone, debt, fit);
    player = { ...player, coins: player.coins - paid.coins, items: player.items.filter(({ id }) => !fit.includes(id)) };
  }
  return times;
}

/** The amounts that lie in a range, in rising order and each once. */
export function within({ min, max }: Range, amounts: readonly number[]): number[] {
  return [...new Set(amounts.filter((amount) => amount >= min && amount <= max))].sort((a, b) => a - b);
}

/** So many evenly spaced amounts, from the least of a range up. */
export function gridOver({ min, max }: Range, count: number): number[] {
  return Array.from({ length: count }, (_, part) => min + Math.floor(((max - min) / count) * part));
}

/** One of some rising amounts, with its two neighbours and the amounts halfway to them. */
export function refinedAround(amount: number, amounts: readonly number[]): number[] {
  const index = amounts.indexOf(amount);
  const [min = amount, max = amount] = [amounts[index - 1], amounts[index + 1]];
  const halfwayTo = (other: number): number => amount + Math.trunc((other - amount) / 2);
  return within({ min, max }, [min, halfwayTo(min), amount, halfwayTo(max), max]);
}

/** For each set of a player's items, about the least debt that it is not too dear for. */
export function itemThresholds({ players, rules }: TavernState, seat: number): number[] {
  let sums = [0];
  for (const { value } of players[seat].items) sums = [...sums, ...sums.map((sum) => sum + value)];
  return sums.slice(1).map((sum) => leastPayableBy(sum, rules));
}
