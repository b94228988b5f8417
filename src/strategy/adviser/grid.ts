// A turn on a grid of points that is coarse enough to be quick under any rules.

import { sumOf } from "../../base/math.js";
import { type Die, facesOf } from "../../dice/special.js";
import type { DixMilleRules } from "../../dix-mille/rules.js";
import { handsOf } from "../../dix-mille/scoring/hand.js";
import { scorerFor } from "../../dix-mille/scoring/scorer.js";
import { allNumbers } from "../../dix-mille/variations.js";
import {
  type Choice,
  type Cup,
  type Endings,
  type Faces,
  keyOfMoves,
  stepOf,
  TurnGraph,
  throwsToJudge,
} from "../turn/graph.js";
import { TurnLayout } from "../turn/layout.js";
import type { Stakes, Sweep } from "../turn/sweep.js";

/** The furthest distance that the grid has, in rows. */
export const FAR = 500;
/** The most throws that are judged one by one, and the most branches that one sweep may visit. */
const MOST_THROWS = 20_000;
export const MOST_BRANCHES = 600_000;
/** The most choices of one cup that are followed one by one when a turn is played out. */
const MOST_CHOICES = 200;

/** One die that shows each face as often as the set does on average. */
function blend(set: readonly Faces[]): Faces[] {
  const chances = new Map<number, number>();
  for (const die of set) {
    const total = sumOf(die, ([, weight]) => weight);
    for (const [face, weight] of die) chances.set(face, (chances.get(face) ?? 0) + weight / total);
  }
  const faces = [...chances];
  return set.map(() => faces);
}

/** The points in a row: the table's own step if that is not too fine, else about the least that a keep pays. */
export function unitOf(rules: DixMilleRules): number {
  const { best, keeps } = scorerFor(rules);
  const hands = [...handsOf(allNumbers(rules).map((): Die => ({})))].filter((hand) => best(hand) > 0);
  const bests = hands.map(best).sort((a, b) => a - b);
  const least = Math.min(...hands.map((hand) => keeps(hand)[keeps(hand).length - 1].points));
  const coarsest = Math.ceil((bests[bests.length >> 2] ?? 1) / 10);
  const step = stepOf(rules);
  return step >= coarsest ? step : Math.max(Math.min(least, 10 * coarsest), coarsest);
}

/** The turn on the grid. Where the dice would make it slow, a void throw is played as it falls, and then they are blended. */
export function roughLayout(rules: DixMilleRules, dice: readonly Die[], unit: number): TurnLayout {
  const rowsOf = (points: number): number => Math.min(Math.max(Math.round(points / unit), 1), FAR / 2);
  const set = dice.map(facesOf);
  const lenient = rules.confirmTriples ? { ...rules, confirmTriples: "score" as const } : rules;
  const plain = throwsToJudge(rules, set) > MOST_THROWS / 2 ? lenient : rules;
  const graph = new TurnGraph(plain, throwsToJudge(plain, set) > MOST_THROWS / 4 ? blend(set) : set, rowsOf);
  const layered = new TurnLayout(graph, 3);
  return layered.cost * 100 > MOST_BRANCHES ? new TurnLayout(graph, 1) : layered;
}

/** What a turn may bring: a bank of each number of rows, and the other endings. */
export interface TurnOdds extends Endings {
  readonly banks: Float64Array;
}

/** Where more points never hurt: of the keeps that leave one cup only the highest counts, which is the first. */
function greedy(choices: readonly Choice[]): Choice[] {
  const merged = new Map<string, Choice>();
  for (const { chance, moves: all } of choices) {
    const moves = all.filter(({ cup }, i) => all.findIndex((move) => move.cup === cup) === i);
    const key = keyOfMoves(moves);
    merged.set(key, { chance: chance + (merged.get(key)?.chance ?? 0), moves });
  }
  return [...merged.values()];
}

/** Of a long list, rare choices that pay about the same are taken together, as the middle one. */
function thinned(choices: readonly Choice[]): readonly Choice[] {
  if (choices.length <= MOST_CHOICES) return choices;
  const fewer: Choice[] = [];
  let chance = 0;
  let first = 0;
  const sorted = [...choices].sort((a, b) => a.moves[0].gain - b.moves[0].gain);
  for (const [i, choice] of sorted.entries()) {
    chance += choice.chance;
    if (chance + (sorted[i + 1]?.chance ?? 1) < 2 / MOST_CHOICES) continue;
    fewer.push({ chance, moves: sorted[(first + i) >> 1].moves });
    first = i + 1;
    chance = 0;
  }
  return fewer;
}

const followed = /* @__PURE__ */ new WeakMap<Cup, Record<"exact" | "open", readonly Choice[]>>();

/** The choices that `playOut` follows. */
function choicesOf(cup: Cup, exact: boolean): readonly Choice[] {
  const known = followed.get(cup) ?? { exact: thinned(cup.choices), open: thinned(greedy(cup.choices)) };
  followed.set(cup, known);
  return exact ? known.exact : known.open;
}

/** Plays a solved turn forward from row 0, and counts how it ends. */
export function playOut(sweep: Sweep, stakes: Stakes, exact: boolean): TurnOdds {
  const { layout, top, values } = sweep;
  const width = layout.nodes.length;
  const odds: TurnOdds = { banks: new Float64Array(top + 1), bust: 0, loseTurn: 0, wipe: 0, win: 0, out: 0 };
  const reached = new Float64Array((top + 1) * width);
  reached[0] = 1;
  for (let cell = 0; cell < reached.length; cell++) {
    const row = Math.floor(cell / width);
    const { cup, forced, lone, miss, bonus, nextLayer } = layout.nodes[cell % width];
    // What is too rare to follow is taken to be banked.
    if (
      row === top ||
      reached[cell] < 1e-6 ||
      (!forced && row >= stakes.firstBank && values[cell] <= stakes.bank(row))
    ) {
      odds.banks[row] += reached[cell];
      continue;
    }
    const chance = reached[cell] * (lone ? 1 + miss : 1);
    odds.bust += reached[cell] * (lone ? miss ** 2 : miss);
    for (const ending of ["loseTurn", "wipe", "win", "out"] as const) odds[ending] += chance * cup.endings[ending];
    for (const choice of choicesOf(cup, exact)) {
      const { moves } = choice;
      let best = -1;
      let most = -Infinity;
      for (let i = 0; i < moves.length; i++) {
        const total = row + bonus + moves[i].gain;
        const to = Math.min(total, top) * width + nextLayer + moves[i].cup;
        if ((exact && total > top) || values[to] <= most) continue;
        best = to;
        most = values[to];
      }
      if (best < 0) odds.bust += chance * choice.chance;
      else reached[best] += chance * choice.chance;
    }
  }
  return odds;
}
