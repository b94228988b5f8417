// Previews, texts and bots take a view from their caller, and must not answer for a position that cannot be.
import { expect, test } from "vitest";
import { stateBehind } from "../../src/dix-mille/view.js";
import { dixMille, presets, previewKeep } from "../../src/index.js";
import { keep, roll, seats } from "../scenarios/steps.js";
import { refusal } from "../support/refusal.js";
import { tampered, viewAfter } from "../support/tamper.js";

const view = (rules, ...actions) => viewAfter(dixMille, { players: seats(2), rules }, ...actions);
const thrown = view({}, roll("123466"));
const rules = { ...presets.wimpout, inheritBust: true };
const withSet = view(rules, roll("12346"));
const offered = view(rules, roll("12346"), keep("1"), roll("2346"));

test.each([
  [thrown, { turn: null }, "view.turn"],
  [thrown, { "players.0.active": false }, "view.actor"],
  [thrown, { "turn.toRoll": 7 }, "view.turn"],
  [withSet, { "turn.which": [0, 1, 2, 3] }, "view.turn"],
  [withSet, { "turn.which": [0, 1, 2, 3, 5] }, "view.turn"],
  [offered, { "offer.which": [1] }, "view.turn"],
  [withSet, { "players.1.diceSet": [{}, {}, {}, {}] }, "view"],
  [thrown, { round: 1 }, "view.round"],
  [thrown, { "turn.dice": [2, 2, 3, 3, 4, 6] }, "view.turn.dice"],
])("impossible view %# is refused", (sound, changes, path) => {
  expect(() => previewKeep(sound, [1])).not.toThrow();
  const { message, ...error } = refusal(() => previewKeep(tampered(sound, changes), [1]));
  expect(error).toMatchObject({ code: "INVALID_STATE", path });
  expect(message).toMatch(/ must \w/);
});

test("a view of format 1, which has no firstThrow, implies it", () => {
  const turn = [roll("123466"), keep("1"), roll("12346")];
  const implied = [0, 1, 2, 3].map((count) => {
    const old = tampered(view({}, ...turn.slice(0, count)), { "turn.firstThrow": undefined });
    return stateBehind(old).turn.firstThrow;
  });
  expect(implied).toEqual([true, true, false, false]);
});
