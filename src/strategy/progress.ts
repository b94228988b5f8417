import { callable, type Fields, optional } from "../base/schema.js";

/** How far a long job has come. */
export interface Progress {
  /** The units of work that are finished. */
  done: number;
  /** The units of work in all. */
  total: number;
}

/** The option that long jobs share. */
export interface ProgressOptions {
  /** Called now and then, and at the end. To stop the job, throw from it. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

export function progressField(): Fields<ProgressOptions> {
  return { onProgress: optional(callable()) };
}
