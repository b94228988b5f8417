// The two-player game as an array of positions, and what is at stake in the turn that starts from each.

import { refuseField } from "../../../../base/errors.js";
import { clamp } from "../../../../base/math.js";
import type { DixMilleRules } from "../../../../dix-mille/rules.js";
import { answers, bustCounts, leastBank } from "../../../../dix-mille/variations.js";
import { exactGraph } from "../../turn/exact-graph.js";
import type { GraphOptions } from "../../turn/graph.js";
import { FULL_CUP, TurnLayout } from "../../turn/layout.js";
import { allOrNothing, type Extent } from "../../turn/recurrence.js";
import { type Stakes, winStakes } from "../../turn/stakes.js";
import { LastTurn, MOST_LEAD, type Watch } from "./last-turn.js";
import { checkSolvable, MOST_STEPS, scoreStep } from "./solvable.js";
import { type Level, Statuses } from "./statuses.js";

/** Below this chance of ever banking, a position's value cannot be told from rounding. */
const LEAST_BANK_CHANCE = 1e-6;
/** The bonus is taken to stop growing after so many lone dice in one turn. Each needs all the others to score first. */
const LONE_DICE = 12;
/** A run of penalties that is less likely than this is left out. It is 1/100 of the promised accuracy. */
const RARE_RUN = 1e-8;
/** A player who is far behind takes risks, so at least this share of their turns is assumed to end in a bust. */
const LEAST_BUST_RATE = 0.25;

/** The start of a turn: the seat that is to throw, that player's status, and the other's. */
export interface Position {
  readonly seat: number;
  readonly mine: number;
  readonly theirs: number;
}

/** The position after a turn that leaves its player with this status. */
export function afterTurn({ seat, mine, theirs }: Position, status = mine): Position {
  return { seat: 1 - seat, mine: theirs, theirs: status };
}

export class Positions {
  readonly rules: DixMilleRules;
  readonly step: number;
  /** The target, in steps. */
  readonly goal: number;
  readonly layout: TurnLayout;
  readonly statuses: Statuses;
  /** Whether the rules treat both seats alike, so that the first seat's chances serve both. */
  readonly symmetric: boolean;
  /** The chance of making the opening bank in a turn that is played for nothing else. */
  readonly bankChance: number;
  /** The answer to a player who has reached the target, if the rules have one. It is set by `solveLastTurn`. */
  lastTurn: LastTurn | undefined;
  #wins: Float64Array | undefined;

  constructor(rules: DixMilleRules, options?: GraphOptions) {
    this.rules = rules;
    this.step = scoreStep(rules);
    checkSolvable(rules, this.step);
    this.goal = Math.ceil(rules.target / this.step);
    this.symmetric = this.#isAnswered(0) === this.#isAnswered(1);
    // Without a last turn, no gain is worth more than one from the lowest score to the target and a least bank beyond.
    const longestGain = this.#isAnswered(0) ? MOST_LEAD : 3 * MOST_STEPS + 1;
    this.layout = new TurnLayout(exactGraph(rules, this.step, longestGain, options), LONE_DICE);
    this.bankChance = allOrNothing(this.layout, this.#leastBank(false)).throwValue(0);
    if (this.bankChance < LEAST_BANK_CHANCE) {
      const key = rules.opening > rules.minimumBank ? "opening" : "minimumBank";
      refuseField("UNSUPPORTED_RULES", `rules.${key}`, "is reached in under one turn in a million");
    }
    this.statuses = new Statuses(rules, this.step, this.goal, this.#longestRun());
  }

  /** Call this before valuing any turn. It is not in the constructor, so that a game can be refused before this work. */
  solveLastTurn(watch?: Watch): void {
    if (this.#isAnswered(0)) this.lastTurn = new LastTurn(this.layout, this.step, this.#rowOf(this.goal), watch);
  }

  /** Whether the other player has a turn after this seat reaches the target. */
  #isAnswered(seat: number): boolean {
    return answers(this.rules, 1 - seat, seat);
  }

  /** In steps. */
  #leastBank(opened: boolean): number {
    return Math.max(Math.ceil(leastBank(this.rules, opened) / this.step), 1);
  }

  /** How many penalties in a row are likely enough to matter. The size of a saved solution depends on this. */
  #longestRun(): number {
    if (!this.rules.threeBustPenalty) return 0;
    const countedBust = bustCounts(this.rules, false)
      ? Math.max(1 - this.bankChance, LEAST_BUST_RATE)
      : this.layout.nodes[FULL_CUP].cup.endings.bust;
    // The two limits keep the answer finite where nearly every turn busts, and leave some room where none does.
    const penaltyChance = Math.min(countedBust ** 3, 0.99);
    return Math.max(Math.ceil(Math.log(RARE_RUN) / Math.log(penaltyChance)), 3);
  }

