// The move that a host plays for someone who has run out of time.

import { sumOf } from "../base/math.js";
import { isKeepThat, type KeepPreview, losesTurn } from "../dix-mille/preview.js";
import type { DixMilleAction, DixMilleView } from "../dix-mille/types.js";
import { firstOf } from "../engine/actions.js";
import { refuseGameOver } from "../engine/define.js";
import { countIn } from "../engine/seats.js";
import type { BaseView } from "../engine/types.js";
import { commissionOf } from "../tavern/bank.js";
import { worthOf } from "../tavern/items.js";
import { sumsAt, throwsByVerdict } from "../tavern/sums.js";
import type { TavernAction, TavernView } from "../tavern/types.js";
import { readView } from "./readers.js";

function bestKeepWhere(view: DixMilleView, isWanted: (preview: KeepPreview) => boolean): DixMilleAction | undefined {
  return view.legalActions.find((action) => isKeepThat(view, action, isWanted));
}

/** After hot dice, a keep that can be banked ends the turn. In a variant, a keep may leave the player with no move. */
function saferKeep(view: DixMilleView): DixMilleAction | undefined {
  const threwHotDice = view.turn.points > 0 && !view.turn.kept.length;
  const banked = threwHotDice ? bestKeepWhere(view, ({ canBank }) => canBank) : undefined;
  return banked ?? (view.variant && bestKeepWhere(view, (preview) => !losesTurn(preview)));
}

/** The value of the pot, after commission, once the actor has paid and everyone still in has matched. */
function prizeIfPaid({ phase, actor, players, pot, owed, rules, openingPot }: TavernView): number {
  const stillIn = players.filter(({ active }) => active);
  const stake = owed + (stillIn.find(({ id }) => id === actor)?.bet ?? 0);
  // Nobody has to match a re-buy.
  const coins = pot.coins + (phase === "rebuy" ? owed : sumOf(stillIn, ({ bet }) => stake - bet));
  return coins - commissionOf(coins, rules, openingPot) + worthOf(pot.items);
}

/** In El héroe the sums usually favour the hero. In the other games, the players who are still in have about equal chances. */
function isWorthPaying(view: TavernView): boolean {
  if (view.game !== "heroe") return view.owed < prizeIfPaid(view) / countIn(view.players);
  const { win, lose } = throwsByVerdict(sumsAt(view));
  return view.actor === view.starter && win.length >= lose.length;
}

function tavernAction(view: TavernView): TavernAction | undefined {
  const inCoins = view.legalActions.filter((action) => !("items" in action));
  const payment = isWorthPaying(view) ? firstOf(inCoins, ["call", "rebuy"]) : undefined;
  return payment ?? firstOf(view.legalActions, ["roll", "check", "fold", "call"]);
}

/**
 * Returns a low-risk legal action for the current player. A host can play it for someone who has run out of time.
 *
 * In Dix Mille it takes the keep with the most points, banks when it may, and otherwise throws. After hot dice (when
 * all the dice have scored and are thrown again), it prefers a keep that can be banked, so that the turn ends.
 *
 * In a tavern game it never raises, and it throws or checks when it can. It pays to stay in if the pot is worth it:
 * as the hero of El héroe, unless the table's sums make losing likelier than winning, and in Duelo and El cabezón when
 * it owes less than an equal share of the pot. Otherwise it folds if the rules allow that, as a backer in El héroe does.
 * It pays with an item only if nothing else is legal.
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
  if (!table.legalActions.length) refuseGameOver();
  const chosen =
    table.game === "dixMille"
      ? (firstOf(table.legalActions, ["bank", "roll"]) ?? saferKeep(table))
      : tavernAction(table);
  return chosen ?? table.legalActions[0];
}
