import { expect, test } from "vitest";
import { bigGcd } from "../../src/base/math.js";
import {
  bestScore,
  bots,
  bustOdds,
  cabezon,
  cabezonOdds,
  dixMille,
  duelo,
  dueloOdds,
  heroe,
  heroeOdds,
  presets,
  scoreOdds,
  simulate,
} from "../../src/index.js";
import { shareOf } from "../../src/strategy/simulation/estimate.js";
import { keep, purses, roll } from "../scenarios/steps.js";
import { throwsFrom } from "../support/bellman.js";
import { expectedGain, tableOf } from "../support/best-response.js";
import { refusal } from "../support/refusal.js";
import { after } from "../support/tamper.js";
import { expectWithin } from "../support/within.js";

const laterBets = { commissionOn: "laterBets" };
const fraction = ({ numerator, denominator }) => `${numerator}/${denominator}`;

test("the busting throws of the classic table", () => {
  const odds = [1, 2, 3, 4, 5, 6, 7].map((count) => bustOdds(count, presets.sevenDice));
  expect(odds).toEqual([4, 16, 60, 204, 600, 1080, 0].map((busts, i) => ({ busts, outcomes: 6 ** (i + 1) })));
  expect([bustOdds(6, { scoring: { threePairs: 0 } }).busts, bustOdds(6, presets.zilch).busts]).toEqual([1440, 0]);
});

test("the chances of each score are those of throwing every way in turn", () => {
  const counted = new Map();
  for (let n = 0; n < 6 ** 5; n++) {
    const points = bestScore(
      [...n.toString(6).padStart(5, "0")].map((digit) => Number(digit) + 1),
      presets.kingdomCome,
    );
    counted.set(points, (counted.get(points) ?? 0) + 1);
  }
  const scores = [...counted].sort((a, b) => a[0] - b[0]).map(([points, throws]) => ({ points, throws }));
  expect(scoreOdds(5, presets.kingdomCome)).toEqual({ scores, outcomes: 7776 });
});

test.each([0, 7, 1.5, 1e12])("the odds of %s dice are refused", (count) => {
  expect(refusal(() => bustOdds(count))).toMatchObject({ code: "INVALID_DICE", path: "count", max: 6 });
});

test("Duelo and El héroe, by arithmetic", () => {
  expect(dueloOdds().wins.map(fraction)).toEqual(["8/15", "7/15"]);
  expect(dueloOdds({ bet: 99 }).gains.map(fraction)).toEqual([`${8 * 179 - 15 * 99}/15`, `${7 * 179 - 15 * 99}/15`]);
  expect(heroeOdds().wins.map(fraction)).toEqual(["4/5", "1/5"]);
  expect(heroeOdds().gains.map(fraction)).toEqual(["792/5", "-1152/5"]);
});

test.each([
  [[300, 300], {}],
  [[100, 5000], {}],
  [[450, 399], { commissionPercent: 7 }],
  [[250, 900], { commissionOn: "laterBets", winningSums: [4], losingSums: [6, 7], limit: 100 }],
  [[900, 250], { winningSums: [2, 3, 4, 5, 6], losingSums: [7, 8, 9, 10, 11, 12] }],
])("with purses of %j under %j, El héroe's odds are those of the game itself", (purses, rules) => {
  const { wins, gains, ignoresPurses } = heroeOdds({ purses, rules });
  for (const seat of [0, 1])
    expect(gains[seat].value).toBeCloseTo(expectedGain(heroe, tableOf(heroe, purses, rules), bots.steady, seat), 6);
  expect([wins[0].numerator + wins[1].numerator, ignoresPurses]).toEqual([wins[0].denominator, undefined]);
});

