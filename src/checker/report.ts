// The words in which the checker reports.

import { games as allGames } from "../catalog/games.js";
import type { Failure } from "./examiner.js";
import { type Abilities, optionalRulesOf } from "./needs.js";
import { type CheckOptions, PARTS } from "./options.js";
import type { Group, Plan } from "./plan.js";
import { PortFailure, show } from "./port.js";

export interface GroupResult {
  readonly group: Group;
  readonly passed: number;
  readonly failures: readonly Failure[];
}

/** How many of a group's failures the summary names. */
const MOST_LISTED = 10;

const listed = (names: readonly string[]): string => names.join(", ") || "none";

export function describePlan({ games, rules, records }: Abilities, { groups, leftOut }: Plan, seed: string): string {
  const lines = [`Games: ${listed(games)}. Optional rules: ${listed(rules)}. Records: ${records ? "yes" : "no"}.`];
  if (leftOut) lines.push(`Vectors that need more than this port has, and are left out: ${leftOut}.`);
  if (groups.some(({ part }) => part === "fresh")) lines.push(`To repeat these fresh games, use --seed ${seed}`);
  return lines.join("\n");
}

function describeCause({ step, cause, trial }: Failure, most?: number): string {
  if (cause instanceof PortFailure) return cause.message;
  const { request } = trial.steps[step];
  // A request for scores holds hundreds of keeps, so the one at fault is named.
  const keep = request.do === "score" && request.keeps[Number(cause.path.at(-1))];
  const name = `reply${cause.path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("")}`;
  const field = keep ? `${name}, for the dice ${show(keep)},` : name;
  return `At step ${step}, ${field} is ${show(cause.got, most)}, and should be ${show(cause.expected, most)}.`;
}

/** A failure in full, with the requests that led to it. `shortest` is what shrinking made of it. */
export function describeFailure(found: Failure, shortest: Failure): string {
  const { trial, step, cause } = shortest;
  const requests = trial.steps
    .slice(0, step + 1)
    .map(({ request }, i) => `  ${i}: ${show(request, request.do === "score" ? 600 : undefined)}`);
  if (cause instanceof PortFailure) {
    return ["", cause.message, `The checker was at step ${step} of ${trial.name}:`, ...requests, ""].join("\n");
  }
  const heading = `The port differs in ${trial.name}.${shortest === found ? "" : " The shortest game found that shows a difference:"}`;
  return ["", heading, ...requests, describeCause(shortest), ""].join("\n");
}

export function describeResult({ group: { title, size }, passed, failures }: GroupResult): string {
  if (passed === size) return `${title}: all ${size} passed.`;
  const notRun = size - passed - failures.length;
  return `${title}: ${passed} passed, ${failures.length} failed${notRun ? `, ${notRun} not run` : ""}.`;
}

export function describeSummary(results: readonly GroupResult[]): string {
  const lines = results.flatMap((result) => [
    `  ${describeResult(result)}`,
    ...result.failures
      .slice(0, MOST_LISTED)
      .map((failure) => `    ${failure.trial.name}. ${describeCause(failure, 60)}`),
    ...(result.failures.length > MOST_LISTED ? [`    And ${result.failures.length - MOST_LISTED} more.`] : []),
  ]);
  return ["", "Summary", ...lines].join("\n");
}

/** The end of a run with no failure. It says all that was left out, so that a part is not taken for the whole. */
export function describePass(abilities: Abilities, { only, seeds, games }: CheckOptions): string {
  const skipped: string[] = PARTS.filter((part) => (only && !only.includes(part)) || (part === "fresh" && !games));
  if (!seeds) skipped.push("anything with a seed");
  const verdict = skipped.length ? `The port passed in part. Not checked: ${skipped.join(", ")}.` : "The port passed.";
  const undeclared = [
    ...Object.keys(allGames).filter((id) => !abilities.games.includes(id)),
    ...optionalRulesOf(abilities.games).filter((name) => !abilities.rules.includes(name)),
    ...(abilities.records ? [] : ["records"]),
  ];
  return undeclared.length
    ? `${verdict}\nIt does not declare, and was not asked about: ${undeclared.join(", ")}.`
    : verdict;
}
