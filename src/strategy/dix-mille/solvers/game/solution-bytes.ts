// A saved solution: a line of JSON `{ format, rules, choosesDice? }`, the table as little-endian doubles, and the SHA-256
// of both. `choosesDice` is there if the dice are unlike and the players choose which to keep. Without it they keep the
// lowest numbers, and the turns must be solved in that way again to agree with the table.

import { asBytes, toUtf8 } from "../../../../base/bytes.js";
import { demand } from "../../../../base/errors.js";
import { sha256, toHex } from "../../../../base/hash.js";
import { flag, object, oneOf, optional, validate } from "../../../../base/schema.js";
import { checkPlayable } from "../../../../dix-mille/playable.js";
import { type DixMilleRules, RULES } from "../../../../dix-mille/rules.js";
import { storedSchema } from "../../../../engine/rules.js";
import { openSaved } from "../../../../engine/saved.js";
import { Positions } from "./positions.js";

/** Solutions are numbered apart from states and records. */
const FORMAT = 1;
const HASH_SIZE = 32;
const NEWLINE = 10;

interface Header {
  format: 1;
  rules: DixMilleRules;
  choosesDice?: boolean;
}

export function toBytes({ rules, wins, layout }: Positions): Uint8Array {
  const choosesDice = layout.graph.choosesDice || undefined;
  const header = toUtf8(`${JSON.stringify({ format: FORMAT, rules, choosesDice })}\n`);
  const bytes = new Uint8Array(header.length + wins.byteLength + HASH_SIZE);
  bytes.set(header);
  const table = new DataView(bytes.buffer, header.length);
  for (const [i, chance] of wins.entries()) table.setFloat64(8 * i, chance, true);
  bytes.set(sha256(bytes.subarray(0, -HASH_SIZE)), bytes.length - HASH_SIZE);
  return bytes;
}

export function fromBytes(saved: unknown): Positions {
  const bytes = asBytes(saved);
  demand(bytes, "", "must be the bytes of a saved solution");
  const start = bytes.indexOf(NEWLINE) + 1;
  const header = object<Header>({ format: oneOf(FORMAT), rules: storedSchema(RULES), choosesDice: optional(flag()) });
  const { rules, choosesDice } = validate(
    header,
    openSaved(bytes.subarray(0, start), "INVALID_STATE", FORMAT),
    "INVALID_STATE",
  );
  demand(
    toHex(sha256(bytes.subarray(0, -HASH_SIZE))) === toHex(bytes.subarray(-HASH_SIZE)),
    "",
    "is damaged: its checksum differs",
  );
  // A solution does not say which release made it, so its rules need only be playable in the earliest format of game.
  checkPlayable(rules, "INVALID_STATE", 1);

  const positions = new Positions(rules, { keepsLowest: !choosesDice });
  demand(bytes.length === start + 8 * positions.count + HASH_SIZE, "", "must hold one chance for each position");
  positions.solveLastTurn();
  const { wins } = positions;
  const table = new DataView(bytes.buffer, bytes.byteOffset + start);
  for (const i of wins.keys()) wins[i] = table.getFloat64(8 * i, true);
  demand(
    wins.every((chance) => chance >= 0 && chance <= 1),
    "",
    "must hold chances from 0 to 1",
  );
  return positions;
}
