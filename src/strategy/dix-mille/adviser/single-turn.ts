// What one turn with a set of dice can do, whatever the scores are.

import { type Die, facesOf } from "../../../dice/special.js";
import type { DixMilleRules } from "../../../dix-mille/rules.js";
import { leastBank } from "../../../dix-mille/variations.js";
import { Falls } from "../turn/falls.js";
import { FULL_CUP, type TurnLayout } from "../turn/layout.js";
import { playOut, type TurnOdds } from "../turn/play-out.js";
import { allOrNothing, type SolvedTurn, TurnGrid } from "../turn/recurrence.js";
import { pointStakes } from "../turn/stakes.js";
import { Landings } from "./landings.js";
import { RealThrows } from "./real-throws.js";
import { mostRowsOf, roughLayout } from "./rough-turn.js";
import { FULL_THROWS } from "./tuning.js";

export class SingleTurn {
  readonly rules: DixMilleRules;
  /** The points in a row. */
  readonly unit: number;
  readonly layout: TurnLayout;
  /** For unlike dice that the layout has replaced by their average. */
  readonly realThrows: RealThrows | undefined;
  /** Under `exactTarget`, how hard each number of points is to make exactly. */
  readonly landings: Landings | undefined;
  /** The most rows that a grid for these dice may have. */
  readonly mostRows: number;
  /** The rows that a turn makes on average, when it is played for points. */
  readonly averageRows: number;
  /** About the chance that a turn which is played for nothing else wins at once. */
  readonly winsAtOnce: number;
  /** The chance that the first throw is a bust. */
  readonly firstThrowBust: number;
  readonly #forPoints: SolvedTurn;
  /** For each number of rows, the chance of banking that many in a turn that is played for nothing else. */
  readonly #reach: Float64Array;

  constructor(rules: DixMilleRules, dice: readonly Die[], unit: number) {
    this.rules = rules;
    this.unit = unit;
    this.layout = roughLayout(rules, dice, unit);
    const isBlended = !this.layout.graph.choosesDice && !new Falls(dice.map(facesOf)).allAlike;
    this.realThrows = isBlended ? new RealThrows(this.layout, dice) : undefined;
    this.landings = rules.exactTarget ? new Landings(rules, dice) : undefined;
    const top = mostRowsOf(this.layout);
    this.mostRows = top;
    const { win, bust } = this.layout.nodes[FULL_CUP].cup.endings;
    this.winsAtOnce = Math.min(FULL_THROWS * win, 1);
    this.firstThrowBust = bust;
    this.#forPoints = new TurnGrid(this.layout, { top }).solve(pointStakes((row) => row, this.leastRows(true), 0));
    this.averageRows = this.#forPoints.throwValue(0);
    const chase = allOrNothing(this.layout, top);
    this.#reach = Float64Array.from({ length: top + 1 }, (_, rows) => chase.throwValue(top - rows));
  }

  /** How a turn ends when it is played for points. */
  oddsForPoints(): TurnOdds {
    return playOut(this.#forPoints);
  }

  /** The least bank, in rows. */
  leastRows(opened: boolean): number {
    return Math.max(Math.ceil(leastBank(this.rules, opened) / this.unit), 1);
  }

  /** The best chance of banking at least so many rows. Past the grid there is only a win at once. */
  reach(rows: number, opened: boolean): number {
    const needed = Math.max(Math.ceil(rows), this.leastRows(opened));
    return needed <= this.mostRows ? this.#reach[needed] : this.winsAtOnce;
  }

  /** How many more points a turn makes on average if it starts from an offer of these points and this node's dice. */
  gainFromOffer(points: number, from: number): number {
    const node = this.layout.offeredFrom(from);
    const rows = points / this.unit;
    // Near the grid's top the values level off, so a large offer is valued as a smaller one, plus the rest if it survives.
    const row = Math.min(Math.round(rows), Math.floor(this.mostRows / 2));
    const inherited = this.#forPoints.throwValue(row, node) + (rows - row) * (1 - this.layout.bustChance(node));
    return Math.max(inherited - this.averageRows, 0) * this.unit;
  }
}
