import fc from "fast-check";
import { expect, test } from "vitest";
import * as library from "../../../dist/index.js";
import { withDice } from "../../../src/testing/actions.js";
import { bet, call, callWith, check, cover, purses, raise, roll } from "../../scenarios/steps.js";
import { expectedGain, exploitability, tableOf } from "../../support/best-response.js";
import { chooser, plays, stepsOf } from "../../support/plays.js";
import { replaced } from "../../support/spoil.js";
import { after } from "../../support/tamper.js";

const { adviseTavern, bots, cabezon, cabezonOdds, duelo, dueloOdds, heroe } = library;
const adviceAfter = (game, setup, ...actions) => adviseTavern(game.view(after(game, setup, ...actions)));

test.each([duelo, cabezon, heroe])("the advice in $id has each legal type, best first, and applies", (game) => {
  const choose = chooser("advice");
  fc.assert(
    fc.property(plays(game, { maxActions: 20 }), (play) => {
      for (const { state, view } of stepsOf(game, play)) {
        const advice = adviseTavern(view);
        expect(advice.map(({ action }) => action.type).sort()).toEqual(
          view.legalActions.map(({ type }) => type).sort(),
        );
        for (const { value } of advice) {
          expect(value).toSatisfy(Number.isFinite);
          // Values that differ only by rounding count as equal, and keep the order of the legal actions.
          expect(value).toBeLessThanOrEqual(advice[0].value + 1e-6 + 1e-9 * Math.abs(value));
        }
        expect(advice.filter(({ action }) => !game.tryApply(state, withDice(action, view, choose)).ok)).toEqual([]);
      }
    }),
    { numRuns: 20 },
  );
});

test("a view in which a possible starter cannot make the opening bet is refused", () => {
  const view = duelo.view(duelo.create({ players: purses(100, 100) }));
  view.players[1].coins = 0;
  expect(() => adviseTavern(view)).toThrow(expect.objectContaining({ code: "INVALID_STATE" }));
});

test("a view that lists a call which its purses do not allow is refused", () => {
  const view = heroe.view(after(heroe, { players: purses(500, 50) }, bet(100)));
  expect(() => adviseTavern({ ...view, legalActions: [call] })).toThrow(
    expect.objectContaining({ code: "INVALID_STATE" }),
  );
});

test("where nobody can raise or run out, the values are the exact odds", () => {
  const bestValue = (...args) => adviceAfter(...args)[0].value;
  const table = (count, limit) => ({ players: purses(...Array(count).fill(1e6)), starter: "ana", rules: { limit } });
  expect(bestValue(duelo, table(2, 50))).toBeCloseTo(dueloOdds().gains[0].value, 6);
  expect(bestValue(duelo, table(2, 50), bet(50), call, roll("22"))).toBeCloseTo(dueloOdds().gains[0].value, 6);
  expect(bestValue(cabezon, table(4, 50), bet(50))).toBeCloseTo(
    cabezonOdds({ players: 4, rebuys: false }).gains[1].value,
    6,
  );
  expect(bestValue(cabezon, table(3, 100), bet(50), call, call)).toBeCloseTo(
    cabezonOdds({ players: 3 }).gains[0].value,
    -0.5,
  );
  expect(bestValue(cabezon, table(5, 50), bet(50))).toBeCloseTo(
    cabezonOdds({ players: 5, rebuys: false }).gains[1].value,
    6,
  );
});

test.each([
  { winningSums: [4, 9] },
  { losingSums: [] },
  { winningSums: [5, 6], losingSums: [2, 3, 4, 7, 8, 9, 10, 11, 12] },
  { winningSums: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], losingSums: [] },
])("the values are the exact odds under %j too", (sums) => {
  const rules = { limit: 50, ...sums };
  const valueFor = (game, count) => {
    const setup = { players: purses(...Array(count).fill(1e6)), starter: "ana", rules };
    return adviceAfter(game, setup, bet(50))[0].value;
  };
  expect(valueFor(duelo, 2)).toBeCloseTo(dueloOdds({ rules }).gains[1].value, 6);
  // Four players are searched, and five are estimated.
  for (const players of [4, 5])
    expect(valueFor(cabezon, players)).toBeCloseTo(cabezonOdds({ players, rules }).gains[1].value, 6);
});

