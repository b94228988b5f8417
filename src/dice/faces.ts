import { refuseField } from "../base/errors.js";

export function isFace(die: unknown): die is number {
  return typeof die === "number" && die >= 1 && die <= 6 && Number.isInteger(die);
}

/** Refuses anything but a list of `min` to `max` faces. */
export function checkFaces(dice: unknown, min: number, max: number): asserts dice is readonly number[] {
  if (!Array.isArray(dice) || dice.length < min || dice.length > max) {
    refuseField("INVALID_DICE", "dice", `must list ${min < max ? `${min} to ${max}` : max} dice`, { min, max });
  }
  for (let i = 0; i < dice.length; i++) {
    if (!isFace(dice[i])) refuseField("INVALID_DICE", `dice[${i}]`, "must be a face from 1 to 6", { min: 1, max: 6 });
  }
}
