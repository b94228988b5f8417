// The bots choose amounts by the inverses of the rule similar-value, which must agree with the rule itself.
import fc from "fast-check";
import { expect, test } from "vitest";
import { attempt } from "../../src/base/errors.js";
import { leastPayableBy, mostPayable, payWithItems } from "../../src/tavern/items.js";

/** Whether a player with these coins may pay a debt with an item of this value. */
function canPay(owed, coins, value, rules) {
  const state = { players: [{ coins, items: [{ id: "ring", value }] }], seat: 0, rules };
  return !("error" in attempt(() => payWithItems(state, owed, ["ring"])));
}

const cases = [fc.integer({ min: 100, max: 5000 }), fc.nat(60)];

test("mostPayable is the largest debt that coins and an item can pay", () => {
  fc.assert(
    fc.property(...cases, fc.integer({ min: 10, max: 50 }), (value, itemTolerancePercent, coins) => {
      const rules = { itemTolerancePercent };
      const most = mostPayable(coins, value, rules);
      expect([most, most + 1].map((owed) => canPay(owed, coins, value, rules))).toEqual([true, false]);
      expect(mostPayable(coins, 0, rules)).toBe(coins);
    }),
  );
});

test("leastPayableBy is the smallest debt that an item is not too dear for", () => {
  fc.assert(
    fc.property(...cases, (value, itemTolerancePercent) => {
      const rules = { itemTolerancePercent, itemsMayExceed: false };
      const least = leastPayableBy(value, rules);
      expect([least - 1, least].map((owed) => canPay(owed, 10, value, rules))).toEqual([false, true]);
    }),
  );
});
