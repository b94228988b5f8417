import { bigGcd, toDouble } from "../../base/math.js";

/**
 * An exact fraction in lowest terms. Its parts are `bigint`s, since they soon outgrow a double.
 *
 * @category Odds
 */
export interface Ratio {
  /** Carries the sign. */
  numerator: bigint;
  /** Positive. */
  denominator: bigint;
  /** The fraction as a double, for display. */
  value: number;
  /** JSON has no `bigint`, so `JSON.stringify` writes the two parts as decimal text. */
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
