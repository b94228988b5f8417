// What may be done now. `apply`, `legalActions` and the views all ask here.

import { handOf } from "./scoring/hand.js";
import { scorerFor } from "./scoring/scorer.js";
import { POINTS_CEILING } from "./state.js";
import type { DixMilleAction, DixMilleState } from "./types.js";
import { leastBank, mustRollOn } from "./variations.js";

/** Why no action of this type is allowed now, if none is. */
export function whyIllegal(state: DixMilleState, type: DixMilleAction["type"]): string | undefined {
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
      return phase === "decide" ? undefined : "a bank must follow a keep";
    case "enterTurn":
      return phase === "roll" && !state.stream ? undefined : "it is for a turn's start at a table with no seed";
    case "forfeit":
      return undefined;
  }
}

/** The rule that bars the actor from banking so many points, if one does. Every way to bank asks here. */
export function bankBar({ rules, players, seat, phase, turn }: DixMilleState, points: number): BankBar | undefined {
  if (points >= POINTS_CEILING) return undefined;
  if (phase === "decide" && mustRollOn(rules, turn.toRoll)) return "must-roll-hot-dice";
  return points < leastBank(rules, players[seat].opened) ? "minimum-bank" : undefined;
}

type BankBar = "must-roll-hot-dice" | "minimum-bank";

/** The keeps, best first; or else `roll`, `inherit` and `bank`, in that order. */
export function legalActions(state: DixMilleState): DixMilleAction[] {
  if (state.phase === "over") return [];
  if (!whyIllegal(state, "keep")) {
    const keeps = scorerFor(state.rules).keeps(handOf(state.turn.dice));
    return keeps.map((keep) => ({ type: "keep", dice: keep.dice.slice() }));
  }
  const actions: DixMilleAction[] = whyIllegal(state, "roll") ? [] : [{ type: "roll" }];
  if (!whyIllegal(state, "inherit")) actions.push({ type: "inherit" });
  if (!whyIllegal(state, "bank") && !bankBar(state, state.turn.points)) actions.push({ type: "bank" });
  return actions;
}
