// The two-player game as a table of positions: who is to throw, and where both players stand.

import { refuseField } from "../../base/errors.js";
import { POINTS_CEILING } from "../../base/limits.js";
import { gcd } from "../../base/math.js";
import type { DixMilleRules } from "../../dix-mille/rules.js";
import { answers, bustCounts, leastBank } from "../../dix-mille/variations.js";
import { inForce, rulesThat } from "../treatment.js";
import { exactGraph, stepOf } from "../turn/graph.js";
import { TurnLayout } from "../turn/layout.js";
import { mustReach, type Stakes, Sweep, toWin } from "../turn/sweep.js";
import { type Level, MOST_STEPS, Standings } from "./standings.js";

/** The most steps that a last turn may still have a real chance of making up, and what counts as no chance. */
const MOST_LEAD = 8192;
const NO_CHANCE = 5e-9;
/** Below this chance of ever banking, a position's value cannot be told from rounding. */
const LEAST_BANK_CHANCE = 1e-6;
/** After so many lone dice in one turn, the bonus is taken to stop growing. */
const LONE_DICE = 12;

/** Rules that are solved, but not together with any of those listed. */
const APART: Partial<Record<keyof DixMilleRules, (keyof DixMilleRules)[]>> = {
  inheritBust: [
    "threeBustPenalty",
    "lastDieBonus",
    "fourTwosWipe",
    "sixAlikeWins",
    "mustRollHotDice",
    "exactTarget",
    "confirmTriples",
    "instant",
  ],
  threeBustPenalty: ["fourTwosWipe", "instant"],
};

function checkSolvable(rules: DixMilleRules, step: number): void {
  const [refused] =
    rules.finalRound === "lastLicks" ? ["finalRound"] : inForce(rules, rulesThat("solveGame", "refused"));
  if (refused) refuseField("UNSUPPORTED_RULES", `rules.${refused}`, "cannot be solved exactly: use createAdviser");
  for (const key of inForce(rules, Object.keys(APART) as (keyof DixMilleRules)[])) {
    const [other] = inForce(rules, APART[key] ?? []);
    if (other)
      refuseField(
        "UNSUPPORTED_RULES",
        `rules.${key}`,
        `cannot be solved exactly together with ${other}: use createAdviser`,
      );
  }
  const max = MOST_STEPS * step;
  for (const key of ["target", "opening", "minimumBank"] as const) {
    if (rules[key] <= max) continue;
    const problem = `must be at most ${max}: solveGame takes ${MOST_STEPS} steps, and these points go in steps of ${step}`;
    refuseField("UNSUPPORTED_RULES", `rules.${key}`, problem, { max });
  }
}

/** The largest number that divides every change of a score. */
function scoreStep(rules: DixMilleRules): number {
  const { threeBustPenalty: penalty, scoreFloor: floor = -POINTS_CEILING, exactTarget, target } = rules;
  const step = gcd(stepOf(rules), exactTarget ? target : 0);
  if (!penalty) return step;
  // A penalty that always reaches the floor leaves no trace of its own size.
  return gcd(gcd(step, penalty < target - floor ? penalty : 0), -(rules.scoreFloor ?? 0));
}

/** A turn of the game, solved. Its rows count the player's score and the turn's points together. */
export interface SolvedTurn {
  readonly sweep: Sweep;
  readonly stakes: Stakes;
  /** The row at which the turn starts. */
  readonly from: number;
}

export class Positions {
  readonly rules: DixMilleRules;
  readonly step: number;
  /** The target, in steps. */
  readonly goal: number;
  readonly layout: TurnLayout;
  readonly standings: Standings;
  /** Whether the seats are alike, so that one table serves both. */
  readonly symmetric: boolean;
  /** The chance of making the highest least bank in one turn. */
  readonly bankChance: number;
  /** The answer to a player who has reached the target, if the rules have one. */
  readonly lastTurn: Sweep | undefined;
  /** The chance that it wins, from each of its rows. */
  readonly #answers: number[] = [];
  #wins: Float64Array | undefined;

  constructor(rules: DixMilleRules) {
    this.rules = rules;
    this.step = scoreStep(rules);
    checkSolvable(rules, this.step);
    this.goal = Math.ceil(rules.target / this.step);
    this.symmetric = this.#isAnswered(0) === this.#isAnswered(1);
    this.layout = new TurnLayout(
      exactGraph(rules, this.step, this.#isAnswered(0) ? MOST_LEAD : 3 * MOST_STEPS + 1),
      LONE_DICE,
    );
    this.bankChance = this.#chanceOf(this.firstBank(false));
    if (this.bankChance < LEAST_BANK_CHANCE) {
      const key = rules.opening > rules.minimumBank ? "opening" : "minimumBank";
      refuseField("UNSUPPORTED_RULES", `rules.${key}`, "is reached in under one turn in a million");
    }
    this.standings = new Standings(rules, this.step, this.goal, this.#depth());
    this.lastTurn = this.#isAnswered(0) ? this.#solveLastTurn() : undefined;
    for (let row = 0; this.lastTurn && row <= this.lastTurn.top; row++)
      this.#answers.push(this.lastTurn.roll(row, 0, 0));
  }

  /** How many positions there are. */
  get count(): number {
    return (this.symmetric ? 1 : 2) * this.standings.count ** 2;
  }

  /** The chance that the player to throw wins, at `indexOf` their position. */
  get wins(): Float64Array {
    this.#wins ??= new Float64Array(this.count);
    return this.#wins;
  }

  indexOf(seat: number, mine: number, theirs: number): number {
    const { count } = this.standings;
    return ((this.symmetric ? 0 : seat) * count + mine) * count + theirs;
  }

  /** The least bank in rows. */
  firstBank(opened: boolean): number {
    return Math.max(Math.ceil(leastBank(this.rules, opened) / this.step), 1);
  }

  /** Whether the other player has a turn after this seat reaches the target. */
  #isAnswered(seat: number): boolean {
    return answers(this.rules, 1 - seat, seat);
  }

  #chanceOf(rows: number): number {
    return mustReach(this.layout, rows).roll(0, 0, 0);
  }

