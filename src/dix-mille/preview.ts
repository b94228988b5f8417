// What a keep would bring, for those who have only a view.

import type { Refused } from "../base/errors.js";
import { dixMille } from "./game.js";
import { bankBar } from "./legal.js";
import type { DixMilleView, KeptEvent } from "./types.js";
import { readDixMilleView, stateBehind } from "./view.js";

/**
 * The result of {@link previewKeep} for a keep that is allowed.
 *
 * @category Dix Mille scoring and rules
 */
export interface KeepPreview extends Pick<KeptEvent, "points" | "bonus" | "turnPoints"> {
  /** It is always `true`. For a keep that is not allowed, you get a {@link Refused} instead. */
  ok: true;
  /** How many dice would be thrown next. */
  toRoll: number;
  /** Whether the player could bank after this keep. */
  canBank: boolean;
}

/**
 * Tells you what would happen if the current player of Dix Mille kept these dice, without playing the action. It needs
 * only a view, so a client can call it while the player selects dice.
 *
 * @param view - The current view of the game.
 * @param dice - The faces of the dice to keep.
 * @param which - In a game with a `diceSet`, the indexes of those dice in the set, as in a {@link KeepAction}.
 * @returns The points and what could follow, or `{ ok: false, error }` with the error that the action would cause.
 * @throws A {@link RuleError} with the code `INVALID_STATE` if `view` is not a view of Dix Mille.
 * @example
 * ```ts
 * import { createMatch, dixMille, previewKeep } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["ana", "rui"] });
 * match.play({ type: "roll", dice: [1, 5, 2, 3, 3, 6] });
 * const preview = previewKeep(match.view(), [1, 5]);
 * preview; // => { ok: true, points: 150, bonus: 0, turnPoints: 150, toRoll: 4, canBank: true }
 * previewKeep(match.view(), [3, 3]).ok; // => false
 * ```
 * @category Dix Mille scoring and rules
 */
export function previewKeep(
  view: DixMilleView,
  dice: readonly number[],
  which?: readonly number[],
): KeepPreview | Refused {
  const outcome = dixMille.tryApply(stateBehind(readDixMilleView(view)), { type: "keep", dice, which });
  if (!outcome.ok) return outcome;
  const { state, events } = outcome;
  const { points, bonus, turnPoints } = events[0] as KeptEvent;
  return { ok: true, points, bonus, turnPoints, toRoll: state.turn.toRoll, canBank: !bankBar(state, turnPoints) };
}
