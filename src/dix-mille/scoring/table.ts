// What a table pays for.

import { copyJson } from "../../base/json.js";
import { MAX_POINTS } from "../../base/limits.js";
import { list, object, whole } from "../../base/schema.js";
import { WILD } from "../../dice/special.js";
import { optionalRule, type RuleSet, rule } from "../../engine/rules.js";
import { alike, diceOf, type Hand, handOf, partsOf } from "./hand.js";

/**
 * The points for each combination of dice in Dix Mille. A combination with 0 points does not score.
 *
 * @category Dix Mille scoring and rules
 */
export type ScoringTable = {
  /**
   * The points for dice that show the same face. `alike[face - 1][n - 1]` is for `n` dice of that face, taken as one
   * combination. Entries that are missing from the end of a row count as 0.
   */
  alike: number[][];
  /** The points for 1-2-3-4-5-6. The default is 3,000. */
  straight: number;
  /** The points for 1-2-3-4-5. The default is 0. */
  lowStraight: number;
  /** The points for 2-3-4-5-6. The default is 0. */
  highStraight: number;
  /** The points for three dice of one face and two of another. The default is 0. */
  fullHouse: number;
  /** The points for three pairs of different faces. The default is 1,500. */
  threePairs: number;
  /** The points for four dice of one face and two of another. The default is 1,500. */
  fourAndPair: number;
  /** The points for three dice of one face and three of another. The default is 0. */
  twoTriples: number;
  /** The points for a throw of all the dice in which nothing else scores. All its dice are kept. The default is 0. */
  nothing: number;
  /**
   * Up to 100 combinations of your own, such as `{ dice: [3, 5], points: 200 }`. They score beside all the others, and
   * dice are always divided in the way that is worth most. The key is absent if there are none.
   */
  custom?: CustomCombination[];
};

/**
 * A combination of your own, for `custom` in the {@link ScoringTable}.
 *
 * @category Dix Mille scoring and rules
 */
export type CustomCombination = {
  /** The faces, from 1 to 10 of them, in any order. */
  dice: number[];
  /** What those dice are worth together. It is at least 1. */
  points: number;
};

/** The fewest and the most dice that a game is played with. */
export const FEWEST_DICE = 3;
export const MOST_DICE = 10;
/** The most triples that one keep can hold. */
export const MOST_TRIPLES = 3;

/** Rules `classic-table`, `four-five-alike` (no bonus) and `six-as-pairs` (unless two triples pay more). */
export function tableRules(): RuleSet<ScoringTable> {
  const points = whole(0, MAX_POINTS);
  const custom = object<CustomCombination>({ dice: list(whole(1, 6), 1, MOST_DICE), points: whole(1, MAX_POINTS) });
  return {
    alike: rule(list(list(points, 0, MOST_DICE), 6, 6), [
      [100, 0, 1000, 0, 0, 1500],
      [0, 0, 200, 0, 0, 1500],
      [0, 0, 300, 0, 0, 1500],
      [0, 0, 400, 0, 0, 1500],
      [50, 0, 500, 0, 0, 1500],
      [0, 0, 600, 0, 0, 1500],
    ]),
    straight: rule(points, 3000),
    lowStraight: rule(points, 0),
    highStraight: rule(points, 0),
    fullHouse: rule(points, 0),
    threePairs: rule(points, 1500),
    fourAndPair: rule(points, 1500),
    twoTriples: rule(points, 0),
    nothing: rule(points, 0),
    custom: optionalRule(list(custom, 0, 100), []),
  };
}

/** Every number of points that a table lists, zeros included. */
export function pricesIn({ custom = [], ...entries }: ScoringTable): number[] {
  return [...Object.values(entries).flat(2), ...custom.map(({ points }) => points)];
}

export function copyTable(table: ScoringTable): ScoringTable {
  const rows = table.alike;
  const alike = [rows[0].slice(), rows[1].slice(), rows[2].slice(), rows[3].slice(), rows[4].slice(), rows[5].slice()];
  const copy = { ...table, alike };
  if (table.custom) copy.custom = copyJson(table.custom);
  return copy;
}

