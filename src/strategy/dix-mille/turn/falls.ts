// The distinct ways in which dice can fall. Dice that are alike are interchangeable, which makes those far fewer.

import { sumOf } from "../../../base/math.js";

/** Each face that a die can show, with its weight. */
export type Faces = readonly (readonly [face: number, weight: number])[];

/** Some of a set's dice, by their numbers. */
export type Subset = readonly number[];

export class Falls {
  /** Dice that are alike are the same object here. */
  readonly #dice: readonly Faces[];
  /** For each die, the number of the first die that is like it. */
  readonly #kinds: readonly number[];
  readonly #keepsOrder: boolean;
  /** Whether every die is like every other. */
  readonly allAlike: boolean;

  /** With `keepsOrder`, the order of the dice's numbers matters, as it does to a player who always keeps the lowest. */
  constructor(set: readonly Faces[], keepsOrder = false) {
    this.#keepsOrder = keepsOrder;
    const keys = set.map((die) => die.join(" "));
    this.#kinds = keys.map((key) => keys.indexOf(key));
    this.#dice = this.#kinds.map((kind) => set[kind]);
    this.allAlike = this.#kinds.every((kind) => kind === 0);
  }

  /** One subset of so many dice for each key. Of dice that are alike, it has the first that it can. */
  subsetsOf(size: number): Generator<Subset> {
    const kinds = this.#kinds;
    const all = this.#arrange([...kinds.keys()]);
    function* complete(subset: Subset, from: number): Generator<Subset> {
      if (subset.length === size) {
        yield subset;
        return;
      }
      const tried = new Set<number>();
      for (let place = from; place <= all.length - (size - subset.length); place++) {
        if (tried.has(kinds[all[place]])) continue;
        tried.add(kinds[all[place]]);
        yield* complete([...subset, all[place]], place + 1);
      }
    }
    return complete([], 0);
  }

  /** Puts dice that are alike next to each other, unless their order matters. */
  #arrange(subset: Subset): Subset {
    return [...subset].sort((a, b) => (this.#keepsOrder ? 0 : this.#kinds[a] - this.#kinds[b]) || a - b);
  }

  /** Equal for two subsets that play alike. */
  keyOf(subset: Subset): string {
    return this.#arrange(subset)
      .map((number) => this.#kinds[number])
      .join();
  }

  /** How many falls `each` would visit. */
  count(subset: Subset): number {
    let count = 1;
    let run = 0;
    for (const [i, number] of subset.entries()) {
      const die = this.#dice[number];
      run = i > 0 && die === this.#dice[subset[i - 1]] ? run + 1 : 1;
      // A run of r dice with f faces falls in C(f + r − 1, r) ways.
      count *= (die.length + run - 1) / run;
    }
    return count;
  }

  /** Visits each fall with its chance. A run of neighbours that are alike falls in rising order, and stands for every order. */
  each(subset: Subset, visit: (faces: readonly number[], chance: number) => void): void {
    const dice = subset.map((number) => this.#dice[number]);
    const totals = dice.map((die) => sumOf(die, ([, weight]) => weight));
    const faces: number[] = [];
    /** The die before `i` is number `run` in its run, and the last `repeats` of those show its side, `lastSide`. */
    function fall(i: number, chance: number, run: number, lastSide: number, repeats: number): void {
      if (i === dice.length) {
        visit(faces, chance);
        return;
      }
      const inRun = dice[i] === dice[i - 1];
      const length = inRun ? run + 1 : 1;
      for (let side = inRun ? lastSide : 0; side < dice[i].length; side++) {
        const [face, weight] = dice[i][side];
        const same = inRun && side === lastSide ? repeats + 1 : 1;
        faces[i] = face;
        // Over a run, length / same multiplies up to its number of orders: a multinomial coefficient.
        fall(i + 1, (chance * weight * length) / (totals[i] * same), length, side, same);
      }
    }
    fall(0, 1, 0, 0, 0);
  }
}
