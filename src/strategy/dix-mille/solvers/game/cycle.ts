// Two positions that lead to each other by a bust. If the first player wins with chance x and the second with chance y:
//
//   x = first(1 − y)     y = second(1 − x)
//
// where each function solves a turn for a given value of a bust. Both rise, with a slope below 1: the slope is the chance
// that the turn ends in a bust. So there is one solution, and `search` always finds it. Solving turns is what takes the
// time, however, and both functions are nearly straight. So `solve` first tries the point where two straight lines cross.

import { clamp } from "../../../../base/math.js";
import { findRoot } from "../root.js";
import { asChance } from "./positions.js";

type Both<T> = readonly [T, T];

/** One player's turn. */
export interface Side {
  /** The player's chance to win, if a bust is worth this much to them. */
  valueAt(bust: number): number;
  /** A value of a bust for which `valueAt` costs almost nothing, if there is one. */
  readonly cheapBust: number | undefined;
  /** A guess at the slope of the *chord*, which is the line from that point to the solution. */
  readonly chordSlope: number | undefined;
}

/** Each player's chance to win, and the slope that their chord proved to have. */
interface Solution {
  readonly chances: Both<number>;
  readonly chordSlopes: Both<number>;
}

/** A straight line that approximates a side's `valueAt`. It passes through a point that was computed. */
interface Line {
  readonly bust: number;
  readonly value: number;
  readonly slope: number;
}

/** The promised accuracy. A cycle is accepted when its last correction is smaller, and the error left is far smaller still. */
const TOLERANCE = 1e-6;
/**
 * The crossing of the first lines is accepted at this many times the tolerance from the computed points. Its error is
 * about that distance times the error in the slopes, which is about 1%, so it stays far inside the tolerance.
 */
const FIRST_LINES_REACH = 3;
/** Lines with a slope of 1 would be parallel. */
const STEEPEST = 0.999;
/** Where nothing is known yet, this stands in for a chance or a slope. */
const EVEN = 0.5;

function both<T>(make: (side: number) => T): Both<T> {
  return [make(0), make(1)];
}

/** Both players' chances, if the lines were exact. */
function crossing([first, second]: Both<Line>): Both<number> {
  const withSureBust = ({ value, slope, bust }: Line): number => value + slope * (1 - bust);
  const x = (withSureBust(first) - first.slope * withSureBust(second)) / (1 - first.slope * second.slope);
  return [x, withSureBust(second) - second.slope * x];
}

/** What a bust is worth to a side at the crossing. */
function bustAtCrossing(lines: Both<Line>, side: number): number {
  return 1 - asChance(crossing(lines)[1 - side]);
}

/** Whether the crossing is this near to the computed points. Steep lines magnify an error, so they must be nearer. */
function crossesWithin(lines: Both<Line>, distance: number): boolean {
  const allowed = distance * (1 - lines[0].slope * lines[1].slope);
  return lines.every((line, side) => Math.abs(bustAtCrossing(lines, side) - line.bust) < allowed);
}

/** Computes each side at the crossing, and draws a line through its old point and its new one. */
function refine(sides: Both<Side>, lines: Both<Line>): Both<Line> {
  return both((side) => {
    const before = lines[side];
    const bust = bustAtCrossing(lines, side);
    if (bust === before.bust) return before;
    const value = sides[side].valueAt(bust);
    const slope = (value - before.value) / (bust - before.bust);
    // Rounding can spoil a slope that is measured over a very short distance.
    return { bust, value, slope: slope >= 0 && slope < 1 ? slope : before.slope };
  });
}

/** Finds x such that first(1 − second(1 − x)) = x, starting from where the lines cross. */
function search([first, second]: Both<Side>, lines: Both<Line>): Both<number> {
  const gap = (x: number): number => first.valueAt(1 - second.valueAt(1 - x)) - x;
  const guess = { at: asChance(crossing(lines)[0]), slope: lines[0].slope * lines[1].slope - 1 };
  const x = findRoot(gap, { low: 0, high: 1, guess, tolerance: TOLERANCE }).at;
  return [x, second.valueAt(1 - x)];
}

/** Solves one cycle after another. Neighbouring cycles are much alike, so each starts from the bends of the last. */
export class CycleSolver {
  /**
   * For each side, how much steeper than its chord the function last proved to be near the solution. A chord gives the
   * average slope between two points, and the function curves slightly, so this corrects it to the slope at the second.
   */
  #bends: Both<number> = [0, 0];

  /** It usually has to pay for only one turn of each player. */
  solve(sides: Both<Side>): Solution {
    const cheap = both((side): Line => {
      const { cheapBust: bust = EVEN, chordSlope = EVEN } = sides[side];
      return { bust, value: sides[side].valueAt(bust), slope: clamp(chordSlope, 0, STEEPEST) };
    });
    const chords = refine(sides, cheap);
    return { chances: this.#closeIn(sides, chords), chordSlopes: both((side) => chords[side].slope) };
  }

  #closeIn(sides: Both<Side>, chords: Both<Line>): Both<number> {
    const bent = both((side) => ({
      ...chords[side],
      slope: Math.min(chords[side].slope + this.#bends[side], STEEPEST),
    }));
    if (crossesWithin(bent, FIRST_LINES_REACH * TOLERANCE)) return crossing(bent);

    const closer = refine(sides, bent);
    this.#bends = both((side) => closer[side].slope - chords[side].slope);
    return crossesWithin(closer, TOLERANCE) ? crossing(closer) : search(sides, closer);
  }
}
