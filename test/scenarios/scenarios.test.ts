import assert from "node:assert/strict";
import { describe, expect, test } from "vitest";
import { games } from "../../src/index.js";
import { scribble } from "../support/spoil.js";
import { scenarios } from "./index.js";
import { runScenario } from "./run.js";

test.each(scenarios)("$game: $name", (scenario) => {
  expect(runScenario(scenario).length).toBeGreaterThan(0);
});

test("each refusal says what was wrong and what would be right", async () => {
  const lines = scenarios
    .flatMap(runScenario)
    .filter(({ outcome }) => !outcome.ok)
    .map(({ outcome: { error } }) => `${error.code} ${error.message} ${JSON.stringify(error.details)}\n`);
  await expect([...new Set(lines)].sort().join("")).toMatchFileSnapshot("refusals.txt");
});

describe.each(Object.values(games))("in the scenarios of $id", (game) => {
  const outcomes = () =>
    scenarios
      .filter((scenario) => scenario.game === game.id)
      .flatMap(runScenario)
      .map(({ outcome }) => outcome);

  test("every state can be restored", () => {
    for (const { state } of outcomes().filter(({ ok }) => ok))
      assert.equal(JSON.stringify(game.restore(state)), JSON.stringify(state));
  });

  test("a caller who changes events, views or errors changes no state and no later game", () => {
    const played = outcomes();
    const states = () => JSON.stringify(played.map(({ state }) => state));
    const [whole, before] = [JSON.stringify(played), states()];
    for (const { ok, state, events, error } of played)
      scribble(ok ? [events, game.view(state), game.legalActions(state)] : error.details);
    assert.ok(states() === before);
    assert.ok(JSON.stringify(outcomes()) === whole);
  });
});
