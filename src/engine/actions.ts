import { type Fields, kind, list, optional, type Shape, whole } from "../base/shape.js";

/** What every action has. */
export interface BaseAction<Type extends string = string> {
  /** What is done. */
  readonly type: Type;
  /** If given, it must be the actor. The host's actions must not carry it. */
  readonly player?: string | undefined;
  /** If given, it must equal the view's `seq`, so that a double click or a late message is refused. */
  readonly seq?: number | undefined;
}

/** An action that only the host may take. */
export interface HostAction<Type extends string> extends BaseAction<Type> {
  /** Never given: a server that stamps `player` on each client's action keeps these to itself. */
  readonly player?: undefined;
}

/** An action that throws dice. */
export interface ThrowAction<Type extends string> extends BaseAction<Type> {
  /** The faces thrown. A table with no seed needs them, and one with a seed refuses them. */
  readonly dice?: readonly number[] | undefined;
}

/** The host takes a player out. */
export interface ForfeitAction extends HostAction<"forfeit"> {
  /** The id of a player who is still in. */
  readonly who: string;
}

/** The field that any action may carry. */
export function seqField(): Fields<Pick<BaseAction, "seq">> {
  return { seq: optional(whole()) };
}

/** The field that a player's action may carry. */
export function playerField(): Fields<Pick<BaseAction, "player">> {
  return { player: optional(kind("string")) };
}

/** Dice in an action. Which numbers, and how many, is for the rules to judge. */
export function actionDice(): Shape<number[]> {
  return list(kind("number"));
}
