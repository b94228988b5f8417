// The strategy restates parts of the game for speed. These tests fail when a rule of the game has not reached it.
import fc from "fast-check";
import { expect, test } from "vitest";
import { facesOf } from "../../../src/dice/special.js";
import { allowedKeeps } from "../../../src/dix-mille/allowed-keeps.js";
import { keepPosition } from "../../../src/dix-mille/legal.js";
import { RULES } from "../../../src/dix-mille/rules.js";
import { handsOf } from "../../../src/dix-mille/scoring/hand.js";
import { diceSetOf } from "../../../src/dix-mille/variations.js";
import {
  alikeTable,
  createAdviser,
  dixMille,
  previewKeep,
  scoreOdds,
  solveGame,
  solveTurn,
} from "../../../src/index.js";
import { rulesThat } from "../../../src/strategy/dix-mille/treatment.js";
import { TurnGraph } from "../../../src/strategy/dix-mille/turn/graph.js";
import { arbitrarySetup } from "../../../src/testing/index.js";
import { enter, roll, seats } from "../../scenarios/steps.js";
import { throwsFrom } from "../../support/bellman.js";
import { plays, stepsOf } from "../../support/plays.js";
import { after } from "../../support/tamper.js";

const WILD = [{ wild: 2 }, {}, {}, {}, {}];

/**
 * For each rule, a value that must change what a turn's first throw is worth. Some rules need others
 * beside them, or some actions first, before they matter.
 */
const MATTERS = {
  dice: [6],
  target: [1000],
  finalRound: ["none"],
  opening: [500],
  minimumBank: [500],
  inheritBust: [true],
  threeBustPenalty: [100, { bustsCounted: "any", scoreFloor: -100 }],
  bustsCounted: ["any", { threeBustPenalty: 100, bustsCounted: "firstThrow", scoreFloor: -100 }],
  lastDieBonus: [500],
  fourTwosWipe: [true],
  sixAlikeWins: [true, { dice: 6 }],
  mustRollHotDice: [true],
  scoring: [{ fullHouse: 1500 }],
  exactTarget: [true],
  mustKeepAll: [true],
  confirmTriples: ["score"],
  growSets: [true, { target: 2000, scoring: { alike: alikeTable({ four: 1000 }) } }],
  instant: [[{ count: 3, effect: "loseTurn" }]],
  inheritBank: [true],
  firstThrowPenalty: [500],
  scoreFloor: [0, { threeBustPenalty: 100, bustsCounted: "any", scoreFloor: -100 }],
  diceSet: [WILD],
  wilds: ["notAlone", { diceSet: WILD }],
  rounds: [1],
  sharedWins: [true, { rounds: 1 }, enter(300)],
};

function expectToNotice(solve, key) {
  expect(MATTERS, "Add the new rule to MATTERS").toHaveProperty(key);
  const [value, others, ...actions] = MATTERS[key];
  const valueUnder = (more) => {
    const rules = { dice: 5, target: 600, ...others, ...more };
    const view = dixMille.view(after(dixMille, { players: seats(2), rules }, ...actions));
    return solve(rules).advise(view)[0].value;
  };
  expect(Math.abs(valueUnder({ [key]: value }) - valueUnder({}))).toBeGreaterThan(1e-6);
}

test.each(Object.keys(RULES))("the adviser notices the rule %s", (key) => expectToNotice(createAdviser, key));

test.each(rulesThat("solveTurn", "solved", "partly"))("solveTurn notices the rule %s, as treatment.ts says", (key) =>
  expectToNotice(solveTurn, key),
);

test.each(rulesThat("solveGame", "solved"))("solveGame notices the rule %s, as treatment.ts says", (key) =>
  expectToNotice(solveGame, key),
);

