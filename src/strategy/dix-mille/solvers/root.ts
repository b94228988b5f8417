/** A function's zero, and its slope there. */
export interface Root {
  readonly at: number;
  readonly slope: number;
}

/** Where to look for a zero, and how closely. */
export interface Search {
  readonly low: number;
  readonly high: number;
  readonly guess: Root;
  /** The search ends with a secant step shorter than this, whose own error is far smaller. */
  readonly tolerance: number;
}

/** The zero of a falling function, by secant steps, with bisection whenever one would leave the bracket. */
export function findRoot(falling: (x: number) => number, search: Search): Root {
  let { low, high } = search;
  let { at, slope } = search.guess;
  let value = falling(at);
  // These two only guard the loop. It ends if the value is as good as 0, or the bracket is far narrower than the tolerance.
  while (Math.abs(value) > search.tolerance * 1e-7 && high - low > search.tolerance * 1e-3) {
    if (value > 0) low = at;
    else high = at;
    const step = at - value / slope;
    const next = step >= low && step <= high && step !== at ? step : (low + high) / 2;
    const nextValue = falling(next);
    const measured = (nextValue - value) / (next - at);
    [at, value] = [next, nextValue];
    // Rounding can spoil a slope that is measured over a very short step.
    if (measured < 0) slope = measured;
    if (Math.abs(value / slope) < search.tolerance) return { at: at - value / slope, slope };
  }
  return { at, slope };
}
