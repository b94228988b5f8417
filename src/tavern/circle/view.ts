import type { Throw } from "../../engine/game.js";
import type { CabezonAction, DueloAction } from "../actions.js";
import { type TavernView, tavernView } from "../view.js";
import type { CirclePlayer, CircleState } from "./state.js";
import type { CircleId } from "./tables.js";
import { terms } from "./terms.js";

/** What can be done in one of the games that are played round a circle. */
export type CircleAction<Id extends CircleId> = Id extends "duelo" ? DueloAction : CabezonAction;

/** All that can be seen at a table of Duelo or El cabezón. */
export interface CircleView<Id extends CircleId = CircleId> extends TavernView<CircleAction<Id>> {
  game: Id;
  /** Each player's latest throw for order, in seat order. */
  orderThrows: Throw[];
  /** Who can still win the throw for order; empty once it is decided. */
  contenders: string[];
  /** Who has used their re-buy. */
  rebought: string[];
  /** The bet that closed the first betting round, which is what a re-buy costs; 0 until then. */
  rebuyPrice: number;
}

export function view<Id extends CircleId>(state: CircleState<Id>): CircleView<Id> {
  const ids = (test: (player: CirclePlayer) => boolean): string[] => state.players.filter(test).map(({ id }) => id);
  const orderThrows: Throw[] = [];
  for (const { id, orderThrow } of state.players)
    if (orderThrow) orderThrows.push({ player: id, dice: orderThrow.slice() });
  return Object.assign(tavernView(terms, state, state.starter, state.raisingClosed), {
    orderThrows,
    contenders: ids((player) => player.contending && state.phase === "order"),
    rebought: ids((player) => player.rebought),
    rebuyPrice: state.rebuyPrice,
  }) as CircleView<Id>;
}
