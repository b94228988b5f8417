// The rules of a tavern table, and who may sit down at it.

import { type ErrorCode, refuseField } from "../base/errors.js";
import { MAX_EXACT } from "../base/limits.js";
import { flag, nullable, oneOf, whole } from "../base/schema.js";
import { optionalRule, type RuleSet, rule } from "../engine/rules.js";
import { checkUnique } from "../engine/seats.js";
import { worthOf } from "./items.js";
import type { Account, TavernEntrant, TavernRules } from "./types.js";

export function tavernRules(minimumBet: number): RuleSet<Omit<TavernRules, "betCap">> {
  return {
    limit: rule(nullable(whole(1)), null),
    minimumBet: rule(whole(1), minimumBet),
    commissionPercent: rule(whole(0, 100), 10),
    itemTolerancePercent: rule(whole(0, 100), 10),
    commissionOn: optionalRule(oneOf("pot", "laterBets"), "pot"),
    itemsMayExceed: optionalRule(flag()),
  };
}

export function checkLimit({ limit, minimumBet }: TavernRules, code: ErrorCode): void {
  if (limit !== null && limit < minimumBet) {
    refuseField(code, "rules.limit", `must be at least the minimum bet, ${minimumBet}`, {
      min: minimumBet,
      reason: "low-limit",
    });
  }
}

/** Refuses an item's id used twice, and more wealth than can be counted exactly. */
export function checkWealth(players: readonly Account[], code: ErrorCode): void {
  const ids = new Set<string>();
  let total = 0;
  for (const [seat, { brought, items, pledged }] of players.entries()) {
    checkUnique(items, code, `players[${seat}].items`, ids);
    checkUnique(pledged, code, `players[${seat}].pledged`, ids);
    total += brought + worthOf(items.concat(pledged));
  }
  // A sum past the limit is rounded, but never back under it.
  if (total > MAX_EXACT) {
    refuseField(code, "players", `must hold at most ${MAX_EXACT} in coins and items together`, {
      max: MAX_EXACT,
      reason: "too-rich",
    });
  }
}

/** Opens the bank's books on the players, of whom the first `bettors` must be able to make the minimum bet. */
export function openAccounts(entrants: readonly TavernEntrant[], rules: TavernRules, bettors: number): Account[] {
  checkLimit(rules, "INVALID_SETUP");
  checkUnique(entrants, "INVALID_SETUP", "players");
  const min = rules.minimumBet;
  const accounts = entrants.map(({ id, coins, items = [] }, seat) => {
    if (seat < bettors && coins < min) {
      refuseField("INVALID_SETUP", `players[${seat}].coins`, `must be at least the minimum bet, ${min}`, {
        min,
        reason: "short-purse",
        player: id,
      });
    }
    return { id, coins, items: items.slice(), bet: 0, active: true, brought: coins, paid: 0, pledged: [] };
  });
  checkWealth(accounts, "INVALID_SETUP");
  return accounts;
}
