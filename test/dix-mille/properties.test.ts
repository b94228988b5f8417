import fc from "fast-check";
import { expect, test } from "vitest";
import { dixMille } from "../../src/index.js";
import { cuts } from "../support/naive-scorer.js";
import { setups } from "../support/tables.js";
import { walk } from "../support/walk.js";

const forGames = (check) =>
  fc.assert(
    fc.property(setups.dixMille, fc.nat(), (setup, name) =>
      check(setup, walk(dixMille, dixMille.create(setup), name, { most: 80 })),
    ),
  );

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