/**
 * The name of an entry in the {@link ScoringTable}. A single 1 or 5 belongs to `"alike"`. Under the rule
 * `growSets`, dice that join a set from an earlier throw are `"grown"`.
 *
 * @category Dix Mille scoring and rules
 */
export type CombinationKind = keyof ScoringTable | "grown";

/** Dice that score together under a table. */
export interface Pattern {
  readonly kind: CombinationKind;
  readonly hand: Hand;
  readonly points: number;
  /** The faces that the wilds in `hand` stand for. */
  readonly standsFor?: Hand;
}

/** Rules `combinations` and `custom`: all that a table pays for, but for `nothing`, which depends on the rest. */
export function patternsOf(table: ScoringTable): Pattern[] {
  const patterns: Pattern[] = [];
  const add = (kind: Exclude<keyof ScoringTable, "alike" | "custom">, hand: Hand): void => {
    if (table[kind]) patterns.push({ kind, hand, points: table[kind] });
  };
  add("straight", handOf([1, 2, 3, 4, 5, 6]));
  add("lowStraight", handOf([1, 2, 3, 4, 5]));
  add("highStraight", handOf([2, 3, 4, 5, 6]));
  for (let a = 1; a <= 6; a++) {
    for (let n = MOST_DICE; n > 0; n--) {
      const points = table.alike[a - 1][n - 1];
      if (points) patterns.push({ kind: "alike", hand: alike(a, n), points });
    }
    for (let b = 1; b <= 6; b++) {
      if (b === a) continue;
      add("fullHouse", alike(a, 3) + alike(b, 2));
      add("fourAndPair", alike(a, 4) + alike(b, 2));
      if (b < a) continue;
      add("twoTriples", alike(a, 3) + alike(b, 3));
      for (let c = b + 1; c <= 6; c++) add("threePairs", alike(a, 2) + alike(b, 2) + alike(c, 2));
    }
  }
  // These come last, so that the table's own combination is chosen where one of them ties with it.
  for (const { dice, points } of table.custom ?? []) patterns.push({ kind: "custom", hand: handOf(dice), points });
  return patterns;
}

/**
 * Which combinations may contain a wild, a die that can stand for any face.
 *
 * - `"any"`: Every combination may.
 * - `"notAlone"`: Every combination of two or more dice may.
 * - `"singlesAndTriples"`: Only single dice and triples may, and no `custom` combination.
 *
 * @category Dix Mille scoring and rules
 */
export type WildRule = "any" | "notAlone" | "singlesAndTriples";

function isTriple({ kind, hand }: Pattern): boolean {
  return kind === "alike" && diceOf(hand).length === 3;
}

/** The face of a triple, as a hand of one die; 0 for any other combination. */
export function tripleOf(pattern: Pattern): Hand {
  if (!isTriple(pattern)) return 0;
  return alike(diceOf(pattern.hand + (pattern.standsFor ?? 0)).pop() as number, 1);
}

function takesWilds({ kind, hand }: Pattern, wilds: WildRule): boolean {
  const count = diceOf(hand).length;
  if (wilds === "singlesAndTriples") return kind === "alike" && (count === 1 || count === 3);
  return wilds === "any" || count > 1;
}

/** Rule `wilds`: the patterns, and each again with wilds for any of its dice. Of those with the same dice, the best. */
export function withWilds(patterns: readonly Pattern[], wilds: WildRule): Pattern[] {
  const best = new Map<number, Pattern>();
  for (const pattern of patterns) {
    if (!takesWilds(pattern, wilds)) continue;
    for (const standsFor of partsOf(pattern.hand)) {
      const hand = pattern.hand - standsFor + alike(WILD, diceOf(standsFor).length);
      const lead = pattern.points - (best.get(hand)?.points ?? 0);
      // Of equals the later, which has the higher face. But a custom one must not hide a triple that ties with it.
      if (lead > 0 || (lead === 0 && pattern.kind !== "custom")) best.set(hand, { ...pattern, hand, standsFor });
    }
  }
  return [...patterns, ...best.values()];
}
