// Converts between text and bytes. Jest's jsdom has no TextEncoder or TextDecoder, and React Native's lack UTF-16, so
// these come from a library.

import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import "@kayahr/text-encoding/encodings/utf-8";
import "@kayahr/text-encoding/encodings/utf-16be";
import "@kayahr/text-encoding/encodings/utf-16le";
import { TextDecoder, TextEncoder } from "@kayahr/text-encoding/no-encodings";

const encoder = new TextEncoder();

/** The UTF-8 of well-formed text. */
export function toUtf8(text: string): Uint8Array {
  return encoder.encode(text);
}

/** How many bytes a value takes as JSON in UTF-8. */
export function jsonSize(value: unknown): number {
  const text = JSON.stringify(value);
  return /[^\0-\x7F]/.test(text) ? toUtf8(text).length : text.length;
}

/** The encoding that a byte-order mark names, or else UTF-8. */
export function encodingOf(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  return getBOMEncoding(bytes) ?? "utf-8";
}

/** The text in these bytes. Throws if they are malformed. */
export function toText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
}

/** The bytes of a buffer or of a view of one, from any realm. A detached buffer has none. */
export function asBytes(value: unknown): Uint8Array | undefined {
  const isView = ArrayBuffer.isView(value);
  if (!isView && !/ArrayBuffer]$/.test(Object.prototype.toString.call(value))) return undefined;
  try {
    return isView
      ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
      : new Uint8Array(value as ArrayBuffer);
  } catch {
    return new Uint8Array();
  }
}
