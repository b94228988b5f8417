import { expect, test } from "vitest";
import { alikeTable, dixMille, loadSolution, presets, solveGame } from "../../../dist/index.js";
import { withDice } from "../../../src/testing/actions.js";
import { seats } from "../../scenarios/steps.js";
import { valueAhead } from "../../support/bellman.js";
import { chooser } from "../../support/plays.js";

const small = { ...presets.greed, opening: 0, target: 600 };
const growing = { growSets: true, scoring: { alike: alikeTable({ threeOnes: 150, four: 300, five: 450 }) } };
const variations = [
  { dice: 3, scoring: { custom: [{ dice: [2, 3], points: 150 }] } },
  { ...growing, mustKeepAll: true, exactTarget: true },
  { ...growing, inheritBust: true, minimumBank: 350 },
  { sixAlikeWins: true, dice: 6 },
  { lastDieBonus: 200 },
  { inheritBust: true, opening: 300 },
  { fourTwosWipe: true, opening: 300 },
  { threeBustPenalty: 100, bustsCounted: "firstThrow", opening: 200 },
  { threeBustPenalty: 100, bustsCounted: "any", minimumBank: 150 },
  { threeBustPenalty: 1e9, bustsCounted: "any", scoreFloor: -50, mustKeepAll: true },
  { exactTarget: true, minimumBank: 200, mustRollHotDice: true },
  { exactTarget: true, lastDieBonus: 100, instant: [{ count: 4, face: 6, effect: "win" }] },
  {
    confirmTriples: "rethrow",
    instant: [
      { count: 4, face: 1, effect: "out" },
      { count: 4, effect: "loseTurn" },
    ],
  },
];
const cases = variations.flatMap((rules) =>
  ["none", "laterSeats", "everyone"].map((finalRound) => ({ ...rules, finalRound })),
);

test.each([...cases, { ...presets.wimpout, finalRound: "none", target: 60 }])(
  "each value is the average of those that follow it: %j",
  (given) => {
    const { advise, rules, firstPlayerWins } = loadSolution(solveGame({ ...small, ...given }).toBytes());
    const choose = chooser(JSON.stringify(given));
    const first = dixMille.create({ players: seats(2), rules });
    expect(advise(dixMille.view(first))[0].value).toBeCloseTo(firstPlayerWins, 6);
    let state = first;
    for (let step = 0; step < 60; step++) {
      const view = dixMille.view(state);
      const worth = (later) => {
        if (later.result) return Number(later.result.winners[0] === view.actor);
        const [{ value }] = advise(dixMille.view(later));
        return later.seat === state.seat ? value : 1 - value;
      };
      for (const { action, value } of advise(view)) {
        // To try every throw of many dice is slow, so only some are.
        if (action.type === "roll" && view.turn.toRoll > 3 && !choose.chance(rules.diceSet ? 0.01 : 0.15)) continue;
        expect(Math.abs(value - valueAhead(state, action, worth)), JSON.stringify([view, action])).toBeLessThan(1e-6);
      }
      state = dixMille.apply(state, withDice(choose.of(view.legalActions), view, choose)).state;
      if (state.result || state.players.some(({ score }) => score < -100)) state = first;
    }
  },
);
