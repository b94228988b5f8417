import { cpSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { OPTIONAL } from "../../docs/checker/needs.js";
import { read } from "../support/files.js";
import { node, optionalProgram, scratchFolder } from "../support/programs.js";

const python = optionalProgram(["python3"], "The test of the Python port");
const scratch = scratchFolder();
const check = (options, command, status) =>
  node(["docs/checker/check.js", "--seed", "test", ...options.split(" "), "--", ...command], { status });
const script = (code) => [process.execPath, "--input-type=module", "-e", code];
const url = (path) => JSON.stringify(pathToFileURL(resolve(path)));

/** The library itself behind the protocol. `twist` may change each reply. */
const libraryPort = (hello, twist = "") =>
  script(`import { createInterface } from "node:readline";
    const answer = (await import(${url("docs/checker/reference.js")})).portOf(await import(${url("dist/index.js")}));
    for await (const line of createInterface({ input: process.stdin })) {
      const request = JSON.parse(line);
      const reply = request.do === "hello" ? ${JSON.stringify(hello)} : answer(request);
      ${twist}
      console.log(JSON.stringify(reply));
    }`);

describe.skipIf(!python)("the Python port of Duelo", () => {
  test("passes the vectors and fresh games", () => {
    expect(check("--games 150", [python, "docs/examples/python/port.py"], 0)).toMatch(
      /Vectors: all \d\d+ passed.\s+Fresh games of duelo: all 150 passed/,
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

test("a port that has everything passes every vector", () => {
  const output = check(
    "--games 5",
    libraryPort({ games: ["dixMille", "duelo", "cabezon", "heroe"], rules: OPTIONAL, records: true }),
    0,
  );
  expect(output).toMatch(/^0 vectors need more.*Fresh games of heroe: all 5 passed/ms);
});

test("a port of the first release is asked nothing that came later", () => {
  const twist = `if (/${OPTIONAL.join('"|"')}":/.test(line.replaceAll(':"firstThrow"', ""))) process.exit(3);`;
  expect(check("--games 20", libraryPort({ games: ["dixMille", "cabezon"] }, twist), 0)).toContain(
    "Optional rules: none",
  );
});

test("a slip that only a fresh game shows is cut down to a short game", () => {
  const twist = `globalThis.seen = (globalThis.seen ?? 0) + (request.do === "create");
    if (globalThis.seen > VECTORS && reply.events?.[0].type === "checked") reply.view.owed++;`;
  const [, vectors] = check("--games 0", libraryPort({ games: ["duelo"] }), 0).match(/all (\d+) passed/);
  const port = libraryPort({ games: ["duelo"] }, twist.replace("VECTORS", vectors));
  const [, step] = check("--games 100", port, 1).match(
    /fresh game.*shortest game.*At step (\d+), reply.view.owed is 1, and should be 0/s,
  );
  expect(Number(step)).toBeLessThanOrEqual(7);
});

test.each([
  [
    "crashes",
    libraryPort({ games: ["duelo"] }, 'if (request.do === "apply") process.exit(7);'),
    /crashed.*exit code 7.*at step 1 of games/s,
    30,
  ],
  ["hangs", script("setInterval(() => {}, 1000)"), /hangs/, 0.3],
  ["chatters", script("console.log('Starting')"), /not JSON/, 30],
  ["is not there", [join(scratch, "missing")], /could not be started/, 30],
  ["names an unknown rule", libraryPort({ games: [], rules: ["teams"] }), /rules among exactTarget/, 30],
])("it says so when a port %s", (_, command, words, seconds) => {
  expect(check(`--timeout ${seconds}`, command, 1)).toMatch(words);
});
