import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dixMille, duelo, games, loadMatch } from "../../src/index.js";
import { arbitraryRecord, arbitrarySetup } from "../../src/testing/index.js";
import { purses } from "../scenarios/steps.js";
import { refusal } from "../support/refusal.js";

describe.each(Object.values(games))("the records of $id", (game) => {
  test("open as they are, and most are finished games", () => {
    const records = fc.sample(arbitraryRecord(game), 100);
    const matches = records.map((record) => loadMatch(JSON.stringify(record)));
    expect(matches.map((match) => match.toJSON())).toEqual(records);
    const finished = matches.filter((match) => match.view().result).length;
    expect(finished).toBeGreaterThan(70);
    expect(finished).toBeLessThan(100);
  });

  test("stay legal and within maxActions while they shrink", () => {
    const tried = [];
    const property = fc.property(arbitraryRecord(game, { maxActions: 12 }), (record) => {
      tried.push(record);
      return record.actions.length < 6;
    });
    expect(fc.check(property).counterexample[0].actions).toHaveLength(6);
    expect(tried.length).toBeGreaterThan(20);
    for (const record of tried) expect(loadMatch(record).state.seq).toBeLessThanOrEqual(12);
  });

  test("are the same for the same seed", () => {
    const sample = (seed) => fc.sample(arbitraryRecord(game), { seed, numRuns: 3 });
    expect(sample(1)).toEqual(sample(1));
    expect(sample(1)).not.toEqual(sample(2));
  });
});

test("a setup of the caller's is used, and shrinks only as its own arbitrary allows", () => {
  const setup = fc.integer({ min: 300, max: 900 }).map((coins) => ({ players: purses(coins, 500) }));
  const property = fc.property(arbitraryRecord(duelo, { setup }), ({ actions }) => actions.length === 0);
  expect(fc.check(property).counterexample[0].setup).toEqual({ players: purses(300, 500) });
});

test("games to the default target of 10,000 often get there", () => {
  const setup = fc.nat().map((seed) => ({ players: ["ana", "rui"], seed }));
  const results = fc.sample(arbitraryRecord(dixMille, { setup }), 50).map((record) => loadMatch(record).view().result);
  expect(results.filter((result) => result?.reason === "target").length).toBeGreaterThan(12);
});

test.each([
  ["game", () => arbitrarySetup("duelo")],
  ["game", () => arbitraryRecord(undefined)],
  ["options.setup", () => arbitraryRecord(dixMille, { setup: { players: ["ana"] } })],
  ["options", () => arbitraryRecord(dixMille, fc.constant({ players: ["ana"] }))],
  ["options.maxActions", () => arbitraryRecord(dixMille, { maxActions: -1 })],
  ["options.most", () => arbitraryRecord(dixMille, { most: 5 })],
  ["players", () => fc.sample(arbitraryRecord(dixMille, { setup: fc.constant({ players: [] }) }))],
])("a bad %s is refused", (path, use) => {
  expect(refusal(use)).toMatchObject({ code: "INVALID_SETUP", path });
});
