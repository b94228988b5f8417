// Opening saved JSON, and refusing what is not sound.

import { asBytes, encodingOf, toText } from "../base/bytes.js";
import { demand, type ErrorCode, refuseField } from "../base/errors.js";
import { MAX_ENTRIES, MAX_NESTING, MAX_TEXT_LENGTH } from "../base/limits.js";
import { isObject } from "../base/schema.js";
import { checkUnique, seatOf } from "./seats.js";
import type { BaseState } from "./types.js";

/**
 * The version of a state or a record. A game stays in the format that it began in, and format 1 plays a few rules
 * differently. The specification lists them.
 */
export type Format = BaseState["format"];

/** The format of new games. */
export const FORMAT = 2;

function checkLength(length: number, code: ErrorCode): void {
  if (length > MAX_TEXT_LENGTH) refuseField(code, "", "is over the limit of 128 MiB", { max: MAX_TEXT_LENGTH });
}

function decode(bytes: Uint8Array, code: ErrorCode): string {
  checkLength(bytes.length, code);
  try {
    return toText(bytes);
  } catch {
    return refuseField(code, "", `is not ${encodingOf(bytes)} text`);
  }
}

/** Saved bytes or text as text, within the limit. Any other value stays as it is. */
export function asText(saved: unknown, code: ErrorCode): unknown {
  const bytes = asBytes(saved);
  const value = bytes ? decode(bytes, code) : saved;
  if (typeof value === "string") checkLength(value.length, code);
  return value;
}

/** Visits each bracket and comma of JSON text. `depth` is that of the list or object that the mark belongs to. */
export function eachMark(text: string, visit: (mark: string, at: number, depth: number) => void): void {
  let depth = 0;
  let quoted = false;
  for (let i = 0; i < text.length; i++) {
    const character = text[i];
    if (character === '"') quoted = !quoted;
    else if (quoted) i += character === "\\" ? 1 : 0;
    else if (character === "[" || character === "{") visit(character, i, ++depth);
    else if (character === "]" || character === "}") visit(character, i, depth--);
    else if (character === ",") visit(character, i, depth);
  }
}

/** The limits are checked first, since the parser would spend time and memory on every level and every value. */
export function parseJson(text: string, code: ErrorCode): unknown {
  let entries = 0;
  eachMark(text, (mark, _, depth) => {
    if (depth > MAX_NESTING) refuseField(code, "", `is nested over ${MAX_NESTING} deep`, { max: MAX_NESTING });
    if (mark !== "]" && mark !== "}" && ++entries > MAX_ENTRIES) {
      refuseField(code, "", `holds over ${MAX_ENTRIES} values`, { max: MAX_ENTRIES });
    }
  });
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    // The rest of the parser's own message quotes the text, which may hold a seed.
    const where = /JSON( at position \d+)/.exec(`${error}`)?.[1] ?? "";
    return refuseField(code, "", text.trim() ? `is not JSON${where}` : "is empty");
  }
}

/** The value in a saved state or record, given as text, bytes or that value. Its shape is not yet checked. */
export function openSaved(saved: unknown, code: ErrorCode, newest: number = FORMAT): unknown {
  const given = asText(saved, code);
  const value = typeof given === "string" ? parseJson(given, code) : given;
  if (isObject(value) && typeof value.format === "number" && value.format > newest) {
    refuseField(code, "format", `${value.format} is newer than this release reads: upgrade it`, { max: newest });
  }
  return value;
}

/** What must make sense in a saved state of any game. */
export function checkSeating({ players, seat, phase, lastThrow }: BaseState): void {
  checkUnique(players, "INVALID_STATE", "players");
  demand(players[seat] && (players[seat].active || phase === "over"), "seat", "must be of a player still in");
  demand(!lastThrow || seatOf(players, lastThrow.player) >= 0, "lastThrow.player", "must be seated");
}