  /** How many penalties in a row are likely enough to matter: all that have a chance of over 10⁻⁸. */
  #depth(): number {
    const { bust } = this.layout.graph.cups[0].endings;
    // A player who is far behind takes more risks than the least bank forces.
    const counted = bustCounts(this.rules, false) ? Math.max(1 - this.bankChance, 0.25) : bust;
    return this.rules.threeBustPenalty
      ? Math.max(Math.ceil(Math.log(1e-8) / Math.log(Math.min(counted ** 3, 0.99))), 3)
      : 0;
  }

  /** An exact target cannot be beaten, so then only a throw that wins at once will do. Else its top is a lead that is safe. */
  #solveLastTurn(): Sweep {
    if (this.rules.exactTarget)
      return new Sweep(this.layout, this.goal - this.standings.lowest, true).solve(toWin(() => 0, 0, 0));
    // What is left at any lead is the chance of a win at once.
    const atOnce = new Sweep(this.layout, 0).solve(toWin(() => 0, 0, 0)).roll(0, 0, 0);
    for (let top = 64; top <= MOST_LEAD; top *= 2) {
      const sweep = mustReach(this.layout, top);
      let row = 0;
      while (row < top && sweep.roll(row + 1, 0, 0) - atOnce < NO_CHANCE) row++;
      if (row) return mustReach(this.layout, top - row + 1);
    }
    const problem = `lets a last turn make up over ${MOST_LEAD} steps of ${this.step} points, so no lead is safe`;
    return refuseField("UNSUPPORTED_RULES", "rules.scoring", problem, { max: MOST_LEAD });
  }

  /** The row of `lastTurn` at which a player starts to chase a score. It must be beaten, not equalled. It may be below 0. */
  chaseRow({ score, opened }: Level, leader: number): number {
    if (this.rules.exactTarget) return score - this.standings.lowest;
    return (this.lastTurn as Sweep).top - Math.max(leader - score + 1, this.firstBank(opened));
  }

  /** The last row of a turn against this standing. */
  topAgainst(seat: number, theirs: number): number {
    const { goal, standings, lastTurn } = this;
    if (this.rules.exactTarget) return goal - standings.lowest;
    const safe = lastTurn && this.#isAnswered(seat) ? standings.levelOf(theirs).score + lastTurn.top : 0;
    return Math.max(goal + this.firstBank(false), safe) - standings.lowest;
  }

  /** A sweep for the turns of a seat against one standing. What a bank is worth is the same in all of them. */
  sweepAgainst(seat: number, theirs: number, reused: boolean): Sweep {
    return new Sweep(this.layout, this.topAgainst(seat, theirs), this.rules.exactTarget, reused);
  }

  /** A turn before the final round, in which a bust after a keep is worth `bust`. Its sweep is yet to be solved. */
  turnOf(sweep: Sweep, seat: number, mine: number, theirs: number, bust: number): SolvedTurn {
    const { goal, wins, standings } = this;
    const { score, opened } = standings.levelOf(mine);
    const replies = this.indexOf(1 - seat, theirs, 0);
    const chaser = this.#isAnswered(seat) && standings.levelOf(theirs);
    const bank = (row: number): number => {
      const total = row + standings.lowest;
      if (total < goal) return 1 - wins[replies + standings.banked(total)];
      return chaser ? 1 - this.#answers[Math.max(this.chaseRow(chaser, total), 0)] : 1;
    };
    const from = score - standings.lowest;
    const wiped = this.rules.fourTwosWipe ? standings.afterWipe(mine) : undefined;
    const wipe = wiped === undefined ? 0 : wiped === mine ? bust : 1 - wins[replies + wiped];
    return { sweep, from, stakes: toWin(bank, from + this.firstBank(opened), bust, wipe) };
  }
}

/**
 * Rule `inherit-bust`, restated. What a bust is worth to one player depends on the other's turn from the same points, so
 * the two turns are solved together, row by row.
 */
export function solveWithOffers(turns: readonly [SolvedTurn, SolvedTurn]): SolvedTurn[] {
  const offering = turns.map((turn, i): SolvedTurn => {
    const heir = turns[1 - i];
    const bustOffered = (row: number, node: number): number =>
      Math.min(turn.stakes.bust, 1 - heir.sweep.roll(heir.from + row - turn.from, node, heir.stakes.bust));
    return { ...turn, stakes: { ...turn.stakes, bustOffered } };
  });
  const stale = offering.map(({ sweep, stakes, from }) => sweep.begin(stakes) - from);
  for (let points = Math.max(...stale); points > 0; points--) {
    for (const [i, { sweep, from }] of offering.entries()) if (points <= stale[i]) sweep.fill(from + points);
  }
  return offering;
}
