import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { bots, createDice, createMatch, dixMille, games, loadMatch, publicRecord, viewAt } from "../../src/index.js";
import { arbitraryRecord, arbitrarySetup } from "../../src/testing/index.js";
import { keep, roll, seats } from "../scenarios/steps.js";
import { refusal } from "../support/refusal.js";

function longMatch(game, length) {
  const match = createMatch(game, { players: seats(2), seed: "long", rules: { target: 1e9 } });
  const views = [match.view()];
  while (views.length <= length) {
    match.play(bots.bankAt(350)(match.view()));
    views.push(match.view());
  }
  return { match, views };
}

test("viewAt gives each earlier view as a copy, and leaves the match and its listeners alone", () => {
  const { match, views } = longMatch(dixMille, 300);
  const listener = vi.fn();
  match.subscribe(listener);
  expect(views.map((_, seq) => viewAt(match, seq))).toEqual(views);
  expect(viewAt(match, 300)).not.toBe(match.view());
  expect(match.view()).toBe(views[300]);
  expect(listener).not.toHaveBeenCalled();
  expect(viewAt(new Proxy(match, {}), 200)).toEqual(views[200]);
});

test("viewAt replays under 128 actions at any point of a long match", () => {
  const apply = vi.fn(dixMille.apply);
  const { match } = longMatch({ ...dixMille, id: "counted", apply }, 2000);
  for (const seq of [0, 127, 1000, 1919, 2000]) {
    apply.mockClear();
    expect(viewAt(match, seq).seq).toBe(seq);
    expect(apply.mock.calls.length).toBeLessThan(128);
  }
});

test("viewAt follows an undo, and does not show what was undone", () => {
  const match = createMatch(dixMille, { players: seats(2) });
  for (const action of [roll("123456"), keep("1")]) match.play(action);
  match.undo();
  for (const seq of [2, -1, 0.5, "1", undefined]) {
    expect(refusal(() => viewAt(match, seq))).toMatchObject({ code: "INVALID_SETUP", path: "seq", max: 1 });
  }
  match.play(keep("5"));
  expect(viewAt(match, 2).turn.points).toBe(50);
});

test.each(Object.values(games))("a public record of $id loads to the same game, and holds no secret", (game) => {
  const seeded = fc.tuple(arbitrarySetup(game), fc.nat()).map(([setup, n]) => ({ ...setup, seed: `secret-${n}` }));
  const property = fc.property(arbitraryRecord(game, { setup: seeded, maxActions: 40 }), (record) => {
    const { seed } = record.setup;
    const match = loadMatch(record);
    const text = JSON.stringify(publicRecord(match));
    for (const secret of ["seed", seed, createDice(seed).key]) expect(text).not.toContain(secret);

    const copy = loadMatch(text);
    expect(copy.events).toEqual(match.events);
    for (const seq of [0, match.state.seq >> 1, match.state.seq]) {
      expect(viewAt(copy, seq)).toEqual({ ...viewAt(match, seq), commitment: null });
    }
    // A table with no seed has no dice to come, so a record that it could have written tells nothing of them.
    expect(JSON.stringify(copy)).toBe(text);
    expect(publicRecord(copy)).toEqual(copy.toJSON());
    expect(match.toJSON().setup.seed).toBe(seed);
  });
  fc.assert(property, { numRuns: 40 });
});

test("games that have been the same so far have the same public record, whatever they throw next", () => {
  const nextThrows = new Map();
  for (let seed = 0; seed < 3000; seed++) {
    const players = seats(2).map((id) => ({ id, coins: 100 }));
    const match = createMatch(games.duelo, { players, seed });
    match.play(roll());
    const record = JSON.stringify(publicRecord(match));
    nextThrows.set(record, (nextThrows.get(record) ?? new Set()).add(match.play(roll())[0].dice[0]));
  }
  // There is one record for each first throw of two dice, and any face may follow each of them.
  expect([...nextThrows.values()].map((faces) => faces.size)).toEqual(Array(36).fill(6));
});

test("a public record leaves out a throw that was undone, and is the caller's to change", () => {
  const match = createMatch(dixMille, { players: seats(2), seed: "friday" });
  match.play(roll());
  publicRecord(match).actions[0].dice.pop();
  expect(publicRecord(match).actions).toEqual([roll("315646")]);
  match.undo({ pastThrows: true });
  expect(publicRecord(match).actions).toEqual([]);
});
