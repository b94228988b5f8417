// What a host needs between and around games, worked out from a view.

import { demand } from "../base/errors.js";
import { MAX_ITEMS } from "../base/limits.js";
import { previewKeep } from "../dix-mille/preview.js";
import type { DixMilleAction, DixMilleView } from "../dix-mille/types.js";
import { refuseGameOver } from "../engine/define.js";
import type { BaseAction, BaseView } from "../engine/types.js";
import type { Item, TavernEntrant, TavernView } from "../tavern/types.js";
import { readView } from "./readers.js";

/**
 * What the players of a finished tavern game bring to the next.
 *
 * @category Hosting
 */
export interface CarriedOver {
  /** Ready for the next setup, in seat order: each with their coins and their 16 most valuable items. */
  players: (TavernEntrant & Record<"items", Item[]>)[];
  /** For each who has more items than that, the others. They are still theirs. */
  spareItems: SpareItems[];
}

/**
 * Items that a player owns but cannot bring to a table.
 *
 * @category Hosting
 */
export interface SpareItems {
  /** Their owner's id. */
  player: string;
  /** In the order held. */
  items: Item[];
}

/**
 * From the view of a finished tavern game, the players of the next. Any other view throws `INVALID_STATE`.
 *
 * @category Hosting
 */
export function carryOver(view: TavernView): CarriedOver {
  const last = readView(view);
  demand(last.game !== "dixMille" && last.result, "view", "must be of a tavern game that is over");
  const spareItems: SpareItems[] = [];
  const players = last.players.map(({ id, coins, items }) => {
    const spare = new Set(
      items
        .slice()
        .sort((a, b) => b.value - a.value)
        .slice(MAX_ITEMS),
    );
    if (spare.size) spareItems.push({ player: id, items: items.filter((item) => spare.has(item)) });
    return { id, coins, items: items.filter((item) => !spare.has(item)) };
  });
  return { players, spareItems };
}

/** From the least risk to the most. What is not here is played only if nothing else is legal. */
const SAFEST = ["bank", "roll", "check", "fold", "call"];

/** The best keep after which the player may bank, if this is a throw of hot dice. */
function keepThatEndsTurn(view: DixMilleView): DixMilleAction | undefined {
  if (!view.turn.points || view.turn.kept.length) return undefined;
  return view.legalActions.find((action) => {
    const preview = action.type === "keep" ? previewKeep(view, action.dice) : undefined;
    return preview?.ok && preview.canBank;
  });
}

/**
 * What to play for someone who has gone idle: the legal action that risks least. That is the best keep, a bank, a
 * check, or a fold where the rules allow one; where they do not, the least bet or the call. After hot dice it prefers a
 * keep that can be banked, so that a turn ends even with dice that never bust. At a table with no seed, add the dice.
 *
 * @category Hosting
 */
export function defaultAction<View extends BaseView>(view: View): View["legalActions"][number] {
  const table = readView(view);
  const choices: BaseAction[] = table.legalActions;
  if (!choices.length) refuseGameOver();
  const safest = SAFEST.flatMap((type) => choices.filter((action) => action.type === type))[0];
  return safest ?? (table.game === "dixMille" ? keepThatEndsTurn(table) : undefined) ?? choices[0];
}
