// The second half of `npm run mutate`: the quick tests, on the room's mutants and on those that the vectors leave.
import { writeFileSync } from "node:fs";
import { readJson } from "../support/files.js";
import { limited, mutate, nameOf, withoutCoverage } from "./mutants.js";
import { suiteWith, testFiles } from "./suite.js";

/** A mutant is tried with the tests that reach it, the quickest first, for up to this many milliseconds. */
const BUDGET = 1000 * Number(process.env.BUDGET ?? 5);
const REPORT = "reports/survivors.json";

/** The milliseconds that a test takes, or `undefined` if it is stopped after a second, or needs Vitest itself. */
async function timeOf(test, name) {
  const began = performance.now();
  try {
    await limited(0, test);
    return performance.now() - began;
  } catch (error) {
    if (error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") console.error(`${name} fails here: ${error}`.split("\n")[0]);
  }
}

/** The tests that take under a second, each with its time and that of loading its file. */
async function quickTests() {
  const load = await suiteWith([]);
  const quick = [];
  let count = 0;
  for (const file of testFiles) {
    const began = performance.now();
    const tests = load(file);
    const loading = performance.now() - began;
    count += tests.length;
    for (const [index, test] of tests.entries()) {
      const time = await timeOf(test, `Test ${index + 1} of ${file}`);
      if (time !== undefined) quick.push({ file, index, time, loading });
    }
  }
  console.error(`Using ${quick.length} of ${count} tests.`);
  return quick;
}

/** Adds to each test the mutants that it reaches, and those that the loading of its file reaches. */
async function addCoverage(quick, files) {
  const load = await suiteWith(files);
  for (const file of testFiles) {
    const tests = load(file);
    const stryker = globalThis.__stryker__;
    for (const test of quick.filter((one) => one.file === file)) {
      stryker.currentTestId = `test ${test.index}`;
      await tests[test.index]();
      test.coverage = [stryker.mutantCoverage?.static, stryker.mutantCoverage?.perTest[stryker.currentTestId]];
    }
  }
}

/** The tests to try a mutant with, by file. */
function testsFor({ id }, quick) {
  const byFile = new Map();
  let spent = 0;
  for (const test of quick.filter(({ coverage }) => coverage.some((hits) => hits?.[id]))) {
    const others = byFile.get(test.file) ?? [];
    const cost = test.time + (others.length ? 0 : test.loading);
    if (spent + cost > BUDGET) continue;
    spent += cost;
    byFile.set(test.file, [...others, test]);
  }
  return byFile;
}

async function passes(load, mutant, chosen) {
  const [{ file, loading }] = chosen;
  try {
    const tests = limited(loading, () => load(file, mutant));
    for (const { index, time } of chosen.toSorted((a, b) => a.index - b.index)) {
      Object.assign(globalThis.__stryker__, { hitCount: 0, hitLimit: 1e7 });
      await limited(time, tests[index]);
    }
    return true;
  } catch {
    return false;
  }
}

/** Neighbouring mutants are often caught by the same file, so the latest to catch one go first. */
let order = testFiles;

/** A failure counts only if the same tests pass without the mutant, since some need the ones that were left out. */
async function isKilled(load, mutant, quick) {
  const byFile = testsFor(mutant, quick);
  for (const file of order.filter((one) => byFile.has(one))) {
    const chosen = byFile.get(file);
    if ((await passes(load, mutant.id, chosen)) || !(await passes(load, undefined, chosen))) continue;
    order = [file, ...order.filter((one) => one !== file)];
    return true;
  }
  return false;
}

const { files, mutants } = await mutate(/^src\/(dice|dix-mille|tavern|room)\//);
const killedByVectors = new Set(readJson("reports/kit-mutants.json").flatMap((one) => (one.killed ? nameOf(one) : [])));
const lastSurvivors = process.env.AGAIN && new Set(readJson(REPORT));
const left = mutants.filter((one) =>
  lastSurvivors ? lastSurvivors.has(nameOf(one)) : !killedByVectors.has(nameOf(one)),
);

const quick = await quickTests();
await addCoverage(quick, files);
quick.sort((a, b) => a.time - b.time);

const survivors = [];
for (const file of files) {
  const load = await suiteWith([withoutCoverage(file)]);
  for (const mutant of left.filter(({ fileName }) => fileName === file.name)) {
    if (await isKilled(load, mutant, quick)) continue;
    survivors.push(mutant);
    console.log(nameOf(mutant).slice(0, 160));
  }
}
writeFileSync(REPORT, JSON.stringify(survivors.map(nameOf)));

for (const folder of ["src/dice/", "src/dix-mille/", "src/tavern/", "src/room/", "src/"]) {
  const [all, alive] = [mutants, survivors].map((list) => list.filter((one) => one.fileName.startsWith(folder)).length);
  console.log(`${folder}: the tests catch ${all - alive} of ${all} mutants, ${(100 * (1 - alive / all)).toFixed(1)}%.`);
}
process.exitCode = survivors.length > 0.1 * mutants.length ? 1 : 0;
