// Duelo and El cabezón are one game with different numbers. Here are those, and what may be done when.
import type { Sums } from "../betting.js";
import { isShort } from "../items.js";
import { type Legality, rangeOf, unless, WRONG_PHASE } from "../legal.js";
import { tavernRules } from "../setup.js";
import type { Range, TavernAction, TavernRules } from "../types.js";
import type { CircleId, CirclePlayer, CircleState } from "./types.js";

/** All that sets one of the two games apart. */
export interface CircleTable extends Sums {
  readonly fewestPlayers: number;
  /** Absent where only the engine's limit applies. */
  readonly mostPlayers?: number;
  readonly oneRaiseARound: boolean;
  /** When a player who is not short may fold. */
  readonly mayFold: "facingRaise" | "afterFirstRound";
  readonly rebuys: boolean;
}

/** Rules `duelo-sums` and `cabezon-sums`, with each game's side of `one-raise`, `may-fold` and `rebuy`. */
export const TABLES: Readonly<Record<CircleId, CircleTable>> = {
  duelo: {
    fewestPlayers: 2,
    mostPlayers: 2,
    wins: [7, 11],
    loses: [2, 3, 12],
    oneRaiseARound: true,
    mayFold: "facingRaise",
    rebuys: false,
  },
  cabezon: {
    fewestPlayers: 3,
    wins: [10],
    loses: [2, 12],
    oneRaiseARound: false,
    mayFold: "afterFirstRound",
    rebuys: true,
  },
};

export const CIRCLE_RULES = /* @__PURE__ */ tavernRules(50);

/** What a player has put in for their re-buy. */
export function rebuyPaid(state: CircleState, player: CirclePlayer): number {
  return player.rebought ? state.rebuyPrice : 0;
}

function owed({ phase, players, seat, stake, rebuyPrice }: CircleState): number {
  if (phase === "rebuy") return rebuyPrice;
  return phase === "betting" ? stake - players[seat].bet : 0;
}

/** Rules `no-limit` and `limit`: with none, all of the actor's coins; with one, what every player still in can match within it. */
export function mostBet(state: CircleState): number {
  const { players, seat, rules } = state;
  if (rules.limit === null) return players[seat].bet + players[seat].coins;
  let most = rules.limit;
  for (const player of players) {
    if (player.active) most = Math.min(most, player.bet + player.coins, rules.limit - rebuyPaid(state, player));
  }
  return most;
}

/** Rules `final-bet` and `one-raise`. */
function whyNoRaise({ game, raised, raisingClosed }: CircleState): string | undefined {
  if (raisingClosed) return "a call with items was the final bet";
  return unless(!raised || !TABLES[game].oneRaiseARound, "a betting round has only one raise");
}

/** Rule `may-fold`. */
function whyNoFold(state: CircleState): string | undefined {
  if (isShort(state, owed(state))) return undefined;
  if (TABLES[state.game].mayFold === "facingRaise") return unless(state.raised, "only a raise may be folded to");
  return unless(state.rebuyPrice > 0, "the first betting round must be played");
}

/** Rule `rebuy-limit`. */
export function rebuyWithinLimit({ limit }: TavernRules, bet: number, price: number): boolean {
  return limit === null || bet + price <= limit;
}

function whyIllegalAfterLoss(
  { rules, stake, rebuyPrice }: CircleState,
  type: TavernAction["type"],
): string | undefined {
  if (type === "rebuy") return unless(rebuyWithinLimit(rules, stake, rebuyPrice), "a re-buy would pass the limit");
  return unless(type === "fold", WRONG_PHASE);
}

function whyIllegalInBetting(state: CircleState, type: TavernAction["type"]): string | undefined {
  if (type === "check") return unless(owed(state) === 0, "something is owed");
  if (type === "call") return unless(owed(state) > 0, "nothing is owed");
  if (type === "raise") return whyNoRaise(state);
  return type === "fold" ? whyNoFold(state) : WRONG_PHASE;
}

function whyIllegal(state: CircleState, type: TavernAction["type"]): string | undefined {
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
