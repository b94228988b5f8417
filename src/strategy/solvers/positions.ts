// The two-player game as a table of positions: who is to throw, and both scores in steps.

import { refuseField } from "../../base/errors.js";
import type { DixMilleRules } from "../../dix-mille/rules.js";
import { finalRoundStop, leastBank } from "../../dix-mille/variations.js";
import { rulesThat } from "../treatment.js";
import { stepOf } from "./throw-model.js";
import { NEGLIGIBLE, type TurnStakes, TurnSweep } from "./turn-sweep.js";

/** The most steps to the target, or to the least bank. The time grows with the cube of it. */
const MOST_STEPS = 600;
/** The most steps that a last turn may still have a real chance of making up. */
const MOST_LEAD = 8192;
/** Below this chance of ever banking, a position's value cannot be told from rounding. */
const LEAST_BANK_CHANCE = 1e-6;

function checkSolvable(rules: DixMilleRules, step: number): void {
  for (const key of rulesThat("solveGame", "refused")) {
    if (rules[key]) refuseField("UNSUPPORTED_RULES", `rules.${key}`, "must be off: solveGame cannot solve it exactly");
  }
  const max = MOST_STEPS * step;
  for (const key of ["target", "opening", "minimumBank"] as const) {
    if (rules[key] <= max) continue;
    const problem = `must be at most ${max}: solveGame takes ${MOST_STEPS} steps, and these points go in steps of ${step}`;
    refuseField("UNSUPPORTED_RULES", `rules.${key}`, problem, { max });
  }
}

/** A turn in which all that counts is to bank at least so many rows. */
export function mustReach(rows: number): TurnStakes {
  const first = Math.max(rows, 0);
  return { bank: (row) => Number(row >= first), bust: 0, firstBank: first, rising: first };
}

export class Positions {
  readonly rules: DixMilleRules;
  readonly step: number;
  /** The target, in steps. */
  readonly goal: number;
  readonly sweep: TurnSweep;
  /** Whether the seats are alike, so that one table serves both. */
  readonly symmetric: boolean;
  /** The chance that the player to throw wins, at `indexOf` their position. */
  readonly wins: Float64Array;
  /** The chance of banking at least so many rows in one turn, until it is negligible. */
  readonly #reach: number[] = [];

  constructor(rules: DixMilleRules) {
    this.rules = rules;
    this.step = stepOf(rules);
    checkSolvable(rules, this.step);
    this.goal = Math.ceil(rules.target / this.step);
    this.symmetric = this.#isAnswered(0) === this.#isAnswered(1);
    this.wins = new Float64Array((this.symmetric ? 1 : 2) * this.goal ** 2);
    const highestBank = this.firstBank(0);
    this.sweep = new TurnSweep(rules, this.step, this.#isAnswered(0) ? MOST_LEAD : Math.max(this.goal, highestBank));
    if (this.sweep.solve(mustReach(highestBank)) < LEAST_BANK_CHANCE) {
      const key = rules.opening > rules.minimumBank ? "opening" : "minimumBank";
      refuseField("UNSUPPORTED_RULES", `rules.${key}`, "is reached in under one turn in a million");
    }
    if (this.#isAnswered(0)) this.#solveLastTurn();
  }

  /** Whether the other player has a turn after this seat reaches the target. */
  #isAnswered(seat: number): boolean {
    const stop = finalRoundStop(this.rules, seat);
    return stop !== undefined && stop !== 1 - seat;
  }

  #solveLastTurn(): void {
    let rows = 64;
    for (; this.sweep.solve(mustReach(rows)) >= NEGLIGIBLE; rows *= 2) {
      if (rows < MOST_LEAD) continue;
      const problem = `lets a last turn make up over ${MOST_LEAD} steps of ${this.step} points, so no lead is safe`;
      refuseField("UNSUPPORTED_RULES", "rules.scoring", problem, { max: MOST_LEAD });
    }
    for (let row = rows; row >= 0; row--) this.#reach.push(this.sweep.roll(row, this.rules.dice));
  }

  /** A number of rows that a last turn has next to no chance of banking, so that any more are as good. */
  get outOfReach(): number {
    return this.#reach.length || Infinity;
  }

  indexOf(seat: number, mine: number, theirs: number): number {
    return ((this.symmetric ? 0 : seat) * this.goal + mine) * this.goal + theirs;
  }

  /** The least bank in rows. With no penalty and no wipe, a player has opened just when they have a score. */
  firstBank(score: number): number {
    return Math.max(Math.ceil(leastBank(this.rules, score > 0) / this.step), 1);
  }

  /** The rows that a last turn must bank: a score must be beaten, not equalled. */
  toBeat(mine: number, theirs: number): number {
    return Math.max(theirs - mine + 1, this.firstBank(mine));
  }

  /** A turn before the final round, of which `done` rows are already in hand. */
  stakes(seat: number, mine: number, theirs: number, bust: number, done = 0): TurnStakes {
    const { goal, wins } = this;
    const reach = this.#isAnswered(seat) ? this.#reach : [];
    const replies = this.indexOf(1 - seat, theirs, 0);
    const firstBank = Math.max(this.firstBank(mine) - done, 0);
    const bank = (row: number): number => {
      const score = mine + done + row;
      if (score < goal) return 1 - wins[replies + score];
      const needed = this.toBeat(theirs, score);
      return needed < reach.length ? 1 - reach[needed] : 1;
    };
    return { bank, bust, firstBank, rising: Math.max(goal - mine - done, firstBank) };
  }
}
