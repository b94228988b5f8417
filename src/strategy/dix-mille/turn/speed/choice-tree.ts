// The innermost loop of the solvers: over a cup's throws, the sum of chance × the value of the best keep.
//
// Different throws offer many of the same keeps. So each throw's keeps are laid out as a path in a prefix tree, with the
// commonest keeps first, and the best value along a shared prefix is found only once.

/** The throws that offer one set of keeps. Each keep is given as the offset in the grid of the cell that it leads to. */
export interface Path {
  readonly chance: number;
  readonly offsets: readonly number[];
}

interface Branch {
  readonly index: number;
  readonly children: Map<number, Branch>;
}

export class ChoiceTree {
  // These have an entry for each branch. Branch 0 is the root, which has no keep, and a parent comes before its children.
  readonly #parents: Int32Array;
  readonly #offsets: Int32Array;
  /** The chance of the paths that end at the branch. */
  readonly #chances: Float64Array;
  /** Scratch space: the best value from the root down to the branch. */
  readonly #best: Float64Array;

  constructor(paths: readonly Path[]) {
    const distinct = paths.map(({ offsets }) => [...new Set(offsets)]);
    const uses = new Map<number, number>();
    for (const path of distinct) for (const offset of path) uses.set(offset, (uses.get(offset) ?? 0) + 1);
    const commonFirst = (a: number, b: number): number => (uses.get(b) ?? 0) - (uses.get(a) ?? 0) || a - b;

    const [parents, offsets, chances] = [[0], [0], [0]];
    const root: Branch = { index: 0, children: new Map() };
    for (const [i, path] of distinct.entries()) {
      let branch = root;
      for (const offset of path.sort(commonFirst)) {
        let child = branch.children.get(offset);
        if (!child) {
          child = { index: parents.length, children: new Map() };
          branch.children.set(offset, child);
          parents.push(branch.index);
          offsets.push(offset);
          chances.push(0);
        }
        branch = child;
      }
      chances[branch.index] += paths[i].chance;
    }
    this.#parents = Int32Array.from(parents);
    this.#offsets = Int32Array.from(offsets);
    this.#chances = Float64Array.from(chances);
    this.#best = new Float64Array(parents.length).fill(-Infinity);
  }

  /** The number of branches. */
  get size(): number {
    return this.#offsets.length;
  }

  /** The sum over the paths of chance × the highest of `values[start + offset]`. */
  expectedBest(values: Float64Array, start: number): number {
    const parents = this.#parents;
    const offsets = this.#offsets;
    const chances = this.#chances;
    const best = this.#best;
    let sum = 0;
    for (let branch = 1; branch < offsets.length; branch++) {
      const before = best[parents[branch]];
      const value = values[start + offsets[branch]];
      // biome-ignore lint/complexity/useMathMinMax: Math.max also handles NaN and -0, which costs time in the innermost loop.
      const better = value > before ? value : before;
      best[branch] = better;
      sum += chances[branch] * better;
    }
    return sum;
  }
}
