// The policy that makes a turn worth the most points on average, whatever the scores are.

import { copyJson } from "../../base/json.js";
import { object, validate } from "../../base/schema.js";
import { checkedRules, type RuleLayer } from "../../dix-mille/playable.js";
import type { DixMilleRules } from "../../dix-mille/rules.js";
import type { DixMilleState } from "../../dix-mille/types.js";
import { bustCounts, leastBank } from "../../dix-mille/variations.js";
import { type Adviser, adviseBy, checkSameDice, type NextThrow, type Valuer } from "../advice.js";
import { checkWork, type ProgressOptions, progressField } from "../progress.js";
import { inForce, rulesThat } from "../treatment.js";
import { BOTH_TRIES } from "../turn/recurrence.js";
import { findRoot } from "./root.js";
import { TurnGrids } from "./turn-grids.js";

/**
 * The policy that makes a turn worth most.
 *
 * @category Solvers
 */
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

/** The value of a throw to a player whose next counted bust costs `cost`. */
function rollValue(grids: TurnGrids, opened: boolean, cost: number, next: NextThrow): number {
  const { rules } = grids.graph;
  const terms = { least: leastBank(rules, opened), bustCost: bustCounts(rules, false) ? cost : 0 };
  const fine = next.first && !next.points ? (rules.firstThrowPenalty ?? 0) : 0;
  return grids.throwValue(terms, next, fine + (bustCounts(rules, next.first) ? cost : 0));
}

function startOf(rules: DixMilleRules): NextThrow {
  return { points: 0, loneDice: 0, toRoll: rules.dice, first: true, tries: BOTH_TRIES };
}

/**
 * The long-run average of a turn, and what a counted bust costs at each streak. The third costs the penalty, and each
 * earlier one costs as much as the turn after it falls short of the average.
 */
function solveStreaks(rules: DixMilleRules, grids: TurnGrids): { average: number; bustCosts: number[] } {
  const turn = (cost: number): number => rollValue(grids, true, cost, startOf(rules));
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
  grids: TurnGrids,
  { onProgress }: ProgressOptions,
): ReturnType<typeof solveStreaks> {
  // The work, in lengths of the first grid. That grid and its double make 3, which is rounded up. Where any bust counts,
  // each secant step needs three new grids that may be doubled several times, and 600 is a generous guess at the total.
  const lengths = bustCounts(rules, false) ? 600 : 4;
  const { layout, top } = grids.plan(leastBank(rules, true), startOf(rules), 0);
  const total = lengths * top;
  checkWork("solveTurn", bustCounts(rules, false) ? "rules.threeBustPenalty" : "rules", total * layout.rowCost, 0);
  let done = 0;
  grids.onRows = (rows) => {
    done = Math.min(done + rows, total - 1);
    onProgress?.({ done, total });
  };
  const solved = solveStreaks(rules, grids);
  grids.onRows = undefined;
  onProgress?.({ done: total, total });
  return solved;
}

/**
 * As with the rules alone, and reports its progress.
 *
 * @category Solvers
 */
export function solveTurn(rules: RuleLayer | undefined, options: ProgressOptions): TurnSolution;
/**
 * The policy that makes a turn worth most on average, scores aside. Rules that would take over ten minutes or 1 GiB, as
 * when over 4,194,304 turn totals matter, throw `UNSUPPORTED_RULES`.
 *
 * @category Solvers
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
  const grids = new TurnGrids(resolved);
  const safe = grids.graph.safeCups();
  const rollsForEver = safe.has(0);
  if (rollsForEver) options.onProgress?.({ done: 1, total: 1 });
  const { average, bustCosts } = rollsForEver
    ? { average: Infinity, bustCosts: [] }
    : solveInTime(resolved, grids, options);

  function valuerFor(state: DixMilleState): Valuer {
    const actor = state.players[state.seat];
    checkSameDice(resolved, actor, state.rules);
    // Where rolling for ever is best, a move that keeps it safe has no bound, and any other is given the points in hand.
    const endless = (next: NextThrow): number => (safe.has(grids.graph.cupOf(next)) ? Infinity : next.points);
    return {
      choosesDice: grids.graph.choosesDice,
      bank: ({ points }) => points,
      roll: rollsForEver ? endless : (next) => rollValue(grids, actor.opened, bustCosts[actor.bustStreak], next),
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
