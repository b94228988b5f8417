import { describe, expect, test, vi } from "vitest";
import { dixMille, duelo, english, isRuleError, loadMatch, parseAction, RuleError } from "../../src/index.js";
import { refusal } from "../support/refusal.js";

test("a RuleError is an Error that travels as JSON", () => {
  const error = new RuleError("BANK_TOO_LOW", "Too low.", { min: 500 });
  expect(error).toBeInstanceOf(Error);
  expect(JSON.parse(JSON.stringify(error))).toEqual({
    name: "RuleError",
    code: "BANK_TOO_LOW",
    message: "Too low.",
    details: { min: 500 },
  });
});

test("isRuleError knows one from another copy of the package, and nothing else", async () => {
  vi.resetModules();
  const other = await import("../../src/index.js");
  const error = new other.RuleError("GAME_OVER", "Over.");
  expect(error).not.toBeInstanceOf(RuleError);
  expect(isRuleError(error)).toBe(true);
  const impostors = [
    null,
    undefined,
    "RuleError",
    Object.assign(new Error("x"), { code: "GAME_OVER" }),
    error.toJSON(),
  ];
  expect(impostors.filter(isRuleError)).toEqual([]);
});

test("tryApply passes on an error that is not the library's", () => {
  const action = {
    get type() {
      throw new RangeError("the caller's own");
    },
  };
  expect(() => dixMille.tryApply(dixMille.create({ players: ["ana"] }), action)).toThrow(RangeError);
});

describe("a user's control characters never reach a message", () => {
  const forged = "x\nFORGED\u001b[2J\u009b\u2028\u202e\ud800";
  const players = [
    { id: forged, coins: 100 },
    { id: "rui", coins: 50, items: [{ id: forged, value: 50 }] },
  ];
  const open = duelo.create({ players, starter: forged });
  const owing = duelo.apply(open, { type: "bet", amount: 100 }).state;
  const record = { format: 1, game: "duelo", setup: { players }, actions: [{ type: "roll", [forged]: 1 }] };

  test.each([
    ["a key of an action", () => duelo.apply(open, { type: "check", [forged]: 1 })],
    ["a key of the rules", () => duelo.create({ players, rules: { [forged]: 1 } })],
    ["a key of a state", () => duelo.restore({ ...open, [forged]: 1 })],
    ["a key in a record", () => loadMatch(record)],
    ["the actor's id", () => duelo.apply(open, { type: "check", player: "rui" })],
    ["an item that is not held", () => duelo.apply(owing, { type: "call", items: [`${forged}!`] })],
    ["an item in a suggestion", () => parseAction("?", duelo.view(owing), english)],
    [
      "a seated id",
      () => dixMille.apply(dixMille.create({ players: [forged] }), { type: "join", who: forged }, { asHost: true }),
    ],
  ])("%s", (_, job) => {
    expect(refusal(job).message).toMatch(/^[ -~]*FORGED\\u001b\[2J\\u009b\\u2028\\u202e\\ud800[ -~]*$/);
  });

  test("the details keep the key as it was given", () => {
    expect(refusal(() => duelo.apply(open, { type: "check", [forged]: 1 })).path).toBe(forged);
  });
});