test("it covers a rich hero whom the sums do not favour", () => {
  const rules = { winningSums: [2, 12], losingSums: [7, 11], limit: 100 };
  const [best] = adviceAfter(heroe, { players: purses(5000, 5000), rules }, bet(100));
  expect([best.action, best.value > 0]).toEqual([call, true]);
  // The hero knows that the stake will be covered.
  expect(adviceAfter(heroe, { players: purses(5000, 5000), rules })[0].value).toBeLessThan(0);
});

test("it bets against the hero only when the hero cannot afford many more rounds", () => {
  expect(adviceAfter(heroe, { players: purses(5000, 5000) }, bet(100))[0]).toEqual({
    action: { type: "check" },
    value: 0,
  });
  expect(adviceAfter(heroe, { players: purses(100, 5000) }, bet(100))[0]).toEqual({
    action: call,
    value: expect.closeTo((28 / 36) * 180 - 100, 6),
  });
});

test("with no limit it raises just enough to drive a poorer player out", () => {
  expect(adviceAfter(duelo, { players: purses(100, 500), starter: "ana" }, bet(50))[0]).toEqual({
    action: { type: "raise", to: 101 },
    value: 40,
  });
});

const hard = bots.level("hard");
const TABLES = [
  [duelo, [1000, 1000], {}, 1],
  [duelo, [600, 1000], {}, 1],
  [
    duelo,
    [
      [1055, 871, 754],
      [1342, 284],
    ],
    {},
    1,
  ],
  [duelo, [410, [990, 571, 173]], { limit: 927, betCap: "limit", commissionOn: "laterBets" }, 1],
  [heroe, [850, 500, 500], {}, 2],
  [heroe, [[4000, 3329, 2100], 4000], {}, 2],
  [heroe, [[378, 235], 193, 402], { limit: 100 }, 2],
  [heroe, [[140, 815, 1628], 1745], { limit: 1316, itemsMayExceed: true, coverThirdOf: "remainder" }, 2],
  [heroe, [[660, 159, 235], 798, 624], { itemsMayExceed: true }, 2],
  [
    heroe,
    [
      [1000, 465, 647],
      [1000, 230, 549],
      [1000, 591, 664],
    ],
    { commissionPercent: 0 },
    2,
  ],
  [heroe, [581, [559, 398]], {}, 2],
  [heroe, [[4000, 1357, 1610], 4000, 4000], { coverThirdOf: "remainder" }, 2],
  [heroe, [[26_491, 5673, 13_362], 28_933, [17_677, 16_430]], {}, 2],
  [heroe, [5710, [2588, 3490, 1496], 1813], {}, 2],
  [
    heroe,
    [
      [562, 593, 306],
      [515, 511, 442],
    ],
    { commissionPercent: 5, itemsMayExceed: true },
    2,
  ],
  [heroe, [3235, [1896, 1026]], {}, 2],
  [heroe, [[279, 237], 408], { itemsMayExceed: false }, 2],
  [heroe, [[214, 72, 93], 352], { itemsMayExceed: false }, 2],
  [heroe, [[418, 395], 787], { commissionPercent: 20 }, 2],
  [heroe, [[226, 189], 273, 158], {}, 2],
  [duelo, [[599, 276], 634], { itemsMayExceed: true }, 1],
  [heroe, [350, 500], { winningSums: [4], losingSums: [7] }, 2],
  [duelo, [600, 1000], { winningSums: [6, 8], losingSums: [7] }, 1],
  [cabezon, [1080, [769, 676, 413], 1318], { commissionOn: "laterBets" }, 5],
  [cabezon, [1276, 1331, 1160], { commissionPercent: 5 }, 5],
  [cabezon, [520, [436, 361], 366], { commissionPercent: 0 }, 5],
  [cabezon, [400, 400, 400], { limit: 300 }, 5],
];

test.each(TABLES)("at table %#, a best response gains little against it", (game, wealth, rules, percent) => {
  expect(exploitability(game, tableOf(game, wealth, rules), hard, 12)).toBeLessThan(percent);
});

test("the same measure finds a large gain against a bot that always calls", () => {
  expect(exploitability(heroe, tableOf(heroe, [850, 500, 500]), bots.steady, 12)).toBeGreaterThan(20);
});

