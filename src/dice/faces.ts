import { refuseField } from "../base/errors.js";

export function isFace(die: unknown): die is number {
  return typeof die === "number" && die >= 1 && die <= 6 && Number.isInteger(die);
}

// The refusals stand apart, which leaves the checks small enough to be inlined.
function refuseCount(min: number, max: number): never {
  return refuseField("INVALID_DICE", "dice", `must list ${min < max ? `${min} to ${max}` : max} dice`, { min, max });
}

function refuseFace(i: number): never {
  return refuseField("INVALID_DICE", `dice[${i}]`, "must be a face from 1 to 6", { min: 1, max: 6 });
}

/** Refuses anything but a list of `min` to `max` entries. */
export function checkCount(dice: unknown, min: number, max: number): asserts dice is readonly unknown[] {
  if (!Array.isArray(dice) || dice.length < min || dice.length > max) refuseCount(min, max);
}

/** One of a caller's dice, which must be a face. */
export function faceAt(dice: readonly unknown[], i: number): number {
  const die = dice[i];
  return isFace(die) ? die : refuseFace(i);
}
