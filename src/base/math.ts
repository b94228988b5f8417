// General arithmetic.

/** The total of a number taken from each entry. */
export function sumOf<T>(entries: readonly T[], amount: (entry: T) => number): number {
  let total = 0;
  for (const entry of entries) total += amount(entry);
  return total;
}

/** The greatest common divisor of two whole numbers from 0 up. */
export function gcd(a: number, b: number): number {
  return b ? gcd(b, a % b) : a;
}

/** The same for `bigint`s, where `a` may be negative. */
export function bigGcd(a: bigint, b: bigint): bigint {
  let [larger, smaller] = [a < 0n ? -a : a, b];
  while (smaller) [larger, smaller] = [smaller, larger % smaller];
  return larger;
}

/** The number from `min` to `max` that is nearest to `value`. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** The nearest double. It goes through text, because in Hermes 0.12 `Number(bigint)` is wrong from 2⁶³ on. */
export function toDouble(value: bigint): number {
  return Number(`${value}`);
}
