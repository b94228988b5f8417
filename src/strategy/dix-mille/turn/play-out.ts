// A solved turn says what each situation is worth. Playing it forward gives the chance of each way that it can end.

import { type Choice, type Cup, type Move, mergeChoices } from "./graph.js";
import type { TurnNode } from "./layout.js";
import type { SolvedTurn, TurnGrid } from "./recurrence.js";
import type { Endings } from "./throw-reader.js";

/** How a turn may end. */
export interface TurnOdds extends Endings {
  /** The chance of banking each number of rows. */
  readonly banks: Float64Array;
}

/** The most choices of one cup that are followed one by one. */
const MOST_CHOICES = 200;

/** Of the keeps that leave the same cup, retains only the highest. That is right wherever more points never hurt. */
function highestOnly(choices: readonly Choice[]): Choice[] {
  const isHighest = ({ cup }: Move, i: number, all: readonly Move[]): boolean =>
    all.findIndex((move) => move.cup === cup) === i;
  return mergeChoices(choices.map(({ chance, moves }) => ({ chance, moves: moves.filter(isHighest) })));
}

/** Shortens a long list. Rare choices that pay about the same are grouped, and the middle one stands for the group. */
function thinned(choices: readonly Choice[]): readonly Choice[] {
  if (choices.length <= MOST_CHOICES) return choices;
  const sorted = [...choices].sort((a, b) => a.moves[0].gain - b.moves[0].gain);
  const groups: Choice[] = [];
  let chance = 0;
  let first = 0;
  for (const [i, choice] of sorted.entries()) {
    chance += choice.chance;
    const hasRoom = i + 1 < sorted.length && chance + sorted[i + 1].chance < 2 / MOST_CHOICES;
    if (hasRoom) continue;
    groups.push({ chance, moves: sorted[Math.floor((first + i) / 2)].moves });
    first = i + 1;
    chance = 0;
  }
  return groups;
}

const followed = /* @__PURE__ */ new WeakMap<Cup, Record<"exact" | "open", readonly Choice[]>>();

/** The choices that `playOut` follows. Near an exact target a lower keep may be the better one, so all are needed. */
function choicesOf(cup: Cup, exact: boolean): readonly Choice[] {
  const known = followed.get(cup) ?? { exact: thinned(cup.choices), open: thinned(highestOnly(cup.choices)) };
  followed.set(cup, known);
  return exact ? known.exact : known.open;
}

/** The cell that the best of these keeps leads to. There is none if every one would pass an exact target. */
function bestCell(grid: TurnGrid, row: number, node: TurnNode, moves: readonly Move[]): number | undefined {
  const { values, top, exact, layout } = grid;
  let best: number | undefined;
  for (const { gain, cup } of moves) {
    const total = row + node.bonus + gain;
    if (exact && total > top) continue;
    const cell = Math.min(total, top) * layout.nodes.length + node.nextLayer + cup;
    if (best === undefined || values[cell] > values[best]) best = cell;
  }
  return best;
}

/**
 * Plays a solved turn forward from a row, from which its banks are then counted. A situation whose chance is below
 * `tooRare` is not followed, and counts as banked.
 */
export function playOut({ grid, stakes }: SolvedTurn, from = 0, tooRare = 1e-6): TurnOdds {
  const { layout, top, values, exact } = grid;
  const width = layout.nodes.length;
  const odds: TurnOdds = { banks: new Float64Array(top + 1 - from), bust: 0, loseTurn: 0, wipe: 0, win: 0, out: 0 };
  /** The chance of reaching each cell. A keep leads only to later cells, so one pass in order is enough. */
  const reached = new Float64Array((top + 1) * width);
  reached[from * width] = 1;
  for (let cell = from * width; cell < reached.length; cell++) {
    if (!reached[cell]) continue;
    const row = Math.floor(cell / width);
    const node = layout.nodes[cell % width];
    const { cup } = node;
    const stops = row === top || reached[cell] < tooRare;
    if (stops || (!cup.forced && row > from && row >= stakes.firstBank && values[cell] <= stakes.bank(row))) {
      odds.banks[row - from] += reached[cell];
      continue;
    }
    // A lone die that misses is thrown once more.
    const throws = reached[cell] * (node.lone ? 1 + cup.endings.bust : 1);
    odds.bust += reached[cell] * layout.bustChance(cell % width);
    for (const ending of ["loseTurn", "wipe", "win", "out"] as const) odds[ending] += throws * cup.endings[ending];
    for (const { chance, moves } of choicesOf(cup, exact)) {
      const next = bestCell(grid, row, node, moves);
      if (next === undefined) odds.bust += throws * chance;
      else reached[next] += throws * chance;
    }
  }
  return odds;
}
