import { isDeepFrozen } from "../base/json.js";
import { checkFaces } from "../dice/faces.js";
import { resolveRules } from "./resolve.js";
import type { DixMilleOptions } from "./rules.js";
import { scorerFor } from "./scoring/cache.js";
import type { CombinationKind } from "./scoring/combinations.js";
import { diceOf, handOf } from "./scoring/hand.js";
import type { Scorer } from "./scoring/scorer.js";

/** Dice set aside together, and what they are worth. */
export interface KeptDice {
  /** Ascending. */
  dice: number[];
  /** Their worth. */
  points: number;
}

/** One combination in a keep. */
export interface Combination extends KeptDice {
  /** Its entry in the scoring table. */
  kind: CombinationKind;
}

/** A way to keep dice from a throw. */
export interface Keep extends KeptDice {
  /** The best division of its dice. */
  combinations: Combination[];
}

interface Prepared {
  readonly allDice: number;
  readonly scorer: Scorer;
}

let classic: Prepared | undefined;
/** Only rules that cannot change, such as presets, are known by identity. */
const frozen = /* @__PURE__ */ new WeakMap<DixMilleOptions, Prepared>();

function prepare(options?: DixMilleOptions): Prepared {
  const known = options === undefined ? classic : frozen.get(options);
  if (known) return known;
  const rules = resolveRules(options);
  const prepared = { allDice: rules.dice, scorer: scorerFor(rules) };
  if (options === undefined) classic = prepared;
  else if (isDeepFrozen(options)) frozen.set(options, prepared);
  return prepared;
}

/** The scorer for these rules, once the dice are known to fit them. */
function scorerOf(dice: readonly number[], options?: DixMilleOptions): Scorer {
  const { allDice, scorer } = prepare(options);
  checkFaces(dice, 0, allDice);
  return scorer;
}

/** The points for keeping exactly these dice, or `null` if there are none or one does not score. */
export function scoreKeep(dice: readonly number[], rules?: DixMilleOptions): number | null {
  return scorerOf(dice, rules).keep(handOf(dice))?.points ?? null;
}

/** The most that any keep from this throw is worth; 0 for a bust or no dice. */
export function bestScore(dice: readonly number[], rules?: DixMilleOptions): number {
  return scorerOf(dice, rules).best(handOf(dice));
}

/** Every keep from this throw: most points first, then fewer dice, then lower faces. */
export function listKeeps(dice: readonly number[], rules?: DixMilleOptions): Keep[] {
  return scorerOf(dice, rules)
    .keeps(handOf(dice))
    .map((keep) => ({
      dice: keep.dice.slice(),
      points: keep.points,
      combinations: keep.patterns.map(({ kind, hand, points }) => ({ kind, dice: diceOf(hand), points })),
    }));
}
