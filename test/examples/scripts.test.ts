import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bots, dixMille, simulate } from "../../src/index.js";
import { read } from "../support/files.js";
import { node, optionalProgram, run, scratchFolder, TSX } from "../support/programs.js";

const python = optionalProgram(["python3"], "The test of the Python port");
const scratch = scratchFolder();

test("the tour plays all four games to their end, the same each time", () => {
  const tour = (...args) => node([...TSX, "docs/examples/tour.ts", ...args]);
  const told = tour();
  expect(told.match(/^== .* ==$/gm)).toEqual(["== Dix Mille ==", "== Duelo ==", "== El cabezón ==", "== El héroe =="]);
  expect(told.match(/wins? the game/g)).toHaveLength(4);
  expect(tour()).toBe(told);
  expect(tour("es")).toContain("monedas");
});

test("a simulation over three threads is exactly the one in a single thread", () => {
  const options = { setup: { players: ["careful", "daring"] }, bots: [300, 600].map(bots.bankAt), seed: "threads" };
  expect(JSON.parse(node(["docs/examples/threads.js", "100", "3"]))).toEqual(
    simulate(dixMille, { ...options, games: 100 }),
  );
});

test.skipIf(!python)("the Python port passes the vectors, and would fail a wrong one", () => {
  expect(run(python, ["docs/examples/port.py"])).toMatch(/^\d{5} passed, 0 failed/);
  cpSync("docs/conformance/dice.json", join(scratch, "dice.json"));
  const [first] = JSON.parse(read("docs/conformance/scoring.json"));
  writeFileSync(join(scratch, "scoring.json"), JSON.stringify([{ ...first, keeps: { ...first.keeps, 115: 300 } }]));
  expect(run(python, ["docs/examples/port.py", scratch], { status: 1 })).toContain("115: got 250, expected 300");
});
