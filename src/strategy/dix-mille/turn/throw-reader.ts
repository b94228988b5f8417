// What the game's rules make of a throw, in terms of the places of its dice. That does not depend on the dice's weights,
// so one reading serves every cup of the same size, and every throw that differs only in dice that do not score.

import { memoize } from "../../../base/cache.js";
import { allowedKeeps } from "../../../dix-mille/allowed-keeps.js";
import type { DixMilleRules } from "../../../dix-mille/rules.js";
import { alike, countOf, type Hand, handOf } from "../../../dix-mille/scoring/hand.js";
import type { Scored } from "../../../dix-mille/scoring/scorer.js";
import { numbersLeft, throwEffect } from "../../../dix-mille/variations.js";

/** The chance of each way for one throw to end the turn. */
export type Endings = Record<"bust" | "loseTurn" | "wipe" | "win" | "out", number>;

/** One way to make a keep. Equal picks are the same object. */
export interface DicePick {
  readonly id: number;
  readonly keep: Scored;
  /** The dice that are not kept: bit `i` is set for the die at place `i` in the throw. */
  readonly left: number;
}

/** All the picks that a throw allows, with the most points first. Equal menus are the same object. */
export interface Menu {
  readonly picks: readonly DicePick[];
}

/** Everything that can come of throwing some dice. */
export interface Throws {
  readonly endings: Endings;
  /** The chance of each menu. */
  readonly menus: ReadonlyMap<Menu, number>;
}

/** What a throw depends on, beside its dice. */
export interface Pending {
  /** The faces of the triples that await confirming, ascending. */
  readonly toConfirm: readonly number[];
  /** The sets that the dice may join. */
  readonly open: Hand;
}

export const NOTHING_PENDING: Pending = { toConfirm: [], open: 0 };

/** Calls `visit` for each way in which some dice can fall. */
export type EachFall = (visit: (faces: readonly number[], chance: number) => void) => void;

/** All the hands that allow the same keeps. */
interface KeepList {
  readonly keeps: readonly Scored[];
  /** For each face, whether some keep has it. */
  readonly scores: readonly boolean[];
  /** By the faces in their places, as the digits of a number. */
  readonly menus: Map<number, Menu>;
}

/** Faces go from 0 to 6, so this digit can stand for any die that does not score. */
const BLANK = 7;

/** The dice that a pick's `left` stands for, out of those that were thrown. */
export function leftBy<T>(left: number, thrown: readonly T[]): T[] {
  return thrown.filter((_, place) => left & (1 << place));
}

/** Every way to take a hand from a throw, as the places that it leaves. The first takes the earliest places. */
export function waysToTake(faces: readonly number[], hand: Hand): number[] {
  const ways: number[] = [];
  function take(from: number, due: Hand, left: number): void {
    if (!due) ways.push(left);
    for (let place = from; due && place < faces.length; place++) {
      if (countOf(due, faces[place])) take(place + 1, due - alike(faces[place], 1), left - (1 << place));
    }
  }
  take(0, hand, (1 << faces.length) - 1);
  return ways;
}

export class ThrowReader {
  readonly #rules: DixMilleRules;
  readonly #choosesDice: boolean;
  readonly #keepLists = new Map<string, KeepList>();
  /** By the open sets, and then by the hand. */
  readonly #keepListOf = memoize((open: Hand) => memoize((hand: Hand) => this.#findKeepList(hand, open)));
  readonly #picks = new Map<Scored, DicePick[]>();
  readonly #menus = new Map<string, Menu>();
  #pickCount = 0;

  /** Of several dice that show one face, a keep takes any if `choosesDice` is set, and otherwise those in the first places. */
  constructor(rules: DixMilleRules, choosesDice: boolean) {
    this.#rules = rules;
    this.#choosesDice = choosesDice;
  }

  /** Adds up the falls of some dice by what comes of them. */
  read(eachFall: EachFall, pending = NOTHING_PENDING): Throws {
    const endings: Endings = { bust: 0, loseTurn: 0, wipe: 0, win: 0, out: 0 };
    const menus = new Map<Menu, number>();
    const resultOf = memoize((hand: Hand) => this.#resultOf(hand, pending));
    let counted = 0;
    eachFall((faces, chance) => {
      const result = resultOf(handOf(faces));
      if (result === "void") return;
      counted += chance;
      if (typeof result === "string") endings[result] += chance;
      else {
        const menu = this.#menuOf(faces, result);
        menus.set(menu, (menus.get(menu) ?? 0) + chance);
      }
    });
    // A void throw is made again, so the others share its chance.
    for (const [menu, chance] of menus) menus.set(menu, chance / counted);
    for (const ending of Object.keys(endings) as (keyof Endings)[]) endings[ending] /= counted || 1;
    return { endings, menus };
  }

  #resultOf(hand: Hand, { toConfirm, open }: Pending): KeepList | keyof Endings | "void" {
    const effect = throwEffect(this.#rules, hand, toConfirm);
    if (effect) return effect === "sixAlike" ? "win" : effect;
    const list = this.#keepListOf(open)(hand);
    return list.keeps.length ? list : "bust";
  }

  #findKeepList(hand: Hand, open: Hand): KeepList {
    // The grid drops the keeps that would pass an exact target, since only it knows the points.
    const keeps = allowedKeeps({ rules: this.#rules, room: Infinity, open }, hand);
    const key = `${open} ${keeps.map((keep) => keep.hand)}`;
    const scores = Array.from({ length: BLANK }, (_, face) => keeps.some((keep) => countOf(keep.hand, face) > 0));
    const list = this.#keepLists.get(key) ?? { keeps, scores, menus: new Map() };
    this.#keepLists.set(key, list);
    return list;
  }

  #menuOf(faces: readonly number[], list: KeepList): Menu {
    let key = 1;
    for (const face of faces) key = 8 * key + (list.scores[face] ? face : BLANK);
    let menu = list.menus.get(key);
    if (!menu) {
      menu = this.#menuWith(list.keeps.flatMap((keep) => this.#picksOf(keep, faces)));
      list.menus.set(key, menu);
    }
    return menu;
  }

  #menuWith(picks: readonly DicePick[]): Menu {
    const key = picks.map(({ id }) => id).join();
    const menu = this.#menus.get(key) ?? { picks };
    this.#menus.set(key, menu);
    return menu;
  }

  #picksOf(keep: Scored, faces: readonly number[]): DicePick[] {
    const known = this.#picks.get(keep) ?? [];
    this.#picks.set(keep, known);
    const ways = this.#choosesDice
      ? waysToTake(faces, keep.hand)
      : [numbersLeft([...faces.keys()], faces, keep.hand).reduce((left, place) => left | (1 << place), 0)];
    return ways.map((left) => {
      known[left] ??= { id: this.#pickCount++, keep, left };
      return known[left];
    });
  }
}
