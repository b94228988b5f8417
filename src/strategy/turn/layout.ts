// A turn's graph laid out for speed: a table of values has a row for each step of points, and in it a cell for each node.

import { sumOf } from "../../base/math.js";
import { MOST_DICE } from "../../dix-mille/scoring/table.js";
import { bonusFor, isLoneDie } from "../../dix-mille/variations.js";
import type { Choice, Cup, InHand, Move, TurnGraph } from "./graph.js";

/** The solvers' inner loop. Choices share most of their moves, so each branch adds one move to its parent's. */
export class ChoiceTree {
  readonly #parents: Int32Array;
  /** Each keep, as the distance from a row's start to the cell that it leads to. */
  readonly #moves: Int32Array;
  /** The chance of the choice that ends at each branch, if one does. */
  readonly #chances: Float64Array;
  /** The best value on the way to each branch. The root has no move. */
  readonly #best: Float64Array;
  /** After `bestAllowed`: the chance of a throw that had no allowed keep. */
  blocked = 0;

  constructor(choices: readonly Choice[], cellsOf: (moves: readonly Move[]) => number[]) {
    const paths = choices.map(({ moves }) => [...new Set(cellsOf(moves))]);
    const uses = new Map<number, number>();
    for (const path of paths) for (const move of path) uses.set(move, (uses.get(move) ?? 0) + 1);
    const commonFirst = (a: number, b: number): number => (uses.get(b) ?? 0) - (uses.get(a) ?? 0) || a - b;
    const [parents, moves, chances] = [[0], [0], [0]];
    const branches = new Map<number, number>();
    for (const [i, path] of paths.entries()) {
      let at = 0;
      for (const move of path.sort(commonFirst)) {
        const key = move * 2 ** 22 + at;
        if (!branches.has(key)) {
          branches.set(key, parents.push(at) - 1);
          moves.push(move);
          chances.push(0);
        }
        at = branches.get(key) as number;
      }
      chances[at] += choices[i].chance;
    }
    this.#parents = Int32Array.from(parents);
    this.#moves = Int32Array.from(moves);
    this.#chances = Float64Array.from(chances);
    this.#best = new Float64Array(parents.length).fill(-Infinity);
  }

  get size(): number {
    return this.#moves.length;
  }

  /** Over the throws that score, the sum of chance × the value of the best keep, from a cell that starts a row. */
  bestKeeps(values: Float64Array, start: number): number {
    const parents = this.#parents;
    const moves = this.#moves;
    const chances = this.#chances;
    const best = this.#best;
    let sum = 0;
    for (let branch = 1; branch < moves.length; branch++) {
      const before = best[parents[branch]];
      const value = values[start + moves[branch]];
      // biome-ignore lint/complexity/useMathMinMax: Math.max also handles NaN and -0, which costs time in the innermost loop.
      const better = value > before ? value : before;
      best[branch] = better;
      sum += chances[branch] * better;
    }
    return sum;
  }

  /** The same, where a cell that holds `BARRED` is a keep that is not allowed. */
  bestAllowed(values: Float64Array, start: number): number {
    const sum = this.bestKeeps(values, start);
    this.blocked = 0;
    for (let branch = 1; branch < this.#best.length; branch++) {
      if (this.#best[branch] === BARRED) this.blocked += this.#chances[branch];
    }
    return sum - BARRED * this.blocked;
  }
}

/** Below every chance. */
export const BARRED = -1;

/** How far up values are known to rise, in a few sizes, since each takes a tree of its own. */
const RISING = [0, 4, 10, 24, 60, Infinity];

/**
 * Which keeps a tree may leave out, as a number. `rolling` has a bit for each number of dice that may be thrown on after
 * the keep; any other number is banked. More points never hurt for the next `rising` rows.
 */
export function pruningOf(rolling: number, rising: number): number {
  let size = RISING.length - 1;
  while (size && RISING[size] > rising) size--;
  return size && 256 * size + rolling;
}

/** The trees of one cup's throws, each made when it is first needed. */
class CupTrees {
  /** The cups that are left, for where more points make no difference. */
  readonly level: ChoiceTree;
  readonly #choices: readonly Choice[];
  readonly #cups: readonly Cup[];
  readonly #width: number;
  readonly #pruned: (ChoiceTree | undefined)[] = new Array(256 * RISING.length).fill(undefined);

