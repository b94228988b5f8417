import { type ErrorCode, refuseField } from "../base/errors.js";
import { MAX_NESTING, MAX_TEXT_LENGTH } from "../base/limits.js";
import { isObject } from "../base/shape.js";

/** The version of states and records that this release writes. */
export const FORMAT = 1;

function checkLength(length: number, code: ErrorCode): void {
  if (length > MAX_TEXT_LENGTH) refuseField(code, "", "is over the limit of 128 MiB", { max: MAX_TEXT_LENGTH });
}

/** UTF-16 if the bytes start with its mark, else UTF-8. */
function decode(bytes: Uint8Array, code: ErrorCode): string {
  checkLength(bytes.length, code);
  const mark = bytes[0] * 256 + bytes[1];
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return refuseField(code, "", `is not ${encoding} text`);
  }
}

/** Runs before the parser, which would spend time and memory on every level. */
function checkNesting(text: string, code: ErrorCode): void {
  let depth = 0;
  let quoted = false;
  for (let i = 0; i < text.length; i++) {
    const character = text[i];
    if (character === '"') quoted = !quoted;
    else if (quoted) i += character === "\\" ? 1 : 0;
    else if (character === "[" || character === "{") depth++;
    else if (character === "]" || character === "}") depth--;
    if (depth > MAX_NESTING) refuseField(code, "", `is nested over ${MAX_NESTING} deep`, { max: MAX_NESTING });
  }
}

function parse(text: string, code: ErrorCode): unknown {
  checkLength(text.length, code);
  checkNesting(text, code);
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    // The rest of the parser's own message quotes the text, which may hold a seed.
    const where = /JSON( at position \d+)/.exec(`${error}`)?.[1] ?? "";
    return refuseField(code, "", text.trim() ? `is not JSON${where}` : "is empty");
  }
}

export function asBytes(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return value instanceof ArrayBuffer ? new Uint8Array(value) : undefined;
}

/** The value in a saved state or record, given as text, bytes or that value. Its shape is not yet checked. */
export function openSaved(saved: unknown, code: ErrorCode): unknown {
  const bytes = asBytes(saved);
  let value = bytes ? decode(bytes, code) : saved;
  if (typeof value === "string") value = parse(value, code);
  if (isObject(value) && typeof value.format === "number" && value.format > FORMAT) {
    refuseField(code, "format", `${value.format} is newer than this release reads: upgrade it`, { max: FORMAT });
  }
  return value;
}
