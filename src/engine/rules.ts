// How a game declares its rules. One entry for each gives its check in setups and in states, its JSON Schema and its default.

import { copyJson, type Frozen, sameJson } from "../base/json.js";
import { MAX_POINTS } from "../base/limits.js";
import { either, explained, type JsonSchema, object, oneOf, optional, type Schema } from "../base/schema.js";

/** Rules as a setup gives them. Any may be left out, and one that is optional may be `false`, which turns it off. */
export type Layer<Rules> = {
  readonly [Key in keyof Rules]?: Frozen<Rules[Key]> | (undefined extends Rules[Key] ? false : never) | undefined;
};

/** A rule whose key is in every state and view. */
export interface Rule<T> {
  readonly stored: Schema<T> & { readonly optional?: never };
  readonly given: Schema<unknown>;
  /** The rule's value, from those that were given for it. Later ones win. */
  resolve(given: readonly unknown[]): T;
  /** For a group, the rules within it. */
  readonly parts?: Readonly<Record<string, Rule<unknown>>>;
}

/** A rule whose key is absent while it is off, so that saved states, clients and ports that lack the rule still work. */
export interface OptionalRule<T> extends Omit<Rule<T | undefined>, "stored"> {
  readonly stored: Schema<T> & { readonly optional: true };
  /** The value, beside `false`, that means the same as leaving the rule out. */
  readonly off: T | undefined;
}

/** A declaration for each key of `Rules`: an `OptionalRule` exactly where the key is optional. */
export type RuleSet<Rules> = {
  readonly [K in keyof Rules]-?: undefined extends Rules[K] ? OptionalRule<NonNullable<Rules[K]>> : Rule<Rules[K]>;
};

export function rule<T>(schema: Schema<T>, byDefault: NoInfer<T>): Rule<T> {
  return {
    stored: schema,
    given: schema,
    resolve: (given) => copyJson(given.length ? (given[given.length - 1] as T) : byDefault),
  };
}

/** `false` turns the rule off, as does its value `off` if it has one. */
export function optionalRule<T>(schema: Schema<T>, off?: NoInfer<T>): OptionalRule<T> {
  return {
    stored: optional(schema),
    off,
    given: either((value) => value === false, oneOf(false), schema),
    resolve(given) {
      const value = given[given.length - 1] as T | false | undefined;
      return value === false || sameJson(value, off) ? undefined : value;
    },
  };
}

/** Rules within a rule, which are given and merged key by key. */
export function group<T>(set: RuleSet<T>): Rule<T> {
  return {
    stored: storedSchema(set),
    given: givenSchema(set),
    resolve: (given) => withDefaults(set, given),
    parts: set as Record<string, Rule<unknown>>,
  };
}

function fieldsOf<Rules>(set: RuleSet<Rules>, schemaOf: (entry: Rule<unknown>, key: string) => Schema<unknown>): never {
  return Object.fromEntries(
    Object.entries(set).map(([key, entry]) => [key, schemaOf(entry as Rule<unknown>, key)]),
  ) as never;
}

/** The rules as a state or a view has them. */
export function storedSchema<Rules>(set: RuleSet<Rules>): Schema<Rules> {
  return object<Rules>(fieldsOf(set, (entry) => entry.stored));
}

type Bounds = Readonly<Record<"min" | "max", number>>;

/** The least and the most of a rule that holds a number, with or without `null` beside it. */
export function boundsOf({
  stored: { json },
}: Pick<Rule<unknown> | OptionalRule<unknown>, "stored">): Bounds | undefined {
  const number = ((json.anyOf as JsonSchema[] | undefined) ?? [json]).find(({ type }) => type === "integer");
  return number && { min: number.minimum as number, max: number.maximum as number };
}

/** The reason for refusing a rule's value. A bound as large as `MAX_POINTS` is the engine's own, and means nothing to a player. */
function reasonFor(bounds: Bounds | undefined): string {
  if (!bounds) return "bad-rule";
  if (bounds.max >= MAX_POINTS) return "rule-at-least";
  return bounds.min <= -MAX_POINTS ? "rule-at-most" : "rule-range";
}

/** A rule as a setup gives it. Its refusals name it as `details.rule`, such as `"scoring.straight"`. */
function givenRule(entry: Rule<unknown>, key: string): Schema<unknown> {
  return explained(entry.given, (details) =>
    details.rule
      ? { ...details, rule: `${key}.${details.rule}` }
      : { ...details, rule: key, reason: reasonFor(boundsOf(entry)) },
  );
}

/** The rules as a setup gives them. `others` are keys beside them that are not rules themselves. */
export function givenSchema<Rules>(
  set: RuleSet<Rules>,
  others?: Readonly<Record<string, Schema<unknown>>>,
): Schema<Layer<Rules>> {
  const fields: object = fieldsOf(set, (entry, key) => optional(givenRule(entry, key)));
  return explained(object<Layer<Rules>>({ ...others, ...fields } as never), (details, within) =>
    details.reason || !within ? details : { ...details, rule: within.slice(1), reason: "unknown-rule" },
  );
}

/** Whole rules, from layers that have passed `givenSchema`. */
export function withDefaults<Rules>(set: RuleSet<Rules>, layers: readonly unknown[]): Rules {
  const entries: [string, unknown][] = [];
  for (const key in set) {
    const given: unknown[] = [];
    for (const layer of layers as readonly (Rules | undefined)[])
      if (layer?.[key] !== undefined) given.push(layer[key]);
    const value = set[key].resolve(given);
    if (value !== undefined) entries.push([key, value]);
  }
  return Object.fromEntries(entries) as Rules;
}
