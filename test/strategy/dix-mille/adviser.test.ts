import { expect, test } from "vitest";
import * as library from "../../../dist/index.js";
import { bank, enter, keep, roll, seats } from "../../scenarios/steps.js";
import { refusal } from "../../support/refusal.js";
import { after } from "../../support/tamper.js";

const { bots, createAdviser, createMatch, createRandom, dixMille, reviewMatch, solveGame, solveTurn } = library;
const classic = createAdviser();
const viewAfter = (players, rules, ...actions) => dixMille.view(after(dixMille, { players, rules }, ...actions));

test("at 9,900 each, the last seat takes a winning 100", () => {
  expect(classic.advise(viewAfter(seats([9900, 9900]), {}, enter(0), roll("123466"), keep("1")))[0]).toEqual({
    action: bank,
    value: 1,
  });
});

test.each([
  [1, {}],
  [1000, {}],
  [2, { target: 1e9 }],
  [2, { lastDieBonus: 333 }],
])("with %i players under %j it throws five dice for 50, and banks 2,000 with two left", (count, rules) => {
  const { bot } = createAdviser(rules);
  const players = Array.from({ length: count }, (_, i) => `p${i}`);
  expect(bot(viewAfter(players, rules, roll("523466"), keep("5")))).toEqual(roll());
  const [straight, rich] = [
    [roll("123456"), keep("123456")],
    [roll("111523"), keep("1115")],
  ];
  expect(bot(viewAfter(players, rules, ...straight, ...straight, ...(count > 2 ? straight : []), ...rich))).toEqual(
    bank,
  );
});

test("it refuses a view of other rules", () => {
  expect(refusal(() => classic.advise(viewAfter(seats(2), { inheritBank: true }))).path).toBe("view.rules.inheritBank");
});

test("even the easy player throws hot dice again, and five dice for 50", () => {
  const easy = bots.level("easy");
  for (const turn of [
    [roll("222333"), keep("222333")],
    [roll("523466"), keep("5")],
  ])
    expect(easy(viewAfter(seats(2), {}, ...turn))).toEqual(roll());
});

function played(setup, bot) {
  const match = createMatch(dixMille, setup);
  const random = createRandom("review");
  while (!match.view().result) match.play(bot(match.view(), random));
  return match;
}

test.each([{}, { inheritBust: true }, { lastDieBonus: 200, finalRound: "none" }])(
  "the start, luck and mistakes add up to the result: %j",
  (more) => {
    const solution = solveGame({ target: 1000, ...more });
    for (let seed = 0; seed < 10; seed++) {
      const match = played({ players: seats(2), rules: solution.rules, seed }, bots.random);
      const [ana, rui] = reviewMatch(match, solution).map(({ luck, mistakes }) =>
        mistakes.reduce((net, { cost }) => net - cost, luck),
      );
      expect(solution.firstPlayerWins + ana - rui).toBeCloseTo(Number(match.view().result.winners[0] === "ana"), 4);
    }
  },
);

test("a review names a mistake, and finds none in the adviser's own play", () => {
  const match = createMatch(dixMille, { players: seats(3) });
  for (const action of [roll("123456"), keep("5"), bank, enter(0), { type: "forfeit", who: "eva" }])
    match.play(action, { asHost: true });
  const [ana, rui, eva] = reviewMatch(match);
  expect(ana.mistakes).toMatchObject([
    { seq: 1, action: keep("5"), best: keep("123456") },
    { seq: 2, best: roll() },
  ]);
  expect(ana.luck).toBeGreaterThan(0.1);
  expect(rui.luck).toBeLessThan(0);
  expect(eva).toEqual({ player: "eva", luck: 0, mistakes: [] });
  expect(
    reviewMatch(played({ players: seats(3), seed: 1 }, classic.bot), classic).flatMap(({ mistakes }) => mistakes),
  ).toEqual([]);
  expect(refusal(() => reviewMatch(match, solveTurn())).path).toBe("adviser");
});

test("it does not keep or bank its way to a score from which an exact target cannot be reached", () => {
  const rules = { exactTarget: true, scoring: { threePairs: 333 } };
  const { advise, bot } = createAdviser(rules);
  const pairs = [seats([9650, 5000]), rules, roll("113344")];
  expect(bot(viewAfter(...pairs)).dice).not.toEqual([1, 1, 3, 3, 4, 4]);
  expect(advise(viewAfter(...pairs, keep("113344"))).map(({ action }) => action.type)).toEqual(["roll", "bank"]);
});

test.each([
  ["one keep is off the table's step", { target: 3000, scoring: { threePairs: 333 } }],
  ["the target needs that keep", { target: 1333, scoring: { threePairs: 333 } }],
  ["the dice show no 5", { target: 2000, diceSet: Array(6).fill({ weights: [1, 1, 1, 1, 0, 1] }) }],
])("games to an exact target end where %s", (_, rules) => {
  const hard = bots.level("hard");
  const setup = { players: seats(2), rules: { ...rules, exactTarget: true } };
  const run = library.simulate(dixMille, { setup, bots: [hard, hard], games: 20, seed: 1, maxActions: 3000 });
  expect(run.unfinished).toBe(0);
});

test.each(["easy", "medium", "hard"])("the %s bot ends its turns with forced dice that never bust", (name) => {
  const bot = bots.level(name);
  for (const finalRound of ["none", "laterSeats", "everyone"]) {
    const rules = { finalRound, mustRollHotDice: true, diceSet: Array(6).fill({ weights: [1, 0, 0, 0, 1, 0] }) };
    const options = { setup: { players: seats(2), rules }, bots: [bot, bot], games: 2, seed: 1, maxActions: 500 };
    expect(library.simulate(dixMille, options).unfinished, finalRound).toBe(0);
  }
});

test("the hard bot keeps a triple open when that pays", () => {
  const hard = bots.level("hard");
  const choices = (growSets) => {
    const rules = { preset: "kingdomCome", growSets };
    return [[roll("222134")], [roll("666234"), keep("666")]].map((actions) =>
      hard(viewAfter(seats(2), rules, ...actions)),
    );
  };
  expect(choices(false)).toEqual([keep("1"), bank]);
  expect(choices(true)).toEqual([keep("222"), roll()]);
});

test.each(["easy", "medium"])("the %s bot moves where a wild has led to a turn that plain dice cannot", (name) => {
  const diceSet = [{ wild: 1 }, {}, {}, {}, {}, {}];
  const rules = { diceSet, confirmTriples: "score", instant: [{ count: 3, effect: "loseTurn" }] };
  expect(bots.level(name)(viewAfter(seats(2), rules, roll("066234"))).type).toBe("keep");
});
