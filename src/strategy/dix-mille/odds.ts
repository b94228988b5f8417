import { refuseField } from "../../base/errors.js";
import type { Frozen } from "../../base/json.js";
import { sumOf } from "../../base/math.js";
import { anything, list, object, optional, type Schema, validate, whole } from "../../base/schema.js";
import { type Die, facesOf } from "../../dice/special.js";
import { allowedKeeps, atFirstThrow, type KeepPosition } from "../../dix-mille/allowed-keeps.js";
import { keepPosition } from "../../dix-mille/legal.js";
import { checkedRules } from "../../dix-mille/playable.js";
import type { DixMilleRules, RuleLayer } from "../../dix-mille/rules.js";
import { checkedSets } from "../../dix-mille/score.js";
import { alike, type Hand } from "../../dix-mille/scoring/hand.js";
import { MOST_TRIPLES } from "../../dix-mille/scoring/table.js";
import type { DixMilleState, KeptDice } from "../../dix-mille/types.js";
import {
  allNumbers,
  bonusFor,
  diceSetOf,
  type Effect,
  isLoneDie,
  roomAbove,
  throwEffect,
} from "../../dix-mille/variations.js";
import { facesSchema } from "../../engine/schema.js";
import { inForce, rulesThat } from "./treatment.js";

/**
 * The result of {@link bustOdds}. The chance of a bust is `busts / outcomes`.
 *
 * @category Odds
 */
export interface BustOdds {
  /** The number of outcomes that are busts. */
  busts: number;
  /**
   * The number of equally likely outcomes. Each ordinary die multiplies it by 6, and each weighted die by the sum of
   * its weights. A single die with two tries counts as two dice. With large weights, counts above 2⁵³ are rounded.
   */
  outcomes: number;
}

/**
 * One possible score in the result of {@link scoreOdds}, and how often it occurs.
 *
 * @category Odds
 */
export interface ScoreCount {
  /** The points of the best keep, or 0 for a bust. */
  points: number;
  /** The number of outcomes that have this score. */
  throws: number;
}

/**
 * The result of {@link scoreOdds}.
 *
 * @category Odds
 */
export interface ScoreOdds {
  /** Each possible score and how often it occurs, from the lowest score to the highest. */
  scores: ScoreCount[];
  /**
   * The rules in use under which some throws have an immediate effect instead of a score, such as `fourTwosWipe`.
   * `scores` counts those throws as if they were scored. The key is absent if there are no such rules.
   */
  ignoredRules?: (keyof DixMilleRules)[];
  /**
   * The number of equally likely outcomes. Each ordinary die multiplies it by 6, and each weighted die by the sum of
   * its weights. A single die with two tries counts as two dice. With large weights, counts above 2⁵³ are rounded.
   */
  outcomes: number;
}

/**
 * The options of {@link bustOdds} and {@link scoreOdds}. You can take `which`, `toConfirm` and `kept` from a view's `turn`.
 *
 * @category Odds
 */
export type ThrowOptions = {
  /** The indexes, in the rules' `diceSet`, of the dice to throw. The default is the first dice of the set. */
  readonly which?: readonly number[] | undefined;
  /**
   * The faces of the triples that are not yet confirmed. Under `confirmTriples: "rethrow"`, a throw that shows one of
   * them must be repeated, so it is not counted.
   */
  readonly toConfirm?: readonly number[] | undefined;
  /**
   * The turn's keeps since all the dice were last thrown, which have the sets that the throw may join under `growSets`.
   * That rule requires them once three or more dice are set aside, and the odds throw `INVALID_DICE` without them.
   */
  readonly kept?: Frozen<KeptDice[]> | undefined;
  /** Under `exactTarget`, the points that the player still needs. By default the target is too far away to matter. */
  readonly toGo?: number | undefined;
};

/** Each hand that these dice can show, with the weight of all the ways to throw it. */
export function weighHands(dice: readonly Die[]): Map<Hand, number> {
  let hands = new Map([[0, 1]]);
  for (const die of dice) {
    const longer = new Map<Hand, number>();
    for (const [hand, ways] of hands) {
      for (const [face, weight] of facesOf(die)) {
        longer.set(hand + alike(face, 1), (longer.get(hand + alike(face, 1)) ?? 0) + ways * weight);
      }
    }
    hands = longer;
  }
  return hands;
}

/** A kind of throw: how often it comes, what its best keep pays, and whether an effect takes the place of that. */
interface Judged extends ScoreCount {
  readonly effect: Effect | undefined;
}

/** What comes of throwing these dice in a position, where a keep earns this `bonus`. */
function judge(position: KeepPosition, dice: readonly Die[], bonus: number, toConfirm?: readonly number[]): Judged[] {
  const { rules } = position;
  const once = [...weighHands(dice)]
    .map(([hand, throws]) => {
      const [best] = allowedKeeps(position, hand);
      return { points: best ? best.points + bonus : 0, throws, effect: throwEffect(rules, hand, toConfirm) };
    })
    .filter(({ effect }) => effect !== "void");
  if (!isLoneDie(rules, dice.length)) return once;
  const [all, misses] = [once, once.filter(isBust)].map(throwsIn);
  return once.map((judged) => ({ ...judged, throws: judged.throws * (isBust(judged) ? misses : all + misses) }));
}

