// What a keep would bring, for those who have only a view.

import { attempt, type Refused } from "../base/errors.js";
import { stepBy } from "../engine/define.js";
import type { Accepted } from "../engine/types.js";
import { RULEBOOK } from "./game.js";
import { bankBar, whyIllegal } from "./legal.js";
import type { DixMilleAction, DixMilleEvent, DixMilleState, DixMilleView, KeptEvent } from "./types.js";
import { playByAnswers } from "./variant/play.js";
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
  /**
   * Whether the player could throw again after this keep. It is present only in a {@link Variant}, where a keep after
   * which they can do neither loses the turn.
   */
  canRoll?: boolean;
}

/** Tries a keep or a bank on the state behind a view. A variant's hooks are not at hand, so its `afterTurn` is left out. */
export function tryBehind(
  state: DixMilleState,
  action: DixMilleAction,
): Accepted<DixMilleState, DixMilleEvent> | Refused {
  const book: typeof RULEBOOK = { ...RULEBOOK, play: playByAnswers };
  return attempt(() => ({ ok: true as const, ...stepBy(book, state, action) }));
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
  const outcome = tryBehind(stateBehind(readDixMilleView(view)), { type: "keep", dice, which });
  if (!outcome.ok) return outcome;
  const { state, events } = outcome;
  const { points, bonus, turnPoints } = events[0] as KeptEvent;
  const inVariant = state.variant && { canRoll: !whyIllegal(state, "roll") };
  const canBank = !bankBar(state, turnPoints);
  return { ok: true, points, bonus, turnPoints, toRoll: state.turn.toRoll, canBank, ...inVariant };
}

/** Whether a keep loses the turn, as it does when a variant then forbids both a bank and a throw. */
export function losesTurn({ canBank, canRoll }: KeepPreview): boolean {
  return !canBank && canRoll === false;
}

/** Whether an action is a keep that is allowed, and whose preview passes a test. */
export function isKeepThat(
  view: DixMilleView,
  action: DixMilleAction,
  passes: (preview: KeepPreview) => boolean,
): boolean {
  const preview = action.type === "keep" ? previewKeep(view, action.dice) : undefined;
  return !!preview?.ok && passes(preview);
}
