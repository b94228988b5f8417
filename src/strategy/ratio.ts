import { bigGcd, toDouble } from "../base/math.js";

/**
 * An exact fraction in lowest terms. Its parts are `bigint`s, because they can be too large for a `number`.
 *
 * @category Odds
 */
export interface Ratio {
  /** The numerator, which is negative if the fraction is negative. */
  numerator: bigint;
  /** The denominator, which is always positive. */
  denominator: bigint;
  /** The fraction as an ordinary number, which may be rounded. */
  value: number;
  /** Returns the fraction with its two parts as decimal strings, so that `JSON.stringify` can write it. */
  toJSON?(): Record<"numerator" | "denominator", string> & Record<"value", number>;
}

function toJSON(this: Ratio): ReturnType<NonNullable<Ratio["toJSON"]>> {
  return { numerator: `${this.numerator}`, denominator: `${this.denominator}`, value: this.value };
}

/**
 * The denominator is the product of `divisors`, which must be positive. Cancelling each of them in turn gives the lowest
 * terms, and is far quicker than finding the common divisor of two numbers with thousands of digits.
 */
export function ratio(dividend: bigint, ...divisors: bigint[]): Ratio {
  let [numerator, denominator] = [dividend, 1n];
  for (const divisor of divisors) {
    const common = bigGcd(numerator, divisor);
    numerator /= common;
    denominator *= divisor / common;
  }
  const value = toDouble((numerator << 128n) / denominator) / 2 ** 128;
  return Object.defineProperty({ numerator, denominator, value }, "toJSON", { value: toJSON });
}
