import { MAX_EXACT } from "../../base/limits.js";
import { sumOf } from "../../base/sum.js";
import type { TavernAction } from "../actions.js";
import { thirdOf } from "../arithmetic.js";
import { type Range, rangeOf, type Terms, unless, WRONG_PHASE } from "../terms.js";
import { HERO } from "./rules.js";
import type { HeroeState } from "./state.js";

/** Rule `stake-again`: the hero's call is what the backers still in matched last round. A backer's is their share. */
function owed({ phase, players, seat, unmatched }: HeroeState): number {
  if (phase === "cover") return unmatched;
  if (phase !== "betting") return 0;
  return seat === HERO ? sumOf(players, (player) => (player.active ? player.share : 0)) : players[seat].share;
}

/** Rule `hero-raise`: never where a limit was agreed. */
export function raisingClosed({ rules }: HeroeState): boolean {
  return rules.limit !== null;
}

/** Rule `exact-bets`. Items taken far below their value could otherwise carry a bet past what is exact. */
function roomToStake({ players }: HeroeState): number {
  return MAX_EXACT - players[HERO].bet;
}

function barredInBetting(state: HeroeState, type: TavernAction["type"]): string | undefined {
  if (type === "call")
    return unless(state.seat !== HERO || owed(state) <= roomToStake(state), "the bet would pass 2^53 - 1");
  if (type !== "raise") return unless(type === "fold", WRONG_PHASE);
  return state.seat === HERO ? unless(!raisingClosed(state), "a limit was agreed") : "backers never raise";
}

function barred(state: HeroeState, type: TavernAction["type"]): string | undefined {
  if (type === "forfeit" || type === "cancel") return undefined;
  if (state.phase === "betting") return barredInBetting(state, type);
  if (state.phase === "cover") return unless(type === "call" || type === "cover" || type === "check", WRONG_PHASE);
  return unless(type === (state.phase === "open" ? "bet" : "roll"), WRONG_PHASE);
}

/** Rule `cover-third`: a third of the stake (or of what is left), or all that is left if that is less. */
function leastCover({ rules, stake, unmatched }: HeroeState): number {
  return Math.min(thirdOf(rules.coverThirdOf === "stake" ? stake : unmatched), unmatched);
}

/** Rules `hero-stake`, `cover-third` and `hero-raise`. */
function range(state: HeroeState): Range | null {
  const { phase, rules } = state;
  const { coins } = state.players[state.seat];
  if (phase === "open") return rangeOf(rules.minimumBet, Math.min(coins, rules.limit ?? coins));
  if (phase === "cover") return rangeOf(leastCover(state), Math.min(coins, state.unmatched));
  return barred(state, "raise") ? null : rangeOf(owed(state) + 1, Math.min(coins, roomToStake(state)));
}

export const terms: Terms<HeroeState> = { barred, owed, range };
