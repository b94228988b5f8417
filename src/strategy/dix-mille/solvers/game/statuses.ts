// A player's status is all that matters about them between turns: their score, whether they have made their opening
// bank, and their streak of busts. Statuses are numbered, so that they can index an array. Scores are counted in steps.

import { refuseField } from "../../../../base/errors.js";
import type { DixMilleRules } from "../../../../dix-mille/rules.js";
import { bustCounts, LONGEST_STREAK, leastBank, penaltyOn } from "../../../../dix-mille/variations.js";
import { MOST_STEPS } from "./solvable.js";

/** A status without its streak. */
export interface Level {
  readonly score: number;
  readonly opened: boolean;
}

/** A status's number is `level × streaks + streak`, where `level` is an index in `levels`. */
export class Statuses {
  /** In rising order, with the unopened ones first, so that a bank always leads to a later level. */
  readonly levels: readonly Level[];
  /** The number of streaks that each level has: 3 with `threeBustPenalty`, and otherwise 1. */
  readonly streaks: number;
  /** The lowest score that has a level. A penalty that would go below it is cut short. */
  readonly lowest: number;
  /** The lowest score from which a penalty is not cut short, so that advice is exact. */
  readonly lowestExact: number;
  readonly #rules: DixMilleRules;
  readonly #step: number;
  readonly #openingMatters: boolean;
  /** The index of the first opened level. */
  readonly #firstOpened: number;

  /** `goal` is the target in steps. The levels go `penalties` penalties below zero, unless the rules have a higher floor. */
  constructor(rules: DixMilleRules, step: number, goal: number, penalties: number) {
    const penalty = rules.threeBustPenalty;
    const deepest = 0 - Math.min(penalty * penalties, penaltyOn(rules, 0, Infinity));
    this.#rules = rules;
    this.#step = step;
    this.#openingMatters = leastBank(rules, false) > leastBank(rules, true);
    this.streaks = penalty ? LONGEST_STREAK + 1 : 1;
    this.lowest = deepest / step;
    this.lowestExact = deepest === rules.scoreFloor ? this.lowest : this.lowest + penalty / step;
    if (this.lowest < -MOST_STEPS) {
      const problem = `can take a score over ${MOST_STEPS} steps below zero: set a scoreFloor`;
      refuseField("UNSUPPORTED_RULES", "rules.threeBustPenalty", problem);
    }

    const scoresFall = penalty > 0 || rules.fourTwosWipe;
    const levels = this.#openingMatters || !scoresFall ? this.#unopenedLevels() : [];
    this.#firstOpened = levels.length;
    for (let score = scoresFall ? this.lowest : 1; score < goal; score++) levels.push({ score, opened: true });
    this.levels = levels;
  }

  /** A player who has not opened is at 0, or wherever penalties have taken them from there. */
  #unopenedLevels(): Level[] {
    const scores = new Set<number>();
    for (let score = 0; !scores.has(score); score = this.#afterPenalty(score)) scores.add(score);
    return [...scores].reverse().map((score) => ({ score, opened: false }));
  }

  get count(): number {
    return this.levels.length * this.streaks;
  }

  /** The status of a player at the start of the game. */
  get start(): number {
    return this.#unopened(0);
  }

  levelOf(status: number): Level {
    return this.levels[Math.floor(status / this.streaks)];
  }

  streakOf(status: number): number {
    return status % this.streaks;
  }

  /** The number of a status, if play can come to it. */
  find(score: number, opened: boolean, streak: number): number | undefined {
    const level = this.#findLevel(score, opened);
    return level >= 0 && streak < this.streaks ? level * this.streaks + streak : undefined;
  }

  #findLevel(score: number, opened: boolean): number {
    return this.levels.findIndex(
      (level) => level.score === score && (level.opened === opened || !this.#openingMatters),
    );
  }

  #unopened(score: number): number {
    return this.#findLevel(score, false) * this.streaks;
  }

  #afterPenalty(score: number): number {
    const cost = penaltyOn(this.#rules, score * this.#step, this.#rules.threeBustPenalty);
    return Math.max(score - cost / this.#step, this.lowest);
  }

  /** The status after a bank that leaves this score. */
  afterBank(score: number): number {
    return (this.#firstOpened + score - this.levels[this.#firstOpened].score) * this.streaks;
  }

  /** Rule `three-busts`, restated. */
  afterBust(status: number, firstThrow: boolean): number {
    const streak = this.streakOf(status);
    if (!bustCounts(this.#rules, firstThrow)) return status - streak;
    if (streak < LONGEST_STREAK) return status + 1;
    const { score, opened } = this.levelOf(status);
    return opened ? this.afterBank(this.#afterPenalty(score)) : this.#unopened(this.#afterPenalty(score));
  }

  /** Rule `four-twos`, restated. */
  afterWipe(status: number): number {
    return this.levelOf(status).score > 0 ? this.afterBank(0) : status - this.streakOf(status);
  }
}
