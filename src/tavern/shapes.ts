import { MAX_ITEMS, MAX_PLAYERS } from "../base/limits.js";
import { type Fields, flag, growing, list, object, type Shape, whole } from "../base/shape.js";
import { idShape } from "../engine/shapes.js";
import type { Account, Item, TavernOutcome, TavernPlayer } from "./state.js";

export function itemShape(): Shape<Item> {
  return object<Item>({ id: idShape(), value: whole(1) });
}

/** A winner can end up with every item at the table. */
export function itemsShape(): Shape<Item[]> {
  return list(itemShape(), 0, MAX_PLAYERS * MAX_ITEMS);
}

export function playerFields(): Fields<TavernPlayer> {
  return { id: idShape(), coins: whole(), items: itemsShape(), bet: whole(), active: flag() };
}

export function accountFields(): Fields<Account> {
  return { ...playerFields(), brought: whole(), paid: whole(), pledged: list(itemShape(), 0, MAX_ITEMS) };
}

export function outcomeFields(): Fields<TavernOutcome> {
  return {
    winners: list(idShape(), 0, MAX_PLAYERS),
    reason: growing("roll", "lastStanding", "cancelled"),
    commission: whole(),
  };
}
