import assert from "node:assert/strict";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as library from "../../src/index.js";
import { booksOf, post } from "../support/books.js";
import { refusal } from "../support/refusal.js";
import { spoiled } from "../support/spoil.js";
import { setups } from "../support/tables.js";
import { chooser, walk } from "../support/walk.js";

const { createMatch, games, isRuleError, loadMatch } = library;
const numRuns = 12 * Number(process.env.RUNS ?? 1);

/** Plays on from a state: someone can always act, every later state can be saved, and the money stays whole. */
function assertSound(game, first) {
  const start = game.view(first);
  const books = start.pot && booksOf(start);
  let state = first;
  for (const { outcome } of walk(game, first, first.seq, { most: 12 })) {
    state = game.restore(outcome.state);
    if (books) post(books, outcome.events);
  }
  if (books) assert.deepEqual(booksOf(game.view(state)), books);
}

/** Whether `open` gave a sound game. The only other outcome allowed is a RuleError with this code. */
function opens(game, open, code) {
  let state;
  try {
    state = open();
  } catch (error) {
    if (!isRuleError(error) || (code && error.code !== code)) throw error;
    return false;
  }
  assertSound(game, state);
  return true;
}

describe.each(Object.values(games))("$id, with each field spoiled in turn", (game) => {
  /** Both outcomes must turn up, or the spoiling would prove little. */
  function forGames(outcomesOf) {
    const seen = new Set();
    const property = fc.property(setups[game.id], fc.nat(), (setup, name) => {
      const steps = [...walk(game, game.create(setup), name, { most: 30 })];
      for (const outcome of outcomesOf(setup, steps, chooser(name))) seen.add(outcome);
    });
    fc.assert(property, { numRuns });
    expect(seen).toEqual(new Set([true, false]));
  }

  test("a setup", () => {
    forGames((setup, _, choose) =>
      [...spoiled(setup, choose)].map((bad) => opens(game, () => game.create(bad), "INVALID_SETUP")),
    );
  });

  test("an action", () => {
    forGames((_, steps, choose) =>
      steps.flatMap(({ state, view, action }) =>
        [...spoiled({ player: view.actor, seq: view.seq, ...action }, choose, 1)].map((bad) =>
          opens(game, () => game.apply(state, bad).state),
        ),
      ),
    );
  });

  test("a state", () => {
    forGames((_, steps, choose) =>
      [choose.of(steps).state, choose.of(steps).outcome.state].flatMap((state) =>
        [...spoiled(state, choose)].map((bad) => opens(game, () => game.restore(bad), "INVALID_STATE")),
      ),
    );
  });

  test("a record", () => {
    forGames((setup, steps, choose) => {
      const match = createMatch(game, setup);
      for (const { action } of steps.slice(0, 8)) match.play(action);
      return [...spoiled(match.toJSON(), choose, 1)].map((bad) =>
        opens(game, () => loadMatch(bad, game).state, "INVALID_RECORD"),
      );
    });
  });

  test("a million players are refused before any of them is read", () => {
    const players = new Proxy(new Array(1e6), {
      get: (list, key) => (key === "length" ? list.length : assert.fail("read")),
    });
    expect(refusal(() => game.create({ players }))).toMatchObject({ code: "INVALID_SETUP", path: "players" });
  });
});

test("every public function answers junk with a RuleError or not at all", () => {
  const junk = [null, "x", -1, [], [null], {}, { players: null }, () => 0, library.dixMille];
  const functions = Object.entries({ ...library, ...library.bots }).filter(
    ([name, value]) => typeof value === "function" && name !== "RuleError",
  );
  const faults = functions.flatMap(([name, use]) =>
    junk.flatMap((first) =>
      junk.flatMap((second) => {
        // Solving the whole classic game is right, and slow.
        if (name === "solveGame" && JSON.stringify(first) === "{}") return [];
        if (name === "createAdviser" && second !== null) return [];
        try {
          use(first, second);
          return [];
        } catch (error) {
          return isRuleError(error) ? [] : [`${name}: ${error.message}`];
        }
      }),
    ),
  );
  expect(functions.length).toBeGreaterThan(25);
  expect([...new Set(faults)]).toEqual([]);
});

test("detached bytes and half a match get a RuleError", () => {
  const bytes = new Uint8Array(8);
  structuredClone(bytes.buffer, { transfer: [bytes.buffer] });
  for (const open of [loadMatch, library.loadSolution, library.dixMille.restore]) {
    for (const saved of [bytes, bytes.buffer]) expect(refusal(() => open(saved)).code).toMatch(/^INVALID_/);
  }
  expect(refusal(() => library.scoreSheet({ game: library.dixMille })).code).toBe("INVALID_STATE");
});

test.each(Object.values(games))(
  "whatever reads a view of $id answers a broken one with a RuleError or not at all",
  (game) => {
    const { random, bankAt, steady, cautious, bold } = library.bots;
    const readers = [random, bankAt(300), steady, cautious, bold, library.defaultAction, library.carryOver];
    const { adviseTavern, describeAction, describeRules, english, parseAction, previewKeep } = library;
    readers.push(
      adviseTavern,
      (view) => previewKeep(view, [1]),
      (view) => describeRules(view, english),
      (view) => describeAction({ type: "roll" }, view, english),
      (view) => parseAction("call x", view, english),
    );
    const choose = chooser("views");
    const faults = new Set();
    for (const setup of fc.sample(setups[game.id], 4)) {
      for (const { view } of walk(game, game.create(setup), 1, { most: 5 })) {
        for (const broken of spoiled(view, choose, 1)) {
          for (const read of readers) {
            try {
              read(broken, () => 0);
            } catch (error) {
              if (!isRuleError(error)) faults.add(error.stack);
            }
          }
        }
      }
    }
    expect([...faults]).toEqual([]);
  },
);
