// The numbers of El héroe, and what may be done when.

import { MAX_EXACT, MAX_PLAYERS } from "../../base/limits.js";
import { sumOf } from "../../base/math.js";
import { oneOf } from "../../base/schema.js";
import { type Bar, unless, WRONG_PHASE } from "../../engine/define.js";
import { type RuleSet, rule } from "../../engine/rules.js";
import { countIn } from "../../engine/seats.js";
import { thirdOf } from "../arithmetic.js";
import { type Legality, rangeOf } from "../legal.js";
import { tavernRules } from "../setup.js";
import type { Range, TavernAction } from "../types.js";
import type { HeroeRules, HeroeState, HeroeView } from "./types.js";

/** The hero's seat. */
export const HERO = 0;

export const HEROE_SEATS = { min: 2, max: MAX_PLAYERS };

function declareRules(): RuleSet<HeroeRules> {
  return {
    ...tavernRules({ minimumBet: 100, itemsMayExceed: true }),
    coverThirdOf: rule(oneOf("stake", "remainder"), "stake"),
  };
}

export const HEROE_RULES = /* @__PURE__ */ declareRules();

/** The seats of the players still in against the hero. */
export function backerSeats({ players }: HeroeState): number[] {
  const seats: number[] = [];
  for (let seat = HERO + 1; seat < players.length; seat++) if (players[seat].active) seats.push(seat);
  return seats;
}

/** Rule `all-check`: whether all the players against the hero have checked in a row. */
export function allChecked({ players, checks }: HeroeState | HeroeView): boolean {
  return checks > 0 && players[HERO].active && checks === countIn(players) - 1;
}

/** Whether the first stake has been covered. */
export function isCovered({ phase }: HeroeState): boolean {
  return phase !== "open" && phase !== "cover";
}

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

function whyIllegalInBetting(state: HeroeState, type: TavernAction["type"]): Bar | undefined {
  if (type === "call")
    return unless(state.seat !== HERO || owed(state) <= roomToStake(state), [
      "exact-bets",
      "the bet would pass 2^53 - 1",
    ]);
  if (type !== "raise") return unless(type === "fold", WRONG_PHASE);
  return state.seat === HERO
    ? unless(!raisingClosed(state), ["hero-raise", "a limit was agreed"])
    : ["hero-raise", "backers never raise", "backer"];
}

function whyIllegal(state: HeroeState, type: TavernAction["type"]): Bar | undefined {
  if (type === "forfeit" || type === "cancel") return undefined;
  if (state.phase === "betting") return whyIllegalInBetting(state, type);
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
  return whyIllegal(state, "raise") ? null : rangeOf(owed(state) + 1, Math.min(coins, roomToStake(state)));
}

export const legal: Legality<HeroeState> = { whyIllegal, owed, range };
