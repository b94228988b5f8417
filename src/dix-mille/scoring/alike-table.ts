// Builds the `alike` entry of a scoring table from the few numbers that house rules usually state.

import { refuseField } from "../../base/errors.js";
import { MAX_POINTS } from "../../base/limits.js";
import { either, isObject, object, optional, validate, whole } from "../../base/schema.js";
import { tableRules } from "./table.js";

/**
 * The points for four or more dice with the same face, in {@link AlikeOptions}. A number gives every face the same
 * points. `{ timesTriple: 2 }` gives each face twice the points of its triple.
 *
 * @category Dix Mille scoring and rules
 */
export type AlikePrice = number | Readonly<Record<"timesTriple", number>>;

/**
 * The options of {@link alikeTable}. If you leave out one of `four` to `ten`, that many dice score only as
 * smaller combinations. Without `four`, for example, four 1s score as a triple and a single 1.
 *
 * @category Dix Mille scoring and rules
 */
export type AlikeOptions = {
  /** The points for three 1s. The default is 1,000. */
  readonly threeOnes?: number | undefined;
  /** The points for four dice with the same face. */
  readonly four?: AlikePrice | undefined;
  /** The points for five dice with the same face. */
  readonly five?: AlikePrice | undefined;
  /** The points for six dice with the same face. */
  readonly six?: AlikePrice | undefined;
  /** The points for seven dice with the same face. */
  readonly seven?: AlikePrice | undefined;
  /** The points for eight dice with the same face. */
  readonly eight?: AlikePrice | undefined;
  /** The points for nine dice with the same face. */
  readonly nine?: AlikePrice | undefined;
  /** The points for ten dice with the same face. */
  readonly ten?: AlikePrice | undefined;
};

const COUNTS = ["four", "five", "six", "seven", "eight", "nine", "ten"] as const;

/** The classic singles and pairs of each face, followed by what `beyond` makes of its classic triple. */
export function alikeRows(beyond: (triple: number, face: number) => number[]): number[][] {
  return tableRules()
    .alike.resolve([])
    .map(([single, pair, triple], i) => [single, pair, ...beyond(triple, i + 1)]);
}

function readOptions(options: unknown): AlikeOptions {
  const points = whole(0, MAX_POINTS);
  const price = optional(either(isObject, object<Record<"timesTriple", number>>({ timesTriple: points }), points));
  const prices = Object.fromEntries(COUNTS.map((key) => [key, price])) as Record<(typeof COUNTS)[number], typeof price>;
  const schema = object<AlikeOptions>({ threeOnes: optional(points), ...prices });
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
 * Builds the `alike` entry of a Dix Mille scoring table, which gives the points for dice that show the same face.
 *
 * The result has the classic points for single dice and triples, and the points that you give for four to ten dice.
 *
 * @returns Six rows, one for each face. A row lists the points for one die, two dice, three dice and so on.
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if the options are not valid.
 * @example
 * ```ts
 * import { alikeTable, scoreKeep } from "tavern-dice";
 *
 * const alike = alikeTable({ four: { timesTriple: 2 }, five: 2000 });
 * scoreKeep([3, 3, 3, 3], { scoring: { alike } }); // => 600
 * scoreKeep([3, 3, 3, 3, 3], { scoring: { alike } }); // => 2000
 * ```
 * @category Dix Mille scoring and rules
 */
export function alikeTable(options: AlikeOptions = {}): number[][] {
  const given = readOptions(options);
  return alikeRows((classic, face) => {
    const triple = face === 1 ? (given.threeOnes ?? classic) : classic;
    const more = COUNTS.map((key) => pointsOf(given[key] ?? 0, triple, key));
    while (more.at(-1) === 0) more.pop();
    return [triple, ...more];
  });
}
