// A bet can be any of millions of amounts, so the search tries only some. The best is usually one at which a player can
// just pay, or just cannot. These helpers find such amounts in all three games.

import { cheapestFit, mostPayable, payWithItems, worthOf } from "../../tavern/items.js";
import type { Range, TavernAction, TavernState } from "../../tavern/types.js";

/** The ids of the items that an action pays with. */
export function itemsNamedBy(action: TavernAction): readonly string[] {
  return (action.type === "call" && action.items) || [];
}

/**
 * Each debt that a player cannot pay although they could pay one coin less, in rising order. There can be several, since
 * an item may be too dear for one debt and fit a larger one. The last is `Infinity` if an item pays for any debt at all.
 */
export function limitsOf(position: TavernState, seat: number): number[] {
  const { coins, items } = position.players[seat];
  if (!items.length) return [coins + 1];
  const { rules } = position;
  const anyExcess = { ...position, seat, rules: { ...rules, itemsMayExceed: true } };
  const limits: number[] = [];
  let debt = coins + 1;
  while (Number.isSafeInteger(debt)) {
    const enough = cheapestFit(anyExcess, debt);
    if (!enough) break;
    if (!cheapestFit({ ...position, seat }, debt)) limits.push(debt);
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
