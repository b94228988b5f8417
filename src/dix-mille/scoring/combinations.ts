import { alike, type Hand, handOf } from "./hand.js";
import { MOST_DICE, type ScoringTable } from "./table.js";

/** A combination's entry in the {@link ScoringTable}. A single 1 or 5 is `"alike"`. */
export type CombinationKind = keyof ScoringTable;

/** Dice that score together under a table. */
export interface Pattern {
  readonly kind: CombinationKind;
  readonly hand: Hand;
  readonly points: number;
}

/** Rule `combinations`: all that a table pays for, but for `nothing`, which depends on the rest. */
export function patternsOf(table: ScoringTable): Pattern[] {
  const patterns: Pattern[] = [];
  const add = (kind: Exclude<CombinationKind, "alike">, hand: Hand): void => {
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
  return patterns;
}
