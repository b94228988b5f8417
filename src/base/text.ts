// Text to bytes and back, with the language's own built-ins: not every runtime has TextEncoder and TextDecoder.

/** How many bytes are decoded at a time. Each becomes an argument of one call. */
const CHUNK = 8192;

/** The UTF-8 of well-formed text. */
export function toUtf8(text: string): Uint8Array {
  const binary = text.replace(/[^\0-\x7F]+/g, (run) =>
    encodeURIComponent(run).replace(/%(..)/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16))),
  );
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** How many bytes a value takes as JSON in UTF-8. */
export function jsonSize(value: unknown): number {
  const text = JSON.stringify(value);
  return /[^\0-\x7F]/.test(text) ? toUtf8(text).length : text.length;
}

function textOf(units: ArrayLike<number>): string {
  return String.fromCharCode.apply(null, units as number[]);
}

/** Throws if the bytes are not UTF-8. */
export function fromUtf8(bytes: Uint8Array): string {
  const parts: string[] = [];
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    // A chunk takes in the bytes that finish its last character.
    end = start + CHUNK;
    while (end < start + CHUNK + 3 && bytes[end] >> 6 === 2) end++;
    parts.push(
      textOf(bytes.subarray(start, end)).replace(/[\x80-\xFF]+/g, (run) => decodeURIComponent(encodeBytes(run))),
    );
  }
  return parts.join("");
}

function encodeBytes(run: string): string {
  let escaped = "";
  for (let i = 0; i < run.length; i++) escaped += `%${run.charCodeAt(i).toString(16)}`;
  return escaped;
}

/** Throws if the bytes are not UTF-16. */
export function fromUtf16(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let text = "";
  for (let start = 0; start < bytes.length; start += CHUNK) {
    const units: number[] = [];
    for (let i = start; i < Math.min(start + CHUNK, bytes.length); i += 2) units.push(view.getUint16(i, littleEndian));
    text += textOf(units);
  }
  if (/[\uD800-\uDFFF]/u.test(text)) throw new RangeError();
  return text;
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
