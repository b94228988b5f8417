// Kinds of JSON value. Each definition gives both a check and a JSON Schema.
import { type ErrorCode, type ErrorDetails, refuseField } from "./errors.js";
import { MAX_EXACT } from "./limits.js";

/** A JSON Schema (draft 2020-12). */
export type JsonSchema = Readonly<Record<string, unknown>>;

/** One definition of a kind of JSON value. It gives the check and the JSON Schema, and the compiler holds it to `T`. */
export interface Schema<T> {
  readonly json: JsonSchema;
  /** Returns a copy of a value that fits, or throws a `Misfit`. `lenient` passes over what a later release may add. */
  readonly read: (value: unknown, lenient?: boolean) => T;
}

/** A field that may be absent. */
interface Optional<T> extends Schema<T> {
  readonly optional: true;
}

/** A schema for each key of `T`, but for keys that are never given. */
export type Fields<T> = {
  readonly [K in keyof T as T[K] extends undefined ? never : K]-?: undefined extends T[K]
    ? Optional<T[K]>
    : Schema<T[K]> & { readonly optional?: never };
};

/** Collects its path on the way out, so that reading good input builds no paths. It never holds the value: that may be a seed. */
class Misfit {
  path = "";
  constructor(
    readonly problem: string,
    public details?: ErrorDetails,
  ) {}
}

/** Refuses a value from within a schema's `read`. */
export function misfit(problem: string, details?: ErrorDetails): never {
  throw new Misfit(problem, details);
}

function under(step: string, error: unknown): unknown {
  if (error instanceof Misfit) error.path = step + error.path;
  return error;
}

/** A checked copy of `value`, or a `RuleError` with this code whose path starts at `root`. */
export function validate<T>(schema: Schema<T>, value: unknown, code: ErrorCode, root = ""): T {
  try {
    return schema.read(value);
  } catch (error) {
    if (!(error instanceof Misfit)) throw error;
    return refuseField(code, (root + error.path).replace(/^\./, ""), error.problem, error.details);
  }
}

/** Adds to the details of a schema's refusals. `explain` is given those so far, and the path within the value. */
export function explained<T>(
  { json, read }: Schema<T>,
  explain: (details: ErrorDetails, within: string) => ErrorDetails,
): Schema<T> {
  return {
    json,
    read(value, lenient) {
      try {
        return read(value, lenient);
      } catch (error) {
        if (error instanceof Misfit) error.details = explain(error.details ?? {}, error.path);
        throw error;
      }
    },
  };
}

/** Gives a schema's refusals a `reason`, unless a part of it gave one. An unknown key gets none: only a programmer can mend it. */
export function because<T>(reason: string, schema: Schema<T>): Schema<T> {
  return explained(schema, (details) => (details.allowed ? details : { reason, ...details }));
}

/** For the library's own output, which may come from a later release: the copy leaves out the keys that are unknown. */
export function tolerant<T>(schema: Schema<T>): Schema<T> {
  return { json: schema.json, read: (value) => schema.read(value, true) };
}

/** Whether this is an object of keys and values: no list, `Map`, `Date` or the like. */
export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  if (typeof value !== "object" || value === null) return false;
  return value.constructor === Object || Object.prototype.toString.call(value) === "[object Object]";
}

export function whole(min = 0, max = MAX_EXACT): Schema<number> {
  return {
    json: { type: "integer", minimum: min, maximum: max },
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    read: (value) =>
      typeof value === "number" && Number.isInteger(value) && value >= min && value <= max
        ? value + 0
        : misfit(`must be a whole number from ${min} to ${max}`, { min, max }),
  };
}

/** Any number or any text, for a field that a later check judges under its own error code. */
export function kind<K extends "number" | "string">(type: K): Schema<K extends "number" ? number : string> {
  return { json: { type }, read: (value) => (typeof value === type ? value : misfit(`must be a ${type}`)) as never };
}

/** Any value at all, uncopied, for a field that has a check of its own. */
export function anything(): Schema<unknown> {
  return { json: {}, read: (value) => value };
}

/** A function among a caller's options. JSON has none, so no schema allows it. */
export function callable<T>(): Schema<T> {
  return {
    json: { not: {} },
    read: (value) => (typeof value === "function" ? (value as T) : misfit("must be a function")),
  };
}

/** Whether text has at most so many code points. Each takes one or two units, so a huge text need not be read to its end. */
function hasAtMost(codePoints: number, value: string): boolean {
  return value.length <= codePoints || [...value.slice(0, 2 * codePoints + 1)].length <= codePoints;
}

/** Text of 1 to `max` code points. */
export function text(max: number): Schema<string> {
  return {
    json: { type: "string", minLength: 1, maxLength: max },
    read: (value) =>
      typeof value === "string" && value !== "" && hasAtMost(max, value)
        ? value
        : misfit(`must be text of 1 to ${max} code points`, { min: 1, max }),
  };
}

export function matching(schema: Schema<string>, pattern: RegExp, expected: string): Schema<string> {
  return {
    json: { ...schema.json, pattern: pattern.source },
    read: (value) => (pattern.test(schema.read(value)) ? (value as string) : misfit(`must be ${expected}`)),
  };
}

