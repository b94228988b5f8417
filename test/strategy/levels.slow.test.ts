import fc from "fast-check";
import { expect, test } from "vitest";
import { bots, games } from "../../dist/index.js";
import { withDice } from "../../src/testing/actions.js";
import { chooser, plays, stepsOf } from "../support/plays.js";

const LEVELS = ["easy", "medium", "hard"].flatMap((name) =>
  [true, false].map((alwaysCovers) => ({ name, alwaysCovers, bot: bots.level(name, { alwaysCovers }) })),
);

test.each(Object.values(games))("every level plays a legal move in $id under any generated rules", (game) => {
  const choose = chooser("levels");
  const levels = LEVELS.filter(({ alwaysCovers }) => alwaysCovers || game.id === "heroe");
  const property = fc.property(plays(game, { maxActions: 30 }), (play) => {
    for (const { state, view } of stepsOf(game, play)) {
      for (const { name, bot } of view.result ? [] : levels)
        expect(game.tryApply(state, withDice(bot(view), view, choose)).error, name).toBeUndefined();
    }
  });
  fc.assert(property, { numRuns: 25, endOnFailure: true });
});
