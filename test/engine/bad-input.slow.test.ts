import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as library from "../../src/index.js";
import { booksOf, post } from "../support/books.js";
import { chooser, playOn, plays, stepsOf } from "../support/plays.js";
import { refusal } from "../support/refusal.js";
import { spoiled } from "../support/spoil.js";

const { createMatch, games, isRuleError, loadMatch } = library;
const numRuns = 12 * Number(process.env.RUNS ?? 1);

/** Plays on from a state: someone can always act, every later state can be saved, and the money stays whole. */
function assertSound(game, first) {
  const start = game.view(first);
  const books = start.pot && booksOf(start);
  let state = first;
  for (const { outcome } of playOn(game, first, 12)) {
    state = game.restore(outcome.state);
    if (books) post(books, outcome.events);
  }
  if (books) assert.deepEqual(booksOf(game.view(state)), books);
}

/** Whether `open` gave a sound game, which it must not for junk. The only other outcome is a RuleError with this code. */
function opens(game, { bad, path, isJunk }, open, code) {
  let state;
  try {
    state = open(bad);
  } catch (error) {
    if (!isRuleError(error) || (code && error.code !== code)) throw error;
    return false;
  }
  assert.ok(!isJunk, `junk was accepted at "${path}"`);
  assertSound(game, state);
  return true;
}

describe.each(Object.values(games))("$id, with each field spoiled in turn", (game) => {
  /** Both outcomes must turn up, or the spoiling would prove little. */
  function forGames(outcomesOf) {
    const seen = new Set();
    const property = fc.property(plays(game, { maxActions: 30 }), fc.noShrink(fc.nat()), (play, name) => {
      const steps = [...stepsOf(game, play)];
      fc.pre(steps.length > 0);
      for (const outcome of outcomesOf(play.setup, steps, chooser(name))) seen.add(outcome);
    });
    fc.assert(property, { numRuns });
    expect(seen).toEqual(new Set([true, false]));
  }

  test("a setup", () => {
    forGames((setup, _, choose) =>
      [...spoiled(setup, choose)].map((copy) => opens(game, copy, game.create, "INVALID_SETUP")),
    );
  });

  test("an action", () => {
    forGames((_, steps, choose) =>
      steps.flatMap(({ state, view, action }) =>
        [...spoiled({ player: view.actor, seq: view.seq, ...action }, choose, 1)].map((copy) =>
          opens(game, copy, (bad) => game.apply(state, bad, { asHost: true }).state),
        ),
      ),
    );
  });

  test("a state", () => {
    forGames((_, steps, choose) =>
      [choose.of(steps).state, choose.of(steps).outcome.state].flatMap((state) =>
        [...spoiled(state, choose)].map((copy) => {
          const isSound = opens(game, copy, game.restore, "INVALID_STATE");
          assert.equal(game.tryApply(copy.bad, {}).error.code, isSound ? "INVALID_ACTION" : "INVALID_STATE");
          return isSound;
        }),
      ),
    );
  });

  test("a record", () => {
    forGames((setup, steps, choose) => {
      const match = createMatch(game, setup);
      for (const { action } of steps.slice(0, 8)) match.play(action, { asHost: true });
      return [...spoiled(match.toJSON(), choose, 1)].map((copy) =>
        opens(game, copy, (bad) => loadMatch(bad, game).state, "INVALID_RECORD"),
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

const JUNK = {
  null: null,
  text: "x",
  minusOne: -1,
  list: [],
  listOfNull: [null],
  object: {},
  noPlayers: { players: null },
  function: () => 0,
  game: library.dixMille,
};
const ANY = Object.keys(JUNK);

/** The first arguments that are in fact valid for a function. Every other function must refuse them all. */
const ACCEPTED = {
  // No dice.
  bestScore: ["list"],
  listKeeps: ["list"],
  scoreKeep: ["list"],
  // Seeds, and text to print.
  commitmentOf: ["text", "minusOne"],
  createDice: ["text", "minusOne"],
  createRandom: ["text", "minusOne"],
  printable: ["text"],
  // The default rules or options.
  alikeTable: ["object"],
  createAdviser: ["object"],
  createRoom: ["game"],
  dueloOdds: ["object"],
  heroeOdds: ["object"],
  resolveRules: ["object"],
  solveTurn: ["object"],
  // Two questions that can be asked of anything, and a function that takes nothing.
  isGameId: ANY,
  isRuleError: ANY,
  randomSeed: ANY,
};

test("every public function refuses junk with a RuleError", () => {
  const functions = Object.entries({ ...library, ...library.bots }).filter(
    ([name, value]) => typeof value === "function" && name !== "RuleError",
  );
  function accepts(name, use, first, second) {
    try {
      return use(first, second)?.ok !== false;
    } catch (error) {
      if (!isRuleError(error)) throw new Error(`${name} threw something else`, { cause: error });
      return false;
    }
  }
  const accepted = {};
  for (const [name, use] of functions) {
    // These two are slow when their rules are valid, and a second argument cannot make the first one valid.
    const seconds = { solveGame: [null], createAdviser: [undefined] }[name] ?? [undefined, ...Object.values(JUNK)];
    const firsts = ANY.filter(
      (first) => seconds.filter((second) => accepts(name, use, JUNK[first], second)).length > 0,
    );
    if (firsts.length) accepted[name] = firsts;
  }
  expect(functions.length).toBeGreaterThan(25);
  expect(accepted).toEqual(ACCEPTED);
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
  "whatever reads a view of $id refuses junk in it, unless that makes no difference to the answer",
  (game) => {
    const { random, bankAt, steady, cautious, bold } = library.bots;
    const readers = [random, bankAt(300), steady, cautious, bold, library.defaultAction, library.carryOver];
    const { adviseTavern, describeAction, describeRules, english, parseAction, previewKeep } = library;
    readers.push(
      adviseTavern,
      library.standings,
      (view) => library.describeSituation(view, english),
      (view) => previewKeep(view, [1]),
      (view) => describeRules(view, english),
      (view) => describeAction({ type: "roll" }, view, english),
      (view) => parseAction("call x", view, english),
    );
    const choose = chooser("views");
    function answerOf(read, view) {
      try {
        return read(view, () => 0);
      } catch (error) {
        if (!isRuleError(error)) throw error;
        return error;
      }
    }
    const misled = new Set();
    for (const play of fc.sample(plays(game, { maxActions: 5 }), 4)) {
      for (const { state, view } of stepsOf(game, play)) {
        // A bot may hand back one of the view's own actions unread, and then it is `apply` that refuses the junk.
        const isRefusedLater = (answer, path) =>
          path.startsWith("legalActions.") && answer?.type && !game.tryApply(state, answer).ok;
        const rightAnswers = readers.map((read) => answerOf(read, view));
        for (const { bad, path, isJunk } of spoiled(view, choose, 1)) {
          // Readers skip the keys that they do not know, and a die needs none, so any object there is a plain die.
          const value = path.split(".").reduce((within, key) => within?.[key], bad);
          if (/diceSet\.\d$/.test(path) && value?.constructor === Object) continue;
          for (const [i, read] of readers.entries()) {
            const answer = answerOf(read, bad);
            const isRefusal = isRuleError(answer) || answer?.ok === false || isRefusedLater(answer, path);
            if (isJunk && !isRefusal && !isDeepStrictEqual(answer, rightAnswers[i]))
              misled.add(`reader ${i} at "${path}"`);
          }
        }
      }
    }
    expect([...misled]).toEqual([]);
  },
);
