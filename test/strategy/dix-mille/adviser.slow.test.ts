import fc from "fast-check";
import { expect, test } from "vitest";
import * as library from "../../../dist/index.js";
import { arbitrarySetup } from "../../../src/testing/index.js";
import { bank, seats } from "../../scenarios/steps.js";
import { plays, stepsOf } from "../../support/plays.js";
import { regret } from "../../support/regret.js";
import { solveRounds } from "../../support/rounds-solution.js";

const { bots, createAdviser, dixMille, presets, simulate, solveGame } = library;

test.each(["none", "laterSeats", "everyone"])(
  "it gives up under 0.25 points of its chance to win, with the ending %s",
  (finalRound) => {
    const solution = solveGame({ target: 2500, finalRound });
    const lost = regret(library, createAdviser(solution.rules), solution, 100);
    expect(lost).toBeGreaterThan(0);
    expect(lost).toBeLessThan(0.0025);
  },
);

test.each([
  ["three dice", { dice: 3, target: 1000 }],
  ["combinations of the table's own", { target: 2500, scoring: { custom: [{ dice: [3, 5], points: 200 }] } }],
  ["sets that grow", { preset: "kingdomCome", target: 2500, growSets: true }],
])("it gives up under 0.25 points of its chance to win with %s", (_, rules) => {
  const solution = solveGame({ finalRound: "none", ...rules });
  expect(regret(library, createAdviser(solution.rules), solution, 100)).toBeLessThan(0.0025);
});

test("with eight dice, whose throws it samples, it gives up under a third of what playing for points does", () => {
  const solution = solveGame({ dice: 8, target: 4000, finalRound: "none" });
  const [lost, forPoints] = [createAdviser, library.solveTurn].map((make) =>
    regret(library, make(solution.rules), solution, 60),
  );
  expect(lost).toBeLessThan(forPoints / 3);
});

test("over two rounds it gives up under 0.1 points of its chance to win, where playing for points gives up over 2", () => {
  const solution = solveRounds(library, 2);
  expect(regret(library, createAdviser(solution.rules), solution, 100)).toBeLessThan(0.001);
  expect(regret(library, library.solveTurn(), solution, 100)).toBeGreaterThan(0.02);
});

test("under any rules it values each legal action, takes a certain win, and never banks a certain loss", () => {
  const seen = new Set();
  fc.assert(
    fc.property(plays(dixMille, { maxActions: 60 }), (play) => {
      const { advise } = createAdviser(play.setup.rules);
      for (const { state, view } of stepsOf(dixMille, play)) {
        const advice = advise(view);
        expect(new Set(advice.map(({ action: { which, ...listed } }) => listed))).toEqual(new Set(view.legalActions));
        expect(advice.filter(({ value }) => !(value >= 0 && value <= 1))).toEqual([]);
        const banked = dixMille.tryApply(state, bank).state;
        // Alone in a game of rounds, a player wins anyway, and plays for points.
        if (!banked || (view.round && view.players.length === 1)) continue;
        const { score, active } = banked.players[state.seat];
        const beaten = view.finalRound && banked.players.some((player) => player.active && player.score > score);
        const outcome = banked.result?.winners.includes(view.actor)
          ? "win"
          : banked.result || !active || beaten
            ? "loss"
            : undefined;
        if (outcome) expect(advice[0].action.type).toBe(outcome === "win" ? "bank" : "roll");
        seen.add(outcome);
      }
    }),
    { numRuns: 25, endOnFailure: true },
  );
  expect(seen).toEqual(new Set(["win", "loss", undefined]));
});

// Each level wins about 58% against the one below. Over 400 games that is more than three standard errors above a half,
// so about one seed in a thousand would fail.
test.each([
  ["medium", "easy"],
  ["hard", "medium"],
])("%s beats %s in most games", (...names) => {
  const pair = names.map((name) => bots.level(name));
  const wins = [pair, pair.toReversed()].map(
    (seated, seat) =>
      simulate(dixMille, { setup: { players: seats(2) }, bots: seated, games: 200, seed: "levels" }).wins[seat],
  );
  expect(wins[0] + wins[1]).toBeGreaterThan(200);
});

test.each(["easy", "medium", "hard"])(
  "%s finishes games under every preset that has house rules, and at every tavern table",
  (name) => {
    const bot = bots.level(name);
    const tavern = ["duelo", "cabezon", "heroe"].flatMap((id) =>
      fc
        .sample(arbitrarySetup(library.games[id]), 10)
        .map((setup) => [library.games[id], { ...setup, seed: undefined }]),
    );
    for (const [game, setup] of [
      ...["zilch", "french", "wimpout"].map((preset) => [dixMille, { players: seats(3), rules: presets[preset] }]),
      ...tavern,
    ]) {
      expect(
        simulate(game, { setup, bots: setup.players.map(() => bot), games: 1, seed: name, maxActions: 5000 })
          .unfinished,
      ).toBe(0);
    }
  },
);