  get count(): number {
    return (this.symmetric ? 1 : 2) * this.statuses.count ** 2;
  }

  /** For each position, the chance that the player to throw wins. It is allocated only once the rules have been accepted. */
  get wins(): Float64Array {
    this.#wins ??= new Float64Array(this.count);
    return this.#wins;
  }

  indexOf({ seat, mine, theirs }: Position): number {
    const { count } = this.statuses;
    return ((this.symmetric ? 0 : seat) * count + mine) * count + theirs;
  }

  /** The chance that the player to throw wins. */
  chance(position: Position): number {
    return this.wins[this.indexOf(position)];
  }

  /** Sets a position's chance, and returns how far it has moved. */
  update(position: Position, value: number): number {
    const index = this.indexOf(position);
    const before = this.wins[index];
    this.wins[index] = asChance(value);
    return Math.abs(this.wins[index] - before);
  }

  /**
   * A guess at a position's entry in a table, from the three neighbours in which one player or both are a level higher.
   * A pass has solved those already. At the highest level there are fewer neighbours, or none.
   */
  extrapolate(table: Float64Array, { seat, mine, theirs }: Position): number | undefined {
    const { count, streaks: up } = this.statuses;
    const at = (first: number, second: number): number | undefined =>
      Math.max(first, second) < count ? table[this.indexOf({ seat, mine: first, theirs: second })] : undefined;
    const [mineUp, theirsUp, bothUp] = [at(mine + up, theirs), at(mine, theirs + up), at(mine + up, theirs + up)];
    return bothUp === undefined ? (mineUp ?? theirsUp) : (mineUp as number) + (theirsUp as number) - bothUp;
  }

  /** What a bust is worth to the player to throw. */
  bustValue(position: Position, firstThrow: boolean): number {
    return 1 - this.chance(afterTurn(position, this.statuses.afterBust(position.mine, firstThrow)));
  }

  /** The steps that a last turn must make. A score must be beaten, not equalled. An exact target can only be reached. */
  neededToBeat(leader: number, { score, opened }: Level): number {
    return this.rules.exactTarget ? this.goal - score : Math.max(leader - score + 1, this.#leastBank(opened));
  }

  /** A turn's rows count the player's score and the turn's points together, so all turns against one status share rows. */
  #rowOf(score: number): number {
    return score - this.statuses.lowest;
  }

  /** The row at which a position's turn starts. */
  startRow({ mine }: Position): number {
    return this.#rowOf(this.statuses.levelOf(mine).score);
  }

  /** The grid for a turn goes up to where more points make no difference. It does not depend on `position.mine`. */
  extentOf({ seat, theirs }: Position, safeLead = this.lastTurn?.top ?? 0): Extent {
    if (this.rules.exactTarget) return { top: this.#rowOf(this.goal), exact: true };
    const safe = this.#isAnswered(seat) ? this.statuses.levelOf(theirs).score + safeLead : 0;
    return { top: this.#rowOf(Math.max(this.goal + this.#leastBank(false), safe)) };
  }

  /** The chance to win after banking at each row. It does not depend on `position.mine`. */
  bankValues(position: Position): Stakes["bank"] {
    const { goal, statuses, wins } = this;
    const lastTurn = this.#isAnswered(position.seat) ? this.lastTurn : undefined;
    const other = statuses.levelOf(position.theirs);
    const replies = this.indexOf(afterTurn(position, 0));
    return (row) => {
      const score = row + statuses.lowest;
      if (score < goal) return 1 - wins[replies + statuses.afterBank(score)];
      return lastTurn ? 1 - lastTurn.chance(this.neededToBeat(score, other)) : 1;
    };
  }

  /** The stakes of a position's turn, given its `bankValues` and the value of a bust that comes after a keep. */
  stakesOf(position: Position, bank: Stakes["bank"], bust: number): Stakes {
    const firstBank = this.startRow(position) + this.#leastBank(this.statuses.levelOf(position.mine).opened);
    return winStakes(bank, firstBank, bust, this.#wipeValue(position, bust));
  }

  #wipeValue(position: Position, bust: number): number {
    if (!this.rules.fourTwosWipe) return 0;
    const wiped = this.statuses.afterWipe(position.mine);
    return wiped === position.mine ? bust : 1 - this.chance(afterTurn(position, wiped));
  }
}

/** Rounding and extrapolation can take a chance slightly outside 0 to 1. */
export function asChance(value: number): number {
  return clamp(value, 0, 1);
}
