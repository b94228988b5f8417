import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { duelo } from "../../src/index.js";
import { bet, call, purses, roll } from "../scenarios/steps.js";
import { refusal } from "../support/refusal.js";
import { after, tampered } from "../support/tamper.js";

const state = after(duelo, { players: purses(1000, 1000), starter: "ana", seed: 1 }, bet(50), call);
const parsed = () => JSON.parse(JSON.stringify(state));

test.each([
  ["players.0.coins", "950", "players[0].coins"],
  ["players.0.coins", 9500, "players[0].coins"],
  ["stream.position", undefined, "stream.position"],
  ["lastThrow", undefined, "lastThrow"],
  ["format", 99, "format"],
])("a state whose %s is %j is rejected by every function that takes one", (field, value, path) => {
  for (const bad of [tampered(parsed(), { [field]: value }), tampered(state, { [field]: value })]) {
    for (const use of [duelo.apply, duelo.view, duelo.legalActions]) {
      expect(refusal(() => use(bad, roll()))).toMatchObject({ code: "INVALID_STATE", path });
    }
    expect(duelo.tryApply(bad, roll()).error.code).toBe("INVALID_STATE");
  }
});

test("a sound copy plays as the state does, and is validated again each time", () => {
  for (const copy of [parsed(), structuredClone(state), new Proxy(state, {}), Object.freeze(parsed())]) {
    expect(duelo.apply(copy, roll())).toEqual(duelo.apply(state, roll()));
  }
  const copy = parsed();
  const next = duelo.apply(copy, roll()).state;
  copy.rules.minimumBet = "50";
  expect(next.rules.minimumBet).toBe(50);
  expect(refusal(() => duelo.view(copy)).path).toBe("rules.minimumBet");
});

test("a state is plain JSON, with nothing on it that its copy lacks", () => {
  for (const own of [state, duelo.restore(parsed())]) {
    assert.deepEqual(own, parsed());
    expect(Reflect.ownKeys(own)).toEqual(Object.keys(parsed()));
  }
});
