import fc from "fast-check";
import { expect, test } from "vitest";
import * as library from "../../dist/index.js";
import { bet, call, purses, roll } from "../scenarios/steps.js";
import { gainOf, rivals } from "../support/rivals.js";
import { setups } from "../support/tables.js";
import { after } from "../support/tamper.js";
import { chooser, walk, withDice } from "../support/walk.js";

const { adviseTavern, cabezon, cabezonOdds, duelo, dueloOdds, heroe, heroeOdds } = library;
const adviceAfter = (game, setup, ...actions) => adviseTavern(game.view(after(game, setup, ...actions)));

test.each([duelo, cabezon, heroe])("the advice in $id has each legal type, best first, and applies", (game) => {
  const choose = chooser("advice");
  fc.assert(
    fc.property(setups[game.id], fc.nat(), (setup, name) => {
      for (const { state, view } of walk(game, game.create(setup), name, { most: 20 })) {
        const advice = adviseTavern(view);
        expect(advice.map(({ action }) => action.type).sort()).toEqual(
          view.legalActions.map(({ type }) => type).sort(),
        );
        for (const { value } of advice) {
          expect(value).toSatisfy(Number.isFinite);
          expect(value).toBeLessThanOrEqual(advice[0].value + 1e-6);
        }
        expect(advice.filter(({ action }) => !game.tryApply(state, withDice(action, view, choose)).ok)).toEqual([]);
      }
    }),
    { numRuns: 40 },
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
  expect(bestValue(heroe, { players: purses(1e6, 1e6), rules: { limit: 100 } })).toBeCloseTo(
    heroeOdds().gains[0].value,
    6,
  );
});

test("it covers a hero who is all in, and no hero whose purse lasts", () => {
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

test.each(Object.entries(rivals(library)))("a player who is %s gains nothing against it", (_, rival) => {
  for (const game of [duelo, cabezon]) expect(gainOf(library, game, rival, { limit: 500, games: 250 })).toBeLessThan(0);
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
