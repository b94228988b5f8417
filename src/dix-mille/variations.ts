// Each variation, as a small function of the rules. Play, `legalActions`, the previews and the solvers all ask here.

import { noCase } from "../base/errors.js";
import { POINTS_CEILING } from "../base/limits.js";
import type { Die } from "../dice/special.js";
import type { DixMilleRules, Instant } from "./rules.js";
import { alike, countOf, diceOf, type Hand, handOf } from "./scoring/hand.js";
import type { Scored } from "./scoring/scorer.js";

// What a throw does

/** What a throw can do in place of being scored. */
export type Effect = "void" | Instant["effect"] | "sixAlike" | "wipe";

/** Whether so many dice show this face, or any one face. A wild is no face. */
function shows(hand: Hand, count: number, face?: number): boolean {
  if (face) return countOf(hand, face) >= count;
  for (let any = 1; any <= 6; any++) if (countOf(hand, any) >= count) return true;
  return false;
}

/** Rules `throw-order`, `void-throw`, `instant`, `six-alike` and `four-twos`. */
export function throwEffect(rules: DixMilleRules, hand: Hand, toConfirm?: readonly number[]): Effect | undefined {
  if (rules.confirmTriples === "rethrow" && toConfirm?.some((face) => shows(hand, 1, face))) return "void";
  const instant = rules.instant?.find(({ count, face }) => shows(hand, count, face));
  if (instant) return instant.effect;
  if (rules.sixAlikeWins && shows(hand, 6)) return "sixAlike";
  return rules.fourTwosWipe && shows(hand, 4, 2) ? "wipe" : undefined;
}

/** Rule `last-die`: whether a throw of this many dice has a second try and a bonus. */
export function isLoneDie(rules: DixMilleRules, thrown: number): boolean {
  return thrown === 1 && rules.lastDieBonus > 0;
}

/** Rule `last-die`: the bonus for a keep from so many dice, after so many lone dice earlier in the turn. */
export function bonusFor(rules: DixMilleRules, thrown: number, loneDice: number): number {
  return isLoneDie(rules, thrown) ? rules.lastDieBonus * (loneDice + 1) : 0;
}

// What a keep leads to. What may be kept is in allowed-keeps.ts.

/** Rule `exact-target`: the most that may be added to so many points. */
export function roomAbove(rules: DixMilleRules, points: number): number {
  return rules.exactTarget ? rules.target - points : Infinity;
}

/** Rule `hot-dice`: how many dice are thrown next, after keeping some of a throw. */
export function diceAfterKeep(rules: DixMilleRules, thrown: number, kept: number): number {
  return thrown - kept || rules.dice;
}

/** Rule `confirm-triples`: the face of each triple that a keep leaves to be confirmed, ascending. */
export function triplesToConfirm(rules: DixMilleRules, keep: Scored): number[] {
  return rules.confirmTriples && keep.triples ? diceOf(keep.triples) : [];
}

/** Rule `grow-sets`: the open sets after a keep, as a hand with the dice that each has so far. */
export function openAfter(rules: DixMilleRules, open: Hand, kept: Hand): Hand {
  let after = open;
  for (let face = 1; rules.growSets && face <= 6; face++) {
    if (countOf(open, face) || countOf(kept, face) >= 3) after += alike(face, countOf(kept, face));
  }
  return after;
}

/** Rule `grow-sets`: the sets that a throw of so many dice may add to. None is open when all the dice are thrown. */
export function openSets(rules: DixMilleRules, toRoll: number, kept: Keeps = []): Hand {
  if (!rules.growSets || toRoll === rules.dice) return 0;
  return kept.reduce((open, { dice }) => openAfter(rules, open, handOf(dice)), 0);
}

/** The keeps since all the dice were last thrown, as in a turn's `kept`. */
export type Keeps = readonly { readonly dice: readonly number[] }[];

// Which dice are thrown

/** The numbers of all the dice. */
export function allNumbers(rules: DixMilleRules): number[] {
  return [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].slice(0, rules.dice);
}

export function plainDice(rules: DixMilleRules): readonly Die[] {
  return allNumbers(rules).map(() => ({}));
}

/** Rule `dice-sets`: a player's own dice, else the table's, else plain ones. */
export function diceSetOf(rules: DixMilleRules, player?: { readonly diceSet?: Die[] | undefined }): readonly Die[] {
  return player?.diceSet ?? rules.diceSet ?? plainDice(rules);
}

/** Rule `which-kept`: the numbers left on the table, when of the dice that show one face the lowest numbers are kept. */
export function numbersLeft(which: readonly number[], faces: readonly number[], kept: Hand): number[] {
  let due = kept;
  return which.filter((_, i) => {
    const taken = countOf(due, faces[i]) > 0;
    if (taken) due -= alike(faces[i], 1);
    return !taken;
  });
}

// What may be banked

/** Rules `opening` and `minimum-bank`: the least that a player may bank. */
export function leastBank(rules: DixMilleRules, opened: boolean): number {
  return Math.max(rules.minimumBank, opened ? 0 : rules.opening);
}

/** The rules that can make a player throw again, each with its key in the rules. */
export const FORCED_THROWS = { "must-roll-hot-dice": "mustRollHotDice", "confirm-triples": "confirmTriples" } as const;

export type ForcedThrow = keyof typeof FORCED_THROWS;

/** Rules `must-roll-hot-dice` and `confirm-triples`: the one that makes the player throw again after a keep, if either does. */
export function mustRollOn(
  rules: DixMilleRules,
  toRoll: number,
  toConfirm?: readonly number[],
): ForcedThrow | undefined {
  if (rules.mustRollHotDice && toRoll === rules.dice) return "must-roll-hot-dice";
  return toConfirm?.length ? "confirm-triples" : undefined;
}

/** Rule `inherit-bank`: whether another player's bank is offered to this one. */
export function inheritsBank(rules: DixMilleRules, opened: boolean): boolean {
  return !!rules.inheritBank && (opened || !rules.opening);
}

// What a bust costs

/** A streak is 0, 1 or 2 busts long, since the third brings the penalty and ends it. */
export const LONGEST_STREAK = 2;

/** Rules `three-busts` and `busts-counted`: whether a bust counts toward the penalty. */
export function bustCounts(rules: DixMilleRules, firstThrow: boolean): boolean {
  return rules.threeBustPenalty > 0 && (firstThrow || rules.bustsCounted === "any");
}

/** Rule `score-floor`: what a penalty takes from a score. */
export function penaltyOn(rules: DixMilleRules, score: number, penalty: number): number {
  return Math.max(Math.min(penalty, score - (rules.scoreFloor ?? -POINTS_CEILING)), 0);
}

// How the game ends

/** Rule `final-round`: whether a seat has another turn once the player at `reached` has reached the target. */
export function answers({ finalRound }: DixMilleRules, seat: number, reached: number): boolean {
  switch (finalRound) {
    case "none":
      return false;
    case "laterSeats":
      return seat > reached;
    case "everyone":
    case "lastLicks":
      return seat !== reached;
    default:
      return noCase(finalRound);
  }
}

/** Rule `rounds`: whether a turn in this seat begins a new round, after a turn in the seat `previous`. */
export function startsRound(seat: number, previous: number): boolean {
  return seat <= previous;
}
