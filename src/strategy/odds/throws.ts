import { refuseField } from "../../base/errors.js";
import { sumOf } from "../../base/math.js";
import { list, object, optional, validate, whole } from "../../base/schema.js";
import { type Die, facesOf } from "../../dice/special.js";
import { checkedRules, type RuleLayer } from "../../dix-mille/playable.js";
import type { DixMilleRules } from "../../dix-mille/rules.js";
import { alike, type Hand } from "../../dix-mille/scoring/hand.js";
import {
  allNumbers,
  allowedKeeps,
  bonusFor,
  diceSetOf,
  type Effect,
  isLoneDie,
  roomAbove,
  throwEffect,
} from "../../dix-mille/variations.js";
import { facesSchema } from "../../engine/schema.js";
import { inForce, rulesThat } from "../treatment.js";

/**
 * How often a throw has nothing to score.
 *
 * @category Odds
 */
export interface BustOdds {
  /** The throws with nothing to score. */
  busts: number;
  /** All the throws: the product of the dice's total weights, 6 for a plain die. A lone die's two tries count as two dice. */
  outcomes: number;
}

/**
 * How often a throw is worth a number of points.
 *
 * @category Odds
 */
export interface ScoreCount {
  /** What the best keep is worth; 0 for a bust. */
  points: number;
  /** The throws for which that is so. */
  throws: number;
}

/**
 * How often a throw is worth each number of points.
 *
 * @category Odds
 */
export interface ScoreOdds {
  /** From the lowest. */
  scores: ScoreCount[];
  /** The rules in force under which some of these throws are not scored at all. The key is there only if there are any. */
  ignoredRules?: (keyof DixMilleRules)[];
  /** All the throws: the product of the dice's total weights, 6 for a plain die. A lone die's two tries count as two dice. */
  outcomes: number;
}

/**
 * Where in a turn a throw is made. A view's `turn` has the first two.
 *
 * @category Odds
 */
export interface ThrowOptions {
  /** The numbers of the dice, in the rules' `diceSet`. Default: the lowest numbers. */
  readonly which?: readonly number[] | undefined;
  /** The faces that await confirming. The throws that they make void are not counted. */
  readonly toConfirm?: readonly number[] | undefined;
  /** Under `exactTarget`: the points still to go. Default: too many to matter. */
  readonly toGo?: number | undefined;
}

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

function judgeThrows(count: number, rules: DixMilleRules, given: ThrowOptions): Judged[] {
  validate(whole(1, rules.dice), count, "INVALID_DICE", "count");
  const schema = object<ThrowOptions>({
    which: optional(list(whole(0, rules.dice - 1), count, count)),
    toConfirm: optional(facesSchema(0, 2)),
    toGo: optional(whole()),
  });
  const {
    which = allNumbers(rules).slice(0, count),
    toConfirm,
    toGo,
  } = validate(schema, given, "INVALID_SETUP", "options");
  if (new Set(which).size < count) refuseField("INVALID_SETUP", "options.which", "must name each die once");
  const bonus = bonusFor(rules, count, 0);
  const room = toGo === undefined ? Infinity : roomAbove(rules, rules.target - toGo + bonus);
  const set = diceSetOf(rules);
  const once = [...weighHands(which.map((number) => set[number]))]
    .map(([hand, throws]) => {
      const [best] = allowedKeeps(rules, hand, room);
      return { points: best ? best.points + bonus : 0, throws, effect: throwEffect(rules, hand, toConfirm) };
    })
    .filter(({ effect }) => effect !== "void");
  if (!isLoneDie(rules, count)) return once;
  const [all, misses] = [once, once.filter(isBust)].map(throwsIn);
  return once.map((judged) => ({ ...judged, throws: judged.throws * (isBust(judged) ? misses : all + misses) }));
}

function isBust({ points, effect }: Judged): boolean {
  return !points && !effect;
}

function throwsIn(judged: readonly Judged[]): number {
  return sumOf(judged, ({ throws }) => throws);
}

/**
 * The chances of each best score for a throw of `count` dice. A lone die has its two tries, and a turn's first bonus.
 *
 * @category Odds
 */
export function scoreOdds(count: number, rules?: RuleLayer, options: ThrowOptions = {}): ScoreOdds {
  return oddsOfScores(count, checkedRules(rules), options);
}

/** The same, for rules that are already checked. */
export function oddsOfScores(count: number, resolved: DixMilleRules, options: ThrowOptions): ScoreOdds {
  const judged = judgeThrows(count, resolved, options);
  const counts = new Map<number, number>();
  for (const { points, throws } of judged) counts.set(points, (counts.get(points) ?? 0) + throws);
  const scores = [...counts].map(([points, throws]) => ({ points, throws })).sort((a, b) => a.points - b.points);
  const ignoredRules = inForce(resolved, rulesThat("scoreOdds", "ignored"));
  return { scores, outcomes: throwsIn(judged), ...(ignoredRules.length > 0 && { ignoredRules }) };
}

/**
 * The chance that a throw of `count` dice is a bust. A throw that wipes, or has another effect at once, is none. More
 * dice than `rules.dice` throw `INVALID_DICE`.
 *
 * @category Odds
 */
export function bustOdds(count: number, rules?: RuleLayer, options: ThrowOptions = {}): BustOdds {
  const judged = judgeThrows(count, checkedRules(rules), options);
  return { busts: throwsIn(judged.filter(isBust)), outcomes: throwsIn(judged) };
}
