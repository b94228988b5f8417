import fc from "fast-check";
import { expect, test } from "vitest";
import { isRuleError, parseDice } from "../../src/index.js";
import { refusal } from "../support/refusal.js";

test.each([
  "1 1 5",
  "115",
  "1, 1, 5",
  "1-1-5",
  "[1;1;5]",
  "(1, 1, 5)",
  "⚀⚀⚄",
  "⚀\uFE0F⚀\uFE0E⚄",
  "１１５",
  "［１，１、５］",
  "\uFEFF 1\t1\u00A0\u30005\u0085\r\n",
])("%j is 1, 1, 5", (text) => expect(parseDice(text)).toEqual([1, 1, 5]));

test("every face has its three forms", () => {
  for (const text of ["123456", "⚀⚁⚂⚃⚄⚅", "１２３４５６"]) expect(parseDice(text)).toEqual([1, 2, 3, 4, 5, 6]);
});

test.each([
  ["", "has no dice"],
  [" [ ] ", "has no dice"],
  ["1,", "ends with a separator"],
  ["-1", 'has "-" where a die should be'],
  ["1,,5", 'has "," where a die should be'],
  ["10", 'has "0" where a die should be'],
  ["1 7", 'has "7" where a die should be'],
  ["1.5", 'has "." where a die should be'],
  ["2d6", 'has "d" where a die should be'],
  ["1²", 'has "²" where a die should be'],
  ["[115", 'has "[" where a die should be'],
  ["[115)", 'has "[" where a die should be'],
  ["1undefined", 'has "u" where a die should be'],
  [115, "must be a string"],
])("%j is refused: it %s", (text, problem) => {
  const message = `text ${problem}: type faces from 1 to 6, such as "1 1 5".`;
  expect(refusal(() => parseDice(text))).toEqual({ code: "INVALID_DICE", path: "text", message });
});

test("the limits are a million dice and eight million characters", () => {
  expect(parseDice("1".repeat(1e6).padEnd(8e6))).toHaveLength(1e6);
  expect(refusal(() => parseDice("1".repeat(1e6 + 1))).message).toContain("more than 1000000 dice");
  expect(refusal(() => parseDice("1".padEnd(8e6 + 1))).message).toContain("longer than 8000000");
});

test("any text gives faces or INVALID_DICE", () => {
  const typed = fc.string({ unit: fc.constantFrom(..."0123456789 ,;-[]()⚀⚅５x🎲"), maxLength: 6 });
  fc.assert(
    fc.property(fc.oneof(typed, fc.string({ unit: "binary" }), fc.anything()), (text) => {
      try {
        return /^[1-6]+$/.test(parseDice(text).join(""));
      } catch (error) {
        return isRuleError(error) && error.code === "INVALID_DICE";
      }
    }),
    { numRuns: 1000 },
  );
});

test("a wild is read only when asked for", () => {
  expect(parseDice("0, * ★ 5", { wilds: true })).toEqual([0, 0, 0, 5]);
  expect(refusal(() => ["0"].map(parseDice)).code).toBe("INVALID_DICE");
});
