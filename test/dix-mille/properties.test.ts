import fc from "fast-check";
import { expect, test } from "vitest";
import { createMatch, dixMille, loadMatch, scoreSheet } from "../../src/index.js";
import { arbitrarySetup } from "../../src/testing/index.js";
import { cuts } from "../support/naive-scorer.js";
import { plays, stepsOf } from "../support/plays.js";

const forGames = (check) =>
  fc.assert(fc.property(plays(dixMille, { maxActions: 80 }), (play) => check(play.setup, stepsOf(dixMille, play))));

test("a keep applies just when it is listed", () => {
  forGames((_, steps) => {
    for (const { state, view } of [...steps].filter(({ view }) => view.phase === "keep").slice(0, 3)) {
      const listed = new Set(view.legalActions.map((action) => action.dice.join("")));
      for (const dice of new Map(cuts(view.turn.dice).map(([part]) => [[...part].sort().join(""), part])).values()) {
        const { error } = dixMille.tryApply(state, { type: "keep", dice });
        expect(error?.code).toBe(listed.has([...dice].sort().join("")) ? undefined : "INVALID_KEEP");
      }
    }
  });
});

test("the events alone rebuild every score", () => {
  const signs = { banked: 1, penalized: -1, wiped: -1, fined: -1, adjusted: 1 };
  forGames((setup, steps) => {
    const scores = new Map(setup.players.map((player) => [player.id ?? player, player.score ?? 0]));
    for (const { outcome } of steps) {
      for (const { type, player, points, score } of outcome.events) {
        if (type === "joined") scores.set(player, score);
        if (signs[type]) scores.set(player, scores.get(player) + signs[type] * points);
        if (type === "turnEnded") expect(score).toBe(scores.get(player));
      }
      expect(dixMille.view(outcome.state).players.map((player) => player.score)).toEqual([...scores.values()]);
    }
  });
});

test("each row of the score sheet leads from the player's last score to the next", () => {
  const seen = new Set();
  const setup = arbitrarySetup(dixMille).map(({ players }) => ({
    players,
    rules: { fourTwosWipe: true, firstThrowPenalty: 100 },
  }));
  const plain = setup.filter(({ players }) => players.every(({ diceSet }) => !diceSet));
  fc.assert(
    fc.property(plays(dixMille, { setup: plain }), ({ setup, actions }) => {
      const match = loadMatch({ format: 2, game: "dixMille", setup, actions });
      const scores = new Map(setup.players.map((player) => [player.id ?? player, player.score ?? 0]));
      for (const { type, player, score } of match.events) if (type === "joined") scores.set(player, score);
      for (const { player, outcome, points, penalty, adjusted = 0, score } of scoreSheet(match)) {
        expect(score).toBe(scores.get(player) + points + adjusted - penalty);
        scores.set(player, score);
        if (penalty) seen.add(outcome);
        if (adjusted) seen.add("adjusted");
      }
    }),
  );
  expect(seen).toEqual(new Set(["wipe", "bust", "adjusted"]));
});

test("rounds are those of the score sheet, and the game ends with the last unless a final round has begun", () => {
  const endings = new Set();
  const short = fc
    .tuple(arbitrarySetup(dixMille), fc.integer({ min: 1, max: 3 }), fc.boolean())
    .map(([setup, rounds, sharedWins]) => ({ ...setup, rules: { ...setup.rules, rounds, sharedWins } }));
  const property = fc.property(plays(dixMille, { setup: short, maxActions: 120 }), ({ setup, actions }) => {
    const { rounds, sharedWins } = setup.rules;
    const match = createMatch(dixMille, setup);
    for (const action of actions) {
      const events = match.play(action, { asHost: true });
      const { round, result, finalRound, players } = match.view();
      const sheet = scoreSheet(match);
      if (events.some(({ type }) => type === "turnStarted") && !finalRound) expect(round).toBeLessThanOrEqual(rounds);
      if (result?.reason !== "rounds" && result?.reason !== "target") continue;

      expect(round).toBe(sheet.at(-1).round);
      const stillIn = players.filter((player) => player.active);
      const best = stillIn.filter(({ score }) => stillIn.every((other) => other.score <= score)).map(({ id }) => id);
      if (sharedWins) expect(result.winners).toEqual(best);
      else if (result.reason === "rounds") expect(result.winners).toEqual([best[0]]);
      if (result.reason === "rounds") expect(round).toBeGreaterThanOrEqual(rounds);
      endings.add(result.winners.length > 1 ? "shared" : result.reason);
    }
  });
  fc.assert(property, { numRuns: 200 });
  expect(endings).toEqual(new Set(["rounds", "target", "shared"]));
});