test.each(TABLES)("at table %#, its values are what play by its advice yields", (game, wealth, rules) => {
  const start = tableOf(game, wealth, rules);
  // An opening that the search has not tried, so that the next player's values are found afresh.
  for (const state of [
    start,
    game.apply(start, bet(Math.min(start.rules.minimumBet + 17, rules.limit ?? Infinity))).state,
  ]) {
    const [{ value }] = adviseTavern(game.view(state));
    const paid = state.players[state.seat].paid;
    expect(value).toBeCloseTo(expectedGain(game, state, hard, state.seat) - paid, 4);
  }
});

test("a hero who stakes half their purse and then raises the rest gains nothing", () => {
  const start = tableOf(heroe, [850, 500, 500]);
  const farmer = (view) => {
    if (view.actor !== "p0") return hard(view);
    return view.phase === "open" ? bet(416) : view.range ? raise(view.range.max) : view.legalActions[0];
  };
  expect(expectedGain(heroe, start, farmer, 0)).toBeLessThanOrEqual(0);
});

test("in Duelo the poorer starter uses up the round's only raise", () => {
  const lapped = [bet(50), call, roll("22"), roll("22")];
  const [{ action }] = adviceAfter(duelo, { players: purses(600, 1000), starter: "ana" }, ...lapped);
  expect(action.type).toBe("raise");
});

test("a backer does not count on another chance to cover", () => {
  // Rui has checked since Eva's cover, so her own check would cancel the game.
  const setup = { players: purses(100, 500, 500) };
  const advice = adviceAfter(heroe, setup, bet(100), check, cover(34), check);
  expect(advice.find(({ action }) => action.type === "check").value).toBe(0);
  expect(advice[0].value).toBeGreaterThan(0);
});

test("a backer who checks counts on the cover of one who has not just checked", () => {
  const setup = { players: purses(100, 100, 300) };
  const checkIsWorth = (...actions) =>
    adviceAfter(heroe, setup, bet(100), ...actions).find(({ action }) => action.type === "check").value;
  expect(checkIsWorth(cover(34), cover(34))).toBeGreaterThan(10);
  expect(checkIsWorth(cover(34), cover(34), check)).toBe(0);
});

test("an item in the pot counts against the player who put it there", () => {
  // Rui and Eva both end up with too few coins for the stake, and only Eva has paid with an item.
  const setup = { players: purses(500, 100, [50, { ring: 300 }]), starter: "ana" };
  const actions = [bet(100), call, callWith("ring"), roll("34"), roll("34"), roll("34"), check, check];
  const foldIsWorth = (count) =>
    adviceAfter(cabezon, setup, ...actions.slice(0, count)).find(({ action }) => action.type === "fold").value;
  expect([7, 8].map(foldIsWorth).map(Math.round)).toEqual([-100, -300]);
});

test("during the throw for order, the value is the average over the actor's throws", () => {
  const setup = { players: purses(300, 300, 300), rules: { limit: 100 } };
  const valueAfter = (...throws) => {
    const state = after(cabezon, setup, ...throws);
    const view = cabezon.view(state);
    if (view.phase === "open") return expectedGain(cabezon, state, hard, 2);
    // Tied leaders are equally likely to start.
    const starts = view.contenders.map((starter) =>
      expectedGain(cabezon, cabezon.create({ ...setup, starter }), hard, 2),
    );
    return starts.reduce((a, b) => a + b) / starts.length;
  };
  const before = [roll("34"), roll("16")];
  const all = [...Array(36).keys()].map((i) => valueAfter(...before, roll(`${1 + (i % 6)}${1 + Math.floor(i / 6)}`)));
  expect(adviceAfter(cabezon, setup, ...before)[0].value).toBeCloseTo(all.reduce((a, b) => a + b) / 36, 6);
});

test("in a crowd it does not leave the stake so low that the largest raise would take the pot", () => {
  const setup = { players: purses(...Array(5).fill(4000)), starter: "ana", rules: { limit: 1500 } };
  const actions = [bet(50)];
  const viewNow = () => cabezon.view(after(cabezon, setup, ...actions));
  while (viewNow().phase !== "roll") actions.push(hard(viewNow()));
  // Calling a raise to the limit would cost the players about its commission each.
  const stake = viewNow().players[4].bet;
  expect(stake).toBeGreaterThan(1500 / 10);
});

