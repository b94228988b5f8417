// npm run mutate:kit. Mutation testing with the conformance vectors as the only test.
// Stryker makes the mutants. They are run here in one process, since starting a test runner for each would take an hour.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { createContext, Script } from "node:vm";
import { Instrumenter } from "@stryker-mutator/instrumenter";
import { build } from "esbuild";
import { faultIn } from "../../src/checker/trial.js";
import { vectorTrials } from "../../src/checker/vectors.js";
import { hiddenFromPorts } from "./hidden.js";

const files = readdirSync("src", { recursive: true })
  .map((file) => `src/${file.replaceAll("\\", "/")}`)
  .filter((path) => /^src\/((dice|dix-mille|tavern)\/.*|engine\/(define|rules|seats|table))\.ts$/.test(path))
  .map((name) => ({ name, content: readFileSync(name, "utf8"), mutate: true }));

const quiet = new Proxy({}, { get: () => () => false });
const instrumented = await new Instrumenter(quiet).instrument(files, {
  plugins: null,
  excludedMutations: [],
  ignorers: [],
});

/** The library with the mutants of these files, as a function from the id of the one to switch on to a port. */
async function libraryWith(mutated, edit = (code) => code) {
  const setup = (plugin) =>
    plugin.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const file = mutated.find(({ name }) => name === relative(".", path).replaceAll("\\", "/"));
      return file && { contents: edit(file.content), loader: "ts" };
    });
  const { outputFiles } = await build({
    entryPoints: ["src/checker/protocol.ts"],
    bundle: true,
    format: "cjs",
    write: false,
    plugins: [{ name: "mutants", setup }],
  });
  const start = new Function("module", outputFiles[0].text);
  return (activeMutant) => {
    globalThis.__stryker__ = { activeMutant };
    const module = { exports: {} };
    start(module);
    return module.exports.referencePort();
  };
}

/** The library's own replies as text, which is quicker to compare. */
const texts = new Map();

const passes = (port, trial) =>
  trial.steps.every((step) => {
    const reply = port(step.request);
    const text = JSON.stringify(reply);
    if (text === texts.get(step)) return true;
    if (!texts.has(step)) texts.set(step, text);
    return !faultIn(step, reply);
  });

/** For each mutant, the trials that reach it and how often, the cheapest first. */
function coverage(load) {
  const reaching = new Map();
  for (const trial of vectorTrials()) {
    const port = load();
    const began = performance.now();
    if (!passes(port, trial)) throw new Error(`The library fails ${trial.name}.`);
    const cost = performance.now() - began;
    for (const [id, hits] of Object.entries(globalThis.__stryker__.mutantCoverage.static)) {
      if (!reaching.has(id)) reaching.set(id, []);
      reaching.get(id).push({ trial, hits, cost });
    }
  }
  for (const list of reaching.values()) list.sort((a, b) => a.cost - b.cost);
  return reaching;
}

const call = new Script("work()");
const context = createContext();
/** Throws if the work takes a second more than ten times its usual milliseconds. */
const limited = (usual, work) =>
  call.runInContext(Object.assign(context, { work }), { timeout: Math.ceil(1000 + 10 * usual) });

/** A mutant that throws is caught, and so is one that loops. */
function isKilled(load, id, trials = []) {
  try {
    const port = limited(0, () => load(id));
    return trials.some(({ trial, hits, cost }) => {
      Object.assign(globalThis.__stryker__, { hitCount: 0, hitLimit: 100 * hits + 10_000 });
      return !limited(cost, () => passes(port, trial));
    });
  } catch {
    return true;
  }
}

const reaching = coverage(await libraryWith(instrumented.files));
const isHidden = hiddenFromPorts(files);
const mutants = [];
for (const file of instrumented.files) {
  console.error(`${mutants.length} of ${instrumented.mutants.length}: ${file.name}`);
  // Counting coverage is what makes instrumented code slow.
  const load = await libraryWith([file], (code) => code.replace(/function stryCov_\w+\(\) \{/, "$& return;"));
  for (const mutant of instrumented.mutants.filter(({ fileName }) => fileName === file.name)) {
    const hidden = isHidden(mutant);
    mutants.push({ ...mutant, hidden, killed: !hidden && isKilled(load, mutant.id, reaching.get(mutant.id)) });
  }
}

mkdirSync("reports", { recursive: true });
writeFileSync("reports/kit-mutants.json", JSON.stringify(mutants));
const counted = mutants.filter(({ hidden }) => !hidden);
const survivors = counted.filter(({ killed }) => !killed);
for (const { fileName, location, replacement } of survivors) {
  const { start, end } = location;
  const line = files.find(({ name }) => name === fileName).content.split("\n")[start.line];
  const original = line.slice(start.column, end.line === start.line ? end.column : undefined);
  console.log(
    `${fileName}:${start.line + 1}: ${original.slice(0, 90)} → ${replacement.replace(/\s+/g, " ").slice(0, 60)}`,
  );
}
const score = 100 * (1 - survivors.length / counted.length);
console.log(
  `Of ${mutants.length} mutants a port could show ${counted.length}. The vectors kill ${counted.length - survivors.length}: ${score.toFixed(2)}%.`,
);
process.exitCode = score < 95 ? 1 : 0;
