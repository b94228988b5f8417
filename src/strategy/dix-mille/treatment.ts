// What each solver, and the odds, make of each rule of Dix Mille. A new rule does not compile until it has a row here.
// `createAdviser` has no column: it must honour every rule, and every-rule.test.ts fails for one that it does not notice.
import type { DixMilleRules } from "../../dix-mille/rules.js";

/**
 * `"solved"`: honoured exactly. `"ignored"`: left out, and named in `ignoredRules`. `"partly"`: named there too, though it
 * is honoured within the turn. `"refused"`: `UNSUPPORTED_RULES`. `"none"`: it has no bearing.
 */
type Treatment = "solved" | "partly" | "ignored" | "refused" | "none";

type Row = readonly [scoreOdds: Treatment, solveTurn: Treatment, solveGame: Treatment];

const TREATMENT: Readonly<Record<keyof DixMilleRules, Row>> = {
  dice: ["solved", "solved", "solved"],
  target: ["none", "ignored", "solved"],
  finalRound: ["none", "ignored", "solved"],
  opening: ["none", "ignored", "solved"],
  minimumBank: ["none", "solved", "solved"],
  inheritBust: ["none", "ignored", "solved"],
  threeBustPenalty: ["none", "solved", "solved"],
  bustsCounted: ["none", "solved", "solved"],
  lastDieBonus: ["solved", "solved", "solved"],
  fourTwosWipe: ["ignored", "partly", "solved"],
  sixAlikeWins: ["ignored", "ignored", "solved"],
  mustRollHotDice: ["none", "solved", "solved"],
  scoring: ["solved", "solved", "solved"],
  exactTarget: ["solved", "ignored", "solved"],
  mustKeepAll: ["solved", "solved", "solved"],
  confirmTriples: ["solved", "solved", "solved"],
  growSets: ["solved", "solved", "solved"],
  instant: ["ignored", "partly", "solved"],
  inheritBank: ["none", "ignored", "refused"],
  firstThrowPenalty: ["none", "solved", "refused"],
  scoreFloor: ["none", "ignored", "solved"],
  diceSet: ["solved", "solved", "solved"],
  wilds: ["solved", "solved", "solved"],
  rounds: ["none", "ignored", "refused"],
  sharedWins: ["none", "ignored", "refused"],
};

const COLUMNS = { scoreOdds: 0, solveTurn: 1, solveGame: 2 } as const;

/** The rules that one of them treats in any of these ways. */
export function rulesThat(by: keyof typeof COLUMNS, ...ways: Treatment[]): (keyof DixMilleRules)[] {
  return (Object.keys(TREATMENT) as (keyof DixMilleRules)[]).filter((key) =>
    ways.includes(TREATMENT[key][COLUMNS[by]]),
  );
}

/** Those of these rules that are on. */
export function inForce(rules: DixMilleRules, keys: (keyof DixMilleRules)[]): (keyof DixMilleRules)[] {
  // A floor of 0 is on.
  return keys.filter((key) => rules[key] || (key === "scoreFloor" && rules[key] === 0));
}
