// The second half of `npm run mutate`. The vectors are among the tests, so Stryker need only try what they did not kill.
import { readFileSync } from "node:fs";
import { Stryker } from "@stryker-mutator/core";

const mutants = JSON.parse(readFileSync("reports/kit-mutants.json", "utf8")).filter(
  ({ fileName }) => !fileName.startsWith("src/engine/"),
);
const left = mutants.filter(({ killed }) => !killed);

const rangeOf = ({ fileName, location: { start, end } }) =>
  `${fileName}:${start.line + 1}:${start.column}-${end.line + 1}:${end.column}`;

await new Stryker({
  testRunner: "vitest",
  vitest: { configFile: "test/mutation/vitest.config.ts", related: false },
  mutate: [...new Set(left.map(rangeOf))],
  ignorePatterns: ["dist", "docs/reference", "docs/examples"],
  concurrency: 2,
  reporters: ["progress-append-only", "json"],
  jsonReporter: { fileName: "reports/test-mutants.json" },
}).runMutationTest();

// The report counts lines and columns from 1. It also has the mutants that lie inside those that were asked for.
const nameOf = (fileName, { location: { start, end }, replacement }, from) =>
  `${fileName}:${start.line + 1 - from}:${start.column - from}-${end.column - from} → ${replacement.replace(/\s+/g, " ")}`;
const killed = new Set(
  Object.entries(JSON.parse(readFileSync("reports/test-mutants.json", "utf8")).files).flatMap(([fileName, file]) =>
    file.mutants
      .filter(({ status }) => status !== "Survived" && status !== "NoCoverage")
      .map((mutant) => nameOf(fileName, mutant, 1)),
  ),
);
const survivors = left.map((mutant) => nameOf(mutant.fileName, mutant, 0)).filter((name) => !killed.has(name));
for (const name of survivors) console.log(name.slice(0, 160));
const score = 100 * (1 - survivors.length / mutants.length);
console.log(`The tests kill ${mutants.length - survivors.length} of ${mutants.length} mutants: ${score.toFixed(2)}%.`);
process.exitCode = score < 90 ? 1 : 0;
