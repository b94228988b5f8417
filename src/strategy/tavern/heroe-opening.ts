// The hero's first stake. Nobody has to cover it, so no stake can gain the hero anything against good backers. The best
// is one that they would rather not cover. Failing that it is nearly always the least, since the loss grows with the stake.

import { firstOf } from "../../engine/actions.js";
import { heroe } from "../../tavern/heroe/game.js";
import { HERO } from "../../tavern/heroe/rules.js";
import type { HeroeState } from "../../tavern/heroe/types.js";
import type { HeroeAction } from "../../tavern/types.js";
import { openingAmounts } from "./heroe-amounts.js";
import { isBetter, type Search } from "./search.js";

function after(position: HeroeState, action: HeroeAction): HeroeState {
  return heroe.apply(position, action).state;
}

/** Whether the game is played, if each backer in turn pays as much of the stake as they can. */
function canBeCovered(staked: HeroeState): boolean {
  let state = staked;
  while (state.phase === "cover") {
    const most = firstOf(heroe.legalActions(state), ["call", "cover", "check"]) as HeroeAction;
    state = after(state, most.type === "cover" ? { ...most, amount: state.players[state.seat].coins } : most);
  }
  return state.phase === "roll";
}

/** Whether some backer gains by calling the whole stake alone. That is far quicker to find than what several would do. */
function paysToCall(search: Search<HeroeState>, staked: HeroeState): boolean {
  for (let state = staked; state.phase === "cover"; state = after(state, { type: "check" })) {
    const call = firstOf(heroe.legalActions(state), ["call"]);
    if (call && isBetter(search.gainsAfter(state, call)[state.seat], 0)) return true;
  }
  return false;
}

/** The stakes that the hero chooses from. Of those that lose nothing, one that can get a game is preferred. */
export function openingsFor(search: Search<HeroeState>, position: HeroeState): number[] {
  const worthTrying: number[] = [];
  for (const amount of openingAmounts(position)) {
    const staked = after(position, { type: "bet", amount });
    if (worthTrying.length && paysToCall(search, staked)) continue;
    if (canBeCovered(staked) && !isBetter(0, search.gainsOf(staked)[HERO])) return [amount];
    worthTrying.push(amount);
  }
  return worthTrying;
}
