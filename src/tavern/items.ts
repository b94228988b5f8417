import { quote, refuseField } from "../base/errors.js";
import { MAX_EXACT, MAX_ID_LENGTH } from "../base/limits.js";
import { sumOf } from "../base/math.js";
import { percentOf } from "./arithmetic.js";
import type { Item, Lot, Range, TavernRules, TavernState } from "./types.js";

/** Finding the cheapest set of items takes twice as long for each one that a call may name. */
export const AT_HAND = 16;

/** Rule `items-at-hand`: those of a player's items that a call may name. */
export function atHand(items: readonly Item[]): Item[] {
  return items.slice(0, AT_HAND);
}

/** A player's items for a new game. If a call cannot name them all, the most valuable come first. */
export function bestAtHand(items: readonly Item[]): Item[] {
  return items.length > AT_HAND ? [...items].sort((a, b) => b.value - a.value) : [...items];
}

/** Whether the actor holds fewer coins than are owed. */
export function isShort({ players, seat }: TavernState, owed: number): boolean {
  return players[seat].coins < owed;
}

/**
 * Rule `similar-value`: items must come within the tolerance of what the caller's coins leave owing. Coins fill any
 * gap as far as they go, so too little is judged against what all of them leave, and too much against the whole debt.
 * Rule `items-may-exceed` lifts the upper bound.
 */
function similarValue({ players, seat, rules }: TavernState, owed: number): Range {
  const gap = owed - players[seat].coins;
  return {
    min: Math.max(gap - percentOf(gap, rules.itemTolerancePercent), 1),
    max: rules.itemsMayExceed ? MAX_EXACT : Math.min(owed + percentOf(owed, rules.itemTolerancePercent), MAX_EXACT),
  };
}

/** The inverse of the lower bound: the most that a player can owe and still pay with their coins and items of this value. */
export function mostPayable(coins: number, itemsValue: number, { itemTolerancePercent }: TavernRules): number {
  return coins + (itemsValue && Math.floor((100 * itemsValue) / (100 - itemTolerancePercent)));
}

/** The inverse of the upper bound: about the least debt that an item of this value is not too dear for. */
export function leastPayableBy(value: number, { itemTolerancePercent }: TavernRules): number {
  return Math.ceil((100 * value) / (100 + itemTolerancePercent));
}

export function worthOf(items: readonly Item[]): number {
  return sumOf(items, (item) => item.value);
}

/** The actor's fitting set of least value, if any. Of equal sets it is the one that does without the later items. */
export function cheapestFit(state: TavernState, owed: number): Item[] | undefined {
  const items = atHand(state.players[state.seat].items);
  const { min, max } = similarValue(state, owed);
  // Bit i of a set stands for item i.
  const values = [0];
  let best = 0;
  for (let set = 1; set < 1 << items.length; set++) {
    const last = 31 - Math.clz32(set);
    const value = values[set - (1 << last)] + items[last].value;
    values.push(value);
    if (value >= min && value <= max && (!best || value < values[best])) best = set;
  }
  return best ? items.filter((_, i) => best & (1 << i)) : undefined;
}

function refuseItems(path: string, problem: string, reason: string, id?: string): never {
  return refuseField("INVALID_ITEMS", path, problem, {
    rule: "items-when-short",
    reason,
    ...(id !== undefined && { item: id.slice(0, 2 * MAX_ID_LENGTH) }),
  });
}

function findItems(held: readonly Item[], ids: readonly string[]): Item[] {
  const items: Item[] = [];
  for (const [i, id] of ids.entries()) {
    const item = held.find((candidate) => candidate.id === id);
    if (!item) refuseItems(`items[${i}]`, `must be an item that the player holds, not ${quote(id)}`, "not-held", id);
    if (!atHand(held).includes(item)) {
      const details = { rule: "items-at-hand", reason: "not-at-hand", item: id, max: AT_HAND };
      refuseField("INVALID_ITEMS", `items[${i}]`, `must be among the player's first ${AT_HAND} items`, details);
    }
    if (items.includes(item)) refuseItems(`items[${i}]`, `names ${quote(id)} twice`, "named-twice", id);
    items.push(item);
  }
  return items;
}

/** Rule `items-when-short`: a caller's coins pay what items of this value do not, as far as they go. */
export function coinsBeside(value: number, owed: number, coins: number): number {
  return Math.min(coins, Math.max(owed - value, 0));
}

/** Rule `items-when-short`: what the actor hands over to pay a debt with these items. No change is given. */
export function payWithItems(state: TavernState, owed: number, ids: readonly string[]): Lot {
  const { coins, items: held } = state.players[state.seat];
  if (!isShort(state, owed)) {
    refuseItems("items", `must be left out: the player's ${coins} coins cover the ${owed} owed`, "not-short");
  }
  const items = findItems(held, ids);
  const value = worthOf(items);
  const { min, max } = similarValue(state, owed);
  if (value < min && state.rules.itemsMayExceed) {
    refuseField("INVALID_ITEMS", "items", `must be worth at least ${min} coins together, not ${value}`, {
      min,
      rule: "similar-value",
      reason: "items-too-cheap",
    });
  }
  if (value < min || value > max) {
    refuseField("INVALID_ITEMS", "items", `must be worth ${min} to ${max} coins together, not ${value}`, {
      min,
      max,
      rule: "similar-value",
    });
  }
  return { coins: coinsBeside(value, owed, coins), items };
}
