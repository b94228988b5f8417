/** The total of a number taken from each entry. */
export function sumOf<T>(entries: readonly T[], amount: (entry: T) => number): number {
  let total = 0;
  for (const entry of entries) total += amount(entry);
  return total;
}
