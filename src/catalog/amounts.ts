// The actions that carry an amount. A raise has it under `to`, and a bet or a cover under `amount`.

import type { TavernAction } from "../tavern/types.js";
import type { AnyTypes } from "./games.js";

/** A bet, a raise or a cover. */
export type SizedAction = Extract<TavernAction, { amount: number } | { to: number }>;

export function takesAmount(action: AnyTypes["action"]): action is SizedAction {
  return "amount" in action || "to" in action;
}

export function withAmount(action: SizedAction, amount: number): SizedAction {
  return "to" in action ? { ...action, to: amount } : { ...action, amount };
}
