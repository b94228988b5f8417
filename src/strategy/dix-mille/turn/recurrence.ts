// The value of every situation in one turn, for given stakes. Both solvers and the adviser rest on it.
//
//   value(row, node) = max(bank(row), throw(row, node))
//   throw(row, node) = Σ over throws that score:  chance × max over keeps of value(row + gain, next node)
//                    + Σ over other endings:      chance × what that ending is worth
//
// Every keep gains at least one row, so a row depends only on those above it, and the grid is filled from the top down.
// docs/solvers.md explains the terms and works an example. The folder `speed` makes this faster, and changes no value.

import { FULL_CUP, type TurnLayout, type TurnNode } from "./layout.js";
import type { ChoiceTree } from "./speed/choice-tree.js";
import { KeepPruner } from "./speed/pruner.js";
import { type Stakes, winStakes } from "./stakes.js";

/** Where a grid ends. */
export interface Extent {
  /** The highest row. More points than that are worth the same. */
  readonly top: number;
  /** Whether the top row is an exact target instead, which no keep may pass. The stakes must then not be negative. */
  readonly exact?: boolean | undefined;
}

/** A lone die has two tries. */
export const BOTH_TRIES = 2;
/** The top row is iterated until its values change by less than this fraction, which is close to a double's precision. */
const TOP_SETTLED = 1e-13;
/** It stops here all the same. Only dice that almost never bust come near this many rounds. */
const MOST_TOP_ROUNDS = 2000;

/** The value of a throw, given the part `scoring` that comes from its keeps, and the chance `miss` that it has none. */
function withEndings(
  node: TurnNode,
  stakes: Stakes,
  scoring: number,
  miss: number,
  bust: number,
  tries: number,
): number {
  let hit = scoring;
  if (node.hasEffects) {
    const { loseTurn, wipe, win, out } = node.cup.endings;
    hit += loseTurn * stakes.loseTurn + wipe * stakes.wipe + win * stakes.win + out * stakes.out;
  }
  const afterMiss = node.lone && tries === BOTH_TRIES ? hit + miss * bust : bust;
  return hit + miss * afterMiss;
}

/** The values of a turn, row by row. */
export class TurnGrid {
  readonly layout: TurnLayout;
  readonly top: number;
  readonly exact: boolean;
  /**
   * The value of a row and a node is at `row × nodes + node`. The rows go on past the top as far as a keep can reach.
   * They repeat the top row, or under an exact target stay 0, so that a keep which passes it adds nothing to a throw.
   */
  readonly values: Float64Array;
  readonly #width: number;
  readonly #pruner: KeepPruner;

  constructor(layout: TurnLayout, { top, exact = false }: Extent) {
    this.layout = layout;
    this.top = top;
    this.exact = exact;
    this.#width = layout.nodes.length;
    this.values = new Float64Array((top + layout.graph.longest + 2) * this.#width);
    this.#pruner = new KeepPruner(layout, this.values, top, exact);
  }

  /** Fills the top row, and every other row above `from`. The result reads this grid, so it lasts until the next call. */
  solve(stakes: Stakes, from = 0, afterRow?: () => void): SolvedTurn {
    this.fillRow(this.top, stakes);
    for (let row = this.top - 1; row > from; row--) {
      this.fillRow(row, stakes);
      afterRow?.();
    }
    return new SolvedTurn(this, stakes);
  }

  /**
   * Fills one row from those above it. Returns the row's margin: the least by which banking beats throwing, over the
   * nodes that can bust. It is negative if one of them is better thrown. Only `ReusedGrid` has a use for it.
   */
  fillRow(row: number, stakes: Stakes): number {
    return row === this.top ? this.#fillTop(stakes) : this.#fillBelowTop(row, stakes);
  }

  #fillBelowTop(row: number, stakes: Stakes): number {
    const { nodes } = this.layout;
    const { bust, bankOffered, bustOffered } = stakes;
    const mayBank = row >= stakes.firstBank;
    const plainBank = mayBank ? stakes.bank(row) : -Infinity;
    const trees = this.#pruner.treesFrom(row);
    let margin = Infinity;
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes[index];
      let bank = -Infinity;
      if (mayBank && !node.forced) bank = bankOffered ? bankOffered(row, index) : plainBank;
      let thrown = this.throwToCompare(trees, row, index, stakes, bank);
      if (this.#canBust(node)) {
        margin = Math.min(margin, bank - thrown);
        // An offer can only lower the value of a throw, so it does not matter where banking is already better.
        if (bustOffered && thrown > bank) thrown -= this.layout.bustChance(index) * (bust - bustOffered(row, index));
      }
      this.values[row * this.#width + index] = Math.max(bank, thrown);
    }
    this.#pruner.noteRow(row, bankOffered ? -Infinity : plainBank);
    return margin;
  }

