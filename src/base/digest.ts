import { toUtf8 } from "./bytes.js";
import { sha256, toHex } from "./hash.js";

/** The SHA-256 of a text's UTF-8 bytes, in hexadecimal. */
export function hashOf(text: string): string {
  return toHex(sha256(toUtf8(text)));
}

/** A hash of 96 bits, to stand for a long text in the keys of a cache. */
export function shortHash(text: string): string {
  return hashOf(text).slice(0, 24);
}
