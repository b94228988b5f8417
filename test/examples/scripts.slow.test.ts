import { expect, test } from "vitest";
import { bots, dixMille, simulate } from "../../src/index.js";
import { node, TSX } from "../support/programs.js";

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
