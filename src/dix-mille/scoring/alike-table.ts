// Builds the `alike` entry of a scoring table from the few numbers that house rules usually state.

import { refuseField } from "../../base/errors.js";
import { MAX_POINTS } from "../../base/limits.js";
import { either, isObject, object, optional, validate, whole } from "../../base/schema.js";
import { tableRules } from "./table.js";

/**
 * What so many alike are worth: the same points for every face, or a whole number of times that face's triple.
 *
 * @category Dix Mille scoring and rules
 */
export type AlikePrice = number | Readonly<Record<"timesTriple", number>>;

/**
 * What {@link alikeTable} adds to the classic singles and triples. A number of dice that is left out has no entry.
 *
 * @category Dix Mille scoring and rules
 */
export interface AlikeOptions {
  /** The points for three 1s. Default 1,000. */
  readonly threeOnes?: number | undefined;
  /** Four alike. */
  readonly four?: AlikePrice | undefined;
  /** Five alike. */
  readonly five?: AlikePrice | undefined;
  /** Six alike. */
  readonly six?: AlikePrice | undefined;
  /** Seven alike. */
  readonly seven?: AlikePrice | undefined;
}

/** The classic singles and pairs of each face, followed by what `beyond` makes of its classic triple. */
export function alikeRows(beyond: (triple: number, face: number) => number[]): number[][] {
  return tableRules()
    .alike.resolve([])
    .map(([single, pair, triple], i) => [single, pair, ...beyond(triple, i + 1)]);
}

function readOptions(options: unknown): AlikeOptions {
  const points = whole(0, MAX_POINTS);
  const price = optional(either(isObject, object<Record<"timesTriple", number>>({ timesTriple: points }), points));
  const schema = object<AlikeOptions>({
    threeOnes: optional(points),
    four: price,
    five: price,
    six: price,
    seven: price,
  });
  return validate(schema, options, "INVALID_SETUP", "options");
}

function pointsOf(price: AlikePrice, triple: number, key: string): number {
  if (typeof price === "number") return price;
  const max = Math.floor(MAX_POINTS / triple);
  if (price.timesTriple > max) {
    const problem = `must be at most ${max}, or a triple of ${triple} would come to over ${MAX_POINTS} points`;
    refuseField("INVALID_SETUP", `options.${key}.timesTriple`, problem, { max });
  }
  return price.timesTriple * triple;
}

/**
 * A value for `scoring.alike`: the classic singles and triples, and the given prices for four to seven alike. For
 * example, `alikeTable({ threeOnes: 300, four: 1000, five: 2000, six: 3000 })` is the table of the `farkle` preset.
 *
 * @category Dix Mille scoring and rules
 */
export function alikeTable(options: AlikeOptions = {}): number[][] {
  const given = readOptions(options);
  return alikeRows((classic, face) => {
    const triple = face === 1 ? (given.threeOnes ?? classic) : classic;
    const more = (["four", "five", "six", "seven"] as const).map((key) => pointsOf(given[key] ?? 0, triple, key));
    while (more.at(-1) === 0) more.pop();
    return [triple, ...more];
  });
}
