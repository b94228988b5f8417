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

/** What dice are worth in a position, whether or not they may be kept. */
export function scorerAt({ rules, open, prices }: KeepPosition): Scorer {
  const usual = scorersFor(rules)(open);
  if (!prices) return usual;
  const byHand = new Map(prices.map(({ dice, points }) => [handOf(dice), points]));
  return scorerBy((hand) => {
    const points = byHand.get(hand);
    // The dice keep their usual triples, if they usually score.
    return points ? { hand, dice: diceOf(hand), patterns: [], triples: 0, ...usual.keep(hand), points } : null;
  });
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
