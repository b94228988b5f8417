import { validate, whole } from "../../base/schema.js";
import { checkedRules } from "../../dix-mille/playable.js";
import type { DixMilleOptions } from "../../dix-mille/rules.js";
import { countOf, type Hand, handsOfSize } from "../../dix-mille/scoring/hand.js";
import { scorerFor } from "../../dix-mille/scoring/scorer.js";
import { isLoneDie, loneDieBonus } from "../../dix-mille/variations.js";

/** How often a throw has nothing to score. */
export interface BustOdds {
  /** The throws with nothing to score. */
  busts: number;
  /** All the throws: 6 to the power of the dice, or 36 for the two tries of a lone die. */
  outcomes: number;
}

/** How often a throw is worth a number of points. */
export interface ScoreCount {
  /** What the best keep is worth; 0 for a bust. */
  points: number;
  /** The throws for which that is so. */
  throws: number;
}

/** How often a throw is worth each number of points. */
export interface ScoreOdds {
  /** From the lowest. */
  scores: ScoreCount[];
  /** All the throws: 6 to the power of the dice, or 36 for the two tries of a lone die. */
  outcomes: number;
}

function factorial(n: number): number {
  return n ? n * factorial(n - 1) : 1;
}

/** Each distinct throw of so many dice, with the number of orders in which it can fall. */
export function* throwsOf(count: number): Generator<[hand: Hand, orders: number]> {
  for (const hand of handsOfSize(count)) {
    let orders = factorial(count);
    for (let face = 1; face <= 6; face++) orders /= factorial(countOf(hand, face));
    yield [hand, orders];
  }
}

/** The chances of each best score for a throw of `count` dice. A lone die has its two tries, and a turn's first bonus. */
export function scoreOdds(count: number, rules?: DixMilleOptions): ScoreOdds {
  const resolved = checkedRules(rules);
  const { best } = scorerFor(resolved);
  const counts = new Map<number, number>();
  for (const [hand, orders] of throwsOf(validate(whole(1, resolved.dice), count, "INVALID_DICE", "count"))) {
    const points = best(hand);
    counts.set(points, (counts.get(points) ?? 0) + orders);
  }
  const scores = [...counts].map(([points, throws]) => ({ points, throws })).sort((a, b) => a.points - b.points);
  if (!isLoneDie(resolved, count)) return { scores, outcomes: 6 ** count };
  const misses = counts.get(0) ?? 0;
  const twice = ({ points, throws }: ScoreCount): ScoreCount =>
    points
      ? { points: points + loneDieBonus(resolved, 0), throws: throws * (6 + misses) }
      : { points, throws: misses ** 2 };
  return { scores: scores.map(twice), outcomes: 36 };
}

/** The chance that a throw of `count` dice has nothing to score. More dice than `rules.dice` throw `INVALID_DICE`. */
export function bustOdds(count: number, rules?: DixMilleOptions): BustOdds {
  const { scores, outcomes } = scoreOdds(count, rules);
  return { busts: scores[0].points ? 0 : scores[0].throws, outcomes };
}
