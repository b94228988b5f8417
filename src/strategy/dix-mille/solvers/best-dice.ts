// Which dice of an inventory make the best turn. Every set is considered, but few need to be solved: see turn-bounds.ts.

import { attempt, refuseField } from "../../../base/errors.js";
import { sumOf } from "../../../base/math.js";
import { list, object, validate } from "../../../base/schema.js";
import { type Die, dieSchema, facesOf } from "../../../dice/special.js";
import { checkDie, checkedRules } from "../../../dix-mille/playable.js";
import type { DixMilleRules, RuleLayer } from "../../../dix-mille/rules.js";
import { bustCounts } from "../../../dix-mille/variations.js";
import { MOST_BRANCHES, type ProgressOptions, progressField } from "../../progress.js";
import { oddsOfFirstThrow } from "../odds.js";
import { checkDice } from "../turn/exact-graph.js";
import { Falls, type Subset } from "../turn/falls.js";
import { solveTurn } from "./solve-turn.js";
import { canBound, TurnBounds } from "./turn-bounds.js";

/**
 * The set of dice that {@link bestDice} chose.
 *
 * @category Solvers
 */
export interface BestDice {
  /** The indexes of the chosen dice in the inventory, in ascending order. Among equal dice, the first are chosen. */
  indexes: number[];
  /** The chosen dice, ready to use as the `diceSet` of a player or of the rules. */
  diceSet: Die[];
  /** The average points per turn with these dice, as {@link solveTurn} computes it. */
  expectedPoints: number;
}

/** A set that may be the best. */
interface Candidate extends Omit<BestDice, "expectedPoints"> {
  readonly set: Subset;
  /** It only decides which sets are tried first. It starts as the average first throw, and then becomes the set's ceiling. */
  estimate: number;
}

const MOST_DICE = 1000;

/** The work for one set, in branches of a choice tree, for each of its distinct throws. The figures are rounded from real runs. */
function workPerFall(rules: DixMilleRules): number {
  const solving = 5000 * (rules.lastDieBonus ? 10 : 1) * (bustCounts(rules, false) ? 100 : 1);
  if (!canBound(rules)) return solving * (rules.confirmTriples === "rethrow" ? 6 : 1);
  // A ceiling is quick to find, and rules out about nine sets in ten. Under a rule that it ignores, it may rule out none.
  const isLoose = rules.minimumBank || rules.threeBustPenalty || rules.firstThrowPenalty || rules.confirmTriples;
  return 200 + (isLoose || rules.mustRollHotDice ? solving : solving / 10);
}

/** The sets that differ in their kinds of dice. An inventory with too many to search is refused. */
function setsOf(falls: Falls, rules: DixMilleRules): Subset[] {
  const sets: Subset[] = [];
  let work = 0;
  for (const set of falls.subsetsOf(rules.dice)) {
    work += falls.count(set) * workPerFall(rules);
    if (work > MOST_BRANCHES) {
      refuseField("UNSUPPORTED_RULES", "inventory", "would take bestDice over 10 minutes: offer fewer kinds of dice");
    }
    sets.push(set);
  }
  return sets;
}

function highestEstimateFirst(a: Candidate, b: Candidate): number {
  return b.estimate - a.estimate;
}

/** The average score of a first throw. */
function firstThrowOf(rules: DixMilleRules, diceSet: Die[]): number {
  const { scores, outcomes } = oddsOfFirstThrow(rules, diceSet);
  return sumOf(scores, ({ points, throws }) => points * throws) / outcomes;
}

/** What a turn with a set is worth. If `solveTurn` refuses the set, the error names its dice. */
function turnWith(rules: DixMilleRules, set: Omit<BestDice, "expectedPoints">, onProgress: () => void): number {
  const solved = attempt(() => solveTurn({ ...rules, diceSet: set.diceSet }, { onProgress }));
  if ("expectedPoints" in solved) return solved.expectedPoints;
  if (solved.error.code !== "UNSUPPORTED_RULES") throw solved.error;
  const problem = `has a set whose turns are too long to solve under these rules: the dice at ${set.indexes.join(", ")}`;
  return refuseField("UNSUPPORTED_RULES", "inventory", problem);
}

