import { expect, test, vi } from "vitest";
import { dixMille, isRuleError, RuleError } from "../../src/index.js";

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
