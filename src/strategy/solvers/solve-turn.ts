// The best average turn, worked backward from a total so high that what lies past it no longer matters.

import { refuseField } from "../../base/errors.js";
import { copyJson } from "../../base/json.js";
import { object, validate } from "../../base/schema.js";
import { checkedRules, type RuleLayer } from "../../dix-mille/playable.js";
import type { DixMilleRules } from "../../dix-mille/rules.js";
import type { DixMilleState } from "../../dix-mille/types.js";
import { bonusFor, bustCounts, leastBank } from "../../dix-mille/variations.js";
import { type Adviser, adviseBy, checkSameDice, type NextThrow, type Spot, type Valuer } from "../advice.js";
import { checkWork, type ProgressOptions, progressField } from "../progress.js";
import { inForce, rulesThat } from "../treatment.js";
import { exactGraph, stepOf, type TurnGraph } from "../turn/graph.js";
import { TurnLayout } from "../turn/layout.js";
import { Sweep, toWin } from "../turn/sweep.js";
import { findRoot } from "./root.js";

/** The policy that makes a turn worth most. */
export interface TurnSolution extends Adviser {
  /** A turn's average for a player who has opened; with `threeBustPenalty`, over the long run. `Infinity` if `rollsForEver`. */
  readonly expectedPoints: number;
  /** Whether a player need never risk a bust, so that rolling for ever is best. The bot then never banks. */
  readonly rollsForEver: boolean;
  /**
   * The rules in force that reach outside one turn, and are left out. Four 2s and `instant` do end the turn, but what they
   * do to the game is not counted; six alike are scored by the table; `advise` respects `opening` and values an offer to inherit.
   */
  readonly ignoredRules: (keyof DixMilleRules)[];
}

/** The most rows in a table, over all its layers, and the most cells that the tables of one solution hold together. */
const MOST_ROWS = 4_194_304;
const MOST_CELLS = 40e6;
/** A table is done when doubling it changes its first value by less than this part. */
const SETTLED = 1e-10;
/** How many layers of lone dice each doubling adds. */
const LAYERS = 4;
/** Two least banks by three streaks, and a few spots past the end of those. */
const KEPT_TABLES = 8;

/** What a turn is played for, beside its points. */
interface Terms {
  readonly least: number;
  /** What a bust after a keep costs. */
  readonly bustCost: number;
}

/** Values from a first spot on, up to the row `trusted`, which is far enough from the table's end. */
interface Table extends Terms {
  readonly first: Spot;
  readonly sweep: Sweep;
  readonly trusted: number;
}

/** Tables for one set of rules, solved when first needed. */
class Tables {
  readonly graph: TurnGraph;
  /** Called with each batch of rows that has been worked out. */
  onRows: ((rows: number) => void) | undefined;
  readonly #step: number;
  readonly #layouts = new Map<string, TurnLayout>();
  #kept: Table[] = [];

