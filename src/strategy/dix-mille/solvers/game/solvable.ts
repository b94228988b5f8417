// Which rules `solveGame` accepts, as far as that can be told without solving anything.

import { refuseField } from "../../../../base/errors.js";
import { POINTS_CEILING } from "../../../../base/limits.js";
import { gcd } from "../../../../base/math.js";
import type { DixMilleRules } from "../../../../dix-mille/rules.js";
import { inForce, rulesThat } from "../../treatment.js";
import { stepOf } from "../../turn/graph.js";

/** The most steps to the target, to the least bank, or below zero. The time grows with the cube of it. */
export const MOST_STEPS = 600;

/** Each of these rules is solved, but not together with any of those listed beside it. */
const NOT_TOGETHER: readonly (readonly [keyof DixMilleRules, (keyof DixMilleRules)[]])[] = [
  [
    "inheritBust",
    [
      "threeBustPenalty",
      "lastDieBonus",
      "fourTwosWipe",
      "sixAlikeWins",
      "mustRollHotDice",
      "exactTarget",
      "confirmTriples",
      "instant",
    ],
  ],
  ["threeBustPenalty", ["fourTwosWipe", "instant"]],
];

/** The largest number that divides every change of a score. */
export function scoreStep(rules: DixMilleRules): number {
  const { threeBustPenalty: penalty, scoreFloor: floor = -POINTS_CEILING, exactTarget, target } = rules;
  const step = gcd(stepOf(rules), exactTarget ? target : 0);
  if (!penalty) return step;
  // A penalty that always reaches the floor leaves no trace of its own size.
  return gcd(gcd(step, penalty < target - floor ? penalty : 0), -(rules.scoreFloor ?? 0));
}

export function checkSolvable(rules: DixMilleRules, step: number): void {
  const [refused] =
    rules.finalRound === "lastLicks" ? ["finalRound"] : inForce(rules, rulesThat("solveGame", "refused"));
  if (refused) refuseField("UNSUPPORTED_RULES", `rules.${refused}`, "cannot be solved exactly: use createAdviser");

  for (const [key, others] of NOT_TOGETHER) {
    const [other] = rules[key] ? inForce(rules, others) : [];
    if (!other) continue;
    refuseField(
      "UNSUPPORTED_RULES",
      `rules.${key}`,
      `cannot be solved exactly together with ${other}: use createAdviser`,
    );
  }

  const max = MOST_STEPS * step;
  for (const key of ["target", "opening", "minimumBank"] as const) {
    if (rules[key] <= max) continue;
    const problem = `must be at most ${max}: solveGame takes ${MOST_STEPS} steps, and these points go in steps of ${step}`;
    refuseField("UNSUPPORTED_RULES", `rules.${key}`, problem, { max });
  }
}