/** The same for a caller, who describes the position by `ThrowOptions`. */
function judgeThrows(count: number, rules: DixMilleRules, given: ThrowOptions): Judged[] {
  validate(whole(1, rules.dice), count, "INVALID_DICE", "count");
  const schema = object<ThrowOptions>({
    which: optional(list(whole(0, rules.dice - 1), count, count)),
    toConfirm: optional(facesSchema(0, MOST_TRIPLES)),
    kept: optional(anything() as Schema<KeptDice[]>),
    toGo: optional(whole()),
  });
  const {
    which = allNumbers(rules).slice(0, count),
    toConfirm,
    kept,
    toGo,
  } = validate(schema, given, "INVALID_SETUP", "options");
  if (new Set(which).size < count) refuseField("INVALID_SETUP", "options.which", "must name each die once");
  const bonus = bonusFor(rules, count, 0);
  const room = toGo === undefined ? Infinity : roomAbove(rules, rules.target - toGo + bonus);
  const set = diceSetOf(rules);
  return judge(
    { rules, room, open: checkedSets(rules, count, kept, "options.kept") },
    which.map((number) => set[number]),
    bonus,
    toConfirm,
  );
}

function isBust({ points, effect }: Judged): boolean {
  return !points && !effect;
}

function throwsIn(judged: readonly Judged[]): number {
  return sumOf(judged, ({ throws }) => throws);
}

function byScore(judged: readonly Judged[]): ScoreOdds {
  const counts = new Map<number, number>();
  for (const { points, throws } of judged) counts.set(points, (counts.get(points) ?? 0) + throws);
  const scores = [...counts].map(([points, throws]) => ({ points, throws })).sort((a, b) => a.points - b.points);
  return { scores, outcomes: throwsIn(judged) };
}

/**
 * Computes how likely each score is for a throw in Dix Mille, if the player takes the keep with the most points. The
 * chance of a score is its `throws` divided by `outcomes`.
 *
 * Under the rule `lastDieBonus`, a single die gets two tries, and its score includes the bonus as it is paid the first
 * time in a turn.
 *
 * @param count - The number of dice to throw, from 1 to the number that the rules use.
 * @param rules - The rules of Dix Mille to use, such as one of the {@link presets}. The default is the classic rules.
 * @param options - Details of the turn that matter under some house rules.
 * @throws A {@link RuleError} with the code `INVALID_DICE` if `count` is out of range, or `INVALID_SETUP` if the rules
 *   or the options are not valid.
 * @example
 * ```ts
 * import { scoreOdds } from "tavern-dice";
 *
 * const { scores, outcomes } = scoreOdds(1);
 * scores; // => [{ points: 0, throws: 4 }, { points: 50, throws: 1 }, { points: 100, throws: 1 }]
 * outcomes; // => 6
 * ```
 * @category Odds
 */
export function scoreOdds(count: number, rules?: RuleLayer, options: ThrowOptions = {}): ScoreOdds {
  const checked = checkedRules(rules);
  const ignoredRules = inForce(checked, rulesThat("scoreOdds", "ignored"));
  return { ...byScore(judgeThrows(count, checked, options)), ...(ignoredRules.length > 0 && { ignoredRules }) };
}

/** The odds of a turn's first throw with these dice, under rules that are already checked. */
export function oddsOfFirstThrow(rules: DixMilleRules, dice: readonly Die[]): ScoreOdds {
  return byScore(judge(atFirstThrow(rules), dice, 0));
}

/** The odds of the actor's next throw in a game. A variant's scoring is not known in advance, so they go by the table. */
export function oddsOfNextThrow(state: DixMilleState): ScoreOdds {
  const { rules, players, seat, turn } = state;
  const { toRoll, which = allNumbers(rules).slice(0, toRoll), loneDice, toConfirm } = turn;
  const set = diceSetOf(rules, players[seat]);
  return byScore(
    judge(
      { ...keepPosition(state), prices: undefined },
      which.map((number) => set[number]),
      bonusFor(rules, toRoll, loneDice),
      toConfirm,
    ),
  );
}

/**
 * Computes the exact chance that a throw in Dix Mille is a bust, which means that it has nothing to keep. The chance is
 * `busts / outcomes`.
 *
 * A throw that has an immediate effect, such as four 2s under `fourTwosWipe`, does not count as a bust.
 *
 * @param count - The number of dice to throw, from 1 to the number that the rules use.
 * @param rules - The rules of Dix Mille to use, such as one of the {@link presets}. The default is the classic rules.
 * @param options - Details of the turn that matter under some house rules.
 * @throws A {@link RuleError} with the code `INVALID_DICE` if `count` is out of range, or `INVALID_SETUP` if the rules
 *   or the options are not valid.
 * @example
 * ```ts
 * import { bustOdds } from "tavern-dice";
 *
 * bustOdds(1); // => { busts: 4, outcomes: 6 }
 * bustOdds(6); // => { busts: 1080, outcomes: 46656 }
 * ```
 * @category Odds
 */
export function bustOdds(count: number, rules?: RuleLayer, options: ThrowOptions = {}): BustOdds {
  const judged = judgeThrows(count, checkedRules(rules), options);
  return { busts: throwsIn(judged.filter(isBust)), outcomes: throwsIn(judged) };
}
