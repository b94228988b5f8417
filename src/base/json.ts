// Helpers for plain data.

type Tree = Record<string, unknown>;

function isTree(value: unknown): value is Tree {
  return typeof value === "object" && value !== null;
}

/** A deep copy of checked data, as JSON would give it back. */
export function copyJson<T>(value: T): T {
  if (Array.isArray(value)) return value.map(copyJson) as T;
  if (!isTree(value)) return (value === 0 ? 0 : value) as T;
  const copy: Tree = {};
  for (const key of Object.keys(value)) if (value[key] !== undefined) copy[key] = copyJson(value[key]);
  return copy as T;
}

/** Freezes a value and all that it holds. A part that is already frozen is taken to be frozen all the way down. */
export function deepFreeze<T>(value: T): T {
  if (!isTree(value) || Object.isFrozen(value)) return value;
  for (const entry of Object.values(Object.freeze(value))) deepFreeze(entry);
  return value;
}

/** Whether nothing in this checked value can change. */
export function isDeepFrozen(value: unknown): boolean {
  return !isTree(value) || (Object.isFrozen(value) && Object.values(value).every(isDeepFrozen));
}

/** Whether two checked values hold the same data, in any order of keys. `same` compares their parts. */
export function sameJson(a: unknown, b: unknown, same: (a: unknown, b: unknown) => boolean = sameJson): boolean {
  if (!isTree(a) || !isTree(b)) return a === b;
  const keys = Object.keys(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.length === Object.keys(b).length &&
    keys.every((key) => key in b && same(a[key], b[key]))
  );
}

/** A working copy of a read-only value. */
export type Draft<T> = { -readonly [K in keyof T]: T[K] };

/**
 * The start of a copy of `T` that is built field by field. It needs every key, even an optional one, except for `Later`,
 * which the code goes on to set. So a new field does not compile until each such copy has it.
 */
export type AllBut<T, Later extends keyof T = never> = Required<Omit<T, Later>> & Pick<T, Later>;

/**
 * The type `T`, made read-only at every depth.
 *
 * @category Types of any game
 */
export type Frozen<T> = { readonly [K in keyof T]: Frozen<T[K]> };
