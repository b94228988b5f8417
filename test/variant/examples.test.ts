// The variants that come with the manual.
import { expect, test } from "vitest";
import { createMatch } from "../../dist/index.js";
import * as examples from "../../docs/examples/variants.js";
import { bank, enter, keep, roll, seats } from "../scenarios/steps.js";

function viewAfter(game, scores, rules, ...actions) {
  const match = createMatch(game, { players: seats(scores), rules });
  for (const action of actions) match.play(action);
  return match.view();
}

const legalAfter = (...args) =>
  viewAfter(...args)
    .legalActions.map(({ type }) => type)
    .join(" ");
const scoresAfter = (...args) => viewAfter(...args).players.map(({ score }) => score);
const [aFive, aOne] = ["5", "1"].map((face) => [roll(`${face}23366`), keep(face)]);

test("no total may end in 50", () => {
  expect([0, 50, -100].map((score) => legalAfter(examples.roundTotals, [score], {}, ...aFive))).toEqual([
    "roll",
    "roll bank",
    "roll",
  ]);
  expect(() => viewAfter(examples.roundTotals, [0], {}, enter(350))).toThrow("variant");
});

test("no total may be in the barrel", () => {
  const mayBank = [199, 200, 299, 300].map((score) =>
    legalAfter(examples.barrel, [score], {}, ...aOne).includes("bank"),
  );
  expect(mayBank).toEqual([true, false, false, true]);
});

test("a bank needs two dice or fewer left", () => {
  const legal = ["111", "1115", "111555"].map((dice) =>
    legalAfter(examples.twoDiceLeft, [0], {}, roll("111555"), keep(dice)),
  );
  expect(legal).toEqual(["roll", "roll bank", "roll bank"]);
  expect(scoresAfter(examples.twoDiceLeft, [0], {}, enter(300))).toEqual([300]);
});

test("hot dice may not be thrown", () => {
  const legal = ["11155", "111555"].map((dice) => legalAfter(examples.noHotDice, [0], {}, roll("111555"), keep(dice)));
  expect(legal).toEqual(["roll bank", "bank"]);
});

test("landing on a rival's total cancels their last bank, once", () => {
  const turns = [300, 0, 200, 500].map(enter);
  expect(scoresAfter(examples.knockBack, [0, 0], {}, ...turns)).toEqual([300, 500]);
  expect(scoresAfter(examples.knockBack, [0, 0, 0], {}, ...[300, 0, 0, 200, 500, 300].map(enter))).toEqual([
    300, 500, 300,
  ]);
});

test("a bank that overshoots goes to the lowest rival", () => {
  const rules = { target: 1000, finalRound: "none" };
  expect(scoresAfter(examples.overshoot, [900, 500, 200], rules, enter(300))).toEqual([900, 500, 500]);
  expect(scoresAfter(examples.overshoot, [900, 800], rules, enter(300))).toEqual([900, 800]);
  expect(viewAfter(examples.overshoot, [900, 700], rules, enter(300)).result.winners).toEqual(["rui"]);
  expect(viewAfter(examples.overshoot, [900, 700], rules, ...aOne, bank).result.winners).toEqual(["ana"]);
});

test("a player who falls to zero must open again", () => {
  const rules = { opening: 500, firstThrowPenalty: 500, fourTwosWipe: true };
  const legal = (score, thrown) => legalAfter(examples.openAgain, [score], rules, roll(thrown), ...aOne);
  expect([legal(550, "223346"), legal(500, "223346"), legal(900, "222234")]).toEqual(["roll bank", "roll", "roll"]);
});

test("one player's three 1s are worth triple", () => {
  const turn = [roll("111523"), keep("1115"), bank];
  expect(scoresAfter(examples.luckyOnes("rui"), [0, 0], {}, ...turn, ...turn)).toEqual([1050, 3050]);
});

test("a pair of 6s scores for the player in last place, beside other dice", () => {
  const turn = (thrown, dice) => [roll(thrown), keep(dice), bank];
  expect(
    scoresAfter(examples.sixesForTheLast, [0, 50], {}, ...turn("166234", "166"), ...turn("666234", "666")),
  ).toEqual([250, 650]);
  expect(() => viewAfter(examples.sixesForTheLast, [50, 0], {}, ...turn("166234", "166"))).toThrow("all score");
});
