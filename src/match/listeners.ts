// Tells the subscribers of a match about its changes.

import { isRuleError } from "../base/errors.js";

/** A listener's own refusal must not pass for a refusal of the action that it heard of. */
function listenerError(error: unknown): unknown {
  if (!isRuleError(error)) return error;
  return new Error(`The change was made, and then a listener threw ${error.code}: ${error.message}`, { cause: error });
}

/** Tells the listeners of a change. It calls every one even if some throw, and then throws the first such error. */
export function createNotifier(listeners: ReadonlySet<() => void>): () => void {
  let untold = 0;
  return () => {
    // A change that a listener makes waits its turn in the loop below, so the stack does not grow.
    if (!listeners.size) return;
    untold++;
    if (untold > 1) return;
    const errors: unknown[] = [];
    for (; untold; untold--) {
      for (const listener of [...listeners]) {
        try {
          if (listeners.has(listener)) listener();
        } catch (error) {
          errors.push(error);
        }
      }
    }
    if (errors.length) throw listenerError(errors[0]);
  };
}
