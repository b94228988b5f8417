import { expect } from "vitest";

/** The tests check dozens of intervals, and a 95% one misses 1 time in 20. Widened by half, it misses 3 times in 1,000. */
export function expectWithin({ mean, low, high }, truth) {
  expect(Math.abs(mean - truth)).toBeLessThanOrEqual(0.75 * (high - low));
}
