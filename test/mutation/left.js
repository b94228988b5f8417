// The mutants that the vectors leave for the other tests, and a Stryker plugin that passes over all the rest.
import { readFileSync } from "node:fs";

export const mutants = JSON.parse(readFileSync("reports/kit-mutants.json", "utf8")).filter(
  ({ fileName }) => !fileName.startsWith("src/engine/"),
);
export const left = mutants.filter(({ killed }) => !killed);
/** `EVERY=3` tries only every third, for an estimate in a third of the time. */
export const tried = left.filter((_, i) => i % Number(process.env.EVERY ?? 1) === 0);

export const nameOf = ({ fileName, location: { start, end }, replacement }) =>
  `${fileName.replace(/.*\bsrc\//, "src/")}:${start.line + 1}:${start.column}-${end.column} → ${replacement.replace(/\s+/g, " ")}`;

const wanted = new Set(tried.map(nameOf));
const verdict = (mutant) =>
  wanted.has(nameOf(mutant)) ? { status: "passed" } : { status: "compileError", reason: "not asked for" };
const checker = {
  init: async () => {},
  check: async (some) => Object.fromEntries(some.map((mutant) => [mutant.id, verdict(mutant)])),
};

export const strykerPlugins = [{ kind: "Checker", name: "left", factory: () => checker }];
