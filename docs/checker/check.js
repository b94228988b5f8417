#!/usr/bin/env node
// Checks a port of tavern-dice against the vectors, and then against this library in fresh games. See docs/porting.md.
import { parseArgs } from "node:util";
import * as library from "../../dist/index.js";
import { PortFailure, startPort } from "./child.js";
import { freshGame } from "./fresh.js";
import { OPTIONAL } from "./needs.js";
import { portOf } from "./reference.js";
import { shrink } from "./shrink.js";
import { faultIn, trialOfGame, vectorTrials } from "./trials.js";

const USAGE = `tavern-dice-check [options] -- COMMAND [ARGUMENTS]
  --games N          fresh games of each kind, after the vectors (default 200)
  --seed TEXT        which fresh games (default: new ones, and it prints the seed)
  --timeout SECONDS  the longest wait for one reply (default 30)
COMMAND starts your port, which reads requests and writes replies as lines of JSON.`;

function usage(problem) {
  console.error(problem ? `${problem}\n\n${USAGE}` : USAGE);
  process.exit(problem ? 2 : 0);
}

function readOptions() {
  const text = (byDefault) => ({ type: "string", default: byDefault });
  const options = {
    games: text("200"),
    seed: text(library.randomSeed().slice(0, 8)),
    timeout: text("30"),
    help: { type: "boolean" },
  };
  try {
    const { values, positionals: command } = parseArgs({ options, allowPositionals: true });
    if (values.help) usage();
    const [games, timeout] = [Number(values.games), Number(values.timeout)];
    if (!Number.isSafeInteger(games) || games < 0 || !(timeout > 0 && timeout < 1e6))
      usage("--games and --timeout take numbers.");
    if (!command.length) usage("Name the command that starts your port.");
    library.createDice(`${values.seed}/dixMille/${games}`);
    return { command, games, timeout, seed: values.seed };
  } catch (error) {
    return usage(error.message);
  }
}

const { command, games, timeout, seed } = readOptions();
const port = startPort(command, timeout);
const reference = portOf(library);
const show = (value) => library.printable(JSON.stringify(value)?.slice(0, 4000) ?? "nothing");
/** The trial under way, and its step. */
let at;

/** The first step of a trial at which the port differs. */
async function firstFault(trial) {
  for (const [step, one] of trial.steps.entries()) {
    at = { trial, step };
    const fault = faultIn(trial, one, await port.ask(one.request));
    if (fault) return { ...fault, step, trial };
  }
  return undefined;
}

function printSteps({ trial, step }) {
  for (const [i, { request }] of trial.steps.slice(0, step + 1).entries()) console.log(`  ${i}: ${show(request)}`);
}

async function printShortest(found) {
  const [{ request: first }, ...later] = found.trial.steps;
  const game = { game: first.game, setup: first.setup, actions: later.map(({ request }) => request.action) };
  const shortened =
    found.step > 0 &&
    first.do === "create" &&
    (await shrink(game, (one) => firstFault(trialOfGame(reference, one, found.trial.name))));
  const fault = shortened?.fault ?? found;
  console.log(
    `\nThe port differs in ${found.trial.name}.${shortened ? " The shortest game found that shows it:" : ""}`,
  );
  printSteps(fault);
  console.log(`At step ${fault.step}, ${fault.field} is ${show(fault.got)}, and should be ${show(fault.expected)}.`);
}

/** Runs trials, and says how far it is. Returns whether all passed. */
async function run(title, count, trialAt) {
  for (let done = 0; done < count; done++) {
    if (process.stderr.isTTY) process.stderr.write(`\r${title}: ${done} of ${count}\r`);
    else if (done && done % 1000 === 0) console.error(`${title}: ${done} of ${count}`);
    const fault = await firstFault(trialAt(done));
    if (fault) return printShortest(fault).then(() => false);
  }
  console.log(`${title}: all ${count} passed.`);
  return true;
}

/** What the port says that it has. */
async function greet() {
  const { games: ids, rules = [], records = false } = (await port.ask({ do: "hello" })) ?? {};
  const among = (names, known) => Array.isArray(names) && names.every((name) => known.includes(name));
  if (!among(ids, Object.keys(library.games)) || !among(rules, OPTIONAL)) {
    throw new PortFailure(
      `The reply to "hello" must list games among ${Object.keys(library.games).join(", ")}, and rules among ${OPTIONAL.join(", ")}.`,
    );
  }
  return { ids, rules, records };
}

async function checkAll() {
  const { ids, rules, records } = await greet();
  const all = vectorTrials();
  const trials = all.filter(
    ({ game, needs, record }) =>
      (!game || ids.includes(game)) && needs.every((name) => rules.includes(name)) && (records || !record),
  );
  console.log(
    `Games: ${ids.join(", ") || "none"}. Optional rules: ${rules.join(", ") || "none"}. Records: ${records ? "yes" : "no"}.`,
  );
  console.log(
    `${all.length - trials.length} vectors need more than that, and are left out. Fresh games: --seed ${seed}`,
  );
  if (!(await run("Vectors", trials.length, (i) => trials[i]))) return false;
  for (const id of ids) {
    const trialAt = (i) =>
      trialOfGame(reference, freshGame(library, id, `${seed}/${id}/${i}`, rules), `fresh game ${i} of ${id}`);
    if (!(await run(`Fresh games of ${id}`, games, trialAt))) return false;
  }
  return true;
}

try {
  process.exitCode = (await checkAll()) ? 0 : 1;
} catch (error) {
  if (!(error instanceof PortFailure)) throw error;
  console.log(`\n${error.message}${at ? `\nIt was at step ${at.step} of ${at.trial.name}:` : ""}`);
  if (at) printSteps(at);
  process.exitCode = 1;
} finally {
  port.stop();
}
