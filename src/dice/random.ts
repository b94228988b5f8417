import { toUtf8 } from "../base/bytes.js";
import { sha256 } from "../base/hash.js";
import { type Seed, seedText } from "./stream.js";

/**
 * A function that returns a number from 0 up to but not including 1, like `Math.random`. {@link createRandom} makes a
 * seeded one.
 *
 * @category Bots and advice
 */
export type Random = () => number;

/** Seeded numbers that tell nothing of any table's dice: the 32-bit words of SHA-256(`name/0`), SHA-256(`name/1`), … */
export function randomNamed(name: string): Random {
  let drawn = 0;
  let words: DataView;
  return () => {
    if (drawn % 8 === 0) words = new DataView(sha256(toUtf8(`${name}/${drawn / 8}`)).buffer);
    return words.getUint32(4 * (drawn++ % 8)) / 2 ** 32;
  };
}

/**
 * Returns a seeded random number generator to pass to bots. The same seed always gives the same numbers, so a game
 * between bots can be repeated.
 *
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if the seed is not a valid {@link Seed}.
 * @example
 * ```ts
 * import { createRandom } from "tavern-dice";
 *
 * const random = createRandom("demo");
 * random().toFixed(3); // => "0.549"
 * random().toFixed(3); // => "0.254"
 * ```
 * @category Bots and advice
 */
export function createRandom(seed: Seed): Random {
  return randomNamed(seedText(seed));
}
