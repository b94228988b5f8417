// The end of a two-player game in which each may answer the other. Neither wants to finish with a small lead, so it is no
// race. It is solved here for every pair of distances, with each turn played by the best of a few set plans.
import type { TurnLayout } from "../turn/layout.js";
import { Sweep, toWin } from "../turn/sweep.js";
import { playOut } from "./grid.js";

/** How many rows from the target the table goes. */
export const STANDOFF = 90;

/** The plans: bank from so many rows on, and then mind a bust as much as the loss of so many more rows. */
const PLANS = [
  [0, 0],
  [0, 8],
  [0, 100],
  [4, 20],
  [6, 20],
  [8, 20],
  [10, 20],
  [13, 20],
  [16, 20],
  [20, 20],
  [25, 20],
  [31, 20],
  [40, 20],
  [52, 20],
  [70, 20],
];

export class Standoff {
  /** The chance of the player to throw, by their distance and the other's. */
  readonly #wins = new Float64Array((STANDOFF + 1) ** 2);

  /** `beats` is the chance that a last turn beats a lead of so many rows. */
  constructor(layout: TurnLayout, leastRows: number, mostRows: number, beats: (rows: number) => number) {
    const plans = PLANS.map(([from, dread]) => {
      const stakes = { ...toWin((row) => row, Math.max(from, leastRows), -dread), win: STANDOFF };
      return playOut(new Sweep(layout, Math.min(stakes.firstBank + STANDOFF, mostRows)).solve(stakes), stakes, false);
    });
    const unbeaten = Float64Array.from({ length: mostRows + STANDOFF + 1 }, (_, lead) => 1 - beats(lead));
    /** What each plan brings if it does not end in a bust. */
    const gainsOf = (mine: number, theirs: number): number[] =>
      plans.map(({ banks, win }) => {
        let sum = win;
        for (let row = 1; row < banks.length; row++) {
          if (banks[row] > 0)
            sum += banks[row] * (row < mine ? 1 - this.chance(theirs, mine - row) : unbeaten[theirs + row - mine]);
        }
        return sum;
      });
    const busts = plans.map(({ bust, loseTurn, wipe }) => bust + loseTurn + wipe);
    const best = (gains: readonly number[], bust: number): number =>
      gains.reduce((most, gain, i) => Math.max(most, gain + busts[i] * bust), 0);
    for (let a = 1; a <= STANDOFF; a++) {
      for (let b = 1; b <= a; b++) {
        const [ofA, ofB] = [gainsOf(a, b), gainsOf(b, a)];
        let first = a > 1 ? this.chance(a - 1, Math.min(b, a - 1)) : 0.5;
        for (let round = 0; round < 8; round++) first = best(ofA, 1 - best(ofB, 1 - first));
        this.#wins[b * (STANDOFF + 1) + a] = best(ofB, 1 - first);
        this.#wins[a * (STANDOFF + 1) + b] = first;
      }
    }
  }

  /** The chance of the player to throw. Both distances are from 1 to `STANDOFF`. */
  chance(mine: number, theirs: number): number {
    return this.#wins[mine * (STANDOFF + 1) + theirs];
  }
}
