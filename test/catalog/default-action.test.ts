import { expect, test } from "vitest";
import { cabezon, defaultAction, duelo, heroe } from "../../src/index.js";
import { bet, call, callWith, check, circleTable, fold, heroeTable, raise, rebuy, roll } from "../scenarios/steps.js";
import { expectedGain, tableOf } from "../support/best-response.js";
import { viewAfter } from "../support/tamper.js";

const pass = roll("22");
const idle = (game, setup, ...actions) => defaultAction(viewAfter(game, setup, ...actions));

test.each([
  // A stake of 499 makes a pot of 998, of which the bank takes 99. Half of the rest is just above the 449 owed.
  [{}, 499, call],
  [{}, 500, fold],
  [{ commissionPercent: 0 }, 1000, call],
  // The first 100 coins are free of commission, so at a stake of 550 half of the prize is just the 500 owed.
  [{ commissionOn: "laterBets" }, 549, call],
  [{ commissionOn: "laterBets" }, 550, fold],
])("in Duelo under %j, with 50 in the pot, a raise to %i is answered by %j", (rules, to, answer) => {
  expect(idle(duelo, circleTable([1000, 1000], rules), bet(50), call, pass, pass, raise(to))).toEqual(answer);
});

test("in El cabezón it counts what the others have yet to match, and what has been left in the pot", () => {
  const lapped = [circleTable([2000, 2000, 2000]), bet(50), call, call, pass, pass, pass];
  expect([499, 500].map((to) => idle(cabezon, ...lapped, raise(to)))).toEqual([call, fold]);
  expect([700, 750].map((to) => idle(cabezon, ...lapped, raise(to), fold))).toEqual([call, fold]);
});

test("it buys back in if its share of the pot is worth more than the price", () => {
  const lost = (rules, third, answer) =>
    idle(cabezon, circleTable([500, 500, third], rules), bet(100), call, answer, roll("11"));
  expect(lost({}, 500, call)).toEqual(rebuy);
  expect(lost({ commissionPercent: 25 }, 500, call)).toEqual(fold);
  expect(lost({ commissionPercent: 25 }, [50, { crown: 900 }], callWith("crown"))).toEqual(rebuy);
});

test("the hero calls while the coins last, and nobody else covers or pays a share", () => {
  const setup = heroeTable([[200, { ring: 100 }], 500]);
  const passed = [bet(100), call, pass];
  expect(idle(heroe, setup, bet(100))).toEqual(check);
  expect(idle(heroe, setup, ...passed)).toEqual(call);
  expect(idle(heroe, setup, ...passed, call)).toEqual(fold);
  expect(idle(heroe, setup, ...passed, call, call, pass)).toEqual(fold);
});

test("the hero gives up only if the sums make losing likelier than winning", () => {
  const afterPass = (rules) => idle(heroe, heroeTable([500, 500], rules), bet(100), call, pass);
  expect(afterPass({ winningSums: [3] })).toEqual(call);
  expect(afterPass({ winningSums: [3], losingSums: [2, 11] })).toEqual(fold);
  expect(afterPass({ winningSums: [7], losingSums: [2, 3, 12] })).toEqual(call);
});

test("it keeps its items, however good the pot", () => {
  const setup = circleTable([500, [100, { ring: 1 }]]);
  const raised = viewAfter(duelo, setup, bet(100), call, pass, pass, raise(101));
  expect([raised.legalActions, defaultAction(raised)]).toEqual([[callWith("ring"), fold], fold]);
});

test("the best reply to it in Duelo wins less than the smallest bet from an equal purse", () => {
  const start = tableOf(duelo, [500, 500]);
  for (const seat of [0, 1]) {
    expect(expectedGain(duelo, start, defaultAction, seat, { deviates: true, picks: 2 })).toBeLessThan(50);
  }
});
