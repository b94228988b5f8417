// Choice trees that leave out the keeps which cannot be best. A keep is outdone by one that gains more points if:
//
//   1. both leave the same cup, or the first is sure to be banked and the second may be; and
//   2. values do not fall as points rise, as far up as the second keep reaches.
//
// Whether those hold depends on the rows above the throw. `KeepPruner` finds that out, and picks the trees for each row.

import { memoize } from "../../../../base/cache.js";
import { sumOf } from "../../../../base/math.js";
import { MOST_DICE } from "../../../../dix-mille/scoring/table.js";
import type { Cup, Move } from "../graph.js";
import { ChoiceTree } from "./choice-tree.js";

/**
 * The number of rows over which values rise is rounded down to one of these, since each needs trees of its own. Any list
 * that starts with 0 gives the same values. In the classic table these cover two singles, most triples, a triple of 1s
 * with singles, and a straight.
 */
const RISING_ROWS = [0, 4, 10, 24, 60, Infinity];

export class KeepTrees {
  /** For each cup, a tree in which keeps gain no points. It is for the top row, where more points change nothing. */
  readonly withoutGains: readonly ChoiceTree[];
  /** For each number of dice, the most rows that are gained by a keep which leaves that many. */
  readonly longestTo = new Int32Array(MOST_DICE + 1);
  readonly #cups: readonly Cup[];
  readonly #width: number;
  /** By the index in `RISING_ROWS`, then by the fewest dice that are thrown, then by cup. Made when first needed. */
  readonly #pruned: (readonly ChoiceTree[] | undefined)[][] = RISING_ROWS.map(() => []);

  /** `width` is the number of cells in a row of the grid. */
  constructor(cups: readonly Cup[], width: number) {
    this.#cups = cups;
    this.#width = width;
    this.withoutGains = this.#build((moves) => moves.map(({ cup }) => cup));
    for (const choices of new Set(cups.map((cup) => cup.choices))) {
      for (const { moves } of choices) {
        for (const { gain, cup } of moves) {
          const { size } = cups[cup];
          this.longestTo[size] = Math.max(this.longestTo[size], gain);
        }
      }
    }
  }

  /** The branches of all the cups' trees, where any dice may be thrown and more points are always better. */
  get typicalSize(): number {
    return sumOf(this.pruned(1, Infinity), (tree) => tree.size);
  }

  /** Each cup's tree, when a keep that leaves under `fewestThrown` dice is banked, and values rise for `rising` rows. */
  pruned(fewestThrown: number, rising: number): readonly ChoiceTree[] {
    let level = RISING_ROWS.length - 1;
    while (level > 0 && RISING_ROWS[level] > rising) level--;
    const known = this.#pruned[level];
    known[fewestThrown] ??= this.#prune(fewestThrown, RISING_ROWS[level]);
    return known[fewestThrown];
  }

  #prune(fewestThrown: number, rising: number): ChoiceTree[] {
    const cups = this.#cups;
    const outdoes = (higher: Move, lower: Move): boolean => {
      const isBanked = cups[lower.cup].size < fewestThrown && !cups[lower.cup].forced;
      return higher.gain <= rising && (higher.cup === lower.cup || (isBanked && !cups[higher.cup].forced));
    };
    // A throw's keeps come with the most points first.
    const mayBeBest = (move: Move, i: number, moves: readonly Move[]): boolean =>
      !moves.some((higher, j) => j < i && outdoes(higher, move));
    return this.#build((moves) => moves.filter(mayBeBest).map(({ gain, cup }) => gain * this.#width + cup));
  }

  /** A tree for each cup. Cups that have the same throws share one. */
  #build(offsetsOf: (moves: readonly Move[]) => number[]): ChoiceTree[] {
    const treeOf = memoize(
      (choices: Cup["choices"]) =>
        new ChoiceTree(choices.map(({ chance, moves }) => ({ chance, offsets: offsetsOf(moves) }))),
    );
    return this.#cups.map((cup) => treeOf(cup.choices));
  }
}
