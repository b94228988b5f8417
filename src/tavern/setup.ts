import { type ErrorCode, refuseField } from "../base/errors.js";
import { MAX_EXACT, MAX_ITEMS } from "../base/limits.js";
import { type Fields, list, object, optional, whole } from "../base/shape.js";
import { sumOf } from "../base/sum.js";
import { seedShape } from "../dice/seed.js";
import type { BaseSetup } from "../engine/game.js";
import { checkUnique } from "../engine/seats.js";
import { idShape } from "../engine/shapes.js";
import { checkLimit, type TavernRules } from "./rules.js";
import { itemShape } from "./shapes.js";
import type { Account, Item } from "./state.js";

/** A player who sits down at a tavern table. */
export interface TavernEntrant {
  /** Any text of 1 to 200 code points. */
  readonly id: string;
  /** Their purse. */
  readonly coins: number;
  /** Up to 16 items, which pay for a call when the coins do not. */
  readonly items?: readonly Readonly<Item>[] | undefined;
}

/** What the setups of the tavern games share. */
export interface TavernSetup extends BaseSetup {
  /** In seat order. All their coins and item values together are at most 2⁵³ − 1. */
  readonly players: readonly TavernEntrant[];
}

export function setupFields(fewest: number, most: number): Fields<TavernSetup> {
  const items = optional(list(itemShape(), 0, MAX_ITEMS));
  const entrant = object<TavernEntrant>({ id: idShape(), coins: whole(), items });
  return { players: list(entrant, fewest, most), seed: optional(seedShape()) };
}

/** Refuses an item's id used twice, and more wealth than can be counted exactly. */
export function checkWealth(players: readonly Account[], code: ErrorCode): void {
  const ids = new Set<string>();
  let total = 0;
  for (const [seat, { brought, items, pledged }] of players.entries()) {
    checkUnique(items, code, `players[${seat}].items`, ids);
    checkUnique(pledged, code, `players[${seat}].pledged`, ids);
    total += brought + sumOf(items.concat(pledged), (item) => item.value);
  }
  // A sum past the limit is rounded, but never back under it.
  if (total > MAX_EXACT) {
    refuseField(code, "players", `must hold at most ${MAX_EXACT} in coins and items together`, { max: MAX_EXACT });
  }
}

/** Opens the bank's books on the players, of whom the first `bettors` must be able to make the minimum bet. */
export function openAccounts(entrants: readonly TavernEntrant[], rules: TavernRules, bettors: number): Account[] {
  checkLimit(rules, "INVALID_SETUP");
  checkUnique(entrants, "INVALID_SETUP", "players");
  const min = rules.minimumBet;
  const accounts = entrants.map(({ id, coins, items = [] }, seat) => {
    if (seat < bettors && coins < min) {
      refuseField("INVALID_SETUP", `players[${seat}].coins`, `must be at least the minimum bet, ${min}`, { min });
    }
    return { id, coins, items: items.slice(), bet: 0, active: true, brought: coins, paid: 0, pledged: [] };
  });
  checkWealth(accounts, "INVALID_SETUP");
  return accounts;
}
