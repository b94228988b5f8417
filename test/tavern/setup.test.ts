import { expect, test } from "vitest";
import { cabezon, duelo, heroe } from "../../src/index.js";
import { purses } from "../scenarios/steps.js";
import { refusal } from "../support/refusal.js";

const MAX = Number.MAX_SAFE_INTEGER;
const trinkets = (count) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`trinket ${i}`, 2 ** i]));

test.each([cabezon, heroe])("a rematch of $id under the view's rules keeps itemsMayExceed off", (game) => {
  const players = purses(100, 100, 100);
  const { rules } = game.view(game.create({ players, rules: { itemsMayExceed: false } }));
  expect(game.create({ players, rules }).rules.itemsMayExceed).toBe(false);
});

test("the defaults", () => {
  const rules = (game) => game.view(game.create({ players: purses(100, 100) })).rules;
  expect(rules(duelo)).toEqual({ limit: null, minimumBet: 50, commissionPercent: 10, itemTolerancePercent: 10 });
  expect(rules(heroe)).toEqual({ ...rules(duelo), minimumBet: 100, itemsMayExceed: true, coverThirdOf: "stake" });
});

test.each([
  [duelo, { players: purses(100, 100, 100) }, "players must have 2 to 2 entries."],
  [cabezon, {}, "players must have 3 to 1000 entries."],
  [heroe, { players: purses(100) }, "players must have 2 to 1000 entries."],
  [duelo, { players: purses(100, 49) }, "players[1].coins must be at least the minimum bet, 50.", { min: 50 }],
  [heroe, { players: purses(99, 100) }, "players[0].coins must be at least the minimum bet, 100."],
  [duelo, { players: [...purses(100), ...purses(100)] }, "players[1].id must be unique at the table."],
  [duelo, { players: purses([100, { a: 1 }], [100, { a: 2 }]) }, "players[1].items[0].id must be unique at the table."],
  [
    duelo,
    { players: purses([100, { a: 0 }], 100) },
    `players[0].items[0].value must be a whole number from 1 to ${MAX}.`,
  ],
  [
    duelo,
    { players: purses([MAX - 100, { a: 1 }], 100) },
    `players must hold at most ${MAX} in coins and items together.`,
    { max: MAX },
  ],
  [duelo, { starter: "eva" }, "starter must be the id of one of the players."],
  [heroe, { starter: "ana" }, "starter is not one of the keys players, seed, rules."],
  [duelo, { rules: { limit: 49 } }, "rules.limit must be at least the minimum bet, 50.", { min: 50 }],
  [duelo, { rules: { minimumBet: 0 } }, `rules.minimumBet must be a whole number from 1 to ${MAX}.`],
  [duelo, { rules: { commissionPercent: 2.5 } }, "rules.commissionPercent must be a whole number from 0 to 100."],
  [duelo, { rules: { coverThirdOf: "stake" } }, expect.stringContaining("rules.coverThirdOf is not one of the keys")],
  [heroe, { rules: { coverThirdOf: "pot" } }, 'rules.coverThirdOf must be "stake" or "remainder".'],
])("bad setup %# is refused", (game, setup, message, details) => {
  expect(refusal(() => game.create({ players: purses(100, 100), ...setup }))).toMatchObject({
    code: "INVALID_SETUP",
    message,
    ...details,
  });
});

test("a limit may equal the minimum bet", () => {
  expect(duelo.view(duelo.create({ players: purses(50, 50), starter: "ana", rules: { limit: 50 } })).range).toEqual({
    min: 50,
    max: 50,
  });
});

test("the one fitting set among all those of sixteen items is found", () => {
  const first = duelo.create({
    players: purses(70_000, [50, trinkets(16)]),
    starter: "ana",
    rules: { itemTolerancePercent: 0 },
  });
  const { state } = duelo.apply(first, { type: "bet", amount: 50 + 2 ** 16 - 1 });
  expect(duelo.legalActions(duelo.restore(state))[0].items).toEqual(Object.keys(trinkets(16)));
});
