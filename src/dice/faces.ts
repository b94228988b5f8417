import { refuseField } from "../base/errors.js";

export function isFace(die: unknown): die is number {
  return die === 1 || die === 2 || die === 3 || die === 4 || die === 5 || die === 6;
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
