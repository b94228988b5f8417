import { expect, test } from "vitest";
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
