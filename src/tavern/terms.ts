import type { TavernAction } from "./actions.js";
import type { TavernState } from "./state.js";

/** The amounts that a `bet`, `raise` or `cover` may have. */
export interface Range {
  /** The least. */
  min: number;
  /** The most. */
  max: number;
}

/** What a game asks of its actor. Validation, `legalActions` and the view all read it. */
export interface Terms<State extends TavernState> {
  /** Why the rules allow no action of this type now, whatever its amount, if they do not. */
  barred(state: State, type: TavernAction["type"]): string | undefined;
  /** What a call or a re-buy would cost. */
  owed(state: State): number;
  range(state: State): Range | null;
}

export function rangeOf(min: number, max: number): Range | null {
  return min <= max ? { min, max } : null;
}

/** `reason`, unless the action is allowed. */
export function unless(allowed: boolean, reason: string): string | undefined {
  return allowed ? undefined : reason;
}

/** The reason for an action that has no place in the phase. */
export const WRONG_PHASE = "the game is waiting for something else";
