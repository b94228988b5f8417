// What the players of a finished tavern game take to the next one.

import { demand } from "../base/errors.js";
import { bestAtHand } from "../tavern/items.js";
import type { Item, TavernEntrant, TavernView } from "../tavern/types.js";
import { readView } from "./readers.js";

/**
 * What the players own after a tavern game, as {@link carryOver} returns it.
 *
 * @category Hosting
 */
export interface CarriedOver {
  /** The players for the next setup, in seat order, with all their coins and items. */
  players: (TavernEntrant & Record<"items", Item[]>)[];
}

/**
 * Returns the players of a finished tavern game with the coins and items that they now own, ready for the setup of the
 * next game. To play by the same rules, put `view.rules` in that setup too.
 *
 * A call can name only a player's first 16 items, so a player who has more gets them in order of value, the highest
 * first. Every player is included, in the same seat. Duelo and El cabezón need every player to have the minimum bet in
 * coins, so leave out any who do not. In El héroe only the first player, who is the hero, needs it.
 *
 * @param view - The final view of a game of Duelo, El cabezón or El héroe.
 * @throws A {@link RuleError} with the code `INVALID_STATE` if `view` is not the view of a finished tavern game.
 * @example
 * ```ts
 * import { carryOver, createMatch, duelo } from "tavern-dice";
 *
 * const players = ["ana", "rui"].map((id) => ({ id, coins: 500 }));
 * const match = createMatch(duelo, { players, starter: "ana" });
 * match.play({ type: "bet", amount: 100 });
 * match.play({ type: "call" });
 * match.play({ type: "roll", dice: [3, 4] });
 * const next = carryOver(match.view());
 * next.players; // => [{ id: "ana", coins: 580, items: [] }, { id: "rui", coins: 400, items: [] }]
 * const rematch = createMatch(duelo, { players: next.players, rules: match.view().rules });
 * rematch.view().phase; // => "order"
 * ```
 * @category Hosting
 */
export function carryOver(view: TavernView): CarriedOver {
  const last = readView(view);
  demand(last.game !== "dixMille" && last.result, "view", "must be of a tavern game that is over");
  return { players: last.players.map(({ id, coins, items }) => ({ id, coins, items: bestAtHand(items) })) };
}
