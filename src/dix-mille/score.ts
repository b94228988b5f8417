import { isDeepFrozen } from "../base/json.js";
import { checkCount, faceAt } from "../dice/faces.js";
import { WILD } from "../dice/special.js";
import { checkedRules, type RuleLayer } from "./playable.js";
import { alike, diceOf, type Hand } from "./scoring/hand.js";
import { type Scorer, scorerFor } from "./scoring/scorer.js";
import type { CombinationKind } from "./scoring/table.js";

/**
 * Dice set aside together, and what they are worth.
 *
 * @category Dix Mille scoring and rules
 */
export interface KeptDice {
  /** Ascending. */
  dice: number[];
  /** Their worth. */
  points: number;
}

/**
 * One combination in a keep.
 *
 * @category Dix Mille scoring and rules
 */
export interface Combination extends KeptDice {
  /** Its entry in the scoring table. */
  kind: CombinationKind;
  /** The faces that its wilds stand for, ascending. It is there only if some do. */
  wilds?: number[];
}

/**
 * A way to keep dice from a throw.
 *
 * @category Dix Mille scoring and rules
 */
export interface Keep extends KeptDice {
  /** The best division of its dice. */
  combinations: Combination[];
}

interface Prepared {
  readonly allDice: number;
  /** The lowest face: 0 under rules that have wilds. */
  readonly lowest: number;
  readonly scorer: Scorer;
}

let classic: Prepared | undefined;
/** Only rules that cannot change, such as presets, are known by identity. */
const frozen = /* @__PURE__ */ new WeakMap<RuleLayer, Prepared>();

function prepareAfresh(options?: RuleLayer): Prepared {
  const rules = checkedRules(options);
  const prepared = { allDice: rules.dice, lowest: rules.wilds ? WILD : 1, scorer: scorerFor(rules) };
  if (options === undefined) classic = prepared;
  else if (isDeepFrozen(options)) frozen.set(options, prepared);
  return prepared;
}

function prepare(options?: RuleLayer): Prepared {
  return (options === undefined ? classic : frozen.get(options)) ?? prepareAfresh(options);
}

/** The hand of a caller's dice, checked in the same pass. */
function checkedHand(dice: readonly number[], { allDice, lowest }: Prepared): Hand {
  checkCount(dice, 0, allDice);
  let hand = 0;
  for (let i = 0; i < dice.length; i++) hand += alike(faceAt(dice, i, lowest), 1);
  return hand;
}

/**
 * The points for keeping exactly these dice, or `null` if there are none or one does not score.
 *
 * @category Dix Mille scoring and rules
 */
export function scoreKeep(dice: readonly number[], rules?: RuleLayer): number | null {
  const table = prepare(rules);
  return table.scorer.keep(checkedHand(dice, table))?.points ?? null;
}

/**
 * The most that any keep from this throw is worth; 0 for a bust or no dice.
 *
 * @category Dix Mille scoring and rules
 */
export function bestScore(dice: readonly number[], rules?: RuleLayer): number {
  const table = prepare(rules);
  return table.scorer.best(checkedHand(dice, table));
}

/**
 * Every keep from this throw: most points first, then fewer dice, then lower faces.
 *
 * @category Dix Mille scoring and rules
 */
export function listKeeps(dice: readonly number[], rules?: RuleLayer): Keep[] {
  const table = prepare(rules);
  return table.scorer.keeps(checkedHand(dice, table)).map((keep) => ({
    dice: keep.dice.slice(),
    points: keep.points,
    combinations: keep.patterns.map(({ kind, hand, points, standsFor }) => ({
      kind,
      dice: diceOf(hand),
      points,
      ...(standsFor && { wilds: diceOf(standsFor) }),
    })),
  }));
}
