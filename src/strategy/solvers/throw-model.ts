// What each throw offers, read once from the game's own scorer.

import type { DixMilleRules } from "../../dix-mille/rules.js";
import { handsOfSize } from "../../dix-mille/scoring/hand.js";
import { scorerFor } from "../../dix-mille/scoring/scorer.js";
import { diceAfterKeep, throwEffect } from "../../dix-mille/variations.js";
import { gcd } from "../odds/ratio.js";
import { throwsOf } from "../odds/throws.js";
import { type Choice, ChoiceTree, ROW } from "./choice-tree.js";

/** The throws of some number of dice. */
export interface Throws {
  /** The chance of nothing to score. */
  readonly bust: number;
  /** Whether every throw offers a keep. */
  readonly safe: boolean;
  readonly choices: readonly Choice[];
  readonly tree: ChoiceTree;
}

export interface ThrowModel {
  /** By the number of dice. */
  readonly throws: readonly Throws[];
  /** The most rows that one keep gains. */
  readonly longest: number;
}

/** The largest number that divides every gain of points. */
export function stepOf(rules: DixMilleRules): number {
  const { keep } = scorerFor(rules);
  let step = BigInt(rules.lastDieBonus);
  for (let count = 1; count <= rules.dice; count++) {
    for (const hand of handsOfSize(count)) step = gcd(step, BigInt(keep(hand)?.points ?? 0));
  }
  return Number(step);
}

function throwsFor(rules: DixMilleRules, count: number, rowsOf: (points: number) => number, prune: boolean): Throws {
  const groups = new Map<string, { moves: number[]; orders: number }>();
  let busts = 0;
  let wipes = 0;
  for (const [hand, orders] of throwsOf(count)) {
    const keeps = scorerFor(rules).keeps(hand);
    if (throwEffect(rules, hand) === "wipe") wipes += orders;
    else if (!keeps.length) busts += orders;
    else {
      const useful = keeps.filter(
        (keep) => !prune || keep === keeps.find(({ dice }) => dice.length === keep.dice.length),
      );
      const all = useful.map(({ dice, points }) => rowsOf(points) * ROW + diceAfterKeep(rules, count, dice.length));
      const moves = [...new Set(all)].sort((a, b) => a - b);
      groups.set(`${moves}`, { moves, orders: orders + (groups.get(`${moves}`)?.orders ?? 0) });
    }
  }
  const choices = [...groups.values()].map(({ moves, orders }) => ({ moves, chance: orders / 6 ** count }));
  return { bust: busts / 6 ** count, safe: !busts && !wipes, choices, tree: new ChoiceTree(choices) };
}

/**
 * A gain past `mostRows` counts as that many. `prune` drops each keep that another of as many dice beats, which is
 * sound wherever more points never hurt.
 */
export function throwModel(rules: DixMilleRules, step: number, mostRows: number, prune: boolean): ThrowModel {
  const rowsOf = (points: number): number => Math.min(points / step, mostRows);
  const throws = Array.from({ length: rules.dice + 1 }, (_, count) => throwsFor(rules, count, rowsOf, prune));
  const moves = throws.flatMap(({ choices }) => choices.flatMap((choice) => choice.moves));
  return { throws, longest: Math.floor(Math.max(...moves) / ROW) };
}

/** The numbers of dice from which a player can throw for ever without a risk of losing the turn. */
export function safeCounts({ throws }: ThrowModel): Set<number> {
  const safe = new Set([...throws.keys()].filter((count) => throws[count].safe));
  const staysSafe = ({ choices }: Throws): boolean =>
    choices.every(({ moves }) => moves.some((move) => safe.has(move % ROW)));
  // A keep leads to fewer dice or to all of them, so one pass for each count settles the set.
  for (const _ of throws) for (const count of safe) if (!staysSafe(throws[count])) safe.delete(count);
  return safe;
}
