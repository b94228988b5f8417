import { refuseField } from "../base/errors.js";
import type { Draft } from "../base/json.js";
import { checkCount, faceAt } from "../dice/faces.js";
import { takeDice } from "../dice/stream.js";
import type { RolledEvent } from "./events.js";
import type { BaseState } from "./game.js";

/**
 * Rule `thrown-dice`: seeded and entered dice meet here, and the rules see only faces.
 * Records the actor's throw in the draft, and returns it as an event.
 */
export function throwDice(draft: Draft<BaseState>, count: number, entered?: readonly number[]): RolledEvent {
  let dice: number[];
  if (draft.stream) {
    if (entered) refuseField("INVALID_DICE", "dice", "must be left out: a table with a seed throws its own");
    ({ dice, stream: draft.stream } = takeDice(draft.stream, count));
  } else {
    checkCount(entered, count, count);
    dice = entered.map((_, i) => faceAt(entered, i));
  }
  const player = draft.players[draft.seat].id;
  draft.lastThrow = { player, dice: dice.slice() };
  return { type: "rolled", seq: draft.seq, player, dice };
}
