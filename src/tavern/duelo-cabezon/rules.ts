// Duelo and El cabezón are one game with different numbers. Here are those, and what may be done when.

import { MAX_PLAYERS } from "../../base/limits.js";
import { oneOf } from "../../base/schema.js";
import { type Bar, unless, WRONG_PHASE } from "../../engine/define.js";
import { optionalRule, type RuleSet } from "../../engine/rules.js";
import type { Game } from "../../engine/types.js";
import { isShort } from "../items.js";
import { type Legality, rangeOf } from "../legal.js";
import { tavernRules } from "../setup.js";
import type { Range, TavernAction, TavernRules } from "../types.js";
import type { CircleId, CirclePlayer, CircleState } from "./types.js";

/** All that sets one of the two games apart, beside its sums. */
export interface CircleTable {
  readonly seats: Game["seats"];
  readonly oneRaiseARound: boolean;
  /** When a player who is not short may fold. */
  readonly mayFold: "facingRaise" | "afterFirstRound";
  readonly rebuys: boolean;
}

/** Each game's side of the rules `one-raise`, `may-fold` and `rebuy`. */
export const TABLES: Readonly<Record<CircleId, CircleTable>> = {
  duelo: {
    seats: { min: 2, max: 2 },
    oneRaiseARound: true,
    mayFold: "facingRaise",
    rebuys: false,
  },
  cabezon: {
    seats: { min: 3, max: MAX_PLAYERS },
    oneRaiseARound: false,
    mayFold: "afterFirstRound",
    rebuys: true,
  },
};

function declareRules(itemsMayExceed: boolean): RuleSet<TavernRules> {
  return {
    ...tavernRules({ minimumBet: 50, itemsMayExceed }),
    betCap: optionalRule(oneOf("purses", "limit"), "purses"),
  };
}

export const CIRCLE_RULES: Readonly<Record<CircleId, RuleSet<TavernRules>>> = {
  duelo: /* @__PURE__ */ declareRules(false),
  cabezon: /* @__PURE__ */ declareRules(true),
};

/** What a player has put in for their re-buy. */
export function rebuyPaid(state: CircleState, player: CirclePlayer): number {
  return player.rebought ? state.rebuyPrice : 0;
}

function owed({ phase, players, seat, stake, rebuyPrice }: CircleState): number {
  if (phase === "rebuy") return rebuyPrice;
  return phase === "betting" ? stake - players[seat].bet : 0;
}

/** Rules `no-limit`, `limit` and `bet-cap`: the most that the table allows a bet to be, whoever makes it. */
export function tableCap(state: CircleState): number {
  const { limit, betCap } = state.rules;
  if (limit === null) return Infinity;
  let most = limit;
  for (const player of state.players) {
    if (!player.active) continue;
    most = Math.min(most, limit - rebuyPaid(state, player), betCap === "limit" ? most : player.bet + player.coins);
  }
  return most;
}

function mostBet(state: CircleState): number {
  const { bet, coins } = state.players[state.seat];
  return Math.min(bet + coins, tableCap(state));
}

/** Rules `final-bet` and `one-raise`. */
function whyNoRaise({ game, raised, raisingClosed }: CircleState): Bar | undefined {
  if (raisingClosed) return ["final-bet", "a call with items was the final bet"];
  return unless(!raised || !TABLES[game].oneRaiseARound, ["one-raise", "a betting round has only one raise"]);
}

/** Rule `may-fold`. */
function whyNoFold(state: CircleState): Bar | undefined {
  if (isShort(state, owed(state))) return undefined;
  if (TABLES[state.game].mayFold === "facingRaise")
    return unless(state.raised, ["may-fold", "only a raise may be folded to", "no-raise"]);
  return unless(state.rebuyPrice > 0, ["may-fold", "the first betting round must be played", "first-round"]);
}

/** Rule `rebuy-limit`. */
export function rebuyWithinLimit({ limit }: TavernRules, bet: number, price: number): boolean {
  return limit === null || bet + price <= limit;
}

function whyIllegalAfterLoss({ rules, stake, rebuyPrice }: CircleState, type: TavernAction["type"]): Bar | undefined {
  if (type === "rebuy")
    return unless(rebuyWithinLimit(rules, stake, rebuyPrice), ["rebuy-limit", "a re-buy would pass the limit"]);
  return unless(type === "fold", WRONG_PHASE);
}

function whyIllegalInBetting(state: CircleState, type: TavernAction["type"]): Bar | undefined {
  if (type === "check") return unless(owed(state) === 0, ["later-rounds", "something is owed", "owed"]);
  if (type === "call") return unless(owed(state) > 0, ["later-rounds", "nothing is owed", "nothing-owed"]);
  if (type === "raise") return whyNoRaise(state);
  return type === "fold" ? whyNoFold(state) : WRONG_PHASE;
}

function whyIllegal(state: CircleState, type: TavernAction["type"]): Bar | undefined {
  if (type === "forfeit" || type === "cancel") return undefined;
  if (state.phase === "betting") return whyIllegalInBetting(state, type);
  if (state.phase === "rebuy") return whyIllegalAfterLoss(state, type);
  return unless(type === (state.phase === "open" ? "bet" : "roll"), WRONG_PHASE);
}

/** Rule `amounts`: the opening bet is at least the minimum, and a raise is at least one coin. */
function range(state: CircleState): Range | null {
  if (state.phase === "open") return rangeOf(state.rules.minimumBet, mostBet(state));
  return state.phase === "betting" && !whyNoRaise(state) ? rangeOf(state.stake + 1, mostBet(state)) : null;
}

export const legal: Legality<CircleState> = { whyIllegal, owed, range };
