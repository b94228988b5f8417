import fc from "fast-check";
import { expect, test } from "vitest";
import { percentOf, split, thirdOf } from "../../src/tavern/arithmetic.js";

const amounts = fc.oneof(fc.nat(1000), fc.maxSafeNat());

test("percentages and thirds are exact up to 2⁵³ − 1", () => {
  fc.assert(
    fc.property(amounts, fc.nat(100), (amount, percent) => {
      expect(BigInt(percentOf(amount, percent))).toBe((BigInt(amount) * BigInt(percent)) / 100n);
      expect(BigInt(thirdOf(amount))).toBe((BigInt(amount) + 2n) / 3n);
    }),
    { numRuns: 1000 },
  );
});

test("a split loses no coin, and the odd ones go to the largest remainders, ties to the earlier", () => {
  const weights = fc
    .array(fc.oneof(fc.nat(3), amounts), { minLength: 1, maxLength: 8 })
    .filter((list) => list.some(Boolean));
  fc.assert(
    fc.property(amounts, weights, (amount, weights) => {
      const shares = split(amount, weights).map(BigInt);
      const total = weights.reduce((sum, weight) => sum + BigInt(weight), 0n);
      const parts = weights.map((weight, seat) => {
        const product = BigInt(amount) * BigInt(weight);
        return { seat, extra: shares[seat] - product / total, remainder: product % total };
      });
      parts.sort((a, b) => (a.remainder === b.remainder ? a.seat - b.seat : a.remainder > b.remainder ? -1 : 1));
      expect(shares.reduce((a, b) => a + b)).toBe(BigInt(amount));
      expect(parts.map((part) => part.extra).join("")).toMatch(/^1*0+$/);
    }),
    { numRuns: 500 },
  );
});

test("30,300 split three ways evenly is 10,100 each", () => {
  expect(split(30_300, [1, 1, 1])).toEqual([10_100, 10_100, 10_100]);
});
