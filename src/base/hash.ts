// SHA-256, and hashes in hex.

export { sha256 } from "@noble/hashes/sha2.js";
export { bytesToHex as toHex, hexToBytes as fromHex } from "@noble/hashes/utils.js";
