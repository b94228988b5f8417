import { describe, expect, test } from "vitest";
import { commitmentOf, createMatch, dixMille, duelo, loadMatch, verifyRecord } from "../../src/index.js";
import { bank, keep, purses, roll } from "../scenarios/steps.js";
import { refusal } from "../support/refusal.js";

const record = {
  format: 2,
  game: "dixMille",
  setup: { players: ["ana"], seed: "friday" },
  actions: [roll(), keep("1"), bank],
};

test.each([
  [{ actions: [roll(), keep("3"), null] }, { path: "actions[1].dice", index: 1, cause: "INVALID_KEEP" }],
  [{ actions: [null] }, { path: "actions[0]", index: 0, cause: "INVALID_ACTION" }],
  [{ setup: { players: [] } }, { path: "setup.players", cause: "INVALID_SETUP" }],
  [{ setup: undefined }, { path: "setup" }],
  [{ game: "constructor" }, { path: "game", allowed: ["dixMille", "duelo", "cabezon", "heroe"] }],
  [
    { format: 3, added: 1 },
    { path: "format", message: expect.stringContaining("newer") },
  ],
  [{ notes: "" }, { path: "notes" }],
  [{ actions: new Array(1_000_001) }, { path: "actions", max: 1_000_000 }],
])("bad record %# is refused, with the place", (change, details) => {
  expect(refusal(() => loadMatch({ ...record, ...change }))).toMatchObject({ code: "INVALID_RECORD", ...details });
});

test("a record must be of the game that is asked for", () => {
  expect(loadMatch(record, dixMille).view().players[0].score).toBe(100);
  expect(refusal(() => loadMatch(record, duelo))).toMatchObject({ code: "INVALID_RECORD", path: "game" });
  expect(refusal(() => loadMatch(record, "dixMille"))).toMatchObject({ code: "INVALID_SETUP", path: "game" });
});

test("a finished record proves its dice to whoever holds the commitment", () => {
  const match = createMatch(duelo, { players: purses(100, 100), seed: "fair" });
  const { commitment } = match.view();
  while (match.view().actor) match.play(match.legalActions()[0]);
  const saved = match.toJSON();
  const fault = (...args) => verifyRecord(...args).error.details.path;
  const doctored = match.events.map((event) => (event.seq === 1 ? { ...event, dice: [7, 7] } : event));

  expect(verifyRecord(JSON.stringify(saved), ` ${commitment.toUpperCase()}\n`, match.events).match.view()).toEqual(
    match.view(),
  );
  expect(fault(saved, commitmentOf("other"))).toBe("setup.seed");
  expect(fault({ ...saved, setup: { players: purses(100, 100) }, actions: [{ type: "cancel" }] }, null)).toBe(
    "commitment",
  );
  expect(fault({ ...saved, actions: saved.actions.slice(0, -1) }, commitment)).toBe("actions");
  expect(fault(saved, commitment, doctored)).toBe("seen[1]");
  expect(fault(saved, commitment, [null])).toBe("seen[0]");
  expect(fault("{", commitment)).toBe("");
});

describe("a finished Duelo, and what a player saw of it", () => {
  const match = createMatch(duelo, { players: purses(100, 100), seed: "fair" });
  const views = [match.view()];
  while (match.view().actor) match.play(match.legalActions()[0]) && views.push(match.view());
  const { events } = match;
  const saved = match.toJSON();
  const verify = (record, ...shown) => verifyRecord(record, views[0].commitment, ...shown);

  test("gaps are allowed, and are listed", () => {
    expect(verify(saved, events, views.toReversed()).unseen).toEqual([]);
    expect(
      verify(
        saved,
        events.filter((_, i) => i % 2),
      ).unseen,
    ).toEqual(events.filter((_, i) => !(i % 2)));
  });

  test.each([
    ["every transfer twice", events.flatMap((event) => (event.type === "transfer" ? [event, event] : event))],
    ["the events reversed", events.toReversed()],
    ["the last one twice", [...events, events.at(-1)]],
    ["an event of no known type", [{ type: "jackpot", seq: 0 }]],
  ])("%s is not the record's game", (_, seen) => {
    expect(verify(saved, seen).error.details.path).toMatch(/^seen\[/);
  });

  test.each([[{ players: purses(900, 100) }], [{ rules: { itemTolerancePercent: 50 } }]])(
    "the first view shows that the record's setup was changed to %j",
    (change) => {
      const changed = { ...saved, setup: { ...saved.setup, ...change } };
      expect(verify(changed, events, views.slice(0, 1)).error.details.path).toBe("views[0]");
    },
  );

  test("a view from past the end is refused", () => {
    expect(verify(saved, [], [{ ...views.at(-1), seq: 999 }]).error.details.path).toBe("views[0]");
  });
});
