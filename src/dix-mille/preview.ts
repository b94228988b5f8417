// Asking the game about a view, for those who have no state.

import type { Refused } from "../base/errors.js";
import { demand } from "../base/errors.js";
import { type Schema, tolerant, validate } from "../base/schema.js";
import { FORMAT } from "../engine/saved.js";
import { NOBODY, seatOf } from "../engine/seats.js";
import { trusted } from "../engine/trusted.js";
import { dixMille } from "./game.js";
import { bankBar, keepsNow } from "./legal.js";
import { dixMilleViewSchema } from "./schema.js";
import { handOf } from "./scoring/hand.js";
import type { DixMilleState, DixMilleView, KeptEvent, Offer } from "./types.js";

let viewSchema: Schema<DixMilleView> | undefined;

/** A checked copy of a view of Dix Mille, with the fields that this release knows. */
export function readDixMilleView(view: unknown): DixMilleView {
  viewSchema ??= tolerant(dixMilleViewSchema());
  return validate(viewSchema, view, "INVALID_STATE", "view");
}

/**
 * The state behind a view, as far as the rules of a turn look at it: it has no dice to come. It lets previews and advice
 * ask the game itself. The view must have the right shape; one that makes no sense throws `INVALID_STATE`.
 */
export function stateBehind(view: DixMilleView): DixMilleState {
  const { rules, players, turn, phase } = view;
  const seat = view.actor === null ? 0 : seatOf(players, view.actor);
  const finalRound = view.finalRound && seatOf(players, view.finalRound.startedBy);
  const fits = ({ toRoll, which }: Offer): boolean =>
    toRoll <= rules.dice && (!which || (which.length === toRoll && which.every((number) => number < rules.dice)));
  demand(
    seat !== NOBODY && finalRound !== NOBODY && (players[seat].active || phase === "over"),
    "view",
    "must be a game's view",
  );
  demand(fits(turn) && (!view.offer || fits(view.offer)), "view.turn", "must fit the table's dice");
  demand(
    [rules, ...players].every(({ diceSet }) => !diceSet || diceSet.length === rules.dice),
    "view",
    "must have whole dice sets",
  );
  demand(!view.round === !rules.rounds, "view.round", "must be there exactly when the rule rounds is on");
  // A view does not say whether anything has been kept, since a throw of all the dice clears `kept`.
  const firstThrow = phase !== "decide" && !turn.kept.length && (phase === "retry" || !turn.points);
  const { game, seq, offer, result, lastThrow, loneDice } = view;
  const state: DixMilleState = {
    format: FORMAT,
    game,
    seq,
    seat,
    stream: null,
    lastThrow,
    phase,
    rules,
    players,
    offer,
    result,
    turn: { ...turn, firstThrow, loneDice },
    finalRound,
    ...(view.round && { round: view.round }),
  };
  demand(phase !== "keep" || keepsNow(state, handOf(turn.dice)).length, "view.turn.dice", "must hold a keep");
  return trusted(state);
}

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
