// npm run mutate:kit. Mutation testing with the conformance vectors as the only test.
import { mkdirSync, writeFileSync } from "node:fs";
import { faultIn } from "../../src/checker/trial.js";
import { vectorTrials } from "../../src/checker/vectors.js";
import { hiddenFromPorts } from "./hidden.js";
import { limited, mutate, nameOf, programWith, withoutCoverage } from "./mutants.js";

const instrumented = await mutate(/^src\/((dice|dix-mille|tavern)\/.*|engine\/(define|rules|seats|table))\.ts$/);

/** The library with the mutants of these files, as a function from the id of the one to switch on to a port. */
async function libraryWith(files) {
  const start = await programWith(files, { entryPoints: ["src/checker/protocol.ts"] });
  return (mutant) => start(mutant).referencePort();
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
const isHidden = hiddenFromPorts(instrumented.sources);
const mutants = [];
for (const file of instrumented.files) {
  console.error(`${mutants.length} of ${instrumented.mutants.length}: ${file.name}`);
  const load = await libraryWith([withoutCoverage(file)]);
  for (const mutant of instrumented.mutants.filter(({ fileName }) => fileName === file.name)) {
    const hidden = isHidden(mutant);
    mutants.push({ ...mutant, hidden, killed: !hidden && isKilled(load, mutant.id, reaching.get(mutant.id)) });
  }
}

mkdirSync("reports", { recursive: true });
writeFileSync("reports/kit-mutants.json", JSON.stringify(mutants));
const counted = mutants.filter(({ hidden }) => !hidden);
const survivors = counted.filter(({ killed }) => !killed);
for (const mutant of survivors) console.log(nameOf(mutant).slice(0, 160));
const score = 100 * (1 - survivors.length / counted.length);
console.log(
  `Of ${mutants.length} mutants a port could show ${counted.length}. The vectors kill ${counted.length - survivors.length}: ${score.toFixed(2)}%.`,
);
process.exitCode = score < 95 ? 1 : 0;
