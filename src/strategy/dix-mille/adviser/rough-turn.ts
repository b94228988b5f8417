// The adviser must be quick under any rules, so it rounds a turn's points to rows that are coarse enough.

import { clamp, sumOf } from "../../../base/math.js";
import { type Die, facesOf } from "../../../dice/special.js";
import { atFirstThrow, scorerAt } from "../../../dix-mille/allowed-keeps.js";
import type { DixMilleRules } from "../../../dix-mille/rules.js";
import { handsOf } from "../../../dix-mille/scoring/hand.js";
import { plainDice } from "../../../dix-mille/variations.js";
import type { Faces } from "../turn/falls.js";
import { stepOf, TurnGraph, throwsToJudge } from "../turn/graph.js";
import { TurnLayout } from "../turn/layout.js";
import {
  FAR,
  MOST_BRANCHES,
  MOST_GROWING_THROWS,
  NEAR,
  QUICK_THROWS,
  SAMPLED_THROWS,
  UNSAMPLED_DICE,
} from "./tuning.js";

/** A poor throw of all the dice spans at most this many rows. */
const ROWS_IN_POOR_THROW = 10;
/** The bonus for a lone die is taken to stop growing in the last of these layers. */
const ROUGH_LAYERS = 3;
/** A turn has at least this many rows, however costly they are. */
const FEWEST_ROWS = 60;

/** The points in a row. That is the scoring table's own step, unless it is too fine: then it is about the lowest keep. */
export function unitOf(rules: DixMilleRules): number {
  const { best, keeps } = scorerAt(atFirstThrow(rules));
  const hands = [...handsOf(plainDice(rules))].filter((hand) => best(hand) > 0);
  const bests = hands.map(best).sort((a, b) => a - b);
  // A quarter of the hands that score are no better than this.
  const poorThrow = bests[Math.floor(bests.length / 4)] ?? 1;
  const finest = Math.ceil(poorThrow / ROWS_IN_POOR_THROW);
  const step = stepOf(rules);
  if (step >= finest) return step;
  const lowestKeep = Math.min(...hands.map((hand) => keeps(hand)[keeps(hand).length - 1].points));
  return clamp(lowestKeep, finest, finest * ROWS_IN_POOR_THROW);
}

/** Replaces every die by one that shows each face as often as the set does on average. */
function blend(set: readonly Faces[]): Faces[] {
  const chances = new Map<number, number>();
  for (const die of set) {
    const total = sumOf(die, ([, weight]) => weight);
    for (const [face, weight] of die) chances.set(face, (chances.get(face) ?? 0) + weight / total);
  }
  const faces = [...chances];
  return set.map(() => faces);
}

/** The rules and dice that stand in for the real ones. They differ only where the turn would be slow. */
function simplified(rules: DixMilleRules, dice: readonly Die[]): [DixMilleRules, Faces[]] {
  const set = dice.map(facesOf);
  // A throw that would be void is played as it falls.
  const ignoresVoid = rules.confirmTriples && throwsToJudge(rules, set) > 2 * QUICK_THROWS;
  const simpler = { ...rules };
  if (ignoresVoid) simpler.confirmTriples = "score";
  if (rules.growSets && throwsToJudge(simpler, blend(set)) > MOST_GROWING_THROWS) simpler.growSets = undefined;
  return [simpler, throwsToJudge(simpler, set) > QUICK_THROWS ? blend(set) : set];
}

/** About how many throws `roughLayout` goes through. The time to get ready for some dice grows with it. */
export function roughThrows(rules: DixMilleRules, dice: readonly Die[]): number {
  return throwsToJudge(...simplified(rules, dice));
}

/** The turn in rows of `unit` points. */
export function roughLayout(rules: DixMilleRules, dice: readonly Die[], unit: number): TurnLayout {
  const rowsOf = (points: number): number => clamp(Math.round(points / unit), 1, FAR / 2);
  const sampleSize = rules.dice > UNSAMPLED_DICE ? SAMPLED_THROWS : undefined;
  const graph = new TurnGraph(...simplified(rules, dice), rowsOf, { isRough: true, sampleSize });
  // Where the layers would be slow, the bonus for a lone die does not grow.
  const layered = new TurnLayout(graph, ROUGH_LAYERS);
  return layered.rowCost * NEAR > MOST_BRANCHES ? new TurnLayout(graph, 1) : layered;
}

/** The most rows that the adviser gives a turn with this layout. */
export function mostRowsOf(layout: TurnLayout): number {
  return Math.round(clamp(MOST_BRANCHES / layout.rowCost, FEWEST_ROWS, FAR));
}
