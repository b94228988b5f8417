// What a variant adds to states, views and events, as JSON.

import { MAX_COUNT } from "../../base/limits.js";
import {
  either,
  type Fields,
  isObject,
  list,
  misfit,
  nullable,
  object,
  type Schema,
  text,
  whole,
} from "../../base/schema.js";
import { WILD } from "../../dice/special.js";
import { facesSchema, idSchema } from "../../engine/schema.js";
import { MOST_DICE } from "../scoring/table.js";
import type { VariantBars, VariantKeep, VariantState, VariantText, VariantView } from "../types.js";

/** For one keep. It is above what any table pays for ten dice, and far below the ceiling of a turn. */
export const MOST_KEEP_POINTS = 1e12;
/** Ten dice have fewer different parts than this. */
const MOST_KEEPS = 1024;
const MOST_LANGUAGES = 50;
/** With these, the largest state is still within the limits on saved JSON. */
const MOST_MEMO_LENGTH = 200_000;
const MOST_MEMO_DEPTH = 20;

const LANGUAGE_TAG = /^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}$/;

export function textSchema(): Schema<VariantText> {
  const one = text(1000);
  const byLanguage: Schema<Record<string, string>> = {
    json: {
      type: "object",
      propertyNames: { pattern: LANGUAGE_TAG.source },
      additionalProperties: one.json,
      minProperties: 1,
      maxProperties: MOST_LANGUAGES,
    },
    read(value) {
      const entries = Object.entries(value as object);
      if (!entries.length || entries.length > MOST_LANGUAGES || !entries.every(([tag]) => LANGUAGE_TAG.test(tag)))
        misfit(`must have a text for each of 1 to ${MOST_LANGUAGES} languages, under tags such as en or pt-BR`);
      return Object.fromEntries(entries.map(([tag, entry]) => [tag, one.read(entry)]));
    },
  };
  return either(isObject, byLanguage, one);
}

/** Whether this is an object literal, as opposed to an instance of a class. */
export function isPlain(value: unknown): value is Readonly<Record<string, unknown>> {
  return isObject(value) && !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype);
}

function checkJson(value: unknown, depth: number): void {
  if (value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) return;
  if (!isPlain(value) && !Array.isArray(value))
    misfit("must be plain JSON, with no undefined, NaN, function, Map, Set or instance of a class");
  if (depth === MOST_MEMO_DEPTH) misfit(`must be nested at most ${MOST_MEMO_DEPTH} deep`);
  for (const entry of Array.isArray(value) ? value : Object.values(value)) checkJson(entry, depth + 1);
}

export function memoSchema(): Schema<NonNullable<unknown> | null> {
  return {
    json: {},
    read(value) {
      checkJson(value, 0);
      const json = JSON.stringify(value);
      if (json.length > MOST_MEMO_LENGTH) misfit(`must take at most ${MOST_MEMO_LENGTH} characters as JSON`);
      // Unlike a copy that is made key by key, this keeps a key such as a player's id of "__proto__".
      return JSON.parse(json);
    },
  };
}

function barFields(): Fields<VariantBars> {
  return { noBank: nullable(textSchema()), noRoll: nullable(textSchema()) };
}

function stateFields(): Fields<VariantState> {
  const keep = { dice: facesSchema(1, MOST_DICE, WILD), points: whole(1, MOST_KEEP_POINTS), ...barFields() };
  return {
    id: idSchema(),
    memo: memoSchema(),
    round: whole(1, MAX_COUNT),
    throws: whole(0, MAX_COUNT),
    hotDice: whole(0, MAX_COUNT),
    keeps: list(object<VariantKeep>(keep), 0, MOST_KEEPS),
    ...barFields(),
  };
}

export function variantStateSchema(): Schema<VariantState> {
  return object<VariantState>(stateFields());
}

export function variantViewSchema(): Schema<VariantView> {
  return object<VariantView>({ ...stateFields(), description: nullable(textSchema()) });
}
