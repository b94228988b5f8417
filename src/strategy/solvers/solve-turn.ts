import { copyJson } from "../../base/json.js";
import { checkedRules } from "../../dix-mille/playable.js";
import type { DixMilleOptions, DixMilleRules } from "../../dix-mille/rules.js";
import type { DixMillePlayer, DixMilleView } from "../../dix-mille/types.js";
import { bustCounts, isLoneDie, leastBank, loneDieBonus } from "../../dix-mille/variations.js";
import { rulesThat } from "../treatment.js";
import { type Adviser, createAdviser, type Valuer } from "./advice.js";
import { findRoot } from "./root.js";
import { safeCounts, stepOf, type ThrowModel, throwModel } from "./throw-model.js";
import { MOST_TURN_ROWS, type Spot, solveFrom, type TurnTable } from "./turn-table.js";

/** The policy that makes a turn worth most. */
export interface TurnSolution extends Adviser {
  /** A turn's average for a player who has opened; with `threeBustPenalty`, over the long run. `Infinity` if `rollsForEver`. */
  readonly expectedPoints: number;
  /** Whether a player need never risk a bust, so that rolling for ever is best. The bot then never banks. */
  readonly rollsForEver: boolean;
  /**
   * The rules in force that reach outside one turn, and are left out. Four 2s do end the turn, but the score that they
   * wipe is not counted; six alike are scored by the table; `advise` respects `opening` and values an offer to inherit.
   */
  readonly ignoredRules: (keyof DixMilleRules)[];
}

const START: Spot = { points: 0, loneDice: 0 };
/** Two least banks by three streaks, and a few spots past the end of those. */
const KEPT_TABLES = 8;

/** Tables for one set of rules, solved when first needed. */
type Tables = (leastBank: number, bustCost: number, spot: Spot) => TurnTable;

function createTables(rules: DixMilleRules, model: ThrowModel, step: number): Tables {
  let kept: { leastBank: number; bustCost: number; table: TurnTable }[] = [];
  return (leastBank, cost, spot) => {
    const bustCost = bustCounts(rules, false) ? cost : 0;
    const found = kept.find(
      (entry) => entry.leastBank === leastBank && entry.bustCost === bustCost && entry.table.covers(spot),
    );
    const entry = found ?? { leastBank, bustCost, table: solveFrom({ rules, model, step, leastBank, bustCost }, spot) };
    kept = [entry, ...kept.filter((other) => other !== entry)].slice(0, KEPT_TABLES);
    return entry.table;
  };
}

/**
 * The long-run average of a turn, and what a counted bust costs at each streak. The third costs the penalty, and each
 * earlier one costs as much as the turn after it falls short of the average.
 */
function solveStreaks(rules: DixMilleRules, tables: Tables): { average: number; bustCosts: number[] } {
  const turn = (cost: number): number => tables(leastBank(rules, true), cost, START).roll(START, rules.dice, cost);
  const penalty = rules.threeBustPenalty;
  const free = turn(0);
  if (!penalty) return { average: free, bustCosts: [0, 0, 0] };
  const third = turn(penalty);
  const costsFor = (average: number): number[] => [average - turn(average - third), average - third, penalty];
  const search = { low: third, high: free, guess: { at: free, slope: -1 }, tolerance: 1e-9 * (1 + free - third) };
  const average = findRoot((guess) => turn(costsFor(guess)[0]) - guess, search).at;
  return { average, bustCosts: costsFor(average) };
}

function finiteValuer(
  rules: DixMilleRules,
  tables: Tables,
  cost: number,
  view: DixMilleView,
  actor: DixMillePlayer,
): Valuer {
  const { turn, loneDice, phase } = view;
  const tableAt = (spot: Spot): TurnTable => tables(leastBank(rules, actor.opened), cost, spot);
  return {
    bank: () => turn.points,
    roll({ points, toRoll }) {
      const spot = { points, loneDice };
      return tableAt(spot).roll(
        spot,
        toRoll,
        bustCounts(rules, !turn.kept.length) ? cost : 0,
        phase === "retry" ? 1 : 2,
      );
    },
    keep({ points, toRoll }) {
      const lone = isLoneDie(rules, turn.toRoll);
      const spot = {
        points: turn.points + points + (lone ? loneDieBonus(rules, loneDice) : 0),
        loneDice: loneDice + Number(lone),
      };
      return tableAt(spot).afterKeep(spot, toRoll);
    },
  };
}

/** Where rolling for ever is best, a move that keeps it safe has no bound, and any other is given the points in hand. */
function endlessValuer(safe: ReadonlySet<number>, { turn }: DixMilleView): Valuer {
  return {
    bank: () => turn.points,
    roll: ({ points, toRoll }) => (safe.has(toRoll) ? Infinity : points),
    keep: ({ points, toRoll }) => (safe.has(toRoll) ? Infinity : turn.points + points),
  };
}

/**
 * The policy that makes a turn worth most on average, scores aside. Rules whose points have so small a common divisor
 * that over 4,194,304 turn totals matter throw `UNSUPPORTED_RULES`.
 */
export function solveTurn(rules?: DixMilleOptions): TurnSolution {
  const resolved = checkedRules(rules);
  const step = stepOf(resolved);
  const model = throwModel(resolved, step, MOST_TURN_ROWS, true);
  const safe = safeCounts(model);
  const rollsForEver = safe.has(resolved.dice);
  const tables = createTables(resolved, model, step);
  const { average, bustCosts } = rollsForEver ? { average: Infinity, bustCosts: [] } : solveStreaks(resolved, tables);

  return {
    rules: copyJson(resolved),
    expectedPoints: average,
    rollsForEver,
    ignoredRules: rulesThat("solveTurn", "ignored", "partly").filter((key) => resolved[key]),
    ...createAdviser(resolved, rulesThat("solveTurn", "solved", "partly"), (view, actor) =>
      rollsForEver
        ? endlessValuer(safe, view)
        : finiteValuer(resolved, tables, bustCosts[actor.bustStreak], view, actor),
    ),
  };
}
