import { expect, test } from "vitest";
import { bots, dixMille, listKeeps, loadSolution, presets, simulate, solveGame } from "../../../dist/index.js";
import { enter, forfeit, keep, roll, seats } from "../../scenarios/steps.js";
import { plainIteration } from "../../support/plain-iteration.js";
import { refusal } from "../../support/refusal.js";
import { after } from "../../support/tamper.js";
import { expectWithin } from "../../support/within.js";

const short = solveGame({ target: 2000 });
const viewAfter = (rules, players, ...actions) =>
  dixMille.view(after(dixMille, { players: seats(players), rules }, ...actions));

test("the first player's chance in the classic game to 2,000", () => {
  expect(short.firstPlayerWins).toBeCloseTo(0.462338, 6);
});

test.each([
  ["no final round", { target: 620, finalRound: "none", opening: 350 }, 0],
  [
    "seven dice that must be thrown when hot",
    { target: 300, finalRound: "none", dice: 7, mustRollHotDice: true, minimumBank: 400 },
    0,
  ],
  [
    "a last turn for the later seat",
    { ...presets.greed, target: 300, finalRound: "laterSeats", opening: 0, minimumBank: 100 },
    5000,
  ],
  ["a last turn for everyone", { ...presets.greed, target: 500, opening: 150 }, 5000],
])("it agrees with plain value iteration: %s", (_, rules, beyond) => {
  const solution = solveGame(rules);
  expect(solution.firstPlayerWins).toBeCloseTo(plainIteration(listKeeps, solution.rules, { beyond }), 7);
});

test("two perfect players win as often as it says, and a simple bot does worse", () => {
  const play = (second) =>
    simulate(dixMille, {
      setup: { players: seats(2), rules: short.rules },
      bots: [short.bot, second],
      games: 1500,
      seed: "game",
    });
  expectWithin(play(short.bot).winRates[0], short.firstPlayerWins);
  expect(play(bots.bankAt(350)).winRates[0].low).toBeGreaterThan(short.firstPlayerWins);
});

test("advice starts from the solved chance, and knows that a score must be beaten", () => {
  expect(short.advise(viewAfter(short.rules, 2))[0].value).toBeCloseTo(short.firstPlayerWins, 7);
  const lastTurn = (...actions) => short.advise(viewAfter(short.rules, [0, 1900], enter(2000), ...actions));
  expect(lastTurn(roll("123466"), keep("1")).at(-1)).toEqual({ action: { type: "bank" }, value: 0 });
  expect(lastTurn(roll("153466"), keep("15"))[0]).toEqual({ action: { type: "bank" }, value: 1 });
  expect(short.advise(viewAfter(short.rules, 2, enter(1e9)))[0].value).toBeLessThan(1e-8);
  expect(short.advise(viewAfter(short.rules, 2, forfeit("ana")))).toEqual([]);
});

test("advice does not depend on what was asked before", () => {
  const straights = (count) => Array.from({ length: count }, () => [roll("123456"), keep("123456")]).flat();
  const turn = [roll("153466"), keep("1"), roll("52346"), keep("5")];
  const games = [
    turn,
    straights(9),
    [enter(2500), ...turn],
    [enter(200_000), ...straights(66)],
    [enter(200_000), ...straights(1)],
  ];
  const views = games.flatMap((actions) =>
    actions.slice(-4).map((_, i) => viewAfter(short.rules, 2, ...actions.slice(0, actions.length - i))),
  );
  for (const view of [...views, ...views.toReversed()]) {
    const fresh = loadSolution(short.toBytes()).advise(view);
    expect(short.advise(view).map(({ value }) => value)).toEqual(fresh.map(({ value }) => expect.closeTo(value, 7)));
  }
});

test("a view that the solution does not cover is refused", () => {
  const cause = (...args) => refusal(() => short.advise(viewAfter(...args)));
  expect(cause({}, 2)).toMatchObject({ code: "UNSUPPORTED_RULES", path: "view.rules.target" });
  for (const players of [3, [25, 0], [0, -50]])
    expect(cause(short.rules, players)).toMatchObject({ code: "UNSUPPORTED_RULES", path: "view.players" });
});

test.each([
  [{ inheritBank: true }, "inheritBank"],
  [presets.french, "firstThrowPenalty"],
  [presets.wimpout, "finalRound"],
  [{ inheritBust: true, lastDieBonus: 500 }, "inheritBust"],
  [{ threeBustPenalty: 1e9, bustsCounted: "firstThrow" }, "threeBustPenalty"],
  [{ ...presets.zilch, target: 30_000 }, "threeBustPenalty"],
  [{ lastDieBonus: 500, target: 30_000 }, "lastDieBonus"],
  [{ target: 1e9 }, "target"],
  [{ scoring: { straight: 1501 } }, "target"],
  [{ opening: 30_000 }, "opening"],
  [{ target: 100, scoring: { alike: [[1], [1], [1], [1], [1], [1]] } }, "scoring"],
])("%j cannot be solved exactly, because of %s", (rules, cause) => {
  expect(refusal(() => solveGame(rules))).toMatchObject({ code: "UNSUPPORTED_RULES", path: `rules.${cause}` });
});

test("it reports progress, and stops when the listener throws", () => {
  const reports = [];
  solveGame({ target: 200 }, { onProgress: (progress) => reports.push(progress) });
  expect(reports).toEqual([4, 8, 12, 16].map((done) => ({ done, total: 16 })));
  const onProgress = () => {
    throw new RangeError("stop");
  };
  expect(() => solveGame({}, { onProgress })).toThrow(RangeError);
});

test("a solution survives as bytes, and damaged bytes are refused", () => {
  const bytes = short.toBytes();
  const loaded = loadSolution(Buffer.concat([Buffer.from("x"), bytes]).subarray(1));
  expect([loaded.firstPlayerWins, loaded.rules, loaded.toBytes()]).toEqual([short.firstPlayerWins, short.rules, bytes]);
  for (const bad of [
    bytes.subarray(0, -1),
    bytes.with(2000, bytes[2000] ^ 1),
    bytes.with(3, 0),
    new Uint8Array(),
    "bytes",
  ]) {
    expect(refusal(() => loadSolution(bad)).code).toBe("INVALID_STATE");
  }
});
