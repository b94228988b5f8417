// A turn as a graph: each cup of dice that can be thrown, and where its throws lead. It is read from the game's own rules.

import { memoize } from "../../../base/cache.js";
import { demand } from "../../../base/errors.js";
import { gcd, sumOf } from "../../../base/math.js";
import { atFirstThrow, scorerAt } from "../../../dix-mille/allowed-keeps.js";
import { pointStep } from "../../../dix-mille/playable.js";
import type { DixMilleRules } from "../../../dix-mille/rules.js";
import { handsOf } from "../../../dix-mille/scoring/hand.js";
import {
  allNumbers,
  type Keeps,
  mustRollOn,
  openAfter,
  openSets,
  plainDice,
  triplesToConfirm,
} from "../../../dix-mille/variations.js";
import { nowAndThen } from "../../progress.js";
import { type Faces, Falls, type Subset } from "./falls.js";
import {
  type DicePick,
  type EachFall,
  type Endings,
  leftBy,
  NOTHING_PENDING,
  type Pending,
  ThrowReader,
} from "./throw-reader.js";

/** Dice about to be thrown, as a view's turn or offer has them. */
export interface InHand {
  readonly toRoll: number;
  readonly which?: readonly number[] | undefined;
  readonly toConfirm?: readonly number[] | undefined;
  readonly kept?: Keeps | undefined;
}

export function pendingIn(rules: DixMilleRules, { toRoll, toConfirm = [], kept }: InHand): Pending {
  return { toConfirm: [...toConfirm].sort((a, b) => a - b), open: openSets(rules, toRoll, kept) };
}

/** A keep: the rows of points that it gains, and the cup that it leaves. */
export interface Move {
  readonly gain: number;
  readonly cup: number;
}

/** The throws that offer one set of keeps. */
export interface Choice {
  readonly chance: number;
  readonly moves: readonly Move[];
}

function keyOfMove({ gain, cup }: Move): string {
  return `${gain}:${cup}`;
}

export function countMoves(choices: readonly Choice[]): number {
  return sumOf(choices, ({ moves }) => moves.length);
}

/** Joins the choices that offer the same moves. */
export function mergeChoices(choices: readonly Choice[]): Choice[] {
  const merged = new Map<string, Choice>();
  for (const { chance, moves } of choices) {
    const key = moves.map(keyOfMove).join();
    merged.set(key, { chance: chance + (merged.get(key)?.chance ?? 0), moves });
  }
  return [...merged.values()];
}

/** The dice to throw next, with what is pending. Cups that play alike are one cup. */
export interface Cup {
  readonly size: number;
  /** Whether the player may not bank instead. */
  readonly forced: boolean;
  /** The cup that the next player would be offered. It is another only if a set is open, since an offer carries none. */
  readonly offered: number;
  readonly endings: Endings;
  readonly choices: readonly Choice[];
}

/** The largest number that divides every gain of points. */
export function stepOf(rules: DixMilleRules): number {
  const { keep } = scorerAt(atFirstThrow(rules));
  const anyFace = plainDice(rules);
  let step = rules.lastDieBonus;
  for (let count = 1; count <= rules.dice; count++) {
    // A wild only ever scores as some face does.
    for (const hand of handsOf(anyFace.slice(0, count))) step = gcd(step, keep(hand)?.points ?? 0);
  }
  return (rules.wilds ? gcd(step, pointStep(rules)) : step) || 1;
}

/** In how many ways sets can be open once so many dice are kept, counting the way in which none is. */
function waysToBeOpen(kept: number, faces = 6): number {
  if (!faces) return 1;
  let ways = waysToBeOpen(kept, faces - 1);
  for (let count = 3; count <= kept; count++) ways += waysToBeOpen(kept - count, faces - 1);
  return ways;
}

/** About how many throws a graph of these dice has to judge, found without judging any. */
export function throwsToJudge(rules: DixMilleRules, set: readonly Faces[]): number {
  const falls = new Falls(set);
  const subsets = set.flatMap((_, i) => [...falls.subsetsOf(i + 1)]);
  // A cup is judged again for each way that sets can be open, and under "rethrow" for each face that may await confirming.
  const throwsOf = (subset: Subset): number =>
    falls.count(subset) * (rules.growSets ? waysToBeOpen(rules.dice - subset.length) : 1);
  return sumOf(subsets, throwsOf) * (rules.confirmTriples === "rethrow" ? 6 : 1);
}

/** A systematic sample: the falls are laid end to end by their chances, and `size` evenly spaced points pick from them. */
function sampleOf(eachFall: EachFall, size: number): EachFall {
  return (visit) => {
    let reached = 0.5;
    eachFall((faces, chance) => {
      const picked = Math.floor(reached + chance * size) - Math.floor(reached);
      reached += chance * size;
      if (picked) visit(faces, picked / size);
    });
  };
}

/** Judging a throw takes about as long as visiting so many branches of a choice tree. */
const BRANCHES_PER_THROW = 2000;

type Judged = Pick<Cup, "endings" | "choices">;

/** How a graph is built. */
export interface GraphOptions {
  /** Of several dice that show one face, keep the lowest numbers instead of the best dice. Some saved solutions do. */
  readonly keepsLowest?: boolean | undefined;
  /**
   * Whether the graph may be asked about a turn that was played with other dice or other scoring. Dice with something
   * pending that the graph never comes to then count as the same dice with nothing pending.
   */
  readonly isRough?: boolean | undefined;
  /** For a rough graph: a cup that falls in more ways than this is judged by a sample of so many throws. */
  readonly sampleSize?: number | undefined;
  /** Called from time to time while the graph is built, if that takes long. It may stop the work by throwing. */
  readonly whileBuilding?: (() => void) | undefined;
}

