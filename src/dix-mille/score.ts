import { refuseField } from "../base/errors.js";
import { type Frozen, isDeepFrozen } from "../base/json.js";
import { sumOf } from "../base/math.js";
import { validate } from "../base/schema.js";
import { checkCount, faceAt } from "../dice/faces.js";
import { WILD } from "../dice/special.js";
import { atFirstThrow, scorerAt } from "./allowed-keeps.js";
import { checkedRules } from "./playable.js";
import type { DixMilleRules, RuleLayer } from "./rules.js";
import { keptSchema } from "./schema.js";
import { alike, diceOf, type Hand } from "./scoring/hand.js";
import type { Scorer } from "./scoring/scorer.js";
import type { CombinationKind } from "./scoring/table.js";
import type { KeptDice } from "./types.js";
import { openSets } from "./variations.js";

/**
 * Dice within a {@link Keep} that score together, such as three 4s or a single 1.
 *
 * @category Dix Mille scoring and rules
 */
export type Combination = KeptDice & {
  /** The entry of the scoring table that gives these dice their points. */
  kind: CombinationKind;
  /** The faces that the wild dice stand for, in ascending order. It is absent if no wild stands for a face. */
  wilds?: number[];
};

/**
 * One way to set aside scoring dice from a throw, as {@link listKeeps} returns it.
 *
 * @category Dix Mille scoring and rules
 */
export interface Keep extends KeptDice {
  /** The combinations that the dice are divided into, chosen to give the most points. */
  combinations: Combination[];
}

interface Prepared {
  readonly rules: DixMilleRules;
  /** The lowest face: 0 under rules that have wilds. */
  readonly lowest: number;
  readonly scorer: Scorer;
}

let classic: Prepared | undefined;
/** Only rules that cannot change, such as presets, are known by identity. */
const frozen = /* @__PURE__ */ new WeakMap<RuleLayer, Prepared>();

function prepareAfresh(options?: RuleLayer): Prepared {
  const rules = checkedRules(options);
  const prepared = { rules, lowest: rules.wilds ? WILD : 1, scorer: scorerAt(atFirstThrow(rules)) };
  if (options === undefined) classic = prepared;
  else if (isDeepFrozen(options)) frozen.set(options, prepared);
  return prepared;
}

function prepare(options?: RuleLayer): Prepared {
  return (options === undefined ? classic : frozen.get(options)) ?? prepareAfresh(options);
}

/** The hand of a caller's dice, checked in the same pass. */
function checkedHand(dice: readonly number[], { rules, lowest }: Prepared): Hand {
  checkCount(dice, 0, rules.dice);
  let hand = 0;
  for (let i = 0; i < dice.length; i++) hand += alike(faceAt(dice, i, lowest), 1);
  return hand;
}

/** The open sets for a throw of so many dice, from a caller's copy of `turn.kept`. */
export function checkedSets(rules: DixMilleRules, toRoll: number, given: unknown, path: string): Hand {
  const max = rules.dice - toRoll;
  if (given === undefined) {
    // The dice that are not thrown could hold a set, and a guess that they do not would miss keeps.
    if (rules.growSets && toRoll > 0 && max >= 3)
      refuseField("INVALID_DICE", path, "is needed under growSets. Pass the view's turn.kept, or [] if no set is open");
    return 0;
  }
  const kept = validate(keptSchema(), given, "INVALID_DICE", path);
  // After hot dice, a view still lists the keeps that made them.
  if (max > 0 && sumOf(kept, ({ dice }) => dice.length) > max)
    refuseField("INVALID_DICE", path, `must hold at most ${max} dice, beside the ${toRoll} that are thrown`, { max });
  return openSets(rules, toRoll, kept);
}

/**
 * Returns the points for setting aside exactly these dice in Dix Mille. It returns `null` if any of them does not
 * score, or if the list is empty.
 *
 * It looks only at what the dice are worth by themselves. To score or check a keep in a game in progress, use
 * {@link previewKeep}.
 *
 * @param dice - The faces of the dice, in any order.
 * @param rules - The rules of Dix Mille to use, such as one of the {@link presets}. The default is the classic rules.
 * @throws A {@link RuleError} with the code `INVALID_DICE` if a face is not valid or there are more dice than the rules
 *   use, or `INVALID_SETUP` if the rules are not valid.
 * @example
 * ```ts
 * import { presets, scoreKeep } from "tavern-dice";
 *
 * scoreKeep([1, 1, 1, 5]); // => 1050
 * scoreKeep([1, 1, 1, 5], presets.farkle); // => 350
 * scoreKeep([1, 2]); // => null
 * ```
 * @category Dix Mille scoring and rules
 */
export function scoreKeep(dice: readonly number[], rules?: RuleLayer): number | null {
  const table = prepare(rules);
  return table.scorer.keep(checkedHand(dice, table))?.points ?? null;
}

/**
 * Returns the most points that a player can set aside from a throw in Dix Mille. It returns 0 if no dice score.
 *
 * It looks only at what the dice are worth by themselves, and ignores rules that depend on the turn, such as
 * `exactTarget` and `growSets`.
 *
 * @param dice - The faces that were thrown, in any order.
 * @param rules - The rules of Dix Mille to use, such as one of the {@link presets}. The default is the classic rules.
 * @throws A {@link RuleError} with the code `INVALID_DICE` if a face is not valid or there are more dice than the rules
 *   use, or `INVALID_SETUP` if the rules are not valid.
 * @example
 * ```ts
 * import { bestScore } from "tavern-dice";
 *
 * bestScore([4, 4, 4, 1, 2, 6]); // => 500
 * bestScore([2, 2, 3, 3, 4, 6]); // => 0
 * ```
 * @category Dix Mille scoring and rules
 */
export function bestScore(dice: readonly number[], rules?: RuleLayer): number {
  const table = prepare(rules);
  return table.scorer.best(checkedHand(dice, table));
}

/**
 * Lists every way to set aside scoring dice from a throw in Dix Mille, with the points for each.
 *
 * The keep with the most points comes first. Among keeps with equal points, fewer dice come first, and then lower
 * faces. The list is empty if no dice score. It ignores rules that limit what may be kept, such as `mustKeepAll`, so in
 * a game in progress use the view's `legalActions`.
 *
 * @param dice - The faces that were thrown, in any order.
 * @param rules - The rules of Dix Mille to use, such as one of the {@link presets}. The default is the classic rules.
 * @param kept - The view's `turn.kept`, which has the sets that these dice may join under the rule `growSets`. That rule
 *   requires it once three or more dice are set aside.
 * @throws A {@link RuleError} with the code `INVALID_DICE` if a face is not valid, there are more dice than the rules
 *   use, or `kept` is required and missing. It throws `INVALID_SETUP` if the rules are not valid.
 * @example
 * ```ts
 * import { listKeeps } from "tavern-dice";
 *
 * const keeps = listKeeps([1, 5, 2, 3, 3, 6]);
 * keeps.map((keep) => keep.dice); // => [[1, 5], [1], [5]]
 * keeps.map((keep) => keep.points); // => [150, 100, 50]
 * ```
 * @category Dix Mille scoring and rules
 */
export function listKeeps(dice: readonly number[], rules?: RuleLayer, kept?: Frozen<KeptDice[]>): Keep[] {
  const table = prepare(rules);
  const hand = checkedHand(dice, table);
  const open = checkedSets(table.rules, dice.length, kept, "kept");
  return scorerAt({ rules: table.rules, room: Infinity, open })
    .keeps(hand)
    .map((keep) => ({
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
