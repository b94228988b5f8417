// The rules that play, `legalActions` and the solvers all ask about, as functions of the rules alone.
import type { DixMilleRules } from "./rules.js";
import { countOf, type Hand } from "./scoring/hand.js";

/** Rules `six-alike` and `four-twos`: what a throw does in place of being scored. */
export function throwEffect(rules: DixMilleRules, hand: Hand): "sixAlike" | "wipe" | undefined {
  for (let face = 1; rules.sixAlikeWins && face <= 6; face++) if (countOf(hand, face) >= 6) return "sixAlike";
  return rules.fourTwosWipe && countOf(hand, 2) >= 4 ? "wipe" : undefined;
}

/** Rules `opening` and `minimum-bank`: the least that a player may bank. */
export function leastBank(rules: DixMilleRules, opened: boolean): number {
  return Math.max(rules.minimumBank, opened ? 0 : rules.opening);
}

/** Rule `hot-dice`: how many dice are thrown next, after keeping some of a throw. */
export function diceAfterKeep(rules: DixMilleRules, thrown: number, kept: number): number {
  return thrown - kept || rules.dice;
}

/** Rule `must-roll-hot-dice`, after a keep. */
export function mustRollOn(rules: DixMilleRules, toRoll: number): boolean {
  return rules.mustRollHotDice && toRoll === rules.dice;
}

/** Rule `last-die`: whether a throw of this many dice has a second try and a bonus. */
export function isLoneDie(rules: DixMilleRules, thrown: number): boolean {
  return thrown === 1 && rules.lastDieBonus > 0;
}

/** Rule `last-die`: the bonus for a lone die, after so many earlier ones in the turn. */
export function loneDieBonus(rules: DixMilleRules, earlier: number): number {
  return rules.lastDieBonus * (earlier + 1);
}

/** Rules `three-busts` and `busts-counted`: whether a bust counts toward the penalty. */
export function bustCounts(rules: DixMilleRules, firstThrow: boolean): boolean {
  return rules.threeBustPenalty > 0 && (firstThrow || rules.bustsCounted === "any");
}

/** Rule `final-round`: it goes clockwise and stops short of this seat. With `"none"` there is no such round. */
export function finalRoundStop(rules: DixMilleRules, startedBy: number): number | undefined {
  if (rules.finalRound === "none") return undefined;
  return rules.finalRound === "everyone" ? startedBy : 0;
}