test("El héroe's odds say when they ignore the purses", () => {
  expect(heroeOdds({ purses: [100, 100] }).wins.map(fraction)).toEqual(["2/9", "7/9"]);
  expect(heroeOdds().ignoresPurses).toBe(true);
  expect(heroeOdds({ purses: [1e15, 1e15] })).toEqual(heroeOdds());
  const slowest = { bet: 1e12, rules: { winningSums: [2], losingSums: [] } };
  expect(heroeOdds({ ...slowest, purses: [2e15, 2e15] }).gains[0].value).toBe(heroeOdds(slowest).gains[0].value);
  expect(refusal(() => heroeOdds({ purses: [300, 300, 300] })).path).toBe("purses");
  expect(refusal(() => heroeOdds({ purses: [300, 99] }))).toMatchObject({ path: "purses[1]", min: 100 });
});

test("the hero's gain allows for a commission that rounds down", () => {
  let gain = 0;
  for (let round = 1; round < 200; round++) {
    gain +=
      (26 / 36) ** (round - 1) *
      ((8 / 36) * (101 * round - Math.floor((202 * round * 7) / 100)) - (2 / 36) * 101 * round);
  }
  expect(heroeOdds({ bet: 101, rules: { commissionPercent: 7 } }).gains[0].value).toBeCloseTo(gain, 9);
});

test.each([3, 4, 7])(
  "with %i players of El cabezón the chances sum to exactly 1, and with no commission the gains to 0",
  (players) => {
    const sum = (ratios) =>
      ratios.reduce(
        ([n, d], { numerator, denominator }) => [n * denominator + numerator * d, d * denominator],
        [0n, 1n],
      );
    for (const rebuys of [true, false]) {
      const { wins, gains } = cabezonOdds({ players, rebuys, rules: { commissionPercent: 0 } });
      expect([sum(wins)[0], sum(gains)[0]]).toEqual([sum(wins)[1], 0n]);
    }
  },
);

test.each([true, false])("cabezonOdds reports its progress to the end, and is in lowest terms: rebuys %s", (rebuys) => {
  const reports = [];
  const { wins, gains } = cabezonOdds({ players: 5, rebuys, onProgress: (progress) => reports.push(progress) });
  expect(reports).toEqual(reports.map((_, i) => ({ done: i + 1, total: reports.length })));
  expect(reports.length).toBeGreaterThan(5);
  for (const { numerator, denominator } of [...wins, ...gains]) expect(bigGcd(numerator, denominator)).toBe(1n);
});

test("a limit that bars re-buys gives the odds without them", () => {
  expect(cabezonOdds({ players: 3, rules: { limit: 99 } })).toEqual(cabezonOdds({ players: 3, rebuys: false }));
});

test.each([
  ["Duelo", duelo, 2, { starter: "ana" }, dueloOdds()],
  ["El héroe", heroe, 2, {}, heroeOdds()],
  ...[
    { winningSums: [4, 9] },
    { losingSums: [] },
    { winningSums: [5, 6], losingSums: [2, 3, 4, 7, 8, 9, 10, 11, 12] },
  ].flatMap((rules) => [
    [`Duelo with ${JSON.stringify(rules)}`, duelo, 2, { starter: "ana", rules }, dueloOdds({ rules })],
    ["El cabezón with the same", cabezon, 3, { starter: "ana", rules }, cabezonOdds({ players: 3, rules })],
    ["El héroe with the same", heroe, 2, { rules }, heroeOdds({ rules })],
  ]),
  ["El héroe with commission on later bets", heroe, 2, { rules: laterBets }, heroeOdds({ rules: laterBets })],
  [
    "El cabezón with the same",
    cabezon,
    3,
    { starter: "ana", rules: laterBets },
    cabezonOdds({ players: 3, rules: laterBets }),
  ],
  ["El cabezón", cabezon, 3, { starter: "ana" }, cabezonOdds({ players: 3 })],
  [
    "El cabezón with no re-buys",
    cabezon,
    4,
    { starter: "ana", rules: { limit: 50 } },
    cabezonOdds({ players: 4, rebuys: false }),
  ],
])("simulated games of %s agree with the odds", (_, game, seats, extra, odds) => {
  const players = purses(...new Array(seats).fill(1e6));
  const run = simulate(game, {
    setup: { players, ...extra },
    bots: players.map(() => bots.steady),
    games: 6000,
    seed: "odds",
  });
  for (const seat of players.keys()) {
    expectWithin(run.winRates[seat], odds.wins[seat].value);
    expectWithin(run.net[seat], odds.gains[seat].value);
  }
  expectWithin(run.commission, -odds.gains.reduce((sum, gain) => sum + gain.value, 0));
});

