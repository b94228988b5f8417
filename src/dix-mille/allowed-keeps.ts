// What may be kept from a throw. The game, its errors, `restore`, the texts and the strategy all ask here, and nothing else
// uses the scorer directly.

import type { DixMilleRules } from "./rules.js";
import { diceOf, type Hand, handOf } from "./scoring/hand.js";
import { type Scored, type Scorer, scorerBy, scorersFor } from "./scoring/scorer.js";
import type { KeptDice } from "./types.js";

/**
 * All of a position that a keep depends on. A rule that looks at more of the turn adds a required field here. Then the
 * game, `restore`, the odds and the solvers do not compile until each says what that field is for them.
 */
export interface KeepPosition {
  readonly rules: DixMilleRules;
  /** The most that a keep may score, its bonus aside. */
  readonly room: number;
  /** The sets that later dice may join, as `openSets` gives them. */
  readonly open: Hand;
  /** In a variant, every part of the latest throw that scores. These take the place of the scoring table. */
  readonly prices?: readonly KeptDice[] | undefined;
}

/** A turn's first throw, far from the target. It is for code that has rules but no game, such as `scoreKeep`. */
export function atFirstThrow(rules: DixMilleRules): KeepPosition {
  return { rules, room: Infinity, open: 0 };
}

/** A variant's prices for one throw are asked about several times: by the throw, by each view and by the keep. */
const byPrices = /* @__PURE__ */ new WeakMap<readonly KeptDice[], Scorer>();

/** The dice keep their usual triples, if they usually score. */
function repriced(usual: Scorer, prices: readonly KeptDice[]): Scorer {
  const byHand = new Map(prices.map(({ dice, points }) => [handOf(dice), points]));
  const scorer = scorerBy((hand) => {
    const points = byHand.get(hand);
    if (!points) return null;
    const { patterns = [], triples = 0 } = usual.keep(hand) ?? {};
    return { hand, dice: diceOf(hand), points, patterns, triples };
  });
  byPrices.set(prices, scorer);
  return scorer;
}

/** What dice are worth in a position, whether or not they may be kept. */
export function scorerAt({ rules, open, prices }: KeepPosition): Scorer {
  const usual = scorersFor(rules)(open);
  return prices ? (byPrices.get(prices) ?? repriced(usual, prices)) : usual;
}

/** A rule that forbids some keeps that score, and the keeps that are left once it has applied. */
export interface Narrowing {
  /** Each of these needs its error in keep.ts. */
  readonly rule: "must-keep-all" | "exact-target";
  readonly left: readonly Scored[];
}

/**
 * Rules `must-keep-all` and then `exact-target`: the keeps that may be made from a throw, best first. Each rule adds
 * itself to `steps`, from which an error finds the one that forbade a keep.
 */
export function allowedKeeps(position: KeepPosition, thrown: Hand, steps?: Narrowing[]): readonly Scored[] {
  const { rules, room } = position;
  const scorer = scorerAt(position);
  let left = scorer.keeps(thrown);
  if (rules.mustKeepAll) {
    left = scorer.fullKeeps(thrown);
    steps?.push({ rule: "must-keep-all", left });
  }
  // This must stay last: the solvers apply it by themselves, to what the other rules leave.
  if (rules.exactTarget) {
    left = left.filter(({ points }) => points <= room);
    steps?.push({ rule: "exact-target", left });
  }
  return left;
}
