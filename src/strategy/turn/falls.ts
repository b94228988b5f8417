// The distinct ways in which dice can fall. Dice that are alike are interchangeable, which makes those far fewer.

import { sameJson } from "../../base/json.js";
import { sumOf } from "../../base/math.js";

/** Each face that a die can show, with its weight. */
export type Faces = readonly (readonly [face: number, weight: number])[];

/** Some of a set's dice, by their numbers in rising order. */
export type Subset = readonly number[];

export class Falls {
  /** Dice that are alike are the same object here. */
  readonly #dice: readonly Faces[];
  /** For each die, the number of the first die that is like it. */
  readonly #kinds: readonly number[];
  /** One subset for each key. */
  readonly subsets: readonly Subset[];

  constructor(set: readonly Faces[]) {
    this.#kinds = set.map((die) => set.findIndex((other) => sameJson(other, die)));
    this.#dice = this.#kinds.map((kind) => set[kind]);
    let all: Subset[] = [[]];
    for (const number of set.keys()) all = [...all, ...all.map((subset) => [...subset, number])];
    const byKey = new Map<string, Subset>();
    for (const subset of all) if (!byKey.has(this.keyOf(subset))) byKey.set(this.keyOf(subset), subset);
    this.subsets = [...byKey.values()];
  }

  /** Equal for two subsets that hold the same kinds of dice in the same order, and so play alike. */
  keyOf(subset: Subset): string {
    let key = "";
    for (const number of subset) key += this.#kinds[number];
    return key;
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
