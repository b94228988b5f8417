// Dice that are weighted, or that have a wild side.

import { sumOf } from "../base/math.js";
import { list, object, optional, type Schema, whole } from "../base/schema.js";

/** A wild, wherever faces are listed. */
export const WILD = 0;

/**
 * One die in a `diceSet` of Dix Mille. It may be weighted or have a wild side, and `{}` is an ordinary die.
 *
 * @category Dice
 */
export interface Die {
  /**
   * How likely the sides 1 to 6 are, relative to each other. These are six whole numbers of 0 or more, whose sum is
   * from 1 to 65,536. By default all sides are equally likely.
   */
  weights?: number[];
  /**
   * The side, from 1 to 6, that shows a wild instead of its number. A wild can stand for any face, and is written as 0
   * in lists of faces.
   */
  wild?: number;
}

/** A weighted die reads two bytes. */
export const MOST_WEIGHT = 65_536;

export function dieSchema(): Schema<Die> {
  return object<Die>({ weights: optional(list(whole(0, MOST_WEIGHT), 6, 6)), wild: optional(whole(1, 6)) });
}

export function totalWeight({ weights }: Die): number {
  return weights ? sumOf(weights, (weight) => weight) : 6;
}

/** Rule `wild-side`. */
export function faceOn(die: Die, side: number): number {
  return side === die.wild ? WILD : side;
}

/** Each face that a die can show, with its weight. */
export function facesOf(die: Die): [face: number, weight: number][] {
  const faces: [number, number][] = [];
  for (let side = 1; side <= 6; side++) {
    const weight = die.weights?.[side - 1] ?? 1;
    if (weight) faces.push([faceOn(die, side), weight]);
  }
  return faces;
}

export function canShow(die: Die, face: number): boolean {
  return facesOf(die).some(([shown]) => shown === face);
}
