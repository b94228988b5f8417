// What a host needs between and around games, worked out from a view.

import { demand } from "../base/errors.js";
import { previewKeep } from "../dix-mille/preview.js";
import type { DixMilleAction, DixMilleView } from "../dix-mille/types.js";
import { refuseGameOver } from "../engine/define.js";
import type { BaseAction, BaseView } from "../engine/types.js";
import { AT_HAND } from "../tavern/items.js";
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
 * next game.
 *
 * A call can name only a player's first 16 items, so a player who has more gets them in order of value, the highest
 * first. Every player is included, even one who can no longer afford the minimum bet, whom Duelo and El cabezón will
 * reject. The seat order is kept, so reorder the list to change the hero of El héroe.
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
 * ```
 * @category Hosting
 */
export function carryOver(view: TavernView): CarriedOver {
  const last = readView(view);
  demand(last.game !== "dixMille" && last.result, "view", "must be of a tavern game that is over");
  for (const { items } of last.players) if (items.length > AT_HAND) items.sort((a, b) => b.value - a.value);
  return { players: last.players.map(({ id, coins, items }) => ({ id, coins, items })) };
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
 * Returns a low-risk legal action for the current player. A host can play it for someone who has run out of time.
 *
 * In Dix Mille it takes the keep with the most points, banks when it may, and otherwise throws. After hot dice (when
 * all the dice have scored and are thrown again), it prefers a keep that can be banked, so that the turn ends.
 *
 * In a tavern game it returns the first of `roll`, `check` and `fold` that is legal. Otherwise it calls or makes the
 * lowest bet. It therefore folds for an idle hero in El héroe, who would probably have won. To play on for them, use
 * {@link Bots.steady}.
 *
 * @param view - The current view of any game.
 * @returns One of the view's `legalActions`. In a game with no seed, add `dice` to a throw before you play it.
 * @throws A {@link RuleError} with the code `GAME_OVER` if the game is over, or `INVALID_STATE` if the view is
 *   malformed.
 * @example
 * ```ts
 * import { createMatch, defaultAction, dixMille } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["ana", "rui"] });
 * match.play({ type: "roll", dice: [1, 5, 2, 3, 3, 6] });
 * match.play({ type: "keep", dice: [1] });
 * defaultAction(match.view()); // => { type: "bank" }
 * ```
 * @category Hosting
 */
export function defaultAction<View extends BaseView>(view: View): View["legalActions"][number] {
  const table = readView(view);
  const choices: BaseAction[] = table.legalActions;
  if (!choices.length) refuseGameOver();
  const safest = SAFEST.flatMap((type) => choices.filter((action) => action.type === type))[0];
  return safest ?? (table.game === "dixMille" ? keepThatEndsTurn(table) : undefined) ?? choices[0];
}