test.each(Object.keys(RULES))(
  "an exact target only drops keeps from those that %s leaves, as the solvers assume",
  (key) => {
    const [value, others] = MATTERS[key];
    const rules = { dice: 5, ...others, [key]: value, exactTarget: true };
    const position = keepPosition(dixMille.create({ players: seats(2), rules }));
    for (const hand of handsOf(diceSetOf(position.rules))) {
      const far = allowedKeeps({ ...position, room: Infinity }, hand);
      for (const room of [50, 100, 200, 500]) {
        expect(allowedKeeps({ ...position, room }, hand)).toEqual(far.filter(({ points }) => points <= room));
      }
    }
  },
);

/** Adds up chances by the points of the keeps that they offer. A throw with no keep has none. */
function byPointsOffered(throws) {
  const chances = {};
  for (const [points, chance] of throws) {
    const key = [...new Set(points)].sort((a, b) => a - b).join();
    chances[key] = (chances[key] ?? 0) + chance;
  }
  return chances;
}

function offeredByGame(state) {
  const throws = throwsFrom(state, roll()).filter(({ events }) => events[1]?.type !== "voided");
  const total = throws.reduce((sum, { chance }) => sum + chance, 0);
  return throws.map(({ state: next, chance }) => {
    const view = dixMille.view(next);
    const previews = view.phase === "keep" ? view.legalActions.map(({ dice }) => previewKeep(view, dice)) : [];
    return [previews.map(({ points, bonus }) => points - bonus), chance / total];
  });
}

function offeredByGraph(graph, turn) {
  const { choices, endings } = graph.cups[graph.cupOf(turn)];
  const noKeep = Object.values(endings).reduce((sum, chance) => sum + chance);
  const keeps = choices.map(({ moves, chance }) => [moves.map(({ gain }) => gain), chance]);
  return noKeep ? [...keeps, [[], noKeep]] : keeps;
}

/** In random games, checks each state from which a few dice may be thrown. `prepare(rules)` returns the check. */
function forThrows(rulesOff, prepare) {
  // Plain dice keep this quick, and other tests have unlike ones.
  const setup = arbitrarySetup(dixMille).map(({ rules }) => ({
    players: seats(2),
    rules: { ...rules, diceSet: false, ...rulesOff },
  }));
  let compared = 0;
  const property = fc.property(plays(dixMille, { setup, maxActions: 40 }), (play) => {
    const check = prepare(dixMille.create(play.setup).rules);
    for (const { state } of stepsOf(dixMille, play)) {
      if (state.phase !== "decide" || state.turn.toRoll > 3) continue;
      check(state, offeredByGame(state));
      compared++;
    }
  });
  fc.assert(property, { numRuns: 60, endOnFailure: true });
  expect(compared).toBeGreaterThan(50);
}

function expectSameOffers(claimed, real) {
  const chances = Object.entries(byPointsOffered(real)).map(([points, chance]) => [points, expect.closeTo(chance, 9)]);
  expect(byPointsOffered(claimed)).toEqual(Object.fromEntries(chances));
}

test("the graph of a turn, on which the solvers and the adviser rest, offers the keeps that the game does", () => {
  // The graph leaves an exact target to the grid.
  forThrows({ exactTarget: false }, (rules) => {
    const graph = new TurnGraph(rules, diceSetOf(rules).map(facesOf), (points) => points);
    return (state, real) => expectSameOffers(offeredByGraph(graph, state.turn), real);
  });
});

test("scoreOdds, given all that its options can say of a turn, finds the best keeps that the game does", () => {
  // A lone die's second try is a throw of its own in the game.
  const ignored = Object.fromEntries(rulesThat("scoreOdds", "ignored").map((key) => [key, false]));
  forThrows({ ...ignored, lastDieBonus: 0 }, (rules) => ({ players, seat, turn }, real) => {
    const toGo = Math.max(rules.target - players[seat].score - turn.points, 0);
    const { scores, outcomes } = scoreOdds(turn.toRoll, rules, { toConfirm: turn.toConfirm, kept: turn.kept, toGo });
    expectSameOffers(
      scores.map(({ points, throws }) => [[points], throws / outcomes]),
      real.map(([points, chance]) => [[Math.max(0, ...points)], chance]),
    );
  });
});
