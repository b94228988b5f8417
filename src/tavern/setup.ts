// The rules of a tavern table, and who may sit down at it.

import { type ErrorCode, refuseField } from "../base/errors.js";
import { MAX_EXACT } from "../base/limits.js";
import { flag, nullable, oneOf, whole } from "../base/schema.js";
import { type OptionalRule, optionalRule, type RuleSet, rule, withDefaults } from "../engine/rules.js";
import type { Format } from "../engine/saved.js";
import { checkUnique } from "../engine/seats.js";
import { worthOf } from "./items.js";
import { checkSums, sumsSchema, type Table } from "./sums.js";
import type { Account, TavernEntrant, TavernRules } from "./types.js";

/**
 * Rule `items-may-exceed`. Where it is on by default, its key is there even when it is `false`, so that a game's rules can
 * be used again in a setup. Only format 1 lacks the key.
 */
function itemsMayExceed(byDefault: boolean): OptionalRule<boolean> {
  return byDefault ? { ...optionalRule(flag()), resolve: rule(flag(), true).resolve } : optionalRule(flag());
}

export function tavernRules(defaults: {
  minimumBet: number;
  itemsMayExceed: boolean;
}): RuleSet<Omit<TavernRules, "betCap">> {
  return {
    limit: rule(nullable(whole(1)), null),
    minimumBet: rule(whole(1), defaults.minimumBet),
    commissionPercent: rule(whole(0, 100), 10),
    itemTolerancePercent: rule(whole(0, 100), 10),
    commissionOn: optionalRule(oneOf("pot", "laterBets"), "pot"),
    itemsMayExceed: itemsMayExceed(defaults.itemsMayExceed),
    winningSums: optionalRule(sumsSchema(1)),
    // It does not take `false`, which could mean the game's own sums or none.
    losingSums: { ...optionalRule(sumsSchema(0)), given: sumsSchema(0) },
  };
}

/** A setup's rules, with the defaults of the format that its game began in. */
export function rulesIn<Rules>(format: Format, set: RuleSet<Rules>, given: unknown): Rules {
  return withDefaults<Rules>(format === 1 ? { ...set, itemsMayExceed: itemsMayExceed(false) } : set, [given]);
}

/** Checks one rule against another. */
export function checkRules(table: Table, code: ErrorCode): void {
  const { limit, minimumBet } = table.rules;
  checkSums(table, code);
  if (limit !== null && limit < minimumBet) {
    refuseField(code, "rules.limit", `must be at least the minimum bet, ${minimumBet}`, {
      min: minimumBet,
      rule: "limit",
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

/** Whether a player with so many coins may be one of those who could have to make the opening bet. */
export function canOpen(coins: number, { minimumBet }: TavernRules): boolean {
  return coins >= minimumBet;
}

/** Opens the bank's books on the players, of whom the first `bettors` must be able to make the minimum bet. */
export function openAccounts(entrants: readonly TavernEntrant[], table: Table, bettors: number): Account[] {
  const { rules } = table;
  checkRules(table, "INVALID_SETUP");
  checkUnique(entrants, "INVALID_SETUP", "players");
  const min = rules.minimumBet;
  const accounts = entrants.map(({ id, coins, items = [] }, seat) => {
    if (seat < bettors && !canOpen(coins, rules)) {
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
