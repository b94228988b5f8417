// The grids behind `solveTurn`. A turn's points have no upper limit, so a grid is doubled in length until what lies past
// its top no longer makes a difference.

import { BoundedCache } from "../../../base/cache.js";
import { refuseField } from "../../../base/errors.js";
import type { DixMilleRules } from "../../../dix-mille/rules.js";
import { bonusFor } from "../../../dix-mille/variations.js";
import { BRANCHES_PER_REPORT, checkWork } from "../../progress.js";
import type { NextThrow } from "../advice.js";
import { exactGraph } from "../turn/exact-graph.js";
import { stepOf, type TurnGraph } from "../turn/graph.js";
import { TurnLayout } from "../turn/layout.js";
import { SolvedTurn, TurnGrid } from "../turn/recurrence.js";
import { pointStakes } from "../turn/stakes.js";

/** The most rows in a grid, counting each layer of lone dice apart. */
const MOST_ROWS = 4_194_304;
/** The most cells in one grid, and in all those that are cached: 320 MB. */
const MOST_CELLS = 40e6;
/**
 * A grid is long enough when doubling it changed its first value by less than this fraction. That change is the error of
 * the shorter grid. The error falls exponentially with the length, so the doubled grid's is far smaller.
 */
const SETTLED = 1e-8;
/** How many layers of lone dice each doubling adds. */
const LAYERS = 4;
/** Advice draws on two least banks times three streaks, and now and then on a turn that has outrun those grids. */
const CACHED_GRIDS = 8;

/** What a turn is played for, beside its points. */
export interface Terms {
  /** The least bank, in points. */
  readonly least: number;
  /** What a bust after a keep costs, in points. */
  readonly bustCost: number;
}

/** The points and the number of lone dice that a grid's first row and first layer stand for. */
interface Origin {
  readonly points: number;
  readonly loneDice: number;
}

/** Grids for one set of rules, solved when first needed. */
export class TurnGrids {
  readonly graph: TurnGraph;
  /** Called with the number of rows in each batch that has been filled. */
  onRows: ((rows: number) => void) | undefined;
  readonly #step: number;
  readonly #layouts = new BoundedCache<string, TurnLayout>(4 * CACHED_GRIDS);
  readonly #solved = new BoundedCache<string, SolvedTurn>(MOST_CELLS, ({ grid }) =>
    Math.max(grid.values.length, MOST_CELLS / CACHED_GRIDS),
  );

  constructor(rules: DixMilleRules, whileBuilding?: () => void) {
    this.#step = stepOf(rules);
    this.graph = exactGraph({ ...rules, sixAlikeWins: false, exactTarget: false }, this.#step, MOST_ROWS, {
      whileBuilding,
    });
  }

  /** The expected points of a throw, when a bust on this very throw costs `costNow`. */
  throwValue(terms: Terms, next: NextThrow, costNow: number): number {
    const origin = this.#originFor(terms, next);
    const key = [terms.least, terms.bustCost, origin.points, origin.loneDice].join();
    const turn = this.#solved.get(key, () => this.#solve(terms, origin));
    const row = (next.points - origin.points) / this.#step;
    return turn.throwValue(row, turn.grid.layout.nodeOf(next), -costNow, next.tries);
  }

  /**
   * A grid is doubled at least once, so its values are good for twice the longest keep past the least bank. Most throws
   * are within that range of 0. The rest are served by grids that start at multiples of it.
   */
  #originFor({ least }: Terms, { points, loneDice }: NextThrow): Origin {
    const range = 2 * this.graph.longest * this.#step;
    // Points that were inherited from a turn which was entered by hand may lie between two steps.
    const offset = points < least + range ? points % this.#step : points - (points % range) + (points % this.#step);
    return { points: offset, loneDice: loneDice - (loneDice % LAYERS) };
  }

  /** The layout and the top row of a grid that has been doubled so many times. One that is too large is refused. */
  plan(least: number, origin: Origin, doublings: number): { layout: TurnLayout; top: number } {
    const { rules, cups, longest } = this.graph;
    const layers = rules.lastDieBonus ? LAYERS * (doublings + 1) : 1;
    const longestKeep = longest + bonusFor(rules, 1, origin.loneDice) / this.#step;
    const top = Math.max(Math.ceil((least - origin.points) / this.#step), 0) + 2 * longestKeep * 2 ** doublings;
    const rows = (top + longest) * layers;
    if (rows > MOST_ROWS || rows * cups.length > MOST_CELLS) {
      const problem = `need over ${MOST_ROWS} turn totals in steps of ${this.#step}: use rounder or smaller points`;
      refuseField("UNSUPPORTED_RULES", "rules", problem, { max: MOST_ROWS });
    }
    const key = [layers, origin.loneDice].join();
    return { layout: this.#layouts.get(key, () => new TurnLayout(this.graph, layers, origin.loneDice)), top };
  }

  #solve({ least, bustCost }: Terms, origin: Origin): SolvedTurn {
    const step = this.#step;
    const stakes = pointStakes(
      (row) => origin.points + row * step,
      Math.ceil((least - origin.points) / step),
      -bustCost,
    );
    let before = Infinity;
    for (let doublings = 0; ; doublings++) {
      const { layout, top } = this.plan(least, origin, doublings);
      checkWork("solveTurn", "rules", top * layout.rowCost, 0);
      const grid = new TurnGrid(layout, { top });
      const batch = Math.ceil(BRANCHES_PER_REPORT / layout.rowCost);
      for (let row = top; row > 0; row--) {
        grid.fillRow(row, stakes);
        if ((row - 1) % batch === 0) this.onRows?.(Math.min(batch, top));
      }
      const turn = new SolvedTurn(grid, stakes);
      const value = turn.throwValue(0);
      if (Math.abs(value - before) <= SETTLED * (Math.abs(value) + step)) return turn;
      before = value;
    }
  }
}
