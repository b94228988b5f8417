import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stateBehind as dixMille } from "../../src/dix-mille/view.js";
import { games, loadMatch, verifyRecord } from "../../src/index.js";
import { stateBehind as circle } from "../../src/tavern/duelo-cabezon/view.js";
import { stateBehind as heroe } from "../../src/tavern/heroe/view.js";
import { bet, cancel, purses } from "../scenarios/steps.js";
import { filesIn, readJson } from "../support/files.js";
import { plays, stepsOf } from "../support/plays.js";

const BEHIND = { dixMille, duelo: circle, cabezon: circle, heroe };

/** A finished state still holds whose turn it was and how the round stood. Nothing reads that, so only its view counts. */
function expectToComeBack(game, state) {
  const view = game.view(state);
  const back = { ...BEHIND[game.id](JSON.parse(JSON.stringify(view))), stream: state.stream };
  if (view.result) expect(game.view(back)).toEqual(view);
  else expect(back).toStrictEqual(state);
}

describe.each(Object.values(games))("a view and a stream together give back a state of $id", (game) => {
  test("under random rules", () => {
    fc.assert(
      fc.property(plays(game, { maxActions: 80 }), (play) => {
        for (const { outcome } of stepsOf(game, play)) expectToComeBack(game, outcome.state);
      }),
    );
  });

  test("in format 1", () => {
    const saves = filesIn("test/fixtures/format-1", ".json").flatMap(readJson);
    const states = saves.map(({ state }) => state).filter((state) => state.game === game.id);
    expect(states.length).toBeGreaterThan(5);
    for (const state of states) expectToComeBack(game, state);
  });
});

test("a view of a new game does not verify without the fields that format 1 lacked", () => {
  const record = { format: 2, game: "duelo", setup: { players: purses(100, 100), starter: "ana", seed: 1 } };
  const view = loadMatch({ ...record, actions: [bet(50)] }).view();
  const verifies = (shown) => verifyRecord({ ...record, actions: [bet(50), cancel] }, view.commitment, [], [shown]).ok;
  expect(verifies(view)).toBe(true);
  expect([{ format: undefined }, { lead: undefined }].filter((gap) => verifies({ ...view, ...gap }))).toEqual([]);
});