  /** The value of a throw. `ReusedGrid` overrides this to skip a throw that it knows to be worth no more than `_bank`. */
  protected throwToCompare(
    trees: readonly ChoiceTree[],
    row: number,
    node: number,
    stakes: Stakes,
    _bank: number,
  ): number {
    const thrown = this.layout.nodes[node];
    return this.throwValueWith(trees[thrown.cupIndex], row, thrown, stakes, stakes.bust, BOTH_TRIES);
  }

  /** At the top the least bank counts as made, and a keep leads back to the same row, so the row is iterated until it settles. */
  #fillTop(stakes: Stakes): number {
    const { values, top, exact, layout } = this;
    const plainBank = stakes.bank(top);
    const start = top * this.#width;
    values.fill(plainBank, start, start + this.#width);
    let margin = Infinity;
    let change = Infinity;
    for (let round = 0; change > TOP_SETTLED * (1 + Math.abs(plainBank)) && round < MOST_TOP_ROUNDS; round++) {
      margin = Infinity;
      change = 0;
      for (const [index, node] of layout.nodes.entries()) {
        // A player who has landed on an exact target may bank even dice that must otherwise be thrown.
        const bank = node.forced && !exact ? -Infinity : plainBank;
        const scoring = exact
          ? 0
          : layout.trees.withoutGains[node.cupIndex].expectedBest(values, start + node.nextLayer);
        const thrown = withEndings(node, stakes, scoring, this.#missChance(top, node), stakes.bust, BOTH_TRIES);
        if (this.#canBust(node)) margin = Math.min(margin, bank - thrown);
        const value = Math.max(bank, thrown);
        change = Math.max(change, Math.abs(value - values[start + index]));
        values[start + index] = value;
      }
    }
    if (!exact) {
      for (let cell = start + this.#width; cell < values.length; cell++) values[cell] = values[cell - this.#width];
    }
    this.#pruner.noteRow(top, plainBank);
    return margin;
  }

  #canBust(node: TurnNode): boolean {
    return this.exact || node.risky;
  }

  /** The chance that a throw has no keep that is allowed. */
  #missChance(row: number, node: TurnNode): number {
    const room = this.top - row - node.bonus;
    const nearTarget = this.exact && room < this.layout.graph.longest;
    return node.miss + (nearTarget ? node.overshoot(Math.max(room, 0)) : 0);
  }

  /** The value of a throw whose keeps are those of `tree`. The node need not be one of the layout's own. */
  throwValueWith(tree: ChoiceTree, row: number, node: TurnNode, stakes: Stakes, bust: number, tries: number): number {
    const start = Math.min(row + node.bonus, this.top) * this.#width + node.nextLayer;
    // The first sum of the recurrence: over the choices, chance × the highest value that one of its moves leads to.
    const scoring = tree.expectedBest(this.values, start);
    return withEndings(node, stakes, scoring, this.#missChance(row, node), bust, tries);
  }

  /** The value of throwing a node's dice from a row, once the rows above it are filled for these stakes. */
  throwValue(row: number, node: number, stakes: Stakes, bust: number, tries: number): number {
    const thrown = this.layout.nodes[node];
    return this.throwValueWith(this.#pruner.treesFrom(row)[thrown.cupIndex], row, thrown, stakes, bust, tries);
  }
}

/** A filled grid, with the stakes that it was filled for. */
export class SolvedTurn {
  readonly grid: TurnGrid;
  readonly stakes: Stakes;

  constructor(grid: TurnGrid, stakes: Stakes) {
    this.grid = grid;
    this.stakes = stakes;
  }

  /** The value of throwing from a row. A bust on this one throw may have a value of its own, as a turn's first does. */
  throwValue(row: number, node = FULL_CUP, bust = this.stakes.bust, tries = BOTH_TRIES): number {
    return this.grid.throwValue(row, node, this.stakes, bust, tries);
  }
}

/** A turn that wins only by banking at the top row. Its `throwValue(top - n)` is the best chance of making n rows. */
export function allOrNothing(layout: TurnLayout, top: number, afterRow?: () => void): SolvedTurn {
  return new TurnGrid(layout, { top }).solve(
    winStakes(() => 1, top, 0),
    0,
    afterRow,
  );
}
