// What dice are worth under a table.

import { contains, diceOf, type Hand, partsOf } from "./hand.js";
import { type Pattern, patternsOf, type ScoringTable } from "./table.js";

/** The rules that scoring depends on. */
export interface ScoringRules {
  readonly dice: number;
  readonly scoring: ScoringTable;
}

/** A hand in which every die scores, and how. It is shared, so callers get copies. */
export interface Scored {
  /** Ascending. */
  readonly dice: readonly number[];
  readonly points: number;
  readonly patterns: readonly Pattern[];
}

/** Scores hands under one table. It remembers its answers, and there are only 1,716 hands. */
export interface Scorer {
  /** The hand as a keep, or `null` if one of its dice does not score. */
  keep(hand: Hand): Scored | null;
  /** Every keep from a throw, best first; none for a bust. */
  keeps(hand: Hand): readonly Scored[];
  /** What the first of those is worth; 0 for a bust. */
  best(hand: Hand): number;
}

function remembering<T>(compute: (hand: Hand) => T): (hand: Hand) => T {
  const answers = new Map<Hand, T>();
  return (hand) => {
    let answer = answers.get(hand);
    if (answer === undefined) {
      answer = compute(hand);
      answers.set(hand, answer);
    }
    return answer;
  };
}

/** Most points first, then fewer dice, then lower faces. */
function bestFirst(a: Scored, b: Scored): number {
  return b.points - a.points || a.dice.length - b.dice.length || (a.dice.join() < b.dice.join() ? -1 : 1);
}

function createScorer({ dice: allDice, scoring }: ScoringRules): Scorer {
  const patterns = patternsOf(scoring);
  const { nothing } = scoring;

  /** Rule `best-division`: the division into combinations that uses every die and pays most, in the fewest of them. */
  const divide: Scorer["keep"] = remembering((hand) => {
    let best: Omit<Scored, "dice"> | null = hand ? null : { points: 0, patterns: [] };
    for (const pattern of patterns) {
      const rest = contains(hand, pattern.hand) && divide(hand - pattern.hand);
      if (!rest) continue;
      const points = pattern.points + rest.points;
      if (!best || (points - best.points || best.patterns.length - rest.patterns.length - 1) > 0) {
        best = { points, patterns: [pattern, ...rest.patterns] };
      }
    }
    return best && { dice: diceOf(hand), points: best.points, patterns: best.patterns };
  });

  /** Rule `nothing`: a throw of all the dice in which no combination is found. */
  function keepNothing(hand: Hand): Scored | null {
    const dice = diceOf(hand);
    if (!nothing || dice.length < allDice || patterns.some((pattern) => contains(hand, pattern.hand))) return null;
    return { dice, points: nothing, patterns: [{ kind: "nothing", hand, points: nothing }] };
  }

  const keep = (hand: Hand): Scored | null => (hand ? (divide(hand) ?? keepNothing(hand)) : null);
  const keeps = remembering((hand) =>
    partsOf(hand)
      .flatMap((part) => keep(part) ?? [])
      .sort(bestFirst),
  );

  const best = remembering((hand) => keeps(hand)[0]?.points ?? 0);

  return { keep, keeps, best };
}

/** How many tables' scorers are kept for states that arrive fresh from JSON. */
const KEPT_TABLES = 64;
const byContent = /* @__PURE__ */ new Map<string, Scorer>();
const byIdentity = /* @__PURE__ */ new WeakMap<ScoringRules, Scorer>();
let lastRules: ScoringRules | undefined;
let lastScorer: Scorer;

function scorerByContent(rules: ScoringRules): Scorer {
  const content = rules.dice + JSON.stringify(rules.scoring);
  let scorer = byContent.get(content);
  if (!scorer) {
    const [oldest] = byContent.keys();
    if (byContent.size >= KEPT_TABLES) byContent.delete(oldest);
    scorer = createScorer(rules);
    byContent.set(content, scorer);
  }
  byIdentity.set(rules, scorer);
  return scorer;
}

/** The scorer for rules that will not change. Work that depends only on the table is done once for each table. */
export function scorerFor(rules: ScoringRules): Scorer {
  if (rules !== lastRules) {
    lastScorer = byIdentity.get(rules) ?? scorerByContent(rules);
    lastRules = rules;
  }
  return lastScorer;
}
