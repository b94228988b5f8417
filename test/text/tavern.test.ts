// What the players of a tavern game are told about their money.
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  createMatch,
  describeAction,
  describeSituation,
  duelo,
  english,
  games,
  heroe,
  loadMatch,
  parseAction,
} from "../../src/index.js";
import { bet, call, callWith, purses, roll } from "../scenarios/steps.js";
import { languages } from "../support/languages.js";
import { plays, stepsOf } from "../support/plays.js";

function played(game, setup, ...actions) {
  const match = createMatch(game, setup);
  const events = actions.map((action) => match.play(action, { asHost: true })).at(-1);
  return { match, view: match.view(), events };
}

const duel = (rui, rules, ...actions) =>
  played(duelo, { players: purses(500, rui), starter: "ana", rules }, ...actions);

test("a result names each player whose coins or items changed", () => {
  const won = (rules) => duel([50, { cup: 150 }], rules, bet(150), callWith("cup"), roll("34"));
  const factsOf = (view) => describeSituation(view, english).facts;
  expect(factsOf(won({}).view)).toEqual([
    "ana is up 135 coins, counting items at their value.",
    "rui is down 150 coins, counting items at their value.",
    "The bank took 15 coins.",
  ]);
  expect(factsOf(won({ commissionPercent: 100 }).view)[0]).toBe("ana breaks even, counting items at their value.");
  expect(factsOf(loadMatch({ ...won({}).match.toJSON(), format: 1 }).view())).toEqual([
    "ana is down 15 coins.",
    "The bank took 15 coins.",
    "These figures leave out any items that changed hands.",
  ]);
});

test("the label of a call with items gives the coins that go with them, and can be typed", () => {
  const { view } = duel([100, { ring: 50, pin: 60, cup: 150 }], {}, bet(150));
  const calls = [callWith("ring"), callWith("ring", "pin"), callWith("cup")];
  expect(calls.map((action) => describeAction(action, view, english))).toEqual([
    "Call 150 with ring and 100 coins",
    "Call 150 with ring, pin, and 40 coins",
    "Call 150 with cup",
  ]);
  for (const language of languages)
    expect(calls.map((action) => parseAction(describeAction(action, view, language), view, language))).toEqual(calls);
  expect(() => parseAction("call with pin and 10 coins", view, english)).toThrow("is no action");
});

test("those are the coins that the call takes, in any game", () => {
  let withCoins = 0;
  for (const game of [games.duelo, games.cabezon, games.heroe]) {
    const property = fc.property(plays(game, { maxActions: 30 }), (play) => {
      for (const { state, view } of stepsOf(game, play)) {
        const action = view.legalActions.find(({ items }) => items);
        if (!action) continue;
        const { coins } = game.apply(state, action).events[1];
        const said = describeAction(action, view, english, { item: () => "thing" }).match(/([\d,]+) coins?$/);
        expect(said?.[1] ?? "0").toBe(coins.toLocaleString("en"));
        if (coins) withCoins++;
      }
    });
    fc.assert(property, { numRuns: 60 });
  }
  expect(withCoins).toBeGreaterThan(0);
});

const passed = (hero) => played(heroe, { players: purses(hero, 500) }, bet(100), call, roll("22"));

test("the hero's call is a new stake", () => {
  expect(describeAction(call, passed(500).view, english)).toBe("Stake 100 again");
  expect(parseAction("stake again", passed(500).view, english)).toEqual(call);
  const { view } = passed([130, { ring: 80 }]);
  expect(describeAction(callWith("ring"), view, english)).toBe("Stake 100 again with ring and 20 coins");
  const { match } = passed(500);
  match.play(call);
  expect(describeAction(call, match.view(), english)).toBe("Call 100");
});
