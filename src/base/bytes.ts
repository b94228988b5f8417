// Converts between text and bytes. Not every runtime has TextEncoder and TextDecoder, so a library does the work.

import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { utf8fromString, utf8toString } from "@exodus/bytes/utf8.js";
import { utf16toString } from "@exodus/bytes/utf16.js";

/** The UTF-8 of well-formed text. The licence is inside the function for the same reason as in `sha256`. */
export function toUtf8(text: string): Uint8Array {
  /*! @exodus/bytes, MIT License. Copyright (c) 2024-2025 Exodus Movement Permission is hereby granted,
  free of charge, to any person obtaining a copy of this software and associated documentation files (the "Software"),
  to deal in the Software without restriction, including without limitation the rights to use, copy, modify, merge,
  publish, distribute, sublicense, and/or sell copies of the Software, and to permit persons to whom the Software is
  furnished to do so, subject to the following conditions: The above copyright notice and this permission notice shall
  be included in all copies or substantial portions of the Software. THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY
  OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A
  PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM,
  DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION
  WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE. */
  return utf8fromString(text);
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

/** The text in these bytes, with its byte-order mark if it has one. Throws if the bytes are malformed. */
export function toText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  if (encoding === "utf-8") return utf8toString(bytes);
  return utf16toString(bytes, encoding === "utf-16le" ? "uint8-le" : "uint8-be");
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
