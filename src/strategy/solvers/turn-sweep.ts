// The chance to win from each point of one turn, given what banking and busting lead to.

import type { DixMilleRules } from "../../dix-mille/rules.js";
import { mustRollOn } from "../../dix-mille/variations.js";
import { ROW } from "./choice-tree.js";
import { type ThrowModel, type Throws, throwModel } from "./throw-model.js";

/** A chance of losing below this counts as none. */
export const NEGLIGIBLE = 1e-9;

/** What is at stake in a turn. Rows count the turn's points in steps. */
export interface TurnStakes {
  /** The chance to win after banking at a row. */
  bank(row: number): number;
  /** The chance to win after a bust. */
  readonly bust: number;
  /** The first row at which banking is allowed. */
  readonly firstBank: number;
  /** A row, no lower than `firstBank`, from which `bank` never falls and in the end reaches 1. */
  readonly rising: number;
}

/** The chance of getting from forced hot dice to a keep that may be banked. */
function escapeChance({ choices }: Throws, allDice: number): number {
  let free = 0;
  let again = 0;
  for (const { chance, moves } of choices) {
    if (moves.every((move) => move % ROW === allDice)) again += chance;
    else free += chance;
  }
  return free / (1 - again);
}

export class TurnSweep {
  readonly #rules: DixMilleRules;
  readonly #pruned: ThrowModel;
  readonly #whole: ThrowModel;
  /** The lowest chance of a bust, which tells from where banking is surely right. 0 where it may be barred. */
  readonly #leastRisk: number;
  readonly #escape: number;
  #values = new Float64Array(0);
  #bust = 0;
  /** The last row that `roll` can start from. */
  top = 0;

  /** A keep that gains `mostRows` must be as good as any larger one. */
  constructor(rules: DixMilleRules, step: number, mostRows: number) {
    this.#rules = rules;
    this.#pruned = throwModel(rules, step, mostRows, true);
    this.#whole = throwModel(rules, step, mostRows, false);
    const { throws } = this.#pruned;
    this.#leastRisk = mustRollOn(rules, rules.dice) ? 0 : Math.min(...throws.map(({ bust }) => bust));
    this.#escape = escapeChance(throws[rules.dice], rules.dice);
  }

  /** Works out the turn, and returns the chance to win at its start. */
  solve(stakes: TurnStakes): number {
    const { bust } = stakes;
    // Even a throw that won for sure unless it bust would be no better than a bank with this little to lose.
    const settled = 1 - Math.max(this.#leastRisk * (1 - bust), NEGLIGIBLE);
    let top = stakes.rising;
    while (stakes.bank(top) < settled) top++;
    const rows = top + this.#pruned.longest + 1;
    if (this.#values.length < rows * ROW) this.#values = new Float64Array(2 * rows * ROW);
    this.top = top;
    this.#bust = bust;
    for (let row = top; row < rows; row++) this.#fillSettled(row, stakes.bank(row));

    let model = this.#pruned;
    let above = 1;
    for (let row = top - 1; row > 0; row--) {
      const bank = row < stakes.firstBank ? -Infinity : stakes.bank(row);
      this.#fill(model, row, bank);
      // Reaching the target can be worse than stopping short of it. Below such a row, the lesser keeps count too.
      if (bank > above + NEGLIGIBLE) model = this.#whole;
      above = bank;
    }
    return this.roll(0, this.#rules.dice);
  }

  #fillSettled(row: number, bank: number): void {
    const rules = this.#rules;
    for (let toRoll = 1; toRoll <= rules.dice; toRoll++) {
      this.#values[row * ROW + toRoll] = mustRollOn(rules, toRoll)
        ? this.#bust + this.#escape * (bank - this.#bust)
        : bank;
    }
  }

  #fill(model: ThrowModel, row: number, banked: number): void {
    const rules = this.#rules;
    const values = this.#values;
    for (let toRoll = 1; toRoll <= rules.dice; toRoll++) {
      const throws = model.throws[toRoll];
      const bank = mustRollOn(rules, toRoll) ? -Infinity : banked;
      const busted = throws.bust * this.#bust;
      const hopeless = bank >= busted + 1 - throws.bust;
      values[row * ROW + toRoll] = hopeless ? bank : Math.max(bank, busted + throws.tree.bestKeeps(values, row));
    }
  }

  /** In the turn last solved, the chance to win by throwing so many dice from a row up to `top`. */
  roll(row: number, toRoll: number): number {
    const throws = this.#whole.throws[toRoll];
    return throws.bust * this.#bust + throws.tree.bestKeeps(this.#values, row);
  }

  /** In the turn last solved, the chance to win after a keep from a row up to `top` that gains so many rows. */
  afterKeep(row: number, gain: number, toRoll: number): number {
    return this.#values[(row + Math.min(gain, this.#pruned.longest)) * ROW + toRoll];
  }
}
