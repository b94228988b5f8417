// A turn as a graph: each cup of dice that can be thrown, and where its throws lead. It is read from the game's own rules.

import { demand, refuseField } from "../../base/errors.js";
import { sameJson } from "../../base/json.js";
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

/** Each face that a die can show, with its weight. */
export type Faces = readonly (readonly [face: number, weight: number])[];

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
  return moves.map(({ gain, cup }) => gain * 4096 + cup).join();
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

/** Visits each distinct way for dice to fall. Neighbours that are alike fall in ascending order, and count for every order. */
function eachFall(dice: readonly Faces[], visit: (faces: readonly number[], chance: number) => void): void {
  const faces: number[] = [];
  function fall(i: number, chance: number, run: number, from: number, repeats: number): void {
    if (i === dice.length) {
      visit(faces, chance);
      return;
    }
    const follows = dice[i] === dice[i - 1];
    const total = sumOf(dice[i], ([, weight]) => weight);
    for (let side = follows ? from : 0; side < dice[i].length; side++) {
      const [length, same] = follows ? [run + 1, side === from ? repeats + 1 : 1] : [1, 1];
      faces[i] = dice[i][side][0];
      fall(i + 1, (chance * dice[i][side][1] * length) / (total * same), length, side, same);
    }
  }
  fall(0, 1, 0, 0, 0);
}

/** The dice, with those that are alike as one object. */
function shared(set: readonly Faces[]): Faces[] {
  return set.map((die) => set.find((other) => sameJson(other, die)) as Faces);
}

/** For each set of numbers as a mask, the first mask whose dice are the same in the same order. */
function alikeMasks(dice: readonly Faces[]): number[] {
  const kinds = Array.from(
    { length: 2 ** dice.length },
    (_, mask) => `${numbersIn(mask).map((i) => dice.indexOf(dice[i]))}`,
  );
  return kinds.map((kind) => kinds.indexOf(kind));
}

function numbersIn(mask: number): number[] {
  return [0, 1, 2, 3, 4, 5, 6].filter((number) => mask & (1 << number));
}

function maskOf(numbers: readonly number[]): number {
  return numbers.reduce((mask, number) => mask | (1 << number), 0);
}

/** About how many throws a graph of these dice has to judge, found without judging any. */
export function throwsToJudge(rules: DixMilleRules, set: readonly Faces[]): number {
  const dice = shared(set);
  const falls = (mask: number): number => {
    let [count, run] = [1, 0];
    const cup = numbersIn(mask).map((number) => dice[number]);
    for (const [i, die] of cup.entries()) {
      run = die === cup[i - 1] ? run + 1 : 1;
      count *= (die.length + run - 1) / run;
    }
    return count;
  };
  return sumOf([...new Set(alikeMasks(dice))], falls) * (rules.confirmTriples === "rethrow" ? 6 : 1);
}

export class TurnGraph {
  readonly rules: DixMilleRules;
  /** How many rows so many points are. */
  readonly rowsOf: (points: number) => number;
  /** The first is all the dice, at a turn's start. */
  readonly cups: Cup[] = [];
  /** The most rows that one keep gains, its bonus aside. */
  readonly longest: number;
  readonly #dice: Faces[];
  readonly #alike: number[];
  readonly #found: { mask: number; toConfirm: readonly number[] }[] = [];
  readonly #indexes = new Map<number, number>();

  constructor(rules: DixMilleRules, set: readonly Faces[], rowsOf: (points: number) => number) {
    this.rules = rules;
    this.rowsOf = rowsOf;
    this.#dice = shared(set);
    this.#alike = alikeMasks(this.#dice);
    for (let size = rules.dice; size > 0; size--) this.#addCups(size, []);
    const judged = new Map<number, Pick<Cup, "endings" | "choices">>();
    // Judging a cup may find more of them, which this loop then comes to.
    for (const { mask, toConfirm } of this.#found) {
      const key = this.#keyOf(mask, rules.confirmTriples === "rethrow" ? toConfirm : []);
      const throws = judged.get(key) ?? this.#judge(numbersIn(mask), toConfirm);
      judged.set(key, throws);
      const size = numbersIn(mask).length;
      this.cups.push({
        size,
        forced: !!mustRollOn(rules, size, toConfirm),
        endings: throws.endings,
        choices: throws.choices,
      });
    }
    let longest = 1;
    for (const { choices } of judged.values()) {
      for (const { moves } of choices) for (const { gain } of moves) longest = Math.max(longest, gain);
    }
    this.longest = longest;
  }

  /** Which faces await confirming matters only where they make a throw void. */
  #keyOf(mask: number, toConfirm: readonly number[]): number {
    return (
      this.#alike[mask] +
      128 * (this.rules.confirmTriples === "rethrow" ? maskOf(toConfirm) : Math.sign(toConfirm.length))
    );
  }

  /** Adds every cup of so many dice, since a player may name which of them to keep. */
  #addCups(size: number, toConfirm: readonly number[]): void {
    for (const mask of new Set(this.#alike)) {
      if (numbersIn(mask).length === size)
        this.#indexes.set(this.#keyOf(mask, toConfirm), this.#found.push({ mask, toConfirm }) - 1);
    }
  }

  #cupAfter(which: readonly number[], faces: readonly number[], keep: Scored): number {
    const left = numbersLeft(which, faces, keep.hand);
    const toConfirm = triplesToConfirm(this.rules, keep);
    const key = this.#keyOf(maskOf(left.length ? left : allNumbers(this.rules)), toConfirm);
    if (!this.#indexes.has(key)) this.#addCups(diceAfterKeep(this.rules, which.length, keep.dice.length), toConfirm);
    return this.#indexes.get(key) as number;
  }

  #judge(which: readonly number[], toConfirm: readonly number[]): Pick<Cup, "endings" | "choices"> {
    const endings: Endings = { bust: 0, loseTurn: 0, wipe: 0, win: 0, out: 0 };
    const choices = new Map<string, Choice>();
    let counted = 0;
    eachFall(
      which.map((number) => this.#dice[number]),
      (faces, chance) => {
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
      },
    );
    // A void throw is made again, so the others share its chance.
    for (const choice of choices.values()) choice.chance /= counted;
    for (const ending of Object.keys(endings) as (keyof Endings)[]) endings[ending] /= counted || 1;
    return { endings, choices: [...choices.values()] };
  }

  /** The cup that holds these dice. */
  cupOf({ toRoll, which = allNumbers(this.rules).slice(0, toRoll), toConfirm = [] }: InHand): number {
    const cup = this.#indexes.get(this.#keyOf(maskOf(which), toConfirm));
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
