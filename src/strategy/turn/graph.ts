// A turn as a graph: each cup of dice that can be thrown, and where its throws lead. It is read from the game's own rules.

import { demand, refuseField } from "../../base/errors.js";
import { gcd, sumOf } from "../../base/math.js";
import { type Die, facesOf } from "../../dice/special.js";
import { pointStep } from "../../dix-mille/playable.js";
import type { DixMilleRules } from "../../dix-mille/rules.js";
import { handOf, handsOf } from "../../dix-mille/scoring/hand.js";
import { type Scored, scorerFor } from "../../dix-mille/scoring/scorer.js";
import {
  allNumbers,
  allowedKeeps,
  diceAfterKeep,
  diceSetOf,
  mustRollOn,
  numbersLeft,
  throwEffect,
  triplesToConfirm,
} from "../../dix-mille/variations.js";
import { type Faces, Falls, type Subset } from "./falls.js";

/** Dice about to be thrown, as a view's turn or offer has them. */
export interface InHand {
  readonly toRoll: number;
  readonly which?: readonly number[] | undefined;
  readonly toConfirm?: readonly number[] | undefined;
}

/** A keep: the rows of points that it gains, and the cup that it leaves. */
export interface Move {
  readonly gain: number;
  readonly cup: number;
}

/** The throws that offer one set of keeps. */
export interface Choice {
  chance: number;
  readonly moves: readonly Move[];
}

/** Equal for two choices that offer the same moves. */
export function keyOfMoves(moves: readonly Move[]): string {
  return moves.map(({ gain, cup }) => `${gain}:${cup}`).join();
}

/** The chance of each way for one throw to end the turn. */
export type Endings = Record<"bust" | "loseTurn" | "wipe" | "win" | "out", number>;

/** The dice to throw next, with what must be confirmed. Cups that play alike are one cup. */
export interface Cup {
  readonly size: number;
  /** Whether the player may not bank instead. */
  readonly forced: boolean;
  readonly endings: Endings;
  readonly choices: readonly Choice[];
}

/** The largest number that divides every gain of points. */
export function stepOf(rules: DixMilleRules): number {
  const { keep } = scorerFor(rules);
  const anyFace = allNumbers(rules).map((): Die => ({}));
  let step = rules.lastDieBonus;
  for (let count = 1; count <= rules.dice; count++) {
    // A wild only ever scores as some face does.
    for (const hand of handsOf(anyFace.slice(0, count))) step = gcd(step, keep(hand)?.points ?? 0);
  }
  return (rules.wilds ? gcd(step, pointStep(rules)) : step) || 1;
}

/** About how many throws a graph of these dice has to judge, found without judging any. */
export function throwsToJudge(rules: DixMilleRules, set: readonly Faces[]): number {
  const falls = new Falls(set);
  // Under "rethrow", a cup is judged again for each face that may await confirming.
  return sumOf(falls.subsets, (subset) => falls.count(subset)) * (rules.confirmTriples === "rethrow" ? 6 : 1);
}

type Throws = Pick<Cup, "endings" | "choices">;

export class TurnGraph {
  readonly rules: DixMilleRules;
  /** Converts points to rows. */
  readonly rowsOf: (points: number) => number;
  /** The first cup holds all the dice, as at the start of a turn. */
  readonly cups: Cup[] = [];
  /** The most rows that one keep gains, its bonus aside. */
  readonly longest: number;
  readonly #falls: Falls;
  /** What each cup holds. */
  readonly #contents: { which: Subset; toConfirm: readonly number[] }[] = [];
  readonly #indexes = new Map<string, number>();

  constructor(rules: DixMilleRules, set: readonly Faces[], rowsOf: (points: number) => number) {
    this.rules = rules;
    this.rowsOf = rowsOf;
    this.#falls = new Falls(set);
    for (let size = rules.dice; size > 0; size--) this.#addCups(size, []);
    const judged = new Map<string, Throws>();
    // Judging a cup may add more cups, which this loop then comes to.
    for (const { which, toConfirm } of this.#contents) {
      const key = this.#keyOf(which, rules.confirmTriples === "rethrow" ? toConfirm : []);
      const throws = judged.get(key) ?? this.#judge(which, toConfirm);
      judged.set(key, throws);
      const forced = !!mustRollOn(rules, which.length, toConfirm);
      this.cups.push({ size: which.length, forced, endings: throws.endings, choices: throws.choices });
    }
    let longest = 1;
    for (const { choices } of judged.values()) {
      for (const { moves } of choices) for (const { gain } of moves) longest = Math.max(longest, gain);
    }
    this.longest = longest;
  }

