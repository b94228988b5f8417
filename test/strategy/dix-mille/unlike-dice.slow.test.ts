import { expect, test } from "vitest";
import * as library from "../../../dist/index.js";
import { keep, roll, seats } from "../../scenarios/steps.js";
import { valueAhead } from "../../support/bellman.js";
import { refusal } from "../../support/refusal.js";
import { after, viewAfter } from "../../support/tamper.js";

const { bestDice, bots, createAdviser, createMatch, dixMille, presets, reviewMatch, solveGame, solveTurn } = library;
const loaded = { weights: [10, 1, 1, 1, 1, 1] };
const allUnlike = [loaded, ...[2, 3, 4, 5, 6].map((sixes) => ({ weights: [2, 2, 2, 2, 2, sixes] }))];

test("the best turn does not depend on the order of the dice", () => {
  for (const diceSet of [
    [loaded, loaded, loaded, {}, {}, {}],
    [{}, loaded, {}, loaded, {}, loaded],
    [{}, {}, {}, loaded, loaded, loaded],
  ]) {
    expect(solveTurn({ ...presets.kingdomCome, diceSet }).expectedPoints).toBeCloseTo(1713.1053, 4);
  }
});

test.each([
  ["solveTurn", solveTurn, [loaded, {}, {}, {}, {}, {}]],
  ["solveGame", solveGame, [loaded, {}, {}, {}, {}, {}]],
  ["the adviser", createAdviser, [loaded, {}, {}, {}, {}, {}]],
  ["the adviser, with dice that it averages,", createAdviser, allUnlike],
  ["the hard bot", () => ({ bot: bots.level("hard") }), [loaded, loaded, loaded, {}, {}, {}]],
])("%s keeps the plain 1, and throws the loaded die again", (_, solve, diceSet) => {
  const rules = { target: 1500, diceSet };
  const { bot } = solve(rules);
  const adviceFor = (dice) => bot(viewAfter(dixMille, { players: seats(2), rules }, roll(dice)));
  expect(adviceFor("123614")).toEqual(keep("1", [4]));
  // With only one way to keep, the advice is the listed action.
  expect(adviceFor("223614")).toEqual(keep("1"));
});

test("a throw of unlike dice is worth the average of the best keeps that follow it, whichever dice they name", () => {
  const rules = {
    dice: 5,
    confirmTriples: "score",
    diceSet: [{ wild: 2 }, loaded, {}, loaded, { weights: [1, 1, 1, 1, 9, 1] }],
  };
  const { advise } = solveTurn(rules);
  const bestAfter = (state, events) => {
    if (events.some(({ type }) => type === "turnEnded")) return 0;
    const { dice, which } = state.turn;
    const steps = Array.from({ length: 2 ** dice.length }, (_, set) => {
      const picked = (_, place) => set & (1 << place);
      return dixMille.tryApply(state, { type: "keep", dice: dice.filter(picked), which: which.filter(picked) });
    });
    return Math.max(...steps.filter(({ ok }) => ok).map((step) => advise(dixMille.view(step.state))[0].value));
  };
  const state = after(dixMille, { players: seats(2), rules }, roll("32546"), keep("5"));
  const thrown = advise(dixMille.view(state)).find(({ action }) => action.type === "roll");
  expect(thrown.value).toBeCloseTo(valueAhead(state, roll(), bestAfter), 6);
});

test("a review counts it a mistake to keep the wrong die, and none to keep the right one", () => {
  const mistakesAfter = (action) => {
    const match = createMatch(dixMille, { players: seats(2), rules: { diceSet: [loaded, {}, {}, {}, {}, {}] } });
    for (const step of [roll("123614"), action]) match.play(step);
    return reviewMatch(match)[0].mistakes;
  };
  expect(mistakesAfter(keep("1"))).toMatchObject([{ best: keep("1", [4]) }]);
  expect(mistakesAfter(keep("1", [4]))).toEqual([]);
});

/** Every way to choose so many of these. */
function choices(all, count) {
  return count ? all.flatMap((first, i) => choices(all.slice(i + 1), count - 1).map((rest) => [first, ...rest])) : [[]];
}

const inventory = [
  { weights: [1, 1, 1, 1, 1, 7] },
  {},
  { weights: [3, 1, 1, 1, 2, 1] },
  { weights: [1, 1, 1, 1, 1, 7] },
  { wild: 1 },
  { weights: [1, 2, 2, 1, 4, 1] },
  { weights: [2, 1, 1, 1, 1, 3] },
];

test.each([
  {},
  { wilds: "notAlone", minimumBank: 500, mustRollHotDice: true },
  { mustKeepAll: true, fourTwosWipe: true, threeBustPenalty: 500, bustsCounted: "firstThrow", firstThrowPenalty: 200 },
  { confirmTriples: "score", instant: [{ count: 4, face: 6, effect: "loseTurn" }] },
  { lastDieBonus: 500 },
])("bestDice finds what solving every set finds, under %j", (given) => {
  const rules = { dice: 5, ...given };
  // With a growing bonus every set is solved, and slowly.
  const offered = inventory.slice(0, given.lastDieBonus ? 6 : undefined);
  const most = Math.max(...choices(offered, 5).map((diceSet) => solveTurn({ ...rules, diceSet }).expectedPoints));
  const { indexes, diceSet, expectedPoints } = bestDice(offered, rules);
  expect(expectedPoints).toBeCloseTo(most, 6);
  expect(diceSet).toEqual(indexes.toSorted().map((index) => inventory[index]));
  expect(solveTurn({ ...rules, diceSet }).expectedPoints).toBe(expectedPoints);
});

test("of dice that are alike bestDice takes the first, however many there are", () => {
  expect(bestDice([...Array(500).fill({}), ...Array(4).fill(loaded)]).indexes).toEqual([0, 1, 500, 501, 502, 503]);
});

test("bestDice passes over a set that no table would accept", () => {
  const blanks = [2, 2, 3, 3, 4].map((face) => ({ weights: [1, 2, 3, 4, 5, 6].map((side) => Number(side === face)) }));
  expect(bestDice([...blanks, loaded], { dice: 5 }).indexes).toContain(5);
  expect(refusal(() => bestDice(blanks, { dice: 5 }))).toMatchObject({ code: "INVALID_SETUP", path: "inventory" });
});

test("bestDice reports its progress, and refuses bad or huge inventories before it starts", () => {
  const reports = [];
  bestDice(inventory, { dice: 5 }, { onProgress: ({ done, total }) => reports.push(done / total) });
  expect(reports).toEqual(reports.toSorted((a, b) => a - b));
  expect([reports[0], reports.at(-1)]).toEqual([0, 1]);

  const refusalOf = (dice) => refusal(() => bestDice(dice, {}, { onProgress: () => expect.unreachable() }));
  const many = Array.from({ length: 30 }, (_, i) => ({ weights: [i + 2, 1, 1, 1, 1, 1] }));
  expect(refusalOf(many)).toMatchObject({ code: "UNSUPPORTED_RULES", path: "inventory" });
  expect(refusalOf([{}, {}])).toMatchObject({ code: "INVALID_SETUP", path: "inventory" });
  expect(refusalOf([...inventory, { weights: [0, 0, 0, 0, 0, 0] }]).path).toBe("inventory[7].weights");
});

test("a set that cannot be solved is named", () => {
  expect(refusal(() => bestDice(Array(6).fill({}), { scoring: { straight: 1e9 } }))).toMatchObject({
    code: "UNSUPPORTED_RULES",
    message: expect.stringContaining("the dice at 0, 1, 2, 3, 4, 5"),
  });
});
