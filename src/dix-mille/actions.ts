import { MAX_POINTS } from "../base/limits.js";
import { kind, optional, type Union, union, whole } from "../base/shape.js";
import {
  actionDice,
  type BaseAction,
  type ForfeitAction,
  playerField,
  seqField,
  type ThrowAction,
} from "../engine/actions.js";

/** Sets scoring dice aside. */
export interface KeepAction extends BaseAction<"keep"> {
  /** Their faces, in any order. */
  readonly dice: readonly number[];
}

/** Records a whole turn as one number, at a table with no seed. */
export interface EnterTurnAction extends BaseAction<"enterTurn"> {
  /** What was banked, or 0 for a bust. */
  readonly points: number;
}

/** What can be done in Dix Mille. */
export type DixMilleAction =
  ThrowAction<"roll"> | ThrowAction<"inherit"> | KeepAction | BaseAction<"bank"> | EnterTurnAction | ForfeitAction;

export function actionShape(): Union<DixMilleAction> {
  const player = playerField();
  const thrown = { ...player, dice: optional(actionDice()) };
  return union<DixMilleAction, "seq">(seqField(), {
    roll: thrown,
    inherit: thrown,
    keep: { ...player, dice: actionDice() },
    bank: player,
    enterTurn: { ...player, points: whole(0, MAX_POINTS) },
    forfeit: { who: kind("string") },
  });
}
