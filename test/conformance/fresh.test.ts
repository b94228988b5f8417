import { describe, expect, test } from "vitest";
import { freshGame } from "../../src/checker/fresh.js";
import { OPTIONAL } from "../../src/checker/needs.js";
import { trialOf } from "../../src/checker/trial.js";
import { vectorTrials } from "../../src/checker/vectors.js";
import { games } from "../../src/index.js";
import { withFewerActions, withSetup, withSimplerAction } from "../../src/testing/simpler-plays.js";
import { simplerSetups } from "../../src/testing/simpler-values.js";

const abilities = { games: Object.keys(games), rules: OPTIONAL, records: true, seeds: true };
const vectors = vectorTrials().filter(({ kind }) => kind === "games");

/** The codes and the types of event in the replies to actions. */
function outcomesIn(trials) {
  const replies = trials.flatMap(({ steps }) => steps.filter(({ request }) => request.do === "apply"));
  return new Set(replies.flatMap(({ reply }) => reply.error ?? reply.events.map(({ type }) => type)));
}

describe.each(Object.values(games))("$id", (game) => {
  const own = vectors.filter((trial) => trial.game === game.id);

  test("500 fresh games bring every error and event that the vectors have, and load good and bad records", () => {
    const fresh = Array.from({ length: 500 }, (_, i) => trialOf("", freshGame(game.id, `${i}`, abilities)));
    expect([...outcomesIn(fresh)]).toEqual(expect.arrayContaining([...outcomesIn(own)]));
    const loads = fresh.flatMap(({ steps }) => steps.filter(({ request }) => request.do === "load"));
    expect(new Set(loads.map(({ reply }) => reply.error))).toEqual(new Set([undefined, "INVALID_RECORD"]));
  });

  test("every short vector can be shrunk, however malformed its actions", () => {
    for (const { played, name } of own.filter(({ steps }) => steps.length < 25)) {
      const [setup = played.setup] = simplerSetups(game, played.setup);
      const [plainer = played] = withSimplerAction(game, played);
      for (const play of [...withFewerActions(game, played), withSetup(game, played, setup), plainer]) {
        expect(play.actions.length, name).toBeLessThanOrEqual(played.actions.length);
      }
    }
  });
});
