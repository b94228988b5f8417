import { refuseField } from "../base/errors.js";
import { callable, type Fields, optional } from "../base/schema.js";

/**
 * How much of a long computation is finished. `done / total` is a fraction from 0 to 1.
 *
 * @category Solvers
 */
export type Progress = {
  /** The number of units of work that are finished. */
  done: number;
  /** The total number of units of work. */
  total: number;
};

/**
 * The option with which the solvers and {@link simulate} report their progress.
 *
 * @category Solvers
 */
export type ProgressOptions = {
  /** A callback that is called from time to time during the work, and at the end. To stop the work, throw from it. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
};

export function progressField(): Fields<ProgressOptions> {
  return { onProgress: optional(callable()) };
}

/** Progress is reported after about this many branches of a choice tree, which take some 30 ms. */
export const BRANCHES_PER_REPORT = 1e7;

/** A function to call after each piece of work of so many `branches`. It calls `report` at least every `most` pieces. */
export function nowAndThen(branches: number, report: () => void, most = Infinity): () => void {
  const every = Math.ceil(Math.min(BRANCHES_PER_REPORT / branches, most));
  let pieces = 0;
  return () => {
    if (++pieces % every === 0) report();
  };
}

/** How many branches of a choice tree one core visits in ten minutes, at about 3 ns each. */
export const MOST_BRANCHES = 2e11;
/** How many doubles fit in 1 GiB beside all else. */
const MOST_DOUBLES = 100e6;

/** Refuses, before it starts, a job that would outrun ten minutes or 1 GiB. */
export function checkWork(solver: string, path: string, branches: number, doubles: number): void {
  if (branches <= MOST_BRANCHES && doubles <= MOST_DOUBLES) return;
  const cost =
    doubles > MOST_DOUBLES
      ? "need over 1 GiB"
      : `take about ${Math.ceil((10 * branches) / MOST_BRANCHES)} minutes, and it stops at 10`;
  refuseField(
    "UNSUPPORTED_RULES",
    path,
    `would make ${solver} ${cost}: use a lower target, rounder points or fewer variations`,
  );
}
