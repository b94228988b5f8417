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

/** `denominator` must be positive. */
export function ratio(numerator: bigint, denominator: bigint): Ratio {
  const common = bigGcd(numerator, denominator);
  const value = toDouble((numerator << 128n) / denominator) / 2 ** 128;
  const lowest = { numerator: numerator / common, denominator: denominator / common, value };
  return Object.defineProperty(lowest, "toJSON", { value: toJSON });
}
