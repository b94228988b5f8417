import { MAX_EXACT } from "../../base/limits.js";
import { toDouble } from "../../base/math.js";

/**
 * An average from a simulation, with its 95% confidence interval.
 *
 * @category Simulation
 */
export type Interval = {
  /** The average. */
  mean: number;
  /** The interval's lower end. */
  low: number;
  /** The interval's upper end. */
  high: number;
};

/**
 * The average of a sample of whole numbers, with its 95% confidence interval and its range. If the sample is empty,
 * every figure is 0. If it has one value, the interval has no width.
 *
 * @category Simulation
 */
export type Estimate = Interval & {
  /** The size of the sample. */
  count: number;
  /** The lowest value in the sample. */
  min: number;
  /** The highest value in the sample. */
  max: number;
  /** The exact sum of the values, as a decimal string. It lets {@link mergeSimulations} join runs without rounding. */
  sum: string;
  /** The exact sum of the squares of the values, as a decimal string. */
  squares: string;
};

/** 95% of a normal distribution lies within this many standard deviations. */
const Z = 1.959963984540054;

/** Wilson's interval for a share, which stays sound near 0 and 1. */
export function shareOf(hits: number, trials: number): Interval {
  const centre = (hits + (Z * Z) / 2) / (trials + Z * Z);
  const radius = (Z * Math.sqrt((hits && (hits * (trials - hits)) / trials) + (Z * Z) / 4)) / (trials + Z * Z);
  return { mean: hits && hits / trials, low: hits && centre - radius, high: hits < trials ? centre + radius : 1 };
}

/** Collects whole numbers exactly, in constant memory. */
export class Sample {
  #count = 0;
  #min = Infinity;
  #max = -Infinity;
  #sum = 0n;
  #squares = 0n;
  /** What is not yet in those two. Doubles are faster, so they do the adding while they are exact. */
  #smallSum = 0;
  #smallSquares = 0;

  add(value: number, times = 1): void {
    this.#count += times;
    this.#min = Math.min(this.#min, value);
    this.#max = Math.max(this.#max, value);
    if (this.#smallSquares + times * value * value <= MAX_EXACT) {
      this.#smallSum += times * value;
      this.#smallSquares += times * value * value;
    } else {
      this.#sum += BigInt(times) * BigInt(value);
      this.#squares += BigInt(times) * BigInt(value) ** 2n;
    }
  }

  /** Adds all that went into an estimate. */
  absorb({ count, min, max, sum, squares }: Estimate): void {
    if (!count) return;
    this.#count += count;
    this.#min = Math.min(this.#min, min);
    this.#max = Math.max(this.#max, max);
    this.#sum += BigInt(sum);
    this.#squares += BigInt(squares);
  }

  estimate(): Estimate {
    const count = this.#count;
    const sum = this.#sum + BigInt(this.#smallSum);
    const squares = this.#squares + BigInt(this.#smallSquares);
    const mean = count && toDouble(sum) / count;
    const spread = toDouble(BigInt(count) * squares - sum ** 2n);
    const radius = count > 1 ? (Z * Math.sqrt(spread / (count - 1))) / count : 0;
    const [min, max] = count ? [this.#min, this.#max] : [0, 0];
    return {
      mean,
      low: mean - radius,
      high: mean + radius,
      count,
      min,
      max,
      sum: `${sum}`,
      squares: `${squares}`,
    };
  }
}

/** One estimate from several, exactly as if their samples had been one. */
export function pool(estimates: readonly Estimate[]): Estimate {
  const sample = new Sample();
  for (const estimate of estimates) sample.absorb(estimate);
  return sample.estimate();
}
