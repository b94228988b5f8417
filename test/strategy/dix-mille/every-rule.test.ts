// The strategy restates parts of the game for speed. These tests fail when a rule of the game has not reached it.
import fc from "fast-check";
import { expect, test } from "vitest";
import { facesOf } from "../../../src/dice/special.js";
import { RULES } from "../../../src/dix-mille/rules.js";
import { diceSetOf } from "../../../src/dix-mille/variations.js";
import { createAdviser, dixMille, previewKeep, solveGame, solveTurn } from "../../../src/index.js";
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

test("the graph of a turn, on which the solvers and the adviser rest, offers the keeps that the game does", () => {
  // The graph leaves an exact target to the grid. Plain dice keep the test quick, and other tests have unlike ones.
  const setup = arbitrarySetup(dixMille).map(({ rules }) => ({
    players: seats(2),
    rules: { ...rules, exactTarget: false, diceSet: false },
  }));
  let compared = 0;
  const property = fc.property(plays(dixMille, { setup, maxActions: 40 }), (play) => {
    const states = [...stepsOf(dixMille, play)].map(({ state }) => state);
    const { rules } = dixMille.create(play.setup);
    const graph = new TurnGraph(rules, diceSetOf(rules).map(facesOf), (points) => points);
    for (const state of states.filter(({ phase, turn }) => phase === "decide" && turn.toRoll <= 3)) {
      const real = Object.entries(byPointsOffered(offeredByGame(state)));
      const close = Object.fromEntries(real.map(([points, chance]) => [points, expect.closeTo(chance, 9)]));
      expect(byPointsOffered(offeredByGraph(graph, state.turn))).toEqual(close);
      compared++;
    }
  });
  fc.assert(property, { numRuns: 60, endOnFailure: true });
  expect(compared).toBeGreaterThan(50);
});
