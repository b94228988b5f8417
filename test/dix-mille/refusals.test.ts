// What a refused move says, beyond the code that the scenarios check.
import { expect, test } from "vitest";
import { dixMille, presets } from "../../src/index.js";
import { adjust, bank, inherit, join, keep, roll, seats } from "../scenarios/steps.js";
import { refusal } from "../support/refusal.js";
import { after, tampered } from "../support/tamper.js";

const play = (rules, ...actions) => after(dixMille, { players: seats(2), rules }, ...actions);
const refusalOf = (state, action) => refusal(() => dixMille.apply(state, action, { asHost: true }));

test.each([
  ["a die that does not score, beside a triple and a single", {}, "222134", "22213", { dice: [3] }],
  [
    "a die that does not score, beside a triple, with a richer single left out",
    { dice: 7, scoring: { alike: [[1000], [0, 0, 200], [], [], [], []], twoTriples: 0 } },
    "2221346",
    "2223",
    { dice: [3] },
  ],
  ["two dice that a third would complete", {}, "222346", "22", { dice: [2, 2], add: [2] }],
  ["dice that are nearer to a triple than to a single", {}, "222146", "226", { dice: [6], thenAdd: [2] }],
  ["two dice that nothing completes, in any order", {}, "123466", "1632", { dice: [2, 3, 6] }],
  ["one scoring die of three", { mustKeepAll: true }, "115236", "5", { dice: [1, 1], add: [1, 1] }],
])("a keep of %s names the dice at fault", (_, rules, thrown, picked, expected) => {
  const { dice, add, thenAdd } = refusalOf(play(rules, roll(thrown)), keep(picked));
  expect({ dice, add, thenAdd }).toEqual(expected);
});

test("of dice that were not thrown, at most ten are named, and only numbers", () => {
  const thrown = play({}, roll("123466"));
  expect(refusalOf(thrown, { type: "keep", dice: Array(11).fill(5) }).dice).toEqual(Array(10).fill(5));
  expect(refusalOf(thrown, { type: "keep", dice: [Number.NaN] })).toMatchObject({ dice: [], reason: "not-a-face" });
});

test("a score can be adjusted down to 10¹⁵ below zero, and no further", () => {
  const state = dixMille.restore(tampered(play({}), { "players.0.score": 5 - 1e15 }));
  expect(dixMille.apply(state, adjust("ana", -5), { asHost: true }).state.players[0].score).toBe(-1e15);
  expect(refusalOf(state, adjust("ana", -6))).toMatchObject({ code: "INVALID_AMOUNT", path: "points", min: -1e15 });
});

test("each of these refusals has its rule, its reason and its message", async () => {
  const deciding = play({}, roll("123466"), keep("1"));
  const full = dixMille.create({ players: Array.from({ length: 1000 }, (_, i) => `${i}`) });
  const ownDice = [{ weights: [1, 1, 1, 1, 1, 1] }, {}, {}, {}, {}, {}];
  const refusals = [
    [play({}, roll("123466")), roll("123466")],
    [play({}, roll("123466")), keep("1", [0])],
    [play(presets.wimpout, roll("12346")), keep("1", [1])],
    [play({}), keep("1")],
    [play({}), bank],
    [play({}), inherit("1")],
    [play({}), join("ana")],
    [play({}), join("eva", 10_000)],
    [play({ diceSet: ownDice }), roll("12346")],
    [full, join("eva")],
    [dixMille.restore(tampered(deciding, { "turn.points": 1e15 })), roll("12346")],
  ].map(([state, action]) => `${JSON.stringify(refusalOf(state, action))}\n`);
  await expect(refusals.join("")).toMatchFileSnapshot("refusals.txt");
});
