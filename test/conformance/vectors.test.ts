import { expect, test } from "vitest";
import { vectors, withItemsSorted } from "../../docs/scripts/vectors.js";
import { games } from "../../src/index.js";
import { filesIn, readJson } from "../support/files.js";

test.each(filesIn("docs/conformance/games", ".json"))("the library replays %s as a port would", (path) => {
  for (const { name, needs, game: id, setup, steps } of readJson(path)) {
    const game = games[id];
    let state = game.create(setup);
    let view = {};
    for (const [i, step] of steps.entries()) {
      const outcome = i ? game.tryApply(state, step.action) : { state };
      state = outcome.state ?? state;
      view = { ...view, ...step.view, legalActions: step.legal ?? view.legalActions };
      expect(
        {
          error: outcome.error?.code,
          events: outcome.events,
          view: needs ? game.view(state) : withItemsSorted(game.view(state)),
        },
        `${name}, step ${i}`,
      ).toEqual({
        error: step.error,
        events: step.events,
        view,
      });
    }
  }
});

test("the committed vectors are those that `npm run generate` writes", () => {
  const fresh = vectors().map(([path, list]) => [`docs/conformance/${path}`, JSON.parse(JSON.stringify(list))]);
  expect(filesIn("docs/conformance", ".json")).toEqual(fresh.map(([path]) => path).sort());
  for (const [path, list] of fresh) expect(readJson(path), path).toEqual(list);
});
