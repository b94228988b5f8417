import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { OPTIONAL } from "../../src/checker/needs.js";
import { read, readJson } from "../support/files.js";
import { node, optionalProgram, scratchFolder } from "../support/programs.js";

const python = optionalProgram(["python3"], "The test of the Python port");
const scratch = scratchFolder();
const check = (options, command, status) =>
  node(["dist/check.cjs", "--seed", "test", ...options.split(" "), "--", ...command], { status });
const script = (code) => [process.execPath, "--input-type=module", "-e", code];

const reference = join(scratch, "reference.mjs");
buildSync({ entryPoints: ["src/checker/protocol.ts"], bundle: true, format: "esm", outfile: reference });

/** The library itself behind the protocol. `twist` may change each reply. */
const libraryPort = (hello, twist = "") =>
  script(`import { createInterface } from "node:readline";
    const answer = (await import(${JSON.stringify(pathToFileURL(reference))})).referencePort();
    for await (const line of createInterface({ input: process.stdin })) {
      const request = JSON.parse(line);
      const reply = request.do === "hello" ? ${JSON.stringify(hello)} : answer(request);
      ${twist}
      console.log(JSON.stringify(reply));
    }`);

const DUELO = { games: ["duelo"] };
const EVERYTHING = { games: ["dixMille", "duelo", "cabezon", "heroe"], rules: OPTIONAL, records: true };

describe.skipIf(!python)("the Python port of Duelo", () => {
  test("passes the vectors and fresh games", () => {
    expect(check("--games 150", [python, "docs/examples/python/port.py"], 0)).toMatch(
      /Vectors of games: all \d\d+ passed.\s+Fresh games of duelo: all 150 passed.\s+The port passed\.\n.*not asked about: dixMille, cabezon, heroe, records\.\n$/,
    );
  });

  test("is caught when it works the commission out in floating point", () => {
    cpSync("docs/examples/python", scratch, { recursive: true });
    writeFileSync(
      join(scratch, "duelo.py"),
      read("docs/examples/python/duelo.py").replace("amount * percent // 100", "int(amount * (percent / 100))"),
    );
    expect(check("--games 0", [python, join(scratch, "port.py")], 1)).toMatch(
      /At step \d, reply\.\S+ is 28, and should be 29\./,
    );
  });
});

describe("what is checked", () => {
  test("a port that has everything passes every vector", () => {
    const output = check("--games 5", libraryPort(EVERYTHING), 0);
    expect(output).not.toContain("left out");
    expect(output).toMatch(/of dice.*of scoring.*of setups.*of games.*of records.*heroe: all 5 passed/s);
  });

  test("a port is asked nothing that it has not declared", () => {
    const twist = `if (/${OPTIONAL.join('"|"')}":|"load"/.test(line.replaceAll(':"firstThrow"', ""))) process.exit(3);`;
    expect(check("--games 20", libraryPort({ games: ["dixMille", "cabezon"] }, twist), 0)).toContain(
      "Optional rules: none",
    );
  });

  test.each([
    ["dice", "dice"],
    ["scoring", "score"],
  ])("a port that has only %s can be checked", (part, request) => {
    const port = libraryPort({ games: [] }, `if (!["hello", "${request}"].includes(request.do)) process.exit(3);`);
    expect(check(`--only ${part}`, port, 0)).toMatch(new RegExp(`${part}: all \\d+ passed.\\sThe port passed in part`));
  });

  test("a misspelt key in the greeting is pointed out, and so is what it left undeclared", () => {
    const output = check("--only dice", libraryPort({ games: ["heroe"], rule: ["commissionOn"], records: true }), 0);
    expect(output).toMatch(
      /has the key "rule".*not asked about: dixMille, duelo, cabezon, commissionOn, itemsMayExceed, winningSums, losingSums\./s,
    );
  });

  test("a refusal may come with a message", () => {
    expect(check("--games 5", libraryPort(DUELO, 'if (reply.error) reply.message = "No.";'), 0)).toContain(
      "port passed",
    );
  });

  test("a port with no seeded dice can be checked", () => {
    const port = libraryPort(EVERYTHING, 'if (line.includes("seed")) process.exit(3);');
    expect(check("--no-seeds --games 20", port, 0)).toMatch(/heroe: all 20 passed.*Not checked: anything with a seed/s);
  });

  test.each([
    ["--games 5", { games: [] }, /declares no games/],
    ["--only dice,records", DUELO, /nothing to check in the part "records"/],
    ["--only dice --no-seeds", DUELO, /nothing to check in the part "dice"/],
    ["--only fresh --games 0", DUELO, /nothing to check in the part "fresh"/],
    ["--only games", { games: [] }, /nothing to check in the part "games"/],
  ])("%s does not pass a port that gives it nothing to check", (options, hello, words) => {
    expect(check(options, libraryPort(hello), 1)).toMatch(words);
  });
});

