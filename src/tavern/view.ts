import type { BaseView } from "../engine/game.js";
import { actorOf, commitmentIn, lastThrowIn } from "../engine/view.js";
import type { TavernAction } from "./actions.js";
import { type Lot, potOf, resultOf } from "./bank.js";
import type { TavernResult } from "./events.js";
import { legalActions } from "./legal.js";
import type { TavernRules } from "./rules.js";
import { copyItems, type TavernPhase, type TavernPlayer, type TavernState } from "./state.js";
import type { Range, Terms } from "./terms.js";

/** What the views of the tavern games share. */
export interface TavernView<Action extends TavernAction = TavernAction> extends BaseView<Action> {
  phase: TavernPhase;
  /** With the defaults filled in. */
  rules: TavernRules;
  players: TavernPlayer[];
  /** What the bank holds; empty once the game is over. */
  pot: Lot;
  /** What a `call` or `rebuy` would cost the actor now, even one that they cannot make; else 0. */
  owed: number;
  /** The amounts for the actor's `bet`, `raise` or `cover`; `null` where none is possible. */
  range: Range | null;
  /** Who bets and throws first: in El héroe, the hero. `null` until the throw for order has decided. */
  starter: string | null;
  /** Whether nobody may raise for the rest of the game: after a call with items, or in El héroe with a limit. */
  raisingClosed: boolean;
  result: TavernResult | null;
}

export function tavernView<State extends TavernState>(
  terms: Terms<State>,
  state: State,
  starter: number | null,
  raisingClosed: boolean,
): TavernView {
  const pot = potOf(state);
  return {
    game: state.game,
    seq: state.seq,
    phase: state.phase,
    actor: actorOf(state),
    rules: { ...state.rules },
    commitment: commitmentIn(state),
    players: state.players.map(({ id, coins, items, bet, active }) => ({
      id,
      coins,
      items: copyItems(items),
      bet,
      active,
    })),
    pot: { coins: pot.coins, items: copyItems(pot.items) },
    owed: terms.owed(state),
    range: terms.range(state),
    starter: starter === null ? null : state.players[starter].id,
    raisingClosed,
    legalActions: legalActions(terms, state),
    lastThrow: lastThrowIn(state),
    result: state.result && resultOf(state, state.result),
  };
}
