import type { DixMilleAction } from "./actions.js";
import { scorerFor } from "./scoring/cache.js";
import { handOf } from "./scoring/hand.js";
import { type DixMilleState, POINTS_CEILING } from "./state.js";
import { leastBank, mustRollOn } from "./variations.js";

/** Why no action of this type is allowed now, if none is. */
export function barred(state: DixMilleState, type: DixMilleAction["type"]): string | undefined {
  const { phase, turn } = state;
  const mustBank = turn.points >= POINTS_CEILING;
  switch (type) {
    case "roll":
      if (phase === "keep") return "a throw awaits a keep";
      return phase === "decide" && mustBank ? "the turn is at the limit of 10^15 points" : undefined;
    case "inherit":
      return state.offer ? undefined : "no bust is on offer";
    case "keep":
      return phase === "keep" ? undefined : "no throw awaits a keep";
    case "bank":
      if (phase !== "decide") return "a bank must follow a keep";
      return mustRollOn(state.rules, turn.toRoll) && !mustBank ? "hot dice must be thrown" : undefined;
    case "enterTurn":
      return phase === "roll" && !state.stream ? undefined : "it is for a turn's start at a table with no seed";
    case "forfeit":
      return undefined;
  }
}

/** The least that the actor may bank. */
export function leastBankNow({ rules, players, seat }: DixMilleState): number {
  return leastBank(rules, players[seat].opened);
}

/** The keeps, best first; or else `roll`, `inherit` and `bank`, in that order. */
export function legalActions(state: DixMilleState): DixMilleAction[] {
  if (state.phase === "over") return [];
  if (!barred(state, "keep")) {
    const keeps = scorerFor(state.rules).keeps(handOf(state.turn.dice));
    return keeps.map((keep) => ({ type: "keep", dice: keep.dice.slice() }));
  }
  const actions: DixMilleAction[] = barred(state, "roll") ? [] : [{ type: "roll" }];
  if (!barred(state, "inherit")) actions.push({ type: "inherit" });
  if (!barred(state, "bank") && state.turn.points >= leastBankNow(state)) actions.push({ type: "bank" });
  return actions;
}
