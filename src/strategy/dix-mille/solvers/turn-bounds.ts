// A quick test that shows most sets of dice to be no better than one that has been solved.
//
// The surplus is what throwing all the dice adds to the points in hand. With no points in hand it is V, the value of a turn.
//
// 1. More points put more at risk, so the surplus never rises with the points. It is also convex, being the best of several
//    straight lines. So V is an upper bound on it, and so is any chord between two points that are on or above it.
// 2. Cut a turn short at its first hot dice, and pay the player an assumed surplus there. That is quick to solve. If the
//    assumption is an upper bound, so is the surplus that results. This tightens the bound at one total after another.
// 3. Let f(x) be the result at no points, when the first assumption is x at every total. By 1 and 2, f(V) ≥ V.
// 4. The assumed surplus is paid only if hot dice come, so a change in x changes f(x) by less. So f(x) > x for any x < V.
//
// Hence a set with f(x) ≤ x has V ≤ x. The test takes for x the value to beat, and calls f(x) the set's ceiling.
// Least banks, forced throws and penalties only lower V, so the test can leave them out.

import { memoize } from "../../../base/cache.js";
import type { DixMilleRules } from "../../../dix-mille/rules.js";
import type { Falls, Subset } from "../turn/falls.js";
import { type DicePick, leftBy, type Menu, ThrowReader } from "../turn/throw-reader.js";

/**
 * Whether the test holds. A growing bonus makes hot dice worth more than a new turn, void throws change the chances, and
 * open sets let more dice score.
 */
export function canBound(rules: DixMilleRules): boolean {
  return !rules.lastDieBonus && rules.confirmTriples !== "rethrow" && !rules.growSets;
}

/** The totals at which the bound is tightened, as multiples of the value to beat. More make it tighter, but slower. */
const KNOTS = [0, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6];
/** How many times the bound may be tightened at every knot. Only sets that are nearly the best need more than one. */
const SWEEPS = 3;

/** The throws of some dice that score. */
interface Scoring {
  readonly menus: readonly Menu[];
  readonly chances: Float64Array;
  /** Each pick that is on some menu, with the dice that it leaves. Hot dice leave none. */
  readonly picks: readonly { readonly pick: DicePick; readonly left: Scoring | undefined }[];
}

/** An assumed surplus, for any points in hand. */
type Assumed = (points: number) => number;

/** Chords through a height at each knot, and level after the last. */
function chords(knots: readonly number[], heights: readonly number[]): Assumed {
  return (points) => {
    const next = knots.findIndex((knot) => knot > points);
    if (next < 0) return heights[heights.length - 1];
    const part = (points - knots[next - 1]) / (knots[next] - knots[next - 1]);
    return heights[next - 1] + part * (heights[next] - heights[next - 1]);
  };
}

/** The average of the best pick, given the value of each by its id. */
function expectedBest({ menus, chances }: Scoring, values: readonly number[]): number {
  let total = 0;
  for (let i = 0; i < menus.length; i++) {
    let best = 0;
    for (const { id } of menus[i].picks) best = Math.max(best, values[id]);
    total += chances[i] * best;
  }
  return total;
}

/** What throwing a whole set adds to so many points, if the turn ends at hot dice and is paid the assumed surplus there. */
function surplusOf(set: Scoring, start: number, assumed: Assumed): number {
  const valueWith = memoize((dice: Scoring) => memoize((points: number) => Math.max(points, throwValue(dice, points))));
  function throwValue(dice: Scoring, points: number): number {
    const values: number[] = [];
    for (const { pick, left } of dice.picks) {
      const total = points + pick.keep.points;
      values[pick.id] = left ? valueWith(left)(total) : total + Math.max(assumed(total), 0);
    }
    return expectedBest(dice, values);
  }
  return throwValue(set, start) - start;
}

export class TurnBounds {
  readonly #falls: Falls;
  readonly #reader: ThrowReader;
  /** By the key of the dice. Many sets share these, but whole sets are needed only once and are not kept. */
  readonly #scoring = new Map<string, Scoring>();

  /** `falls` has the dice of the whole inventory. */
  constructor(rules: DixMilleRules, falls: Falls) {
    this.#falls = falls;
    this.#reader = new ThrowReader({ ...rules, sixAlikeWins: false }, true);
  }

  /**
   * This set's ceiling for a value to beat, which must be above 0. If the ceiling is no higher, a turn with the set is
   * worth no more than `value`. Otherwise it is a fair estimate of what the turn is worth.
   */
  ceilingFrom(set: Subset, value: number): number {
    const scoring = this.#read(set);
    const flat = surplusOf(scoring, 0, () => value);
    if (flat <= value) return flat;
    const knots = KNOTS.map((multiple) => multiple * value);
    const heights = knots.map(() => value);
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (let i = knots.length - 1; i >= 0; i--) heights[i] = surplusOf(scoring, knots[i], chords(knots, heights));
      if (heights[0] <= value) break;
    }
    return heights[0];
  }

  #read(dice: Subset): Scoring {
    const { menus } = this.#reader.read((visit) => this.#falls.each(dice, visit));
    const picks = new Set<DicePick>();
    for (const menu of menus.keys()) for (const pick of menu.picks) picks.add(pick);
    const partBy = memoize((left: number) => (left ? this.#part(leftBy(left, dice)) : undefined));
    return {
      menus: [...menus.keys()],
      chances: Float64Array.from(menus.values()),
      picks: [...picks].map((pick) => ({ pick, left: partBy(pick.left) })),
    };
  }

  #part(dice: Subset): Scoring {
    const key = this.#falls.keyOf(dice);
    const scoring = this.#scoring.get(key) ?? this.#read(dice);
    this.#scoring.set(key, scoring);
    return scoring;
  }
}
