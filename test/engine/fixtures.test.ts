import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  adviseTavern,
  amend,
  defaultAction,
  describeView,
  english,
  games,
  loadMatch,
  loadSolution,
  publicRecord,
  solveGame,
  verifyRecord,
  viewAt,
} from "../../src/index.js";
import { filesIn, readJson } from "../support/files.js";
import { refusal } from "../support/refusal.js";

const files = filesIn("test/fixtures/format-1", ".json");

test.each(files)("each state and record in %s opens whole, and plays on to the same end", (path) => {
  const saves = readJson(path);
  const end = saves.find((save) => save.name === "over");
  for (const { name, state, record, view, rest } of saves) {
    const game = games[record.game];
    const restored = game.restore(JSON.stringify(state));
    const match = loadMatch(JSON.stringify(record));
    // Later releases may add fields to a view.
    expect(game.view(restored), name).toMatchObject(view);
    expect(match.view(), name).toMatchObject(view);
    expect([restored, match.state, match.toJSON()], name).toEqual([state, state, record]);

    for (const action of rest) match.play(action, { asHost: true });
    const last = rest.reduce((now, action) => game.apply(now, action, { asHost: true }).state, restored);
    expect([last, match.state, match.toJSON()], name).toEqual([end.state, end.state, end.record]);
    expect(game.view(last), name).toMatchObject(end.view);
    if (end.events) expect(match.events, name).toEqual(end.events);
  }
});

const seededFiles = files.filter((path) => readJson(path)[0].view.commitment);

test.each(seededFiles)("the game in %s verifies against the views and the events that a player kept", (path) => {
  const saves = readJson(path);
  const { record, view, events } = saves.find((save) => save.name === "over");
  const views = saves.map((save) => save.view);
  expect(verifyRecord(JSON.stringify(record), view.commitment, events, views).error).toBeUndefined();
});

test.each(seededFiles)("a view of the game in %s does not verify once any field is changed or left out", (path) => {
  const saves = readJson(path);
  const { record } = saves.find((save) => save.name === "over");
  const { view } = saves.at(-2);
  const [first, ...others] = view.players;
  const spoilt = [
    ...Object.keys(view).map((key) => ({ ...view, [key]: undefined })),
    { ...view, format: 2 },
    { ...view, players: [{ ...first, active: !first.active }, ...others] },
    { ...view, players: [{ ...first, ...("score" in first ? { score: first.score + 1 } : { paid: 1 }) }, ...others] },
  ];
  expect(spoilt.filter((one) => verifyRecord(record, view.commitment, [], [one]).ok)).toEqual([]);
});

test.each(files)("the views in %s are described and played for as the present ones are", (path) => {
  for (const { state, view } of readJson(path).filter((save) => !save.view.result)) {
    const answers = (shown) => [describeView(shown, english), defaultAction(shown)];
    expect(answers(view)).toEqual(answers(games[state.game].view(state)));
  }
});

test("the tavern's advice values a backer's call by the payout of the game's own format", () => {
  const { record } = readJson("test/fixtures/format-1/corrected-rules/heroe-payout.json")[1];
  const valueIn = (format) => {
    const match = loadMatch({ ...record, format, actions: record.actions.slice(0, 5) });
    return adviseTavern(match.view()).find(({ action }) => action.type === "call").value;
  };
  // Bea pays in coins, beside a backer who pays with items. Format 1 pays her less.
  expect(valueIn(1)).toBeLessThan(valueIn(2) - 1);
});

test("the tavern's advice does not guess at a view of release 0.1.0", () => {
  const [{ view }] = readJson("test/fixtures/format-1/heroe-seeded.json");
  expect(() => adviseTavern(view)).toThrow(/view comes from release 0.1.0/);
});

test.each(Object.keys(games))("the fixtures hold every phase of %s", (id) => {
  const saved = files.flatMap(readJson).filter(({ state }) => state.game === id);
  const phases = readJson(`docs/schemas/${id}/view.json`).properties.phase.enum;
  expect(new Set(saved.map(({ view }) => view.phase))).toEqual(new Set(phases));
});

test("a saved solution of format 1 opens", () => {
  const saved = loadSolution(readFileSync("test/fixtures/format-1/solution.bin"));
  expect(saved.firstPlayerWins).toBeCloseTo(solveGame({ target: 500, opening: 300 }).firstPlayerWins, 8);
});

test("a saved solution with streaks and scores below zero opens", () => {
  const saved = loadSolution(readFileSync("test/fixtures/format-1/later-rules/solution.bin"));
  const players = [
    { id: "ana", score: -100 },
    { id: "rui", score: 200 },
  ];
  const view = games.dixMille.view(games.dixMille.create({ players, rules: saved.rules }));
  expect(saved.advise(view)[0].value).toBeCloseTo(solveGame(saved.rules).advise(view)[0].value, 6);
});

test.each(["lowest-kept", "best-kept"])(
  "a saved solution with unlike dice gives the advice that it gave: %s",
  (name) => {
    const bytes = readFileSync(`test/fixtures/format-1/unlike-dice/${name}.bin`);
    const saved = loadSolution(bytes);
    expect(Buffer.from(saved.toBytes())).toEqual(bytes);
    for (const { view, advice } of readJson(`test/fixtures/format-1/unlike-dice/${name}.txt`)) {
      expect(saved.advise(view)).toEqual(
        advice.map(({ action, value }) => ({ action, value: expect.closeTo(value, 9) })),
      );
    }
  },
);

const unseededFiles = files.filter((path) => !seededFiles.includes(path));

test.each(files)("the game in %s stays in its format when it is published or read back", (path) => {
  const { record, view } = readJson(path).find((save) => save.name === "over");
  const match = loadMatch(record, { ...games[record.game] });
  expect(match.view()).toMatchObject({ ...view, format: 1 });
  expect(loadMatch(publicRecord(match)).view()).toEqual({ ...match.view(), commitment: null });
  expect(viewAt(new Proxy(match, {}), view.seq)).toEqual(match.view());
});

test.each(unseededFiles)("the game in %s stays in its format when it is corrected", (path) => {
  const { record, state } = readJson(path).find((save) => save.name === "over");
  const { match } = amend(loadMatch(record), 0, record.actions[0]);
  expect([match.toJSON(), match.state]).toEqual([record, state]);
});

test("no setup can ask for format 1", () => {
  const setup = { players: ["ana"] };
  expect([setup, setup].map(games.dixMille.create).map(({ format }) => format)).toEqual([2, 2]);
  expect(refusal(() => games.dixMille.create({ ...setup, format: 1 })).code).toBe("INVALID_SETUP");
});