/**
 * Chooses, from a collection of special dice, the set that earns the most points per turn of Dix Mille on average. It
 * rates each set as {@link solveTurn} does.
 *
 * @param inventory - The dice to choose from. There must be at least as many as the rules use, and at most 1,000.
 * @param rules - The rules of Dix Mille to use. Their `diceSet` is ignored. The default is the classic rules.
 * @param options - An object with the callback `onProgress`, if you want reports of progress.
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if an argument is not valid or no set can be played, or
 *   `UNSUPPORTED_RULES` if the search would take more than about ten minutes or a set is too hard to solve.
 * @example
 * ```ts
 * import { bestDice } from "tavern-dice";
 *
 * // Six ordinary dice, and one that shows a 1 three times as often as any other face.
 * const inventory = [{}, {}, {}, {}, {}, {}, { weights: [3, 1, 1, 1, 1, 1] }];
 * bestDice(inventory).indexes; // => [0, 1, 2, 3, 4, 6]
 * ```
 * @category Solvers
 */
export function bestDice(
  inventory: readonly Readonly<Die>[],
  rules?: RuleLayer,
  options: ProgressOptions = {},
): BestDice {
  const resolved = checkedRules(rules, { diceSet: false });
  const dice = validate(list(dieSchema(), resolved.dice, MOST_DICE), inventory, "INVALID_SETUP", "inventory");
  for (const [i, die] of dice.entries()) checkDie(resolved, die, "INVALID_SETUP", `inventory[${i}]`);
  const { onProgress } = validate(object(progressField()), options, "INVALID_SETUP", "options");

  const withWilds: DixMilleRules = { wilds: "any", ...resolved };
  const falls = new Falls(dice.map(facesOf));
  const candidates = setsOf(falls, resolved).map((set): Candidate => {
    const indexes = [...set].sort((a, b) => a - b);
    return { set, indexes, diceSet: indexes.map((index) => dice[index]), estimate: 0 };
  });
  // This comes first, since even the quick test of such a set could run out of memory.
  for (const { diceSet } of candidates) checkDice(withWilds, diceSet, "inventory");
  const total = candidates.length;
  let done = 0;
  const report = (): void => onProgress?.({ done, total });

  const bounds = canBound(resolved) ? new TurnBounds(withWilds, falls) : undefined;
  let best: BestDice | undefined;
  /** Whether a set may still beat the best so far. This also updates its estimate, and reports progress. */
  function mayWin(candidate: Candidate): boolean {
    report();
    const toBeat = best?.expectedPoints ?? -Infinity;
    if (toBeat === Infinity) return false;
    if (!bounds || toBeat <= 0) return true;
    candidate.estimate = bounds.ceilingFrom(candidate.set, toBeat);
    return candidate.estimate > toBeat;
  }

  function solve({ indexes, diceSet }: Candidate): void {
    // No table would accept a set that can never score, or never end a turn.
    if (attempt(() => void checkedRules(resolved, { diceSet }))) return;
    const expectedPoints = turnWith(resolved, { indexes, diceSet }, report);
    if (!best || expectedPoints > best.expectedPoints) best = { indexes, diceSet, expectedPoints };
  }

  // A likely set is solved first, to have a value to beat. The sets that pass against it are tried in order of their ceilings.
  for (const candidate of candidates) candidate.estimate = firstThrowOf(withWilds, candidate.diceSet);
  const [likeliest, ...others] = candidates.sort(highestEstimateFirst);
  solve(likeliest);
  const passed: Candidate[] = [];
  for (const candidate of others) {
    if (mayWin(candidate)) passed.push(candidate);
    else done++;
  }
  for (const candidate of passed.sort(highestEstimateFirst)) {
    if (mayWin(candidate)) solve(candidate);
    done++;
  }
  onProgress?.({ done: total, total });
  return best ?? refuseField("INVALID_SETUP", "inventory", "must hold a set that can be played under these rules");
}
