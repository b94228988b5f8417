// The solvers' inner loop: the average, over all throws, of the best keep's value.

/** A table of values has a row for each step of turn points, and in it a cell for each number of dice to throw next. */
export const ROW = 8;

/** The throws that offer one set of keeps. */
export interface Choice {
  readonly chance: number;
  /** Each keep, as the distance from a row's start to the cell that it leads to. */
  readonly moves: readonly number[];
}

/** Choices share most of their moves. Each node adds one move to its parent's, so that no comparison is made twice. */
export class ChoiceTree {
  readonly #parents: Int32Array;
  readonly #moves: Int32Array;
  /** The chance of the choice that ends at each node, if one does. */
  readonly #chances: Float64Array;
  /** The best value on the way to each node. The root, node 0, has no move. */
  readonly #best: Float64Array;

  constructor(choices: readonly Choice[]) {
    const uses = new Map<number, number>();
    for (const { moves } of choices) for (const move of moves) uses.set(move, (uses.get(move) ?? 0) + 1);
    const commonFirst = (a: number, b: number): number => (uses.get(b) ?? 0) - (uses.get(a) ?? 0) || a - b;
    const nodes = [{ parent: 0, move: 0, chance: 0 }];
    for (const { chance, moves } of choices) {
      let parent = 0;
      for (const move of moves.slice().sort(commonFirst)) {
        const known = nodes.findIndex((node) => node.parent === parent && node.move === move);
        parent = known > 0 ? known : nodes.push({ parent, move, chance: 0 }) - 1;
      }
      nodes[parent].chance += chance;
    }
    this.#parents = Int32Array.from(nodes, (node) => node.parent);
    this.#moves = Int32Array.from(nodes, (node) => node.move);
    this.#chances = Float64Array.from(nodes, (node) => node.chance);
    this.#best = new Float64Array(nodes.length).fill(-Infinity);
  }

  /** Over the throws that score, the sum of chance × the value of the best keep, from this row of a table. */
  bestKeeps(values: Float64Array, row: number): number {
    const parents = this.#parents;
    const moves = this.#moves;
    const chances = this.#chances;
    const best = this.#best;
    const start = row * ROW;
    let sum = 0;
    for (let node = 1; node < moves.length; node++) {
      const before = best[parents[node]];
      const value = values[start + moves[node]];
      // biome-ignore lint/complexity/useMathMinMax: Math.max also handles NaN and -0, which costs time in the innermost loop.
      const better = value > before ? value : before;
      best[node] = better;
      sum += chances[node] * better;
    }
    return sum;
  }
}
