// What dice are worth under a table.

import { BoundedCache, memoize } from "../../base/cache.js";
import { WILD } from "../../dice/special.js";
import { alike, contains, countOf, diceOf, type Hand, partsOf } from "./hand.js";
import { type Pattern, patternsOf, type ScoringTable, tripleOf, type WildRule, withWilds } from "./table.js";

/** The rules that scoring depends on. */
export interface ScoringRules {
  readonly dice: number;
  readonly scoring: ScoringTable;
  readonly wilds?: WildRule;
}

/** A hand in which every die scores, and how. It is shared, so callers get copies. */
export interface Scored {
  readonly hand: Hand;
  /** Ascending. */
  readonly dice: readonly number[];
  readonly points: number;
  readonly patterns: readonly Pattern[];
  /** Of the divisions that pay this much, the highest triples that one has, as a hand of their faces. */
  readonly triples: Hand;
}

/** Scores hands under one table. It remembers its answers, and there are only 3,432 hands of seven dice, or 19,448 of ten. */
export interface Scorer {
  /** The hand as a keep, or `null` if one of its dice does not score. */
  keep(hand: Hand): Scored | null;
  /** Every keep from a throw, best first; none for a bust. */
  keeps(hand: Hand): readonly Scored[];
  /** Those of them that `must-keep-all` allows. */
  fullKeeps(hand: Hand): readonly Scored[];
  /** What the best keep is worth; 0 for a bust. */
  best(hand: Hand): number;
}

/** Most points first, then fewer dice, then lower faces. */
function bestFirst(a: Scored, b: Scored): number {
  return b.points - a.points || a.dice.length - b.dice.length || (a.dice.join() < b.dice.join() ? -1 : 1);
}

/** The division that pays more. If they pay the same: the one with fewer combinations, and the higher triples of the two. */
function better(first: Scored, second: Scored): Scored {
  if (first.points !== second.points) return first.points > second.points ? first : second;
  const shorter = second.patterns.length < first.patterns.length ? second : first;
  // Higher faces are higher digits, so the larger hand has the higher triples.
  return { ...shorter, triples: Math.max(first.triples, second.triples) };
}

/** The best way to score all of a hand's dice, or `null` if there is none. */
type Divide = Scorer["keep"];

/** The best of a known division and those that start with one of these patterns, and leave the other dice to `divide`. */
function bestDivision(hand: Hand, known: Scored | null, patterns: readonly Pattern[], divide: Divide): Scored | null {
  let best = known;
  for (const pattern of patterns) {
    const rest = contains(hand, pattern.hand) && divide(hand - pattern.hand);
    if (!rest) continue;
    const points = pattern.points + rest.points;
    if (best && points < best.points) continue;
    const triples = tripleOf(pattern) + rest.triples;
    const division = { hand, dice: diceOf(hand), points, patterns: [pattern, ...rest.patterns], triples };
    best = best ? better(best, division) : division;
  }
  return best;
}

/** The scorer that follows from what each hand is worth. */
export function scorerBy(divide: Divide): Scorer {
  const keep = (hand: Hand): Scored | null => (hand ? divide(hand) : null);
  const keeps = memoize((hand: Hand) =>
    partsOf(hand)
      .flatMap((part) => keep(part) ?? [])
      .sort(bestFirst),
  );

  const best = memoize((hand: Hand) => keeps(hand)[0]?.points ?? 0);

  /** Rule `must-keep-all`. Wilds that would only score by themselves may be left. */
  function outdoes(larger: Scored, smaller: Scored): boolean {
    if (larger.points <= smaller.points || !contains(larger.hand, smaller.hand)) return false;
    const added = larger.hand - smaller.hand;
    return added !== alike(WILD, countOf(added, WILD)) || keep(added)?.points !== larger.points - smaller.points;
  }
  const fullKeeps = memoize((hand: Hand) =>
    keeps(hand).filter((one, _, all) => !all.some((other) => outdoes(other, one))),
  );

  return { keep, keeps, fullKeeps, best };
}

/** Rule `grow-sets`: what more dice of a face add to a set of `count`, where they add anything. */
function grownPatterns(divide: Divide, face: number, count: number, allDice: number): Pattern[] {
  const before = divide(alike(face, count));
  const patterns: Pattern[] = [];
  for (let more = allDice - count; before && more > 0; more--) {
    const points = (divide(alike(face, count + more))?.points ?? 0) - before.points;
    if (points > 0) patterns.push({ kind: "grown", hand: alike(face, more), points });
  }
  return patterns;
}

/** A table's scorer for each hand of open sets. With none open, that hand is 0. */
export type Scorers = (open: Hand) => Scorer;

function createScorers({ dice: allDice, scoring, wilds }: ScoringRules): Scorers {
  const patterns = wilds ? withWilds(patternsOf(scoring), wilds) : patternsOf(scoring);
  const { nothing } = scoring;

  /** Rule `best-division`: the division into combinations that uses every die and pays most, in the fewest of them. */
  const divide: Divide = memoize((hand: Hand) =>
    hand ? bestDivision(hand, null, patterns, divide) : { hand, dice: [], points: 0, patterns: [], triples: 0 },
  );

  /** Rule `nothing`: a throw of all the dice in which no combination is found. */
  function keepNothing(hand: Hand): Scored | null {
    const dice = diceOf(hand);
    if (!nothing || dice.length < allDice || patterns.some((pattern) => contains(hand, pattern.hand))) return null;
    return { hand, dice, points: nothing, patterns: [{ kind: "nothing", hand, points: nothing }], triples: 0 };
  }

  /** Each open set takes at most one combination, and leaves the other dice to the other sets and then to the table. */
  function divideWith(open: Hand): Divide {
    if (!open) return divide;
    const [face] = diceOf(open);
    const count = countOf(open, face);
    const [grown, others] = [grownPatterns(divide, face, count, allDice), divideWith(open - alike(face, count))];
    return memoize((hand: Hand) => bestDivision(hand, others(hand), grown, others));
  }

  return memoize((open: Hand) => scorerBy(open ? divideWith(open) : (hand) => divide(hand) ?? keepNothing(hand)));
}

/** How many tables' scorers are kept for states that arrive fresh from JSON. A table with many dice counts as several. */
const KEPT_TABLES = 64;
const byContent = /* @__PURE__ */ new BoundedCache<string, [Scorers, size: number]>(KEPT_TABLES, ([, size]) => size);
const byIdentity = /* @__PURE__ */ new WeakMap<ScoringRules, Scorers>();
let lastRules: ScoringRules | undefined;
let lastScorers: Scorers;

function scorersByContent(rules: ScoringRules): Scorers {
  const content = rules.dice + JSON.stringify(rules.scoring) + rules.wilds;
  // A scorer's memory about doubles with each die past seven, and with wilds.
  const size = 2 ** (Math.max(rules.dice - 7, 0) + (rules.wilds ? 1 : 0));
  const [scorers] = byContent.get(content, () => [createScorers(rules), size]);
  byIdentity.set(rules, scorers);
  return scorers;
}

/** The scorers for rules that will not change. Work that depends only on the table is done once for each table. */
export function scorersFor(rules: ScoringRules): Scorers {
  if (rules !== lastRules) {
    lastScorers = byIdentity.get(rules) ?? scorersByContent(rules);
    lastRules = rules;
  }
  return lastScorers;
}
