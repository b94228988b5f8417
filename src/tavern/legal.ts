import type { TavernAction } from "./actions.js";
import { cheapestFit, isShort } from "./items.js";
import type { TavernState } from "./state.js";
import type { Terms } from "./terms.js";

/** In the order `roll`, `bet`, `check`, `call`, `cover`, `raise`, `rebuy`, `fold`; each amount at its minimum. */
export function legalActions<State extends TavernState>(terms: Terms<State>, state: State): TavernAction[] {
  if (state.phase === "over") return [];
  const allowed = (type: TavernAction["type"]): boolean => !terms.barred(state, type);
  const owed = terms.owed(state);
  const range = terms.range(state);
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