  constructor(rules: DixMilleRules) {
    this.#step = stepOf(rules);
    this.graph = exactGraph({ ...rules, sixAlikeWins: false, exactTarget: false }, this.#step, MOST_ROWS);
  }

  /** The layout and the rows of a table that has been doubled so many times. One that is too large is refused. */
  plan(least: number, first: Spot, doublings: number): { layout: TurnLayout; trusted: number; top: number } {
    const { rules, cups, longest } = this.graph;
    const layers = rules.lastDieBonus ? LAYERS * (doublings + 1) : 1;
    const half = (longest + bonusFor(rules, 1, first.loneDice) / this.#step) * 2 ** doublings;
    const trusted = Math.max(Math.ceil((least - first.points) / this.#step), 0) + half;
    const rows = (trusted + half + longest) * layers;
    if (rows > MOST_ROWS || rows * cups.length > MOST_CELLS) {
      const problem = `need over ${MOST_ROWS} turn totals in steps of ${this.#step}: use rounder or smaller points`;
      refuseField("UNSUPPORTED_RULES", "rules", problem, { max: MOST_ROWS });
    }
    const key = `${layers},${first.loneDice}`;
    if (this.#layouts.size > 4 * KEPT_TABLES) this.#layouts.clear();
    const layout = this.#layouts.get(key) ?? new TurnLayout(this.graph, layers, first.loneDice);
    this.#layouts.set(key, layout);
    return { layout, trusted, top: trusted + half };
  }

  /** A table that is long enough: doubling it has stopped making a difference. */
  #solve(terms: Terms, first: Spot): Table {
    const step = this.#step;
    const bank = (row: number): number => first.points + row * step;
    const firstBank = Math.ceil((terms.least - first.points) / step);
    const stakes = { ...toWin(bank, firstBank, -terms.bustCost, 0), loseTurn: 0, win: 0 };
    for (let doublings = 0, before = Infinity; ; doublings++) {
      const { layout, trusted, top } = this.plan(terms.least, first, doublings);
      const sweep = new Sweep(layout, top);
      const batch = Math.ceil(1e7 / layout.cost);
      for (let row = sweep.begin(stakes); row > 0; row--) {
        sweep.fill(row);
        if ((row - 1) % batch === 0) this.onRows?.(Math.min(batch, top));
      }
      const value = sweep.roll(0, 0, stakes.bust);
      if (Math.abs(value - before) <= SETTLED * (Math.abs(value) + step)) return { ...terms, first, sweep, trusted };
      before = value;
    }
  }

  /** The value of a throw, when a bust on this very throw costs `costNow`. */
  roll(terms: Terms, next: NextThrow, costNow: number): number {
    const rowIn = ({ first }: Table): number => (next.points - first.points) / this.#step;
    const covers = (table: Table): boolean => {
      const [row, layer] = [rowIn(table), next.loneDice - table.first.loneDice];
      const within = Number.isInteger(row) && row >= 0 && row <= table.trusted && layer >= 0 && layer < LAYERS;
      return within && table.least === terms.least && table.bustCost === terms.bustCost;
    };
    const table = this.#kept.find(covers) ?? this.#solve(terms, next);
    let cells = 0;
    const fits = ({ sweep }: Table, i: number): boolean => {
      cells += sweep.values.length;
      return i === 0 || (i < KEPT_TABLES && cells <= MOST_CELLS);
    };
    this.#kept = [table, ...this.#kept.filter((other) => other !== table)].filter(fits);
    return table.sweep.roll(rowIn(table), table.sweep.layout.nodeOf(next), -costNow, next.tries);
  }
}

/** The value of a throw to a player whose next counted bust costs `cost`. */
function rollValue(tables: Tables, opened: boolean, cost: number, next: NextThrow): number {
  const { rules } = tables.graph;
  const terms = { least: leastBank(rules, opened), bustCost: bustCounts(rules, false) ? cost : 0 };
  const fine = next.first && !next.points ? (rules.firstThrowPenalty ?? 0) : 0;
  return tables.roll(terms, next, fine + (bustCounts(rules, next.first) ? cost : 0));
}

function startOf(rules: DixMilleRules): NextThrow {
  return { points: 0, loneDice: 0, toRoll: rules.dice, first: true, tries: 2 };
}

/**
 * The long-run average of a turn, and what a counted bust costs at each streak. The third costs the penalty, and each
 * earlier one costs as much as the turn after it falls short of the average.
 */
function solveStreaks(rules: DixMilleRules, tables: Tables): { average: number; bustCosts: number[] } {
  const turn = (cost: number): number => rollValue(tables, true, cost, startOf(rules));
  const penalty = rules.threeBustPenalty;
  const free = turn(0);
  if (!penalty) return { average: free, bustCosts: [0, 0, 0] };
  const third = turn(penalty);
  const costsFor = (average: number): number[] => [average - turn(average - third), average - third, penalty];
  const search = { low: third, high: free, guess: { at: free, slope: -1 }, tolerance: 1e-9 * (1 + free - third) };
  const average = findRoot((guess) => turn(costsFor(guess)[0]) - guess, search).at;
  return { average, bustCosts: costsFor(average) };
}

/** Solves the streaks within the time allowed, and reports progress in rows against the most that there could be. */
function solveInTime(
  rules: DixMilleRules,
  tables: Tables,
  { onProgress }: ProgressOptions,
): ReturnType<typeof solveStreaks> {
  // Each table is doubled several times. Where any bust counts, each step toward the average takes three new ones.
  const sweeps = bustCounts(rules, false) ? 600 : 4;
  const { layout, top } = tables.plan(leastBank(rules, true), startOf(rules), 0);
  const total = sweeps * top;
  checkWork("solveTurn", bustCounts(rules, false) ? "rules.threeBustPenalty" : "rules", total * layout.cost, 0);
  let done = 0;
  tables.onRows = (rows) => {
    done = Math.min(done + rows, total - 1);
    onProgress?.({ done, total });
  };
  const solved = solveStreaks(rules, tables);
  tables.onRows = undefined;
  onProgress?.({ done: total, total });
  return solved;
}

/** As with the rules alone, and reports its progress. */
export function solveTurn(rules: RuleLayer | undefined, options: ProgressOptions): TurnSolution;
/**
 * The policy that makes a turn worth most on average, scores aside. Rules that would take over ten minutes or 1 GiB, as
 * when over 4,194,304 turn totals matter, throw `UNSUPPORTED_RULES`.
 */
export function solveTurn(rules?: RuleLayer): TurnSolution;
export function solveTurn(rules?: RuleLayer, given?: ProgressOptions): TurnSolution {
  const resolved = checkedRules(rules);
  // `list.map(solveTurn)` passes an index.
  const options = validate(
    object(progressField()),
    typeof given === "number" ? {} : (given ?? {}),
    "INVALID_SETUP",
    "options",
  );
  const tables = new Tables(resolved);
  const safe = tables.graph.safeCups();
  const rollsForEver = safe.has(0);
  if (rollsForEver) options.onProgress?.({ done: 1, total: 1 });
  const { average, bustCosts } = rollsForEver
    ? { average: Infinity, bustCosts: [] }
    : solveInTime(resolved, tables, options);

  function valuerFor(state: DixMilleState): Valuer {
    const actor = state.players[state.seat];
    checkSameDice(resolved, actor, state.rules);
    // Where rolling for ever is best, a move that keeps it safe has no bound, and any other is given the points in hand.
    const endless = (next: NextThrow): number => (safe.has(tables.graph.cupOf(next)) ? Infinity : next.points);
    return {
      bank: ({ points }) => points,
      roll: rollsForEver ? endless : (next) => rollValue(tables, actor.opened, bustCosts[actor.bustStreak], next),
    };
  }

  return {
    rules: copyJson(resolved),
    expectedPoints: average,
    rollsForEver,
    ignoredRules: inForce(resolved, rulesThat("solveTurn", "ignored", "partly")),
    ...adviseBy(resolved, rulesThat("solveTurn", "solved", "partly"), valuerFor),
  };
}
