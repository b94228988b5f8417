// The second half of `npm run mutate`. The vectors are among the tests, so Stryker need only try what they did not kill.
import { Stryker } from "@stryker-mutator/core";
import { left, mutants, nameOf, tried } from "./left.js";

const rangeOf = ({ fileName, location: { start, end } }) =>
  `${fileName}:${start.line + 1}:${start.column}-${end.line + 1}:${end.column}`;

const results = await new Stryker({
  testRunner: "vitest",
  vitest: { configFile: "test/mutation/vitest.config.ts", related: false },
  mutate: [...new Set(tried.map(rangeOf))],
  appendPlugins: ["./test/mutation/left.js"],
  checkers: ["left"],
  ignorePatterns: ["dist", "docs/reference", "docs/examples"],
  concurrency: 2,
  reporters: ["progress-append-only", "json"],
  jsonReporter: { fileName: "reports/test-mutants.json" },
}).runMutationTest();

const run = results.filter(({ status }) => status !== "CompileError");
const survivors = run.filter(({ status }) => status === "Survived" || status === "NoCoverage");
for (const mutant of survivors) console.log(nameOf(mutant).slice(0, 160));
const score = 100 * (1 - (left.length * survivors.length) / run.length / mutants.length);
console.log(
  `The vectors leave ${left.length} of ${mutants.length} mutants. Of ${run.length} of those, ${survivors.length} survive. Killed in all: ${score.toFixed(1)}%.`,
);
process.exitCode = score >= 90 ? 0 : 1;
