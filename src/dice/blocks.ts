import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";

const BLOCK_SIZE = 32;

/** What has been worked out from one key. A block serves about 31 dice, so the last one is remembered. */
interface Keyed {
  readonly key: string;
  /** The key, with room after it for a block's number. */
  readonly message: Uint8Array;
  commitment?: string;
  index?: number;
  block?: Uint8Array;
}

let last: Keyed | undefined;

function keyed(key: string): Keyed {
  if (last?.key !== key) last = { key, message: hexToBytes(key.padEnd(2 * (BLOCK_SIZE + 8), "0")) };
  return last;
}

/** Rule `dice-blocks`: the stream is SHA-256(key ‖ i as 8 big-endian bytes) for i = 0, 1, 2, … */
export function byteAt(key: string, position: number): number {
  const known = keyed(key);
  const index = Math.floor(position / BLOCK_SIZE);
  if (known.index !== index || !known.block) {
    for (let i = 7, rest = index; i >= 0; i--, rest = Math.floor(rest / 256))
      known.message[BLOCK_SIZE + i] = rest % 256;
    known.index = index;
    known.block = sha256(known.message);
  }
  return known.block[position - index * BLOCK_SIZE];
}

/** Rule `dice-commitment`: the hash of the key. */
export function commitmentOfKey(key: string): string {
  const known = keyed(key);
  known.commitment ??= bytesToHex(sha256(known.message.slice(0, BLOCK_SIZE)));
  return known.commitment;
}
