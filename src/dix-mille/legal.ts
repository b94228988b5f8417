// What may be done now. `apply`, `legalActions` and the views all ask here.

import { copyJson } from "../base/json.js";
import { MAX_PLAYERS, POINTS_CEILING } from "../base/limits.js";
import { type Bar, unless } from "../engine/define.js";
import { allowedKeeps, type KeepPosition } from "./allowed-keeps.js";
import { type Hand, handOf } from "./scoring/hand.js";
import type { Scored } from "./scoring/scorer.js";
import type { DixMilleAction, DixMilleState, VariantText } from "./types.js";
import { bonusFor, type ForcedThrow, leastBank, mustRollOn, openSets, roomAbove } from "./variations.js";

const KEEP_FIRST: Bar = ["legal-type", "a throw awaits a keep"];
const AT_CEILING: Bar = ["bank", "the turn is at the limit of 10^15 points", "ceiling"];
const NO_THROW: Bar = ["legal-type", "no throw awaits a keep"];
const NO_KEEP: Bar = ["legal-type", "a bank must follow a keep"];
const NO_OFFER: Bar = ["inherit-bust", "nothing is on offer"];

/** For a bank or a throw that a variant forbids, with its reason for players. */
export function variantBar(why: VariantText): Bar {
  return ["variant", "the variant forbids it", undefined, { why: copyJson(why) }];
}

/** Why no action of this type is allowed now, if none is. */
export function whyIllegal(state: DixMilleState, type: DixMilleAction["type"]): Bar | undefined {
  const { phase } = state;
  switch (type) {
    case "roll":
      if (state.variant?.noRoll) return variantBar(state.variant.noRoll);
      return phase === "keep" ? KEEP_FIRST : unless(state.turn.points < POINTS_CEILING, AT_CEILING);
    case "inherit":
      return unless(state.offer, NO_OFFER);
    case "keep":
      return unless(phase === "keep", NO_THROW);
    case "bank":
      return unless(phase === "decide", NO_KEEP);
    case "enterTurn":
      if (state.stream) return ["enter-turn", "it is for a table with no seed", "seeded"];
      return unless(phase === "roll", ["enter-turn", "it is for a turn's start", "mid-turn"]);
    case "join":
      if (state.finalRound !== null) return ["join", "the final round has begun", "too-late"];
      return unless(state.players.length < MAX_PLAYERS, ["join", "the table is full", "table-full"]);
    case "adjust":
      if (state.finalRound !== null) return ["adjust", "the final round has begun", "too-late"];
      return unless(phase === "roll", ["adjust", "it is for a turn's start", "mid-turn"]);
    case "forfeit":
      return undefined;
  }
}

/** The actor's position, as far as their next keep depends on it. */
export function keepPosition({ rules, players, seat, turn, variant }: DixMilleState): KeepPosition {
  const room = roomAbove(rules, players[seat].score + turn.points + bonusFor(rules, turn.toRoll, turn.loneDice));
  return { rules, room, open: openSets(rules, turn.toRoll, turn.kept), prices: variant?.keeps };
}

/** The keeps that the actor may make from a throw, best first. */
export function keepsNow(state: DixMilleState, hand: Hand): readonly Scored[] {
  return allowedKeeps(keepPosition(state), hand);
}

/** The rule that bars the actor from banking so many points, if one does. Every way to bank asks here. */
export function bankBar(state: DixMilleState, points: number): BankBar | undefined {
  const { rules, players, seat, phase, turn } = state;
  const { score, opened } = players[seat];
  if (points >= POINTS_CEILING) return undefined;
  if (state.variant?.noBank) return "variant";
  if (points === roomAbove(rules, score)) return undefined;
  const forced = phase === "decide" && mustRollOn(rules, turn.toRoll, turn.toConfirm);
  if (forced) return forced;
  const least = leastBank(rules, opened);
  if (points >= least) return undefined;
  return least > rules.minimumBank ? "opening" : "minimum-bank";
}

export type BankBar = ForcedThrow | "opening" | "minimum-bank" | "variant";

/** The keeps, best first; or else `roll`, `inherit` and `bank`, in that order. */
export function legalActions(state: DixMilleState): DixMilleAction[] {
  if (state.phase === "over") return [];
  if (!whyIllegal(state, "keep")) {
    return keepsNow(state, handOf(state.turn.dice)).map((keep) => ({ type: "keep", dice: keep.dice.slice() }));
  }
  const actions: DixMilleAction[] = whyIllegal(state, "roll") ? [] : [{ type: "roll" }];
  if (!whyIllegal(state, "inherit")) actions.push({ type: "inherit" });
  if (!whyIllegal(state, "bank") && !bankBar(state, state.turn.points)) actions.push({ type: "bank" });
  return actions;
}
