// What the advice for all three tavern games is made of.

import { sumOf } from "../../base/math.js";
import { commissionOf } from "../../tavern/bank.js";
import type { Sums } from "../../tavern/betting.js";
import type { TavernAction, TavernPlayer, TavernView, Verdict } from "../../tavern/types.js";
import { countVerdicts } from "../odds/laps.js";

/** What the actor expects to gain over the whole game by one kind of action. An amount is given for a bet, raise or cover. */
export interface Prospects {
  /** `excess` is what a call's items are worth above what is owed. It is lost with the game, and comes back with a win. */
  of(type: TavernAction["type"], amount: number, excess?: number): number;
  /** Amounts that are worth trying beside the least and the most. */
  readonly amounts: readonly number[];
  /** The least that is wise, if that is more than the rules ask. */
  readonly least?: number;
}

/** The chance of each verdict in one throw. */
export function chancesOf(sums: Sums): Record<Verdict, number> {
  const { win, lose, pass } = countVerdicts(sums);
  return { win: Number(win) / 36, lose: Number(lose) / 36, pass: Number(pass) / 36 };
}

/** About the most that a player can pay, with their items taken at their value. */
export function meansOf({ coins, items }: TavernPlayer): number {
  return coins + sumOf(items, (item) => item.value);
}

/** How much more than is owed the items of this action are worth. */
export function excessOf(action: TavernAction, { items }: TavernPlayer, owed: number): number {
  const named = (action.type === "call" && action.items) || [];
  return Math.max(sumOf(items, ({ id, value }) => (named.includes(id) ? value : 0)) - owed, 0);
}

/** What the winners take from the pot once so many more coins are in it. `openingPot` is what the first round will come to. */
export function prizeOf(view: TavernView, added: number, openingPot: number): number {
  const coins = view.pot.coins + added;
  return (
    coins - commissionOf(coins, view.rules, view.openingPot || openingPot) + sumOf(view.pot.items, (item) => item.value)
  );
}
