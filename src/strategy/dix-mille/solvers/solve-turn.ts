// The policy that makes a turn worth the most points on average, whatever the scores are.

import { copyJson } from "../../../base/json.js";
import { object, validate } from "../../../base/schema.js";
import { checkedRules } from "../../../dix-mille/playable.js";
import type { DixMilleRules, RuleLayer } from "../../../dix-mille/rules.js";
import type { DixMilleState } from "../../../dix-mille/types.js";
import { bustCounts, leastBank } from "../../../dix-mille/variations.js";
import { checkWork, type ProgressOptions, progressField } from "../../progress.js";
import { type Adviser, adviseBy, checkNoVariant, checkSameDice, type NextThrow, type Valuer } from "../advice.js";
import { inForce, rulesThat } from "../treatment.js";
import { checkDice } from "../turn/exact-graph.js";
import { BOTH_TRIES } from "../turn/recurrence.js";
import { findRoot } from "./root.js";
import { TurnGrids } from "./turn-grids.js";

/**
 * The strategy that earns the most points per turn, as {@link solveTurn} returns it. The values in its advice are
 * expected points, not chances to win.
 *
 * @category Solvers
 */
export interface TurnSolution extends Adviser {
  /**
   * The average points per turn for a player who has already made their opening bank. With `threeBustPenalty`, it is
   * the average over many turns, including the penalties. It is `Infinity` if `rollsForEver` is true.
   */
  readonly expectedPoints: number;
  /** Whether the rules let a player keep throwing with no risk of a bust. If so, the bot never banks. */
  readonly rollsForEver: boolean;
  /**
   * The rules in use that the solution does not fully account for, because their effects reach beyond one turn.
   *
   * Some of them are partly accounted for. A throw that triggers `fourTwosWipe` or `instant` ends the turn, but its
   * effect on the game is not counted. Under `sixAlikeWins`, six alike get their points from the scoring table.
   * `advise` respects `opening`, and gives a value to an offer to inherit.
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
 * Computes the strategy that earns the most points per turn of Dix Mille on average. The returned solution gives advice
 * and has a bot.
 *
 * The strategy ignores the players' scores, so it is not the one that wins most often. For that, use
 * {@link createAdviser} or {@link solveGame}.
 *
 * @param rules - The rules of Dix Mille to use, such as one of the {@link presets}. The default is the classic rules.
 * @param options - An object with the callback `onProgress`.
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if the rules or the options are not valid, or
 *   `UNSUPPORTED_RULES` if solving would take more than about ten minutes or 1 GiB of memory. That happens, for example,
 *   when more than 4,194,304 different turn totals matter.
 * @example
 * ```ts
 * import { presets, solveTurn } from "tavern-dice";
 *
 * Math.round(solveTurn().expectedPoints); // => 577
 * Math.round(solveTurn(presets.fiveDice).expectedPoints); // => 294
 * ```
 * @category Solvers
 */
export function solveTurn(rules?: RuleLayer, options: ProgressOptions = {}): TurnSolution {
  const resolved = checkedRules(rules);
  const progress = validate(object(progressField()), options, "INVALID_SETUP", "options");
  checkDice(resolved);
  const grids = new TurnGrids(resolved, () => progress.onProgress?.({ done: 0, total: 1 }));
  const safe = grids.graph.safeCups();
  const rollsForEver = safe.has(0);
  if (rollsForEver) progress.onProgress?.({ done: 1, total: 1 });
  const { average, bustCosts } = rollsForEver
    ? { average: Infinity, bustCosts: [] }
    : solveInTime(resolved, grids, progress);

  function valuerFor(state: DixMilleState): Valuer {
    checkNoVariant(state);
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