  /** Equal for cups that play alike. Which faces await confirming matters only where they can make a throw void. */
  #keyOf(which: Subset, toConfirm: readonly number[]): string {
    const dice = this.#falls.keyOf(which);
    if (!toConfirm.length) return dice;
    return `${dice} to confirm ${this.rules.confirmTriples === "rethrow" ? toConfirm : "any"}`;
  }

  /** Adds every cup of so many dice, since a player may name which of them to keep. */
  #addCups(size: number, toConfirm: readonly number[]): void {
    for (const which of this.#falls.subsets) {
      if (which.length !== size) continue;
      this.#indexes.set(this.#keyOf(which, toConfirm), this.#contents.length);
      this.#contents.push({ which, toConfirm });
    }
  }

  #cupAfter(which: Subset, faces: readonly number[], keep: Scored): number {
    const left = numbersLeft(which, faces, keep.hand);
    const toConfirm = triplesToConfirm(this.rules, keep);
    const key = this.#keyOf(left.length ? left : allNumbers(this.rules), toConfirm);
    if (!this.#indexes.has(key)) this.#addCups(diceAfterKeep(this.rules, which.length, keep.dice.length), toConfirm);
    return this.#indexes.get(key) as number;
  }

  /** Asks the game's rules what each throw of these dice allows. */
  #judge(which: Subset, toConfirm: readonly number[]): Throws {
    const endings: Endings = { bust: 0, loseTurn: 0, wipe: 0, win: 0, out: 0 };
    const choices = new Map<string, Choice>();
    let counted = 0;
    this.#falls.each(which, (faces, chance) => {
      const hand = handOf(faces);
      const effect = throwEffect(this.rules, hand, toConfirm);
      if (effect === "void") return;
      counted += chance;
      const keeps = allowedKeeps(this.rules, hand);
      if (effect || !keeps.length) {
        endings[effect === "sixAlike" ? "win" : (effect ?? "bust")] += chance;
        return;
      }
      const moves = keeps.map((keep) => ({
        gain: this.rowsOf(keep.points),
        cup: this.#cupAfter(which, faces, keep),
      }));
      const key = keyOfMoves(moves);
      const choice = choices.get(key) ?? { chance: 0, moves };
      choice.chance += chance;
      choices.set(key, choice);
    });
    // A void throw is made again, so the others share its chance.
    for (const choice of choices.values()) choice.chance /= counted;
    for (const ending of Object.keys(endings) as (keyof Endings)[]) endings[ending] /= counted || 1;
    return { endings, choices: [...choices.values()] };
  }

  /** The cup that holds these dice. */
  cupOf({ toRoll, which = allNumbers(this.rules).slice(0, toRoll), toConfirm = [] }: InHand): number {
    const rising = (numbers: readonly number[]): number[] => [...numbers].sort((a, b) => a - b);
    const cup = this.#indexes.get(this.#keyOf(rising(which), rising(toConfirm)));
    demand(cup !== undefined, "view.turn", "must hold dice that a turn can come to");
    return cup;
  }

  /** The cups from which a player can throw for ever without a risk of ending the turn. */
  safeCups(): Set<number> {
    const { cups } = this;
    const safe = new Set([...cups.keys()].filter((cup) => !Object.values(cups[cup].endings).some(Boolean)));
    for (let before = Infinity; safe.size < before; ) {
      before = safe.size;
      for (const cup of safe) {
        if (!cups[cup].choices.every(({ moves }) => moves.some((move) => safe.has(move.cup)))) safe.delete(cup);
      }
    }
    return safe;
  }
}

/** The most throws that an exact solver judges. Only many different dice with `"rethrow"` come to more. */
const MOST_THROWS = 1e6;

/** The graph of the table's own dice, in whole steps of points. A gain of over `mostRows` counts as that many. */
export function exactGraph(rules: DixMilleRules, step: number, mostRows: number): TurnGraph {
  const set = diceSetOf(rules).map(facesOf);
  if (throwsToJudge(rules, set) > MOST_THROWS) {
    refuseField("UNSUPPORTED_RULES", "rules.diceSet", `has dice that fall in over ${MOST_THROWS} different ways`, {
      max: MOST_THROWS,
    });
  }
  return new TurnGraph(rules, set, (points) => Math.min(points / step, mostRows));
}
