// Where one player can stand between turns, numbered: their score in steps, whether they have opened, and their streak.

import { refuseField } from "../../base/errors.js";
import type { DixMilleRules } from "../../dix-mille/rules.js";
import { bustCounts, leastBank, penaltyOn } from "../../dix-mille/variations.js";

/** The most steps to the target, to the least bank, or below zero. The time grows with the cube of it. */
export const MOST_STEPS = 600;

/** A score in steps, and whether its player has opened. */
export interface Level {
  readonly score: number;
  readonly opened: boolean;
}

export class Standings {
  /** A bank only ever leads to a later level. With no penalty and no wipe, a level's number is its score. */
  readonly levels: Level[] = [];
  /** How many streaks each level has. A standing's number is its level's times this, plus its streak. */
  readonly streaks: number;
  readonly lowest: number;
  /** The lowest score that advice is exact for. A penalty from below it would leave the table, and is cut short. */
  readonly lowestExact: number;
  readonly #rules: DixMilleRules;
  readonly #step: number;
  readonly #unopened: number;

  /** `depth` is how many penalties below zero the table goes, if no floor comes first. */
  constructor(rules: DixMilleRules, step: number, goal: number, depth: number) {
    const penalty = rules.threeBustPenalty;
    const deepest = -Math.min(penalty * depth, penaltyOn(rules, 0, Infinity));
    this.#rules = rules;
    this.#step = step;
    this.streaks = penalty ? 3 : 1;
    this.lowest = deepest / step + 0;
    this.lowestExact = deepest === rules.scoreFloor ? this.lowest : this.lowest + penalty / step;
    if (this.lowest < -MOST_STEPS) {
      refuseField(
        "UNSUPPORTED_RULES",
        "rules.threeBustPenalty",
        `can take a score over ${MOST_STEPS} steps below zero: set a scoreFloor`,
      );
    }
    if (leastBank(rules, false) > leastBank(rules, true) || !(penalty || rules.fourTwosWipe)) {
      for (let score = 0; score !== this.levels[0]?.score; score = this.#penalized(score))
        this.levels.unshift({ score, opened: false });
    }
    this.#unopened = this.levels.length;
    for (let score = penalty || rules.fourTwosWipe ? this.lowest : 1; score < goal; score++)
      this.levels.push({ score, opened: true });
  }

  get count(): number {
    return this.levels.length * this.streaks;
  }

  levelOf(standing: number): Level {
    return this.levels[Math.floor(standing / this.streaks)];
  }

  /** The standing after a bank that leaves this score. */
  banked(score: number): number {
    return (this.#unopened + score - this.levels[this.#unopened].score) * this.streaks;
  }

  /** The number of a standing; -1 if the table does not have it. */
  find(score: number, opened: boolean, streak: number): number {
    const matters = leastBank(this.#rules, false) > leastBank(this.#rules, true);
    const level = this.levels.findIndex((entry) => entry.score === score && (entry.opened === opened || !matters));
    return level < 0 || streak >= this.streaks ? -1 : level * this.streaks + streak;
  }

  #penalized(score: number): number {
    const cost = penaltyOn(this.#rules, score * this.#step, this.#rules.threeBustPenalty);
    return Math.max(score - cost / this.#step, this.lowest);
  }

  /** Rule `three-busts`, restated. */
  afterBust(standing: number, firstThrow: boolean): number {
    const streak = standing % this.streaks;
    if (!bustCounts(this.#rules, firstThrow)) return standing - streak;
    if (streak < 2) return standing + 1;
    const { score, opened } = this.levelOf(standing);
    return opened ? this.banked(this.#penalized(score)) : this.find(this.#penalized(score), false, 0);
  }

  /** Rule `four-twos`, restated. */
  afterWipe(standing: number): number {
    return this.levelOf(standing).score > 0 ? this.banked(0) : standing - (standing % this.streaks);
  }
}
