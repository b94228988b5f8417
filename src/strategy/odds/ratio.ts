/** An exact fraction in lowest terms. Its parts are `bigint`s, since they soon outgrow a double. */
export interface Ratio {
  /** Carries the sign. */
  numerator: bigint;
  /** Positive. */
  denominator: bigint;
  /** The fraction as a double, for display. */
  value: number;
}

export function gcd(a: bigint, b: bigint): bigint {
  let [larger, smaller] = [a < 0n ? -a : a, b];
  while (smaller) [larger, smaller] = [smaller, larger % smaller];
  return larger;
}

/** `denominator` must be positive. */
export function ratio(numerator: bigint, denominator: bigint): Ratio {
  const common = gcd(numerator, denominator);
  const value = Number((numerator << 128n) / denominator) / 2 ** 128;
  return { numerator: numerator / common, denominator: denominator / common, value };
}
