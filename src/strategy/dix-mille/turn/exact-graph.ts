// The graph that the exact solvers use, and the limits that keep it within their memory.

import { refuseField } from "../../../base/errors.js";
import { sumOf } from "../../../base/math.js";
import { facesOf } from "../../../dice/special.js";
import type { DixMilleRules } from "../../../dix-mille/rules.js";
import { diceSetOf } from "../../../dix-mille/variations.js";
import { type Faces, Falls } from "./falls.js";
import { type GraphOptions, TurnGraph, throwsToJudge } from "./graph.js";
import { ThrowReader } from "./throw-reader.js";

/** The most ways to make a keep, summed over all the throws. A graph with so many takes up to about 750 MB to build. */
const MOST_PICKS = 11e6;
/** About so many throws are sampled to estimate that. */
const SAMPLED = 300;

/**
 * The most throws that an exact solver judges. Only different dice, `growSets` or `"rethrow"` come to more. A throw of
 * more than seven dice has many times as many keeps, so far fewer of those fit in memory.
 */
function mostThrows({ dice }: DixMilleRules): number {
  return dice > 7 ? 50_000 : 1e6;
}

/** The average number of ways to make a keep from a fall of all the dice, if every fall were equally likely. */
function picksPerThrow(rules: DixMilleRules, set: readonly Faces[]): number {
  const falls = new Falls(set);
  const [all] = falls.subsetsOf(set.length);
  // A stride with a factor of 2 or 3 would always pick the same few faces of the last die.
  const stride = 6 * Math.floor(falls.count(all) / SAMPLED / 6) + 1;
  let seen = 0;
  const { menus } = new ThrowReader(rules, !falls.allAlike).read((visit) =>
    falls.each(all, (faces) => seen++ % stride === 0 && visit(faces, 1)),
  );
  return sumOf([...menus], ([{ picks }, share]) => share * picks.length);
}

const REMEDY = "use fewer dice or kinds of dice, or createAdviser";

function checkThrows(rules: DixMilleRules, set: readonly Faces[], path: string): void {
  const max = mostThrows(rules);
  if (throwsToJudge(rules, set) <= max) return;
  refuseField("UNSUPPORTED_RULES", path, `has dice that fall in over ${max} different ways: ${REMEDY}`, { max });
}

function pathOfDice({ diceSet }: DixMilleRules): string {
  return diceSet ? "rules.diceSet" : "rules";
}

/** Refuses dice that an exact solver could not judge. */
export function checkDice(rules: DixMilleRules, dice = diceSetOf(rules), path = pathOfDice(rules)): void {
  const set = dice.map(facesOf);
  checkThrows(rules, set, path);
  const throws = throwsToJudge(rules, set);
  // A throw has at most one pick for each subset of its dice, so most rules need no sample.
  if (throws * 2 ** set.length <= MOST_PICKS || throws * picksPerThrow(rules, set) <= MOST_PICKS) return;
  refuseField("UNSUPPORTED_RULES", path, `has dice that can be kept in too many ways to solve in 1 GiB: ${REMEDY}`);
}

/**
 * The graph of the table's own dice, in whole steps of points. A gain of over `mostRows` counts as that many. A solver calls
 * `checkDice` first. A saved solution does not, since it must open even if its dice would now be refused.
 */
export function exactGraph(rules: DixMilleRules, step: number, mostRows: number, options?: GraphOptions): TurnGraph {
  const set = diceSetOf(rules).map(facesOf);
  checkThrows(rules, set, pathOfDice(rules));
  return new TurnGraph(rules, set, (points) => Math.min(points / step, mostRows), options);
}
