import { expect, test } from "vitest";
import * as library from "../../../dist/index.js";
import { bank, enter, keep, roll, seats } from "../../scenarios/steps.js";
import { refusal } from "../../support/refusal.js";
import { viewAfter } from "../../support/tamper.js";

const { bots, createAdviser, dixMille, solveGame, solveTurn } = library;
const rules = { rounds: 30, target: 1e6 };
const adviser = createAdviser(rules);
const skip = (turns) => Array(turns).fill(enter(0));
const viewWith = (scores, table, ...actions) =>
  viewAfter(dixMille, { players: seats(scores), rules: table }, ...actions);
/** 600 points with three dice left, which a player who wants points banks. */
const sixHundred = [roll("666234"), keep("666")];

test("a player who is behind takes more risk as the turns run out", () => {
  const choiceIn = (round) => adviser.bot(viewWith([0, 3000], rules, ...skip(2 * (round - 1)), ...sixHundred)).type;
  expect([1, 20, 29, 30].map(choiceIn)).toEqual(["bank", "bank", "roll", "roll"]);
});

test("the last seat takes a certain win, where a player who wants points would throw on", () => {
  const threeHundred = [roll("333246"), keep("333")];
  expect(solveTurn().bot(viewWith(2, {}, ...threeHundred))).toEqual(roll());
  expect(adviser.advise(viewWith([200, 0], rules, ...skip(59), ...threeHundred))[0]).toEqual({
    action: bank,
    value: 1,
  });
});

test.each([
  ["an earlier seat's lead", [650, 0], {}, "roll"],
  ["a tie with an earlier seat", [600, 0], {}, "roll"],
  ["a tie that is shared", [600, 0], { sharedWins: true }, "bank"],
  ["a lead of one point", [599, 0], {}, "bank"],
])("in the game's last turn every level knows whether a bank wins against %s", (_, scores, more, type) => {
  const view = viewWith(scores, { rounds: 1, ...more }, enter(0), ...sixHundred);
  expect(["easy", "medium", "hard"].map((name) => bots.level(name)(view).type)).toEqual([type, type, type]);
});

test("a bank that leaves the actor behind a later seat in the last round is a certain loss", () => {
  const advice = adviser.advise(viewWith([0, 650], rules, ...skip(58), ...sixHundred));
  expect(advice[1]).toEqual({ action: bank, value: 0 });
});

test("it is not certain if the later seat's first throw could cost them their lead", () => {
  const bankIn = (more) => {
    const table = { rounds: 1, ...more };
    const advice = createAdviser(table).advise(viewWith([0, 650], table, ...sixHundred));
    return advice.find(({ action }) => action.type === "bank").value;
  };
  expect(bankIn({ firstThrowPenalty: 50 })).toBeCloseTo(1080 / 46_656, 9);
  expect(bankIn({ firstThrowPenalty: 49 })).toBe(0);
  expect(bankIn({ fourTwosWipe: true })).toBeCloseTo(406 / 46_656, 9);
  expect(bankIn({ instant: [{ count: 1, face: 5, effect: "out" }] })).toBeCloseTo(1 - (5 / 6) ** 6, 9);
});

test("a player who is hopelessly behind still throws five dice for 100", () => {
  const view = viewWith([200_000, 0], rules, ...skip(57), roll("123466"), keep("1"));
  expect(adviser.bot(view)).toEqual(roll());
});

test("once a player's last turn is over, their chance is that the later seats fall short", () => {
  const view = viewWith([0, 0], rules, ...skip(58), enter(500));
  expect(adviser.chanceOf(view, "ana") + adviser.chanceOf(view, "rui")).toBeCloseTo(1, 9);
});

test("a solo player, who wins anyway, plays the last turn for points", () => {
  expect(adviser.bot(viewWith(1, rules, ...skip(29), roll("523466"), keep("5")))).toEqual(roll());
  expect(adviser.bot(viewWith(1, rules, ...skip(29), ...sixHundred))).toEqual(bank);
});

test.each([{ rounds: 3 }, { sharedWins: true }])("the exact solvers say that they do not honour %j", (more) => {
  const [key] = Object.keys(more);
  expect(solveTurn(more).ignoredRules).toContain(key);
  expect(refusal(() => solveGame(more))).toMatchObject({ code: "UNSUPPORTED_RULES", path: `rules.${key}` });
  const view = viewWith(2, { target: 300, ...more });
  expect(refusal(() => solveGame({ target: 300 }).advise(view)).path).toBe(`view.rules.${key}`);
});
