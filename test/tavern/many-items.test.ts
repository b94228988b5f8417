import assert from "node:assert/strict";
import { expect, test } from "vitest";
import {
  adviseTavern,
  carryOver,
  createMatch,
  describeError,
  duelo,
  english,
  heroe,
  loadMatch,
  parseAction,
} from "../../src/index.js";
import { bet, callWith, roll } from "../scenarios/steps.js";
import { refusal } from "../support/refusal.js";

const rings = (count, name) => Array.from({ length: count }, (_, i) => ({ id: `${name} ring ${i}`, value: 150 }));

/** Rui owes 200, and has 100 coins and these items. */
function owing(items) {
  const players = [
    { id: "ana", coins: 500 },
    { id: "rui", coins: 100, items },
  ];
  const match = createMatch(duelo, { players, starter: "ana" });
  match.play(bet(200));
  return match;
}

test("one player may hold all 16,000 items, and the game is advised on, saved and carried over", () => {
  const match = owing(rings(16_000, "gold"));
  expect(adviseTavern(match.view()).map(({ action }) => action)).toContainEqual(callWith("gold ring 0"));
  match.play(parseAction("call with gold ring 15", match.view(), english));
  match.play(roll("34"));
  expect(duelo.restore(JSON.stringify(match.state))).toEqual(loadMatch(JSON.stringify(match)).state);
  const next = duelo.view(duelo.create(carryOver(match.view())));
  expect(next.players.map(({ items }) => items.length)).toEqual([1, 15_999]);
});

test("more than 16,000 items in a game are refused before any is read", () => {
  const items = new Proxy(new Array(8001), {
    get: (list, key) => (key === "length" ? list.length : assert.fail("read")),
  });
  const players = ["ana", "rui"].map((id) => ({ id, coins: 100, items }));
  const { code, message, ...details } = refusal(() => heroe.create({ players }));
  expect([code, message]).toEqual(["INVALID_SETUP", "players must hold at most 16000 items together."]);
  expect(describeError({ code, details }, english)).toBe("The players can bring at most 16,000 items between them.");
});

test("a typed call with a later item is refused, and pays with no other", () => {
  const match = owing([{ id: "silver cup", value: 150 }, ...rings(20, "gold"), { id: "cup", value: 150 }]);
  const { error } = match.tryPlay(parseAction("call with my cup", match.view(), english));
  expect(describeError(error, english)).toBe("You can only pay with your first 16 items, and cup is not among them.");
});
