// Dice that are weighted, or that have a wild side.

import { sumOf } from "../base/math.js";
import { list, object, optional, type Schema, whole } from "../base/schema.js";

/** A wild, wherever faces are listed. */
export const WILD = 0;

/**
 * One die of a set. `{}` is a plain die.
 *
 * @category Dice
 */
export interface Die {
  /** How often each of the sides 1 to 6 comes up: whole numbers from 0, which add up to between 1 and 65,536. */
  weights?: number[];
  /** The side that shows a wild, the face 0, in place of its own. */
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
