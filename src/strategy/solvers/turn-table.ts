// The expected points of a turn, worked backward from a total so high that what lies past it no longer matters.

import { refuseField } from "../../base/errors.js";
import type { DixMilleRules } from "../../dix-mille/rules.js";
import { isLoneDie, loneDieBonus, mustRollOn } from "../../dix-mille/variations.js";
import { ROW } from "./choice-tree.js";
import type { ThrowModel } from "./throw-model.js";

/** The most rows in a table, over all its layers. */
export const MOST_TURN_ROWS = 4_194_304;
/** A table is done when doubling it changes its first value by less than this part. */
const SETTLED = 1e-10;
/** How many layers each doubling adds. */
const LAYERS = 4;

export interface TurnProblem {
  readonly rules: DixMilleRules;
  readonly model: ThrowModel;
  readonly step: number;
  readonly leastBank: number;
  /** What a bust after a keep costs, beyond the turn's points. */
  readonly bustCost: number;
}

/** A point in a turn. */
export interface Spot {
  readonly points: number;
  readonly loneDice: number;
}

/** Values from a first spot on. It has a layer for each further lone die, since each is worth more than the last. */
export class TurnTable {
  readonly #problem: TurnProblem;
  readonly #first: Spot;
  readonly #layers: Float64Array[];
  /** The last row that is far enough from the table's end to be trusted. */
  readonly #reach: number;

  constructor(problem: TurnProblem, first: Spot, doublings: number) {
    const { rules, model, step, leastBank } = problem;
    const layers = rules.lastDieBonus ? LAYERS * (doublings + 1) : 1;
    const bonusRows = (layer: number): number => loneDieBonus(rules, first.loneDice + layer) / step;
    const toBank = Math.max(Math.ceil((leastBank - first.points) / step), 0);
    const half = (model.longest + bonusRows(0)) * 2 ** doublings;
    const rows = toBank + 2 * half;
    const padded = rows + model.longest + bonusRows(layers);
    if (padded * layers > MOST_TURN_ROWS) {
      const problem = `need over ${MOST_TURN_ROWS} turn totals in steps of ${step}: use rounder or smaller points`;
      refuseField("UNSUPPORTED_RULES", "rules", problem, { max: MOST_TURN_ROWS });
    }
    this.#problem = problem;
    this.#first = first;
    this.#reach = toBank + half;
    this.#layers = Array.from({ length: layers }, () => new Float64Array(padded * ROW));
    for (let layer = layers - 1; layer >= 0; layer--) this.#fill(layer, rows, padded);
  }

  #fill(layer: number, rows: number, padded: number): void {
    const { rules, step, leastBank, bustCost } = this.#problem;
    const values = this.#layers[layer];
    for (let row = padded - 1; row >= 0; row--) {
      const points = this.#first.points + row * step;
      for (let toRoll = 1; toRoll <= rules.dice; toRoll++) {
        const bank = points < leastBank || mustRollOn(rules, toRoll) ? -Infinity : points;
        values[row * ROW + toRoll] = row < rows ? Math.max(bank, this.#roll(layer, row, toRoll, bustCost, 2)) : points;
      }
    }
  }

  #roll(layer: number, row: number, toRoll: number, bustCost: number, tries: number): number {
    const { rules, model, step } = this.#problem;
    const { bust, tree } = model.throws[toRoll];
    if (!isLoneDie(rules, toRoll)) return tree.bestKeeps(this.#layers[layer], row) - bust * bustCost;
    const next = this.#layers[layer + 1] ?? this.#layers[layer];
    const scored = tree.bestKeeps(next, row + loneDieBonus(rules, this.#first.loneDice + layer) / step);
    return scored + bust * (tries > 1 ? scored - bust * bustCost : -bustCost);
  }

  #rowOf({ points }: Spot): number {
    return (points - this.#first.points) / this.#problem.step;
  }

  covers(spot: Spot): boolean {
    const [row, layer] = [this.#rowOf(spot), spot.loneDice - this.#first.loneDice];
    return (
      Number.isInteger(row) &&
      row >= 0 &&
      row <= this.#reach &&
      layer >= 0 &&
      layer < Math.min(LAYERS, this.#layers.length)
    );
  }

  /** The value of throwing from a spot, with `tries` left if it is a lone die, when a bust now costs `bustCost`. */
  roll(spot: Spot, toRoll: number, bustCost: number, tries = 2): number {
    return this.#roll(spot.loneDice - this.#first.loneDice, this.#rowOf(spot), toRoll, bustCost, tries);
  }

  /** The value after a keep: the better of banking and throwing. */
  afterKeep(spot: Spot, toRoll: number): number {
    return this.#layers[spot.loneDice - this.#first.loneDice][this.#rowOf(spot) * ROW + toRoll];
  }
}

/** A table that is long enough: doubling it has stopped making a difference. */
export function solveFrom(problem: TurnProblem, first: Spot): TurnTable {
  let before = Infinity;
  for (let doublings = 0; ; doublings++) {
    const table = new TurnTable(problem, first, doublings);
    const value = table.roll(first, problem.rules.dice, problem.bustCost);
    if (Math.abs(value - before) <= SETTLED * (Math.abs(value) + problem.step)) return table;
    before = value;
  }
}
