import { toUtf8 } from "../base/bytes.js";
import { sha256 } from "../base/hash.js";
import { type Seed, seedText } from "./stream.js";

/**
 * Returns a number from 0 up to but not including 1, as `Math.random` does.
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
 * A `random` for bots that gives the same numbers every time. A bad seed throws `INVALID_SETUP`.
 *
 * @category Bots and advice
 */
export function createRandom(seed: Seed): Random {
  return randomNamed(seedText(seed));
}