export function oneOf<const T extends string | number | boolean | null>(...allowed: T[]): Schema<T> {
  return {
    json: { enum: allowed },
    read: (value) =>
      allowed.includes(value as T)
        ? (value as T)
        : misfit(`must be ${allowed.map((entry) => JSON.stringify(entry)).join(" or ")}`, { allowed: [...allowed] }),
  };
}

/** One of these words. A later release may have more, so a `tolerant` reading takes any text. */
export function growing<const T extends string>(...known: T[]): Schema<T> {
  const { json, read } = oneOf(...known);
  return { json, read: (value, lenient) => (lenient && typeof value === "string" ? (value as T) : read(value)) };
}

export function flag(): Schema<boolean> {
  return oneOf(true, false);
}

/** Reads with `first` the values that `isFirst` picks, and all others with `second`. */
export function either<A, B>(isFirst: (value: unknown) => boolean, first: Schema<A>, second: Schema<B>): Schema<A | B> {
  return {
    json: { anyOf: [first.json, second.json] },
    read: (value, lenient) => (isFirst(value) ? first : second).read(value, lenient),
  };
}

export function nullable<T>(schema: Schema<T>): Schema<T | null> {
  return either((value) => value === null, oneOf(null), schema);
}

export function optional<T>(schema: Schema<T>): Optional<T> {
  return { ...schema, optional: true };
}

export function list<T>(entry: Schema<T>, min = 0, max = MAX_EXACT): Schema<T[]> {
  return {
    // Some validators read `maxItems` as a 32-bit number, so a list with no limit has none.
    json: { type: "array", items: entry.json, minItems: min, ...(max < MAX_EXACT && { maxItems: max }) },
    read(value, lenient) {
      if (!Array.isArray(value)) misfit("must be a list");
      if (value.length < min || value.length > max) misfit(`must have ${min} to ${max} entries`, { min, max });
      const copy: T[] = new Array(value.length);
      let i = 0;
      try {
        for (; i < copy.length; i++) copy[i] = entry.read(value[i], lenient);
      } catch (error) {
        throw under(`[${i}]`, error);
      }
      return copy;
    },
  };
}

/** A list in which no number comes twice. */
export function distinct({ json, read }: Schema<number[]>): Schema<number[]> {
  return {
    json: { ...json, uniqueItems: true },
    read(value, lenient) {
      const entries = read(value, lenient);
      return new Set(entries).size === entries.length ? entries : misfit("must not have the same number twice");
    },
  };
}

/** An object with these keys and no others. Its copy has them in this order; a key set to `undefined` is absent. */
export function object<T>(fields: Fields<T>): Schema<T> {
  const keys = Object.keys(fields);
  const schemas = Object.values<Schema<unknown> & { optional?: true }>(fields);
  const required = schemas.map((schema) => !schema.optional);
  const readers = schemas.map((schema) => schema.read);
  return {
    json: {
      type: "object",
      properties: Object.fromEntries(keys.map((key, i) => [key, schemas[i].json])),
      required: keys.filter((_, i) => required[i]),
      additionalProperties: false,
    },
    read(value, lenient) {
      if (!isObject(value)) misfit("must be an object");
      const given: unknown[] = new Array(keys.length);
      const copy: Record<string, unknown> = {};
      let key = "";
      try {
        for (key in value) {
          // biome-ignore lint/suspicious/noPrototypeBuiltins: V8 makes this form free inside a for-in, but not Object.hasOwn
          if (!Object.prototype.hasOwnProperty.call(value, key)) continue;
          const i = keys.indexOf(key);
          if (i >= 0) given[i] = value[key];
          else if (value[key] !== undefined && !lenient)
            misfit(`is not one of the keys ${keys.join(", ")}`, { allowed: [...keys] });
        }
        for (let i = 0; i < keys.length; i++) {
          key = keys[i];
          if (given[i] === undefined && !required[i]) continue;
          const entry = readers[i](given[i], lenient);
          // Every action has a type, and a key written out is faster to set.
          if (key === "type") copy.type = entry;
          else copy[key] = entry;
        }
      } catch (error) {
        throw under(`.${key.slice(0, 200)}`, error);
      }
      return copy as T;
    },
  };
}

/** For each `type` of a union, its other fields. */
export type Cases<T extends { type: string }, Shared extends string = never> = {
  readonly [Case in T as Case["type"]]: Fields<Omit<Case, "type" | Shared>>;
};

/** The schema of several objects, and the `type` of each. */
export interface Union<T> extends Schema<T> {
  readonly types: readonly string[];
}

/** One of several objects, told apart by `type`. All of them also have the `shared` fields. */
export function union<T extends { type: string }, Shared extends keyof T & string>(
  shared: Fields<Pick<T, Shared>>,
  cases: Cases<T, Shared>,
): Union<T> {
  const types = Object.keys(cases);
  const schemas = Object.values<object>(cases).map((fields, i) =>
    object<T>({ type: oneOf(types[i]), ...shared, ...fields } as never),
  );
  const typed = object({ type: oneOf(...types) });
  return {
    types,
    json: { oneOf: schemas.map((schema) => schema.json) },
    read(value, lenient) {
      if (!isObject(value)) misfit("must be an object");
      const schema = schemas[types.indexOf(value.type as string)];
      return schema ? schema.read(value, lenient) : (typed.read({ type: value.type }) as never);
    },
  };
}
