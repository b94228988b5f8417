// What the players of a tavern game are told about their money.
import { expect, test } from "vitest";
import { createMatch, describeSituation, duelo, english, loadMatch } from "../../src/index.js";
import { bet, callWith, purses, roll } from "../scenarios/steps.js";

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