test("in a crowd the richest player keeps the others in for a lap, and its estimate is within a tenth", () => {
  const start = tableOf(cabezon, [1000, 500, 500, 500, 500]);
  const [{ action, value }] = adviseTavern(cabezon.view(start));
  expect(action).toEqual(bet(500));
  expect(Math.abs(value / expectedGain(cabezon, start, hard, 0) - 1)).toBeLessThan(0.1);
});

test.each([cabezon, heroe])("it plays $id with a thousand players, sixteen items each and huge purses", (game) => {
  const players = Array.from({ length: 1000 }, (_, seat) => ({
    id: `p${seat}`,
    coins: seat ? 1e12 + seat : 150,
    items: Array.from({ length: 16 }, (_, i) => ({ id: `${seat} ${i}`, value: 1 + i * seat })),
  }));
  let state = game.create({ players, seed: 1, ...(game === cabezon && { starter: "p0" }) });
  while (!state.result && state.seq < 20) state = game.apply(state, hard(game.view(state))).state;
  expect(state.seq).toBeGreaterThan(1);
});

test.each([duelo, cabezon, heroe])("a view of $id whose numbers make no sense is advised on or refused", (game) => {
  const choose = chooser("nonsense");
  const numbersIn = (value, path) =>
    typeof value === "number"
      ? [path]
      : Object.entries(value ?? {}).flatMap(([key, inner]) =>
          typeof inner === "string" ? [] : numbersIn(inner, [...path, key]),
        );
  for (const play of fc.sample(plays(game, { maxActions: 12 }), 6)) {
    for (const { view } of stepsOf(game, play)) {
      const paths = numbersIn(view, []).filter(([field]) => field !== "rules");
      const bad = replaced(view, choose.of(paths), (number) => choose.of([0, 1, number + 1, 2 * number]));
      try {
        for (const { value } of adviseTavern(bad)) expect(value).toSatisfy(Number.isFinite);
      } catch (error) {
        expect(error).toMatchObject({ code: "INVALID_STATE" });
      }
    }
  }
});

test.each([
  [duelo, [], { starter: "ana" }],
  [cabezon, [500], { starter: "ana" }],
  [heroe, [], {}],
])("the advice in game %# counts what an item is worth above the call", (game, more, start) => {
  const valueWith = (ring) => {
    const setup = { players: purses(200, [50, { ring }], ...more), rules: { itemsMayExceed: true }, ...start };
    const advice = adviceAfter(game, setup, bet(200));
    return [advice.find(({ action }) => action.type === "call").value, advice[0].action.type];
  };
  const [[even], [dearer], [, best]] = [200, 300, 50_000].map(valueWith);
  expect(even - dearer).toBeGreaterThan(0);
  expect(even - dearer).toBeLessThan(100);
  expect(best).not.toBe("call");
});

test("of the stakes that lose nothing, the hero is advised one that can be covered", () => {
  const rules = { itemsMayExceed: false };
  // Rui's ring is too dear for any stake below 273.
  expect(adviceAfter(heroe, { players: purses(5000, [0, { ring: 300 }]), rules })[0]).toEqual({
    action: bet(273),
    value: 0,
  });
  // A stake of over 408 would also lose nothing.
  const [{ action, value }] = adviceAfter(heroe, { players: purses([279, { ring: 237 }], 408), rules });
  expect([value, adviceAfter(heroe, { players: purses(279, 408) }, action).length]).toEqual([0, 3]);
});

test.each([duelo, heroe])(
  "a call in $id that takes sixteen items is valued as a call with one of their worth",
  (game) => {
    const valueWith = (items) => {
      const setup = {
        players: purses(2000, [100, items]),
        rules: { itemTolerancePercent: 0 },
        ...(game === duelo && { starter: "ana" }),
      };
      return adviceAfter(game, setup, bet(260)).find(({ action }) => action.type === "call");
    };
    const ids = Array.from({ length: 16 }, (_, i) => `bead ${i}`);
    const beads = valueWith(Object.fromEntries(ids.map((id) => [id, 10])));
    expect(beads).toEqual({ action: callWith(...ids), value: valueWith({ ring: 160 }).value });
  },
);
