// What the actor may do. Each game brings its own `Legality`.

import type { Bar } from "../engine/define.js";
import { cheapestFit, isShort } from "./items.js";
import type { Range, TavernAction, TavernState } from "./types.js";

/** What a game asks of its actor. Validation, `legalActions` and the view all read it. */
export interface Legality<State extends TavernState> {
  /** Why the rules allow no action of this type now, whatever its amount, if they do not. */
  whyIllegal(state: State, type: TavernAction["type"]): Bar | undefined;
  /** What a call or a re-buy would cost. */
  owed(state: State): number;
  range(state: State): Range | null;
}

export function rangeOf(min: number, max: number): Range | null {
  return min <= max ? { min, max } : null;
}

/** In the order `roll`, `bet`, `check`, `call`, `cover`, `raise`, `rebuy`, `fold`; each amount at its minimum. */
export function legalActions<State extends TavernState>(legal: Legality<State>, state: State): TavernAction[] {
  if (state.phase === "over") return [];
  const allowed = (type: TavernAction["type"]): boolean => !legal.whyIllegal(state, type);
  const owed = legal.owed(state);
  const range = legal.range(state);
  const short = isShort(state, owed);
  const actions: TavernAction[] = [];
  if (allowed("roll")) actions.push({ type: "roll" });
  if (range && allowed("bet")) actions.push({ type: "bet", amount: range.min });
  if (allowed("check")) actions.push({ type: "check" });
  if (allowed("call")) {
    const items = short && cheapestFit(state, owed);
    if (items) actions.push({ type: "call", items: items.map((item) => item.id) });
    else if (!short) actions.push({ type: "call" });
  }
  if (range && allowed("cover")) actions.push({ type: "cover", amount: range.min });
  if (range && allowed("raise")) actions.push({ type: "raise", to: range.min });
  if (!short && allowed("rebuy")) actions.push({ type: "rebuy" });
  if (allowed("fold")) actions.push({ type: "fold" });
  return actions;
}