export class TurnGraph {
  readonly rules: DixMilleRules;
  /** Converts points to rows. */
  readonly rowsOf: (points: number) => number;
  /** The first cup holds all the dice, as at the start of a turn. */
  readonly cups: Cup[] = [];
  /** The most rows that one keep gains, its bonus aside. */
  readonly longest: number;
  /** How many moves all the choices have. The graph's memory is proportional to it. */
  readonly moveCount: number;
  /** Whether it can matter which of several dice that show one face is kept. */
  readonly choosesDice: boolean;
  readonly #falls: Falls;
  /** What each cup holds. */
  readonly #contents: { which: Subset; pending: Pending }[] = [];
  readonly #indexes = new Map<string, number>();
  readonly #options: GraphOptions;
  readonly #isBuilt: boolean = false;

  constructor(
    rules: DixMilleRules,
    set: readonly Faces[],
    rowsOf: (points: number) => number,
    options: GraphOptions = {},
  ) {
    this.rules = rules;
    this.rowsOf = rowsOf;
    this.#options = options;
    this.#falls = new Falls(set, options.keepsLowest);
    this.choosesDice = !options.keepsLowest && !this.#falls.allAlike;
    // What the reader remembers is many times the size of the graph, so the graph does not keep it.
    const reader = new ThrowReader(rules, this.choosesDice);
    for (let size = rules.dice; size > 0; size--) this.#addCups(size, NOTHING_PENDING);
    const afterThrow = nowAndThen(BRANCHES_PER_THROW, () => options.whileBuilding?.());
    const fallsOf =
      (which: Subset): EachFall =>
      (visit) =>
        this.#falls.each(which, (faces, chance) => {
          visit(faces, chance);
          afterThrow();
        });
    const judged = new Map<string, Judged>();
    // Judging a cup may add more cups, which this loop then comes to.
    for (const { which, pending } of this.#contents) {
      const key = this.#keyOf(which, rules.confirmTriples === "rethrow" ? pending : { ...pending, toConfirm: [] });
      const throws = judged.get(key) ?? this.judge(which, pending, fallsOf(which), reader);
      judged.set(key, throws);
      const forced = !!mustRollOn(rules, which.length, pending.toConfirm);
      const offered = pending.open ? this.#find(which, NOTHING_PENDING) : this.cups.length;
      this.cups.push({ size: which.length, forced, offered, endings: throws.endings, choices: throws.choices });
    }
    let longest = 1;
    for (const { choices } of judged.values()) {
      for (const { moves } of choices) for (const { gain } of moves) longest = Math.max(longest, gain);
    }
    this.longest = longest;
    this.moveCount = sumOf([...judged.values()], ({ choices }) => countMoves(choices));
    this.#isBuilt = true;
  }

  /** Equal for cups that play alike. Which faces await confirming matters only where they can make a throw void. */
  #keyOf(which: Subset, { toConfirm, open }: Pending): string {
    const dice = `${this.#falls.keyOf(which)} beside ${open}`;
    if (!toConfirm.length) return dice;
    return `${dice} to confirm ${this.rules.confirmTriples === "rethrow" ? toConfirm : "any"}`;
  }

  /** Adds every cup of so many dice, since a player may name which of them to keep. */
  #addCups(size: number, pending: Pending): void {
    for (const which of this.#falls.subsetsOf(size)) {
      this.#indexes.set(this.#keyOf(which, pending), this.#contents.length);
      this.#contents.push({ which, pending });
    }
  }

  #moveBy(pick: DicePick, which: Subset, { open }: Pending): Move {
    const { rules } = this;
    const { keep } = pick;
    const pending = { toConfirm: triplesToConfirm(rules, keep), open: pick.left && openAfter(rules, open, keep.hand) };
    const left = pick.left ? leftBy(pick.left, which) : allNumbers(rules);
    if (!this.#isBuilt && !this.#indexes.has(this.#keyOf(left, pending))) this.#addCups(left.length, pending);
    return { gain: this.rowsOf(keep.points), cup: this.#find(left, pending) };
  }

  /** Where the throws of these dice lead, if they fall as `eachFall` says. */
  judge(
    which: Subset,
    pending: Pending,
    eachFall: EachFall,
    reader = new ThrowReader(this.rules, this.choosesDice),
  ): Judged {
    const { sampleSize = Infinity } = this.#options;
    const falls = this.#falls.count(which) > sampleSize ? sampleOf(eachFall, sampleSize) : eachFall;
    const { endings, menus } = reader.read(falls, pending);
    // Picks that differ only in which of two like dice they take are the same move.
    const known = new Map<string, Move>();
    let hasTwins = false;
    const moveBy = memoize((pick: DicePick) => {
      const move = this.#moveBy(pick, which, pending);
      const key = keyOfMove(move);
      if (known.has(key)) hasTwins = true;
      else known.set(key, move);
      return known.get(key) as Move;
    });
    const choices = [...menus].map(([{ picks }, chance]) => ({ chance, moves: [...new Set(picks.map(moveBy))] }));
    return { endings, choices: hasTwins ? mergeChoices(choices) : choices };
  }

  /** The cup that holds these dice. */
  cupOf(dice: InHand): number {
    // Cups with nothing pending were added first, from the largest down.
    if (this.#falls.allAlike && !dice.toConfirm && !this.rules.growSets && dice.toRoll > 0)
      return this.rules.dice - dice.toRoll;
    const { which = allNumbers(this.rules).slice(0, dice.toRoll) } = dice;
    return this.#find(which, pendingIn(this.rules, dice));
  }

  #find(which: Subset, pending: Pending): number {
    let cup = this.#indexes.get(this.#keyOf(which, pending));
    if (this.#options.isRough) cup ??= this.#indexes.get(this.#keyOf(which, NOTHING_PENDING));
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
