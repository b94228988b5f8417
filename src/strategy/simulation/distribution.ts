import { type Estimate, Sample } from "./estimate.js";

/**
 * An {@link Estimate} that also says how the sample is spread.
 *
 * @category Simulation
 */
export type Distribution = Estimate & {
  /** The lowest value that at least half of the sample does not exceed. */
  median: number;
  /** The lowest value that at least 90% of the sample does not exceed. */
  p90: number;
  /** Each value that occurred and how often it did, as pairs `[value, times]` in rising order. */
  histogram: number[][];
};

/** Counts how often each whole number occurs. Its memory grows only with the number of different values. */
export class Histogram {
  readonly #times = new Map<number, number>();

  add(value: number, times = 1): void {
    this.#times.set(value, times + (this.#times.get(value) ?? 0));
  }

  distribution(): Distribution {
    const histogram = [...this.#times].sort((a, b) => a[0] - b[0]);
    const sample = new Sample();
    for (const [value, times] of histogram) sample.add(value, times);
    const estimate = sample.estimate();
    function percentile(percent: number): number {
      let seen = 0;
      for (const [value, times] of histogram) {
        seen += times;
        if (100 * seen >= percent * estimate.count) return value;
      }
      return 0;
    }
    return { ...estimate, median: percentile(50), p90: percentile(90), histogram };
  }
}

/** One distribution from several, exactly as if their samples had been one. */
export function poolDistributions(parts: readonly Distribution[]): Distribution {
  const pooled = new Histogram();
  for (const { histogram } of parts) for (const [value, times] of histogram) pooled.add(value, times);
  return pooled.distribution();
}
