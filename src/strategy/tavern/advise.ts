import { demand } from "../../base/errors.js";
import { readView } from "../../catalog/readers.js";
import type { CircleView } from "../../tavern/duelo-cabezon/types.js";
import type { Range, TavernAction, TavernView } from "../../tavern/types.js";
import { circleProspects } from "./circle.js";
import { heroeProspects } from "./heroe.js";
import { excessOf, type Prospects } from "./worth.js";

/** A legal action in a tavern game, and what it is worth. */
export interface TavernAdvice<Action extends TavernAction = TavernAction> {
  /** As in the view's `legalActions`, but with the best amount. */
  action: Action;
  /** The actor's expected gain in coins over the whole game, with items at their value. */
  value: number;
}

/** The amount that is worth most, and of equals the least. */
function bestAmount(
  type: TavernAction["type"],
  { min, max }: Range,
  prospects: Prospects,
): [amount: number, value: number] {
  const least = Math.min(Math.max(prospects.least ?? min, min), max);
  const amounts = [...new Set([least, max, ...prospects.amounts])].filter((amount) => amount >= least && amount <= max);
  const valued = amounts.sort((a, b) => a - b).map((amount): [number, number] => [amount, prospects.of(type, amount)]);
  return valued.reduce((best, next) => (next[1] > best[1] + 1e-9 ? next : best));
}

/**
 * The legal actions of a tavern game, best first; none once it is over. The values come from the chances at this very
 * point, the pot and the purses. They take it that the others stay in for as long as they can pay.
 */
export function adviseTavern<View extends TavernView>(view: View): TavernAdvice<View["legalActions"][number]>[] {
  const table = readView(view);
  demand(table.game !== "dixMille", "view", "must be a tavern game's view");
  if (table.phase === "over") return [];
  const actor = table.players.find((player) => player.id === table.actor);
  demand(actor?.active, "view.actor", "must be a player who is still in");
  const prospects = table.game === "heroe" ? heroeProspects(table, actor) : circleProspects(table as CircleView, actor);
  const advice = table.legalActions.map((action): TavernAdvice => {
    if (!("amount" in action || "to" in action)) {
      return { action, value: prospects.of(action.type, 0, excessOf(action, actor, table.owed)) };
    }
    demand(table.range && table.range.min <= table.range.max, "view.range", "must fit the legal actions");
    const [amount, value] = bestAmount(action.type, table.range, prospects);
    return { action: "to" in action ? { ...action, to: amount } : { ...action, amount }, value };
  });
  return advice.sort((a, b) => (Math.abs(b.value - a.value) > 1e-9 ? b.value - a.value : 0));
}
