// What the players of a tavern game are told about their money.
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  cabezon,
  createMatch,
  describeAction,
  describeEvents,
  describeRules,
  describeSituation,
  describeView,
  duelo,
  english,
  games,
  heroe,
  loadMatch,
  parseAction,
} from "../../src/index.js";
import { bet, call, callWith, cover, purses, raise, roll } from "../scenarios/steps.js";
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

const lost = (ana, rules) =>
  played(cabezon, { players: purses(ana, 500, 500), starter: "ana", rules }, bet(100), call, call, roll("11"));

test.each([
  [duel(60, {}, bet(150)), "You cannot call, since that costs 150 coins and you have 60."],
  [duel([60, { crown: 900 }], {}, bet(150)), "None of your items, alone or together, are of the right value."],
  [duel([60, { ring: 90 }], {}, bet(150)), "You can call only with items, since it costs 150 coins and you have 60."],
  [passed(120), "You cannot stake again, since that costs 100 coins and you have 20."],
  [played(heroe, { players: purses(500, 9) }, bet(100)), "You cannot call, since that costs 100 coins and you have 9."],
  [lost(120), "You cannot buy back in, since that costs 100 coins and you have 20."],
  [lost([120, { ring: 100 }]), "Items cannot pay for that."],
  [lost(500, { limit: 150 }), "Buying back in would take you past the limit."],
])("a player who cannot pay is told why: %#", ({ view }, sentence) => {
  expect(describeView(view, english).at(-1)).toBe(sentence);
  expect(describeSituation(view, english).prompt).toContain(sentence);
});

test("an amount is said once, unless what is paid differs from it", () => {
  const told = ({ events }) => describeEvents(events, english).slice(0, 2);
  expect(told(duel(500, {}, bet(100)))).toEqual(["ana bets 100 coins.", "That goes into the pot."]);
  expect(told(duel(500, {}, bet(100), raise(150), call))).toEqual([
    "ana calls for 50 coins.",
    "That goes into the pot.",
  ]);
  expect(told(duel(500, {}, bet(100), call, roll("22"), roll("22"), raise(150)))[1]).toBe(
    "ana puts 50 coins into the pot.",
  );
  expect(told(duel([50, { cup: 48 }], {}, bet(100), callWith("cup")))).toEqual([
    "rui calls for 100 coins.",
    "rui puts 50 coins and cup (48 coins) into the pot.",
  ]);
  expect(describeEvents(passed(500).match.play(call), english)[0]).toBe("ana stakes 100 coins again.");
});

test("a game of El héroe that nobody covers says so, and one that the host cancels does not", () => {
  const [check, cancel] = [{ type: "check" }, { type: "cancel" }];
  const endOf = (...actions) => {
    const { view, events } = played(heroe, { players: purses(500, 500, 500) }, bet(100), ...actions);
    const last = describeEvents(events, english).at(-1);
    expect([describeView(view, english).at(-1), describeSituation(view, english).headline]).toEqual([last, last]);
    return last;
  };
  for (const actions of [
    [check, check],
    [cover(50), check, check],
  ])
    expect(endOf(...actions)).toBe("Nobody covered the hero's stake in full, so the game is cancelled.");
  for (const actions of [
    [check, cancel],
    [call, cancel],
    [check, { type: "forfeit", who: "ana" }],
  ])
    expect(endOf(...actions)).toBe("The game is cancelled.");
});

test.each([null, 100, 199, 200])(
  "with a limit of %j, the rules promise a re-buy only if the game allows one",
  (limit) => {
    const { view } = lost(500, { limit, minimumBet: 100 });
    const promised = describeRules(view, english)[0].lines.some((line) => line.includes("may buy back in"));
    expect(promised).toBe(view.legalActions.some(({ type }) => type === "rebuy"));
    expect(promised).toBe(limit === null || limit === 200);
  },
);
