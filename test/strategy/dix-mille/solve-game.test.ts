import { expect, test } from "vitest";
import { bestDice, dixMille, presets, solveGame, solveTurn } from "../../../dist/index.js";
import { refusal } from "../../support/refusal.js";

test("it gives the published chance for a short classic game", () => {
  expect(solveGame({ target: 2000 }).firstPlayerWins).toBeCloseTo(0.462338, 6);
});

test("it settles under a wipe and an exact target", () => {
  const solution = solveGame({ ...presets.greed, opening: 0, target: 600, fourTwosWipe: true, exactTarget: true });
  const view = dixMille.view(dixMille.create({ players: [{ id: "ana", score: 200 }, "rui"], rules: solution.rules }));
  // The value is from a solution with tolerances a thousand times as tight.
  expect(Math.abs(solution.advise(view)[0].value - 0.6957979)).toBeLessThan(3e-7);
});

test("its first report comes while it is still getting ready, and a throw from there stops it", () => {
  const diceSet = [2, 3, 4, 5, 6, 7].map((ones) => ({ weights: [ones, 2, 2, 2, 2, 2] }));
  const stop = (progress) => {
    throw progress;
  };
  expect(() => solveGame({ target: 300, diceSet }, { onProgress: stop })).toThrow(expect.objectContaining({ done: 0 }));
  expect(() => solveTurn({ diceSet }, { onProgress: stop })).toThrow(expect.objectContaining({ done: 0 }));
  // A game that is too long is refused once its dice have been read, before any position is solved.
  const onProgress = (progress) => expect(progress).toEqual({ done: 0, total: 1 });
  const tooLong = () => solveGame({ diceSet, lastDieBonus: 500 }, { onProgress });
  expect(refusal(tooLong).code).toBe("UNSUPPORTED_RULES");
});

test("under a penalty, it reports early in its first pass", () => {
  const rules = { target: 800, threeBustPenalty: 1e9, scoreFloor: 0, bustsCounted: "any", mustRollHotDice: true };
  const stopAtFirstPair = (progress) => {
    if (progress.done) throw progress;
  };
  const early = expect.objectContaining({ done: expect.toSatisfy((pairs) => pairs < 16) });
  expect(() => solveGame({ ...rules, lastDieBonus: 50 }, { onProgress: stopAtFirstPair })).toThrow(early);
});

test("ten dice of several kinds are refused by each solver before it starts", () => {
  const diceSet = [{ wild: 1 }, { weights: [3, 1, 1, 1, 1, 1] }, ...Array(8).fill({})];
  const onProgress = () => expect.unreachable();
  for (const solve of [solveTurn, solveGame]) {
    expect(refusal(() => solve({ dice: 10, diceSet }, { onProgress }))).toMatchObject({
      code: "UNSUPPORTED_RULES",
      path: "rules.diceSet",
      max: 50_000,
    });
  }
  expect(refusal(() => bestDice([...diceSet, {}], { dice: 10 }, { onProgress }))).toMatchObject({
    path: "inventory",
    max: 50_000,
  });
});

test.each([
  ["a wild side each", (i) => ({ wild: 1 + (i % 6) }), {}],
  [
    "combinations that use every face",
    () => ({}),
    {
      scoring: {
        custom: [
          { dice: [2, 3], points: 50 },
          { dice: [4, 6], points: 50 },
        ],
      },
    },
  ],
])("seven unlike dice with %s are refused by each solver before it starts", (_, more, table) => {
  const diceSet = [0, 1, 2, 3, 4, 5, 6].map((i) => ({ weights: [1, 2 + i, 1, 1, 1, 1], ...more(i) }));
  const rules = { dice: 7, ...table };
  const options = { onProgress: () => expect.unreachable() };
  for (const solve of [solveTurn, solveGame])
    expect(refusal(() => solve({ ...rules, diceSet }, options))).toMatchObject({
      code: "UNSUPPORTED_RULES",
      path: "rules.diceSet",
    });
  expect(refusal(() => bestDice(diceSet, rules, options))).toMatchObject({
    code: "UNSUPPORTED_RULES",
    path: "inventory",
  });
});

test("a penalty of 1,000 for any three busts is accepted in the classic game", () => {
  const stop = (progress) => {
    if (progress.total > 1) throw progress;
  };
  const solve = () => solveGame({ threeBustPenalty: 1000, bustsCounted: "any" }, { onProgress: stop });
  expect(solve).toThrow(expect.objectContaining({ total: expect.any(Number) }));
});
