// A bank only raises a score, and a bust only passes the dice. So a pair of scores depends on pairs with a larger sum,
// and on itself with the other player to throw. Going down from the top, each pair is one equation in one unknown.

import type { ProgressOptions } from "../progress.js";
import type { Positions } from "./positions.js";
import { findRoot } from "./root.js";

const TOLERANCE = 1e-6;

function asChance(value: number): number {
  return Math.min(Math.max(value, 0), 1);
}

/** Carries the slopes of the three neighbours above on to this position. */
function guessFor(positions: Positions, first: number, second: number): number {
  const at = (a: number, b: number): number => positions.wins[positions.indexOf(0, a, b)];
  if (second + 1 === positions.goal) return first === second ? 0.5 : at(first + 1, second);
  if (first + 1 === positions.goal) return at(first, second + 1);
  return asChance(at(first + 1, second) + at(first, second + 1) - at(first + 1, second + 1));
}

/** Solves one pair of scores for both players, and returns the slope to start the next pair from. */
function solvePair(positions: Positions, first: number, second: number, slope: number): number {
  const { sweep, wins } = positions;
  const tried: [x: number, reply: number][] = [];
  /** If the first player wins with chance x, the second's turn follows, and from that the first's again. */
  const gap = (x: number): number => {
    const reply = sweep.solve(positions.stakes(1, second, first, 1 - x));
    tried.unshift([x, reply]);
    return sweep.solve(positions.stakes(0, first, second, 1 - reply)) - x;
  };
  const guess = { at: guessFor(positions, first, second), slope };
  const root = findRoot(gap, { low: 0, high: 1, guess, tolerance: TOLERANCE });
  // The last secant step was not tried, so the reply is carried along the same line.
  const [[x, reply], before] = tried;
  const moved = root.at === x ? 0 : ((root.at - x) * (reply - before[1])) / (x - before[0]);
  wins[positions.indexOf(1, second, first)] = asChance(reply + moved);
  wins[positions.indexOf(0, first, second)] = asChance(root.at);
  return root.slope;
}

/** Fills `positions.wins`. Progress counts pairs of scores. */
export function solvePositions(positions: Positions, { onProgress }: ProgressOptions): void {
  const { goal, symmetric } = positions;
  const total = symmetric ? (goal * (goal + 1)) / 2 : goal * goal;
  let done = 0;
  let slope = -1;
  for (let first = goal - 1; first >= 0; first--) {
    for (let second = goal - 1; second >= (symmetric ? first : 0); second--, done++) {
      slope = solvePair(positions, first, second, slope);
    }
    onProgress?.({ done, total });
  }
}
