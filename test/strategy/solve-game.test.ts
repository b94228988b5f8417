import { expect, test } from "vitest";
import { dixMille, presets, solveGame } from "../../dist/index.js";

test("it gives the published chance for a short classic game", () => {
  expect(solveGame({ target: 2000 }).firstPlayerWins).toBeCloseTo(0.462338, 6);
});

test("it does not stop on a rough pass that happens to move nothing", () => {
  const solution = solveGame({ ...presets.greed, opening: 0, target: 600, fourTwosWipe: true, exactTarget: true });
  const view = dixMille.view(dixMille.create({ players: [{ id: "ana", score: 200 }, "rui"], rules: solution.rules }));
  // The value is from a solution with tolerances a thousand times as tight.
  expect(Math.abs(solution.advise(view)[0].value - 0.6957979)).toBeLessThan(3e-7);
});