describe("a wrong reply", () => {
  const WRONG_CHECK = 'if (reply.events?.[0].type === "checked") reply.view.owed++;';

  test("in a fresh game is cut down to a short game", () => {
    expect(check("--only fresh", libraryPort(DUELO, WRONG_CHECK), 1)).toMatch(
      /fresh game.*shortest game.*At step 5, reply.view.owed is 1, and should be 0/s,
    );
  });

  test("to the loading of a fresh game is cut down too", () => {
    const twist = `if (request.text?.includes('"call"') && reply.view) reply.view = { ...reply.view, seq: reply.view.seq + 1 };`;
    expect(check("--only fresh", libraryPort({ ...DUELO, records: true }, twist), 1)).toMatch(
      /3: \{"do":"load".*At step 3, reply.view.seq is 3, and should be 2/s,
    );
  });

  test("in every view is shown with a plain setup", () => {
    const output = check("--games 0", libraryPort(DUELO, "if (reply.view) reply.view.extra = 1;"), 1);
    expect(output).toContain('"setup":{"players":[{"id":"ana","coins":50},{"id":"rui","coins":50}]');
  });

  test("about a score names the dice", () => {
    const twist = 'if (reply.points) reply.points[request.keeps.findIndex((dice) => dice.join("") === "155")] = 7;';
    expect(check("--only scoring", libraryPort({ games: [] }, twist), 1)).toContain(
      "for the dice [1,5,5], is 7, and should be 200.",
    );
  });

  test("ends the run, unless --keep-going asks for a summary", () => {
    const port = libraryPort(DUELO, `${WRONG_CHECK} if (request.seed === 0) process.exit(7);`);
    expect(check("--games 30", port, 1)).not.toContain("Vectors of setups");
    const [, summary] = check("--games 30 --keep-going", port, 1).split("Summary");
    expect(summary).toMatch(/dice: 14 passed, 1 failed.\s+dice.json, in the vector named "zero". The port crashed/);
    expect(summary).toMatch(/setups: all \d+ passed.*games: \d+ passed, \d+ failed.*duelo: \d+ passed, \d+ failed/s);
  });

  test("is still reported if the port does not answer a second hello", () => {
    const twist = `${WRONG_CHECK} if (request.do === "hello" && (globalThis.greeted = !globalThis.greeted) === false) process.exit(7);`;
    expect(check("--only games", libraryPort(DUELO, twist), 1)).toContain("reply.view.owed is 1, and should be 0");
  });
});

describe("a port that breaks the protocol", () => {
  test.each([
    ["a number before a reply", 'if (request.action?.type === "check") console.log(42);'],
    ["an object after a reply", 'if (request.action?.type === "check") queueMicrotask(() => console.log("{}"));'],
    ["a reply twice", 'if (request.action?.type === "check") console.log(JSON.stringify(reply));'],
    ["each request", 'if (request.do !== "hello") console.log(line);'],
  ])("by printing %s is told so, and no vector is blamed", (_, twist) => {
    const output = check("--games 0", libraryPort(DUELO, twist), 1);
    expect(output).toContain("out of step");
    expect(output).not.toContain("differs");
  });

  test.each([
    [
      "crashes",
      libraryPort(DUELO, 'if (request.do === "apply") process.exit(7);'),
      /crashed.*exit code 7.*at step 1 of games/s,
      30,
    ],
    ["hangs", script("setInterval(() => {}, 1000)"), /hangs/, 0.3],
    ["chatters", script("console.log('Starting')"), /not JSON/, 30],
    ["chatters in JSON", script("console.log('{\"level\":1}')"), /was \{"level":1\}. If that is a log line/, 30],
    ["is not there", [join(scratch, "missing")], /could not be started/, 30],
    [
      "names an unknown rule",
      libraryPort({ games: [], rules: ["teams"] }),
      /has "teams", which is not one of exactTarget/,
      30,
    ],
  ])("because it %s is told so", (_, command, words, seconds) => {
    expect(check(`--timeout ${seconds}`, command, 1)).toMatch(words);
  });

  test.skipIf(process.platform === "win32")("by hanging is ended, even if a script started it", async () => {
    const beats = join(scratch, "beats");
    const beating = `import { appendFileSync } from "node:fs"; setInterval(() => appendFileSync(${JSON.stringify(beats)}, "."), 10);`;
    expect(check("--timeout 2", ["sh", "-c", '"$@"; true', "sh", ...script(beating)], 1)).toContain("hangs");
    const before = read(beats);
    await setTimeout(200);
    expect(read(beats)).toBe(before);
  });

  test("at every request is not started again for each vector", () => {
    const port = libraryPort(DUELO, 'if (request.do === "dice") process.exit(7);');
    expect(check("--only dice --keep-going", port, 1)).toContain("0 passed, 3 failed, 12 not run.");
  });
});

describe("the command line", () => {
  test.each(["-h", "--help"])("%s prints the options and the exit codes", (flag) => {
    expect(node(["dist/check.cjs", flag])).toMatch(/--only.*Exit codes:\s+0 .* 1 .* 2 /s);
  });

  test("--version prints the package's version", () => {
    expect(node(["dist/check.cjs", "--version"])).toBe(`${readJson("package.json").version}\n`);
  });

  test.each([
    ["--games many -- port", "--games takes"],
    ["--games= -- port", "--games takes"],
    ["--timeout 0 -- port", "--timeout takes"],
    ["--only dices -- port", 'no part "dices"'],
    ["--fast -- port", "--fast"],
    ["--games 5", "Name the command"],
  ])("%s is refused", (args, words) => {
    expect(node(["dist/check.cjs", ...args.split(" ")], { status: 2 })).toContain(words);
  });
});