test("odds that are out of reach, or of a bet that is not allowed, are refused", () => {
  expect(refusal(() => cabezonOdds({ players: 21 }))).toMatchObject({ code: "UNSUPPORTED_RULES", path: "players" });
  expect(refusal(() => cabezonOdds({ players: 2 }))).toMatchObject({ code: "INVALID_SETUP", path: "players" });
  expect(refusal(() => dueloOdds({ bet: 49 }))).toMatchObject({ code: "INVALID_SETUP", path: "bet", min: 50 });
});

test("a lone die has its two tries, and its bonus", () => {
  expect(bustOdds(1, { lastDieBonus: 500 })).toEqual({ busts: 16, outcomes: 36 });
  expect(scoreOdds(1, { lastDieBonus: 500 }).scores.map(Object.values)).toEqual([
    [0, 16],
    [550, 10],
    [600, 10],
  ]);
});

test("odds travel as JSON", () => {
  expect(JSON.parse(JSON.stringify(dueloOdds())).wins[0]).toEqual({ numerator: "8", denominator: "15", value: 8 / 15 });
});

test("the first throws of Cosmic Wimpout, and the Sun by itself", () => {
  expect(bustOdds(5, presets.wimpout)).toEqual({ busts: 450, outcomes: 7776 });
  expect([0, 4].map((number) => bustOdds(1, presets.wimpout, { which: [number] }).busts)).toEqual([4, 3]);
  expect(scoreOdds(5, presets.wimpout).ignoredRules).toEqual(["instant"]);
  for (const which of [[0, 0], [0], [0, 5]])
    expect(refusal(() => bustOdds(2, presets.wimpout, { which })).code).toBe("INVALID_SETUP");
});

test.each([
  [presets.wimpout, [roll("44432"), keep("444")]],
  [
    {
      diceSet: [{}, {}, {}, { weights: [6, 1, 3, 3, 0, 0] }, { wild: 1 }, { weights: [1, 1, 1, 1, 1, 9] }],
      wilds: "notAlone",
    },
    [roll("111226"), keep("111")],
  ],
  [{ exactTarget: true, target: 300, mustKeepAll: true }, [roll("222346"), keep("222")]],
  [{ instant: [{ count: 2, face: 3, effect: "loseTurn" }] }, [roll("222346"), keep("222")]],
])("the odds of a bust are the game's own: %#", (rules, actions) => {
  const state = after(dixMille, { players: ["ana"], rules }, ...actions);
  const { toRoll, which, toConfirm, points } = state.turn;
  const { busts, outcomes } = bustOdds(toRoll, rules, { which, toConfirm, toGo: state.rules.target - points });
  const share = (type) =>
    throwsFrom(state, roll()).reduce(
      (sum, { chance, events }) => sum + chance * events.some((event) => event.type === type),
      0,
    );
  expect(busts / outcomes).toBeCloseTo(share("busted") / (1 - share("voided")), 12);
});

test("simulated first throws of weighted and wild dice bust as often as the odds say", () => {
  const rules = {
    ...presets.wimpout,
    confirmTriples: "score",
    diceSet: [{ weights: [1, 4, 4, 4, 1, 4] }, {}, {}, {}, { wild: 3 }],
  };
  const run = simulate(dixMille, {
    setup: { players: ["ana"], rules },
    bots: [bots.random],
    games: 8000,
    maxActions: 1,
    seed: 1,
  });
  const { busts, outcomes } = bustOdds(5, rules);
  expectWithin(shareOf(run.pointsPerTurn.count - run.wins[0], run.games), busts / outcomes);
});

test("a minimum bet that leaves no bet to give odds for is named as the cause", () => {
  expect(refusal(() => dueloOdds({ rules: { minimumBet: 2e12 } }))).toMatchObject({
    path: "rules.minimumBet",
    max: 1e12,
  });
});
