// Exact for amounts up to 2⁵³ − 1, where a product of two of them no longer fits a double.

/** A whole percentage (0 to 100) of an amount, rounded down. */
export function percentOf(amount: number, percent: number): number {
  const odd = amount % 100;
  return ((amount - odd) / 100) * percent + Math.floor((odd * percent) / 100);
}

/** A third of an amount, rounded up. */
export function thirdOf(amount: number): number {
  const odd = amount % 3;
  return (amount - odd) / 3 + Math.sign(odd);
}

/** Rule `split`: shares rounded down, and the coins left over one each to the largest remainders, ties to the earlier. */
export function splitBig(amount: bigint, weights: readonly bigint[]): bigint[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0n);
  let left = amount;
  const parts = weights.map((weight) => {
    const product = amount * weight;
    const share = product / total;
    left -= share;
    return { share, remainder: product % total };
  });
  const largestFirst = parts.slice().sort((a, b) => Number(b.remainder - a.remainder));
  for (const part of largestFirst.slice(0, Number(left))) part.share++;
  return parts.map((part) => part.share);
}

export function split(amount: number, weights: readonly number[]): number[] {
  return splitBig(BigInt(amount), weights.map(BigInt)).map(Number);
}
