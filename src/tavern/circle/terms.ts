import type { TavernAction } from "../actions.js";
import { isShort } from "../items.js";
import type { TavernRules } from "../rules.js";
import { type Range, rangeOf, type Terms, unless, WRONG_PHASE } from "../terms.js";
import { type CircleState, rebuyPaid } from "./state.js";
import { TABLES } from "./tables.js";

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
function raiseBarred({ game, raised, raisingClosed }: CircleState): string | undefined {
  if (raisingClosed) return "a call with items was the final bet";
  return unless(!raised || !TABLES[game].oneRaiseARound, "a betting round has only one raise");
}

/** Rule `may-fold`. */
function foldBarred(state: CircleState): string | undefined {
  if (isShort(state, owed(state))) return undefined;
  if (TABLES[state.game].mayFold === "facingRaise") return unless(state.raised, "only a raise may be folded to");
  return unless(state.rebuyPrice > 0, "the first betting round must be played");
}

/** Rule `rebuy-limit`. */
export function rebuyWithinLimit({ limit }: TavernRules, bet: number, price: number): boolean {
  return limit === null || bet + price <= limit;
}

function barredAfterLoss({ rules, stake, rebuyPrice }: CircleState, type: TavernAction["type"]): string | undefined {
  if (type === "rebuy") return unless(rebuyWithinLimit(rules, stake, rebuyPrice), "a re-buy would pass the limit");
  return unless(type === "fold", WRONG_PHASE);
}

function barredInBetting(state: CircleState, type: TavernAction["type"]): string | undefined {
  if (type === "check") return unless(owed(state) === 0, "something is owed");
  if (type === "call") return unless(owed(state) > 0, "nothing is owed");
  if (type === "raise") return raiseBarred(state);
  return type === "fold" ? foldBarred(state) : WRONG_PHASE;
}

function barred(state: CircleState, type: TavernAction["type"]): string | undefined {
  if (type === "forfeit" || type === "cancel") return undefined;
  if (state.phase === "betting") return barredInBetting(state, type);
  if (state.phase === "rebuy") return barredAfterLoss(state, type);
  return unless(type === (state.phase === "open" ? "bet" : "roll"), WRONG_PHASE);
}

/** Rule `amounts`: the opening bet is at least the minimum, and a raise is at least one coin. */
function range(state: CircleState): Range | null {
  if (state.phase === "open") return rangeOf(state.rules.minimumBet, mostBet(state));
  return state.phase === "betting" && !raiseBarred(state) ? rangeOf(state.stake + 1, mostBet(state)) : null;
}

export const terms: Terms<CircleState> = { barred, owed, range };
