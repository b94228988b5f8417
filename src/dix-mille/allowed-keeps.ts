// What may be kept from a throw. The game, its errors, `restore`, the texts and the strategy all ask here, and nothing else
// uses the scorer directly.

import type { DixMilleRules } from "./rules.js";
import type { Hand } from "./scoring/hand.js";
import { type Scored, type Scorer, scorerFor } from "./scoring/scorer.js";

/**
 * All of a position that a keep depends on. A rule that looks at more of the turn adds a required field here. Then the
 * game, `restore`, the odds and the solvers do not compile until each says what that field is for them.
 */
export interface KeepPosition {
  readonly rules: DixMilleRules;
  /** The most that a keep may score, its bonus aside. */
  readonly room: number;
}

/** A turn's first throw, far from the target. It is for code that has rules but no game, such as `scoreKeep`. */
export function atFirstThrow(rules: DixMilleRules): KeepPosition {
  return { rules, room: Infinity };
}

/** What dice are worth in a position, whether or not they may be kept. */
export function scorerAt({ rules }: KeepPosition): Scorer {
  return scorerFor(rules);
}

/** A rule that forbids some keeps that score. `narrow` returns those that it allows, in their order. */
interface KeepRule {
  readonly name: string;
  narrow(keeps: readonly Scored[], position: KeepPosition, thrown: Hand): readonly Scored[];
}

/** Rules `must-keep-all` and `exact-target`, in the order in which they apply. Each name needs its error in keep.ts. */
const KEEP_RULES = [
  {
    name: "must-keep-all",
    narrow: (keeps, position, thrown) =>
      position.rules.mustKeepAll ? keeps.filter((keep) => scorerAt(position).fullKeeps(thrown).includes(keep)) : keeps,
  },
  {
    name: "exact-target",
    narrow: (keeps, { room }) => (keeps[0]?.points > room ? keeps.filter(({ points }) => points <= room) : keeps),
  },
] as const satisfies readonly KeepRule[];

/** The keeps that may be made from a throw, best first. */
export function allowedKeeps(position: KeepPosition, thrown: Hand): readonly Scored[] {
  let keeps = scorerAt(position).keeps(thrown);
  for (const { narrow } of KEEP_RULES) keeps = narrow(keeps, position, thrown);
  return keeps;
}

/** The first rule that forbids a keep, and the keeps that were left once it had applied. */
export interface Objection {
  readonly rule: (typeof KEEP_RULES)[number]["name"];
  readonly left: readonly Scored[];
}

/** Why a part of a throw that scores is not among the allowed keeps. */
export function objectionTo(position: KeepPosition, thrown: Hand, pick: Hand): Objection | undefined {
  let left = scorerAt(position).keeps(thrown);
  for (const { name, narrow } of KEEP_RULES) {
    left = narrow(left, position, thrown);
    if (!left.some(({ hand }) => hand === pick)) return { rule: name, left };
  }
  return undefined;
}
