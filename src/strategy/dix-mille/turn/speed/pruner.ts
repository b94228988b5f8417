// Watches the rows of a grid as they are filled, to tell which keeps can be left out below them. See keep-trees.ts.

import type { TurnLayout } from "../layout.js";
import type { ChoiceTree } from "./choice-tree.js";

/** A value that falls by less than this from one row to the next counts as level. It is 10⁻⁴ of the promised accuracy. */
const NEGLIGIBLE = 1e-10;

export class KeepPruner {
  readonly #layout: TurnLayout;
  readonly #values: Float64Array;
  readonly #top: number;
  /** For each row, what a bank is worth there. */
  readonly #banks: Float64Array;
  /** For each number of dice and each row: the nearest row at or above it where that many dice are not simply banked. */
  readonly #nextThrown: Int32Array[];
  /** For each row: the nearest row at or above it that is worth more than the one after. An exact target is such a row. */
  readonly #nextFall: Int32Array;

  constructor(layout: TurnLayout, values: Float64Array, top: number, exact: boolean) {
    this.#layout = layout;
    this.#values = values;
    this.#top = top;
    this.#banks = new Float64Array(top + 1);
    const outOfReach = top + layout.graph.longest + 1;
    this.#nextThrown = Array.from({ length: layout.graph.rules.dice + 1 }, () =>
      new Int32Array(top + 1).fill(outOfReach),
    );
    this.#nextFall = new Int32Array(top + 1).fill(exact ? top : outOfReach);
  }

  /** Takes note of a row that has just been filled. `bank` is what any bank is worth there, or -Infinity if no one value is. */
  noteRow(row: number, bank: number): void {
    const { nodes, graph } = this.#layout;
    const values = this.#values;
    const nextThrown = this.#nextThrown;
    const isTop = row === this.#top;
    for (const rows of nextThrown) rows[row] = isTop ? row + graph.longest + 1 : rows[row + 1];
    this.#banks[row] = bank;
    let falls = !isTop && bank > this.#banks[row + 1] + NEGLIGIBLE;
    for (let index = 0, cell = row * nodes.length; index < nodes.length; index++, cell++) {
      const { size, forced } = nodes[index].cup;
      if (!forced && values[cell] !== bank) nextThrown[size][row] = row;
      falls ||= values[cell] > values[cell + nodes.length] + NEGLIGIBLE;
    }
    if (!isTop) this.#nextFall[row] = falls ? row : this.#nextFall[row + 1];
  }

  /** Each cup's tree for a throw from this row. The rows above it must have been noted. */
  treesFrom(row: number): readonly ChoiceTree[] {
    const { trees, graph } = this.#layout;
    const nextThrown = this.#nextThrown;
    const from = Math.min(row, this.#top);
    const above = Math.min(row + 1, this.#top);
    let fewest = 1;
    while (fewest < nextThrown.length && nextThrown[fewest][above] > from + trees.longestTo[fewest]) fewest++;
    const rising = this.#nextFall[above] - from;
    return trees.pruned(fewest, rising < graph.longest ? rising : Infinity);
  }
}
