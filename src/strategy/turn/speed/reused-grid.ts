// `solveGame` solves many turns that differ only in where they start and in what a bust is worth. This grid gives the
// same values as a new one would, but skips the rows that already hold them.
//
// There is one rule for that. Each row records the range of bust values for which it is right:
//
// - Where every node that can bust is banked, in this row and all above it, the row does not depend on the bust at all.
//   A better bust improves a throw by no more than itself, so that stays true until the bust has risen by the margin.
// - Any other row is right only for the very value that it was filled for.

import type { TurnLayout } from "../layout.js";
import { type Extent, TurnGrid } from "../recurrence.js";
import type { Stakes } from "../stakes.js";

/** For stakes from `winStakes`. Their `bank` must always give the same value for the same row. */
export class ReusedGrid extends TurnGrid {
  readonly #lowestBust: Float64Array;
  /** -Infinity for a row that is right for no bust. */
  readonly #highestBust: Float64Array;
  #last: Stakes | undefined;

  constructor(layout: TurnLayout, extent: Extent) {
    super(layout, extent);
    // The extra row stands for what is past the top, and limits nothing.
    this.#lowestBust = new Float64Array(this.top + 2).fill(-Infinity);
    this.#highestBust = new Float64Array(this.top + 2).fill(Infinity);
  }

  /** What a bust was worth in the last turn that was solved. Solving for that value again costs almost nothing. */
  get lastBust(): number | undefined {
    return this.#last?.bust;
  }

  override fillRow(row: number, stakes: Stakes): number {
    if (stakes !== this.#last) this.#changeTo(stakes);
    const { bust } = stakes;
    const mayBank = row >= stakes.firstBank || row === this.top;
    // Where a bust is offered on, it may be worth anything up to `bust`.
    const worstBust = stakes.bustOffered ? -Infinity : bust;
    const isRight = mayBank && this.#lowestBust[row] <= worstBust && bust <= this.#highestBust[row];
    if (isRight) return this.#lowestBust[row] === -Infinity ? this.#highestBust[row] - bust : -Infinity;

    const margin = super.fillRow(row, stakes);
    if (mayBank && margin >= 0 && this.#lowestBust[row + 1] === -Infinity) {
      this.#record(row, -Infinity, Math.min(bust + margin, this.#highestBust[row + 1]));
    } else {
      // A row that depends on where the turn starts, or on offers, is never reused.
      this.#record(row, bust, mayBank && !stakes.bustOffered ? bust : -Infinity);
    }
    return margin;
  }

  #record(row: number, lowestBust: number, highestBust: number): void {
    this.#lowestBust[row] = lowestBust;
    this.#highestBust[row] = highestBust;
  }

  /** If anything but the bust and the least bank has changed, no row is right any more. */
  #changeTo(stakes: Stakes): void {
    if (stakes.bank !== this.#last?.bank || stakes.wipe !== this.#last.wipe) {
      this.#highestBust.fill(-Infinity, 0, this.top + 1);
    }
    this.#last = stakes;
  }
}
