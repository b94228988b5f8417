// An exact target must be hit to the point. From some scores that takes a rare keep, and from others it cannot be done.

import { gcd } from "../../../base/math.js";
import type { Die } from "../../../dice/special.js";
import { atFirstThrow, scorerAt } from "../../../dix-mille/allowed-keeps.js";
import type { DixMilleRules } from "../../../dix-mille/rules.js";
import { handsOf } from "../../../dix-mille/scoring/hand.js";
import type { Scored } from "../../../dix-mille/scoring/scorer.js";
import { bonusFor } from "../../../dix-mille/variations.js";

/** The longest distance that is worked out, in steps of the points. */
const MOST_STEPS = 20_000;

export class Landings {
  /** The largest number that divides the points of every keep. */
  readonly #step: number;
  /** The lowest ordinary keep, in steps. */
  readonly #lowest: number;
  /** For each number of steps, the fewest rare keeps that make it. */
  readonly #rareKeeps: Float64Array;

  /** The ordinary keeps are those with the fewest dice, such as a single 1 or 5. All others count as rare. */
  constructor(rules: DixMilleRules, dice: readonly Die[]) {
    const keeps = [
      ...new Set([...handsOf(dice)].flatMap((hand): readonly Scored[] => scorerAt(atFirstThrow(rules)).keeps(hand))),
    ];
    const fewestDice = Math.min(...keeps.map((keep) => keep.dice.length));
    const ordinary = new Set(keeps.filter((keep) => keep.dice.length === fewestDice).map(({ points }) => points));
    const withBonus = [...ordinary].map((points) => points + bonusFor(rules, fewestDice, 0));
    const all = new Set([...keeps.map(({ points }) => points), ...withBonus]);
    this.#step = [...all].reduce(gcd, 0) || 1;
    this.#lowest = Math.min(...ordinary) / this.#step;

    const rareKeeps = new Float64Array(Math.min(Math.floor(rules.target / this.#step), MOST_STEPS) + 1).fill(Infinity);
    rareKeeps[0] = 0;
    for (const points of all) {
      const [steps, cost] = [points / this.#step, ordinary.has(points) ? 0 : 1];
      for (let total = steps; total < rareKeeps.length; total++) {
        rareKeeps[total] = Math.min(rareKeeps[total], rareKeeps[total - steps] + cost);
      }
    }
    this.#rareKeeps = rareKeeps;
  }

  /** The fewest rare keeps with which exactly so many points can be made. It is `Infinity` if they cannot be made at all. */
  rareKeepsFor(points: number): number {
    const steps = points / this.#step;
    // A distance past the end of the array is first shortened by as many of the lowest keeps as it takes.
    const beyond = Math.max(Math.ceil((steps - this.#rareKeeps.length + 1) / this.#lowest), 0);
    return this.#rareKeeps[steps - beyond * this.#lowest] ?? Infinity;
  }
}
