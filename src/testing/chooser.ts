// The random choices that the generators make. fast-check supplies the numbers in property tests, and a seed does in the
// checker, so both use the same generators.

import type { Random } from "../dice/random.js";

export interface Chooser {
  /** A whole number from 0 up to but not including `limit`. */
  below(limit: number): number;
  /** One entry of a list that is not empty. */
  of<const T>(list: readonly T[]): T;
  /** True with this probability. */
  chance(probability: number): boolean;
}

export function chooserOf(random: Random): Chooser {
  const below = (limit: number): number => Math.floor(random() * limit);
  return { below, of: (list) => list[below(list.length)], chance: (probability) => random() < probability };
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** For each key of `T`, the values to choose from. A key that is added to `T` must be listed, or the code does not compile. */
export type Choices<T> = { readonly [Key in keyof T]-?: readonly Exclude<T[Key], undefined>[] };

/** An object in which each key is present with the given probability, and has one of its values. */
export function someOf<T>(choose: Chooser, probability: number, choices: Choices<T>): Partial<T> {
  const present = Object.entries<readonly unknown[]>(choices).filter(() => choose.chance(probability));
  return Object.fromEntries(present.map(([key, values]) => [key, choose.of(values)])) as Partial<T>;
}
