import { type ErrorCode, refuseField } from "../base/errors.js";
import { type Fields, nullable, whole } from "../base/shape.js";

/** The rules of a tavern table, with the defaults filled in. */
export interface TavernRules {
  /** The most that a player puts into the pot (in El héroe: the most for each round's stake). Default `null`: none. */
  limit: number | null;
  /** The least for the opening bet. Default 50; in El héroe, 100. */
  minimumBet: number;
  /** The bank's part of the final pot's coins, from 0 to 100. Default 10. */
  commissionPercent: number;
  /** How far the value of items may be from what they pay for, from 0 to 100. Default 10. */
  itemTolerancePercent: number;
}

export function defaultRules(minimumBet: number): TavernRules {
  return { limit: null, minimumBet, commissionPercent: 10, itemTolerancePercent: 10 };
}

export function ruleFields(): Fields<TavernRules> {
  return {
    limit: nullable(whole(1)),
    minimumBet: whole(1),
    commissionPercent: whole(0, 100),
    itemTolerancePercent: whole(0, 100),
  };
}

export function checkLimit({ limit, minimumBet }: TavernRules, code: ErrorCode): void {
  if (limit !== null && limit < minimumBet) {
    refuseField(code, "rules.limit", `must be at least the minimum bet, ${minimumBet}`, { min: minimumBet });
  }
}
