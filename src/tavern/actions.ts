import { type Cases, kind, list, optional, whole } from "../base/shape.js";
import {
  actionDice,
  type BaseAction,
  type ForfeitAction,
  type HostAction,
  playerField,
  type ThrowAction,
} from "../engine/actions.js";

/** Opens the betting (`"bet"`), or covers some of the hero's stake (`"cover"`). */
export interface AmountAction<Type extends string> extends BaseAction<Type> {
  /** In coins, within the view's `range`. */
  readonly amount: number;
}

/** Pays what is owed. */
export interface CallAction extends BaseAction<"call"> {
  /** The ids of items to pay with, for a player who is short. An empty list is none. */
  readonly items?: readonly string[] | undefined;
}

/** Bets more. */
export interface RaiseAction extends BaseAction<"raise"> {
  /** The player's new total bet; in El héroe, the stake of this round. Within the view's `range`. */
  readonly to: number;
}

/** What can be done in Duelo, and in every other tavern game. */
export type DueloAction =
  | ThrowAction<"roll">
  | AmountAction<"bet">
  | BaseAction<"check">
  | CallAction
  | RaiseAction
  | BaseAction<"fold">
  | ForfeitAction
  | HostAction<"cancel">;

/** What can be done in El cabezón. */
export type CabezonAction = DueloAction | BaseAction<"rebuy">;

/** What can be done in El héroe. */
export type HeroeAction = DueloAction | AmountAction<"cover">;

/** An action of any tavern game. */
export type TavernAction = CabezonAction | HeroeAction;

export function commonCases(): Cases<DueloAction, "seq"> {
  const player = playerField();
  return {
    roll: { ...player, dice: optional(actionDice()) },
    bet: { ...player, amount: whole() },
    check: player,
    call: { ...player, items: optional(list(kind("string"))) },
    raise: { ...player, to: whole() },
    fold: player,
    forfeit: { who: kind("string") },
    cancel: {},
  };
}