  constructor(choices: readonly Choice[], cups: readonly Cup[], width: number) {
    this.#choices = choices;
    this.#cups = cups;
    this.#width = width;
    this.level = new ChoiceTree(choices, (moves) => moves.map(({ cup }) => cup));
  }

  /** The tree for a `pruningOf`. */
  pruned(pruning: number): ChoiceTree {
    return this.#pruned[pruning] ?? this.#prune(pruning);
  }

  /** A keep is of no use beside a better one that leaves the same cup, nor, if it will be banked, any that can be. */
  #prune(pruning: number): ChoiceTree {
    const cups = this.#cups;
    const rising = RISING[pruning >> 8];
    const beats = (better: Move, { cup }: Move): boolean => {
      const banked = !(pruning & (1 << cups[cup].size)) && !cups[cup].forced;
      return better.gain <= rising && (better.cup === cup || (banked && !cups[better.cup].forced));
    };
    // The keeps come best first.
    const useful = (move: Move, i: number, moves: readonly Move[]): boolean =>
      !moves.some((better, j) => j < i && beats(better, move));
    const tree = new ChoiceTree(this.#choices, (moves) =>
      moves.filter(useful).map(({ gain, cup }) => gain * this.#width + cup),
    );
    this.#pruned[pruning] = tree;
    return tree;
  }
}

/** A cup, after so many lone dice. Each lone die is worth more than the last, so each count of them is a layer of nodes. */
export interface TurnNode {
  readonly cup: Cup;
  readonly forced: boolean;
  readonly lone: boolean;
  /** The chance of a throw with no keep; whether any throw has an effect at once; and whether any is as bad as a bust. */
  readonly miss: number;
  readonly effects: boolean;
  readonly risky: boolean;
  /** The rows that a keep gains beside its own, and the first node of the layer that it leads to. */
  readonly bonus: number;
  readonly nextLayer: number;
  readonly trees: CupTrees;
}

export class TurnLayout {
  readonly graph: TurnGraph;
  readonly nodes: TurnNode[] = [];
  /** About how many branches a row has to visit. Time goes with it. */
  readonly cost: number;
  /** For each number of dice, the most rows that a keep which leaves so many gains. */
  readonly longestTo = new Int32Array(MOST_DICE + 1);
  readonly #loneDice: number;
  readonly #layers: number;

  /** The first layer is for `loneDice` so far. In the last of the `layers`, the bonus stops growing. */
  constructor(graph: TurnGraph, layers: number, loneDice = 0) {
    const { rules, cups } = graph;
    this.graph = graph;
    this.#loneDice = loneDice;
    this.#layers = rules.lastDieBonus ? layers : 1;
    const treesOf = new Map<Cup["choices"], CupTrees>();
    for (const choices of new Set(cups.map((cup) => cup.choices))) {
      treesOf.set(choices, new CupTrees(choices, cups, cups.length * this.#layers));
      for (const { moves } of choices) {
        for (const { gain, cup } of moves)
          this.longestTo[cups[cup].size] = Math.max(this.longestTo[cups[cup].size], gain);
      }
    }
    for (let layer = 0; layer < this.#layers; layer++) {
      for (const cup of cups) {
        const lone = isLoneDie(rules, cup.size);
        const bonus = lone ? graph.rowsOf(bonusFor(rules, 1, loneDice + layer)) : 0;
        const nextLayer = cups.length * Math.min(layer + Number(lone), this.#layers - 1);
        const { bust: miss, ...others } = cup.endings;
        const [effects, risky] = [Object.values(others).some(Boolean), miss + others.loseTurn > 0];
        this.nodes.push({
          cup,
          forced: cup.forced,
          lone,
          miss,
          effects,
          risky,
          bonus,
          nextLayer,
          trees: treesOf.get(cup.choices) as CupTrees,
        });
      }
    }
    this.cost = sumOf(this.nodes, ({ trees }) => trees.pruned(pruningOf(0b1111_1110, Infinity)).size);
  }

  /** The node for these dice. */
  nodeOf(spot: InHand & { readonly loneDice: number }): number {
    const layer = Math.min(spot.loneDice - this.#loneDice, this.#layers - 1);
    return layer * this.graph.cups.length + this.graph.cupOf(spot);
  }
}
