import { MAX_POINTS } from "../../base/limits.js";
import { type Fields, list, whole } from "../../base/shape.js";

/** What each combination is worth. 0 means that it does not exist. */
export interface ScoringTable {
  /** `alike[face - 1][n - 1]`: n dice of that face as one combination. A short row ends in zeros. */
  alike: number[][];
  /** 1-2-3-4-5-6. */
  straight: number;
  /** 1-2-3-4-5. */
  lowStraight: number;
  /** 2-3-4-5-6. */
  highStraight: number;
  /** Three alike and a pair of another face. */
  fullHouse: number;
  /** Pairs of three faces. */
  threePairs: number;
  /** Four alike and a pair of another face. */
  fourAndPair: number;
  /** Triples of two faces. */
  twoTriples: number;
  /** A throw of all the dice in which nothing else scores, kept whole. */
  nothing: number;
}

/** The most dice that a game is played with. */
export const MOST_DICE = 7;

/** Rules `classic-table`, `four-five-alike` (no bonus) and `six-as-pairs` (unless two triples pay more). */
export function classicTable(): ScoringTable {
  return {
    alike: [
      [100, 0, 1000, 0, 0, 1500],
      [0, 0, 200, 0, 0, 1500],
      [0, 0, 300, 0, 0, 1500],
      [0, 0, 400, 0, 0, 1500],
      [50, 0, 500, 0, 0, 1500],
      [0, 0, 600, 0, 0, 1500],
    ],
    straight: 3000,
    lowStraight: 0,
    highStraight: 0,
    fullHouse: 0,
    threePairs: 1500,
    fourAndPair: 1500,
    twoTriples: 0,
    nothing: 0,
  };
}

export function copyTable(table: ScoringTable): ScoringTable {
  const { straight, lowStraight, highStraight, fullHouse, threePairs, fourAndPair, twoTriples, nothing } = table;
  const rows = table.alike;
  const alike = [rows[0].slice(), rows[1].slice(), rows[2].slice(), rows[3].slice(), rows[4].slice(), rows[5].slice()];
  return { alike, straight, lowStraight, highStraight, fullHouse, threePairs, fourAndPair, twoTriples, nothing };
}

export function tableFields(): Fields<ScoringTable> {
  const points = whole(0, MAX_POINTS);
  return {
    alike: list(list(points, 0, MOST_DICE), 6, 6),
    straight: points,
    lowStraight: points,
    highStraight: points,
    fullHouse: points,
    threePairs: points,
    fourAndPair: points,
    twoTriples: points,
    nothing: points,
  };
}
