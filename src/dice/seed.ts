import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { MAX_EXACT, MAX_SEED_LENGTH } from "../base/limits.js";
import { check, either, matching, type Shape, text, whole } from "../base/shape.js";

/** Well-formed text of 1 to 1,000 code points, or a safe integer, which stands for its decimal text. */
export type Seed = string | number;

export function seedShape(): Shape<Seed> {
  // A lone surrogate has no UTF-8 form, so two different seeds would share their dice.
  const wellFormed = matching(text(MAX_SEED_LENGTH), /^[^\uD800-\uDFFF]*$/u, "well-formed text");
  return either((value) => typeof value === "number", whole(-MAX_EXACT), wellFormed);
}

const SEED = /* @__PURE__ */ seedShape();

export function seedText(seed: Seed): string {
  return String(check(SEED, seed, "INVALID_SETUP", "seed"));
}

/** Rule `dice-key`: the key of a stream, in hex. */
export function keyOf(seed: Seed): string {
  return bytesToHex(sha256(new TextEncoder().encode(seedText(seed))));
}

/** A seed that nobody can guess: 256 bits from Web Crypto, in hex. It is the library's only impure function. */
export function randomSeed(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
}
