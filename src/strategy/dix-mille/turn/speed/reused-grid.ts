// `solveGame` solves many turns that differ only in where they start and in what a bust is worth. This grid gives the
// same values as a new one would, whatever was solved on it before, but skips the work whose result it already has.
//
// It rests on one fact: when a bust becomes better by some amount, a throw becomes better by no more than that. So where
// banking beats throwing by a margin, it stays right until the bust has risen by that margin.
//
// - A cell that was banked records that limit, and is not computed again below it.
// - A row records the range of busts for which it is right as a whole. If every node that can bust is banked, in this row
//   and all above it, that range goes up to the least of their limits. Otherwise it is the one bust that it was filled for.

import type { TurnLayout } from "../layout.js";
import { type Extent, SolvedTurn, TurnGrid } from "../recurrence.js";
import type { Stakes } from "../stakes.js";
import type { ChoiceTree } from "./choice-tree.js";

/** For stakes from `winStakes`. Their `bank` must always give the same value for the same row. */
export class ReusedGrid extends TurnGrid {
  readonly #lowestBust: Float64Array;
  /** -Infinity for a row that is right for no bust. */
  readonly #highestBust: Float64Array;
  /** For each cell, the best bust at which banking is known to be right. */
  readonly #bankedUpTo: Float64Array;
  #last: Stakes | undefined;

  constructor(layout: TurnLayout, extent: Extent) {
    super(layout, extent);
    // The extra row stands for what is past the top, and limits nothing.
    this.#lowestBust = new Float64Array(this.top + 2).fill(-Infinity);
    this.#highestBust = new Float64Array(this.top + 2).fill(Infinity);
    this.#bankedUpTo = new Float64Array(this.top * layout.nodes.length);
  }

  /** What a bust was worth in the last turn that was solved. Solving for that value again costs almost nothing. */
  get lastBust(): number | undefined {
    return this.#last?.bust;
  }

  /** Starts from the highest row that is not right already. */
  override solve(stakes: Stakes, from = 0): SolvedTurn {
    this.fillRow(this.top, stakes);
    let row = this.top - 1;
    while (row > from && this.#isRight(row, stakes)) row--;
    for (; row > from; row--) this.fillRow(row, stakes);
    return new SolvedTurn(this, stakes);
  }

  #mayBank(row: number, { firstBank }: Stakes): boolean {
    return row >= firstBank || row === this.top;
  }

  #isRight(row: number, stakes: Stakes): boolean {
    // Where a bust is offered on, it may be worth anything up to `bust`.
    const worstBust = stakes.bustOffered ? -Infinity : stakes.bust;
    return this.#mayBank(row, stakes) && this.#lowestBust[row] <= worstBust && stakes.bust <= this.#highestBust[row];
  }

  override fillRow(row: number, stakes: Stakes): number {
    if (stakes !== this.#last) this.#changeTo(stakes);
    const { bust } = stakes;
    if (this.#isRight(row, stakes))
      return this.#lowestBust[row] === -Infinity ? this.#highestBust[row] - bust : -Infinity;
    const mayBank = this.#mayBank(row, stakes);

    const margin = super.fillRow(row, stakes);
    if (mayBank && margin >= 0 && this.#lowestBust[row + 1] === -Infinity) {
      this.#record(row, -Infinity, Math.min(bust + margin, this.#highestBust[row + 1]));
    } else {
      // A row that depends on where the turn starts, or on offers, is never reused.
      this.#record(row, bust, mayBank && !stakes.bustOffered ? bust : -Infinity);
    }
    return margin;
  }

  protected override throwToCompare(
    trees: readonly ChoiceTree[],
    row: number,
    node: number,
    stakes: Stakes,
    bank: number,
  ): number {
    // Offers differ from one turn to the next, so a margin that was found under them says nothing about another turn.
    if (bank === -Infinity || stakes.bustOffered) return super.throwToCompare(trees, row, node, stakes, bank);
    const cell = row * this.layout.nodes.length + node;
    const margin = this.#bankedUpTo[cell] - stakes.bust;
    if (margin >= 0) return bank - margin;
    const thrown = super.throwToCompare(trees, row, node, stakes, bank);
    if (thrown <= bank) this.#bankedUpTo[cell] = stakes.bust + (bank - thrown);
    return thrown;
  }

  #record(row: number, lowestBust: number, highestBust: number): void {
    this.#lowestBust[row] = lowestBust;
    this.#highestBust[row] = highestBust;
  }

  /** If anything but the bust and the least bank has changed, nothing that was recorded holds any more. */
  #changeTo(stakes: Stakes): void {
    if (stakes.bank !== this.#last?.bank || stakes.wipe !== this.#last.wipe) {
      this.#highestBust.fill(-Infinity, 0, this.top + 1);
      this.#bankedUpTo.fill(-Infinity);
    }
    this.#last = stakes;
  }
}
