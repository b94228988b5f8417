import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { RuleError } from "../base/errors.js";
import { MAX_EXACT, MAX_SEED_LENGTH } from "../base/limits.js";
import { check, either, matching, type Shape, text, whole } from "../base/shape.js";
import { toUtf8 } from "../base/text.js";

/** Well-formed text of 1 to 1,000 code points, or a safe integer, which stands for its decimal text. */
export type Seed = string | number;

export function seedShape(): Shape<Seed> {
  // A lone surrogate has no UTF-8 form, so two different seeds would share their dice.
  // The pattern holds the characters themselves, since no escape for them is common to JavaScript, RE2 and PCRE2.
  const unicode = "^[\\x00-\uD7FF\uE000-\u{10FFFF}]*$";
  const wellFormed = matching(text(MAX_SEED_LENGTH), new RegExp(unicode, "u"), "well-formed text");
  return either((value) => typeof value === "number", whole(-MAX_EXACT), wellFormed);
}

const SEED = /* @__PURE__ */ seedShape();

export function seedText(seed: Seed): string {
  return String(check(SEED, seed, "INVALID_SETUP", "seed"));
}

/** Rule `dice-key`: the key of a stream, in hex. */
export function keyOf(seed: Seed): string {
  return bytesToHex(sha256(toUtf8(seedText(seed))));
}

/**
 * A seed that nobody can guess: 256 bits from Web Crypto, in hex. It is the library's only impure function, and throws
 * `INVALID_SETUP` in a runtime that has no global `crypto.getRandomValues`.
 */
export function randomSeed(): string {
  if (typeof crypto === "undefined" || typeof crypto?.getRandomValues !== "function") {
    throw new RuleError("INVALID_SETUP", "randomSeed needs the global crypto.getRandomValues: add a polyfill for it.");
  }
  return bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
}
