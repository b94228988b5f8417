// How fast one player gets to the target, alone: for each distance, the chance of finishing within so many turns.

import { sumOf } from "../../base/math.js";
import type { Die } from "../../dice/special.js";
import type { DixMilleRules } from "../../dix-mille/rules.js";
import { bustCounts, leastBank, penaltyOn } from "../../dix-mille/variations.js";
import type { TurnLayout } from "../turn/layout.js";
import { mustReach, Sweep, toWin } from "../turn/sweep.js";
import { FAR, MOST_BRANCHES, playOut, roughLayout, type TurnOdds } from "./grid.js";
import { Standoff } from "./standoff.js";

/** Turns are solved for each distance up to `NEAR` rows. Further off, the turn at `NEAR` serves, up to `FAR`. */
const NEAR = 100;
/** How many turns ahead are counted. */
export const TURNS = 96;
/** What a finish is worth for each turn that it is put off. */
const PATIENCE = 0.98;
/** By how much a finish typically passes the target, in average turns. */
const MARGINS = [0.2, 0.5, 1.1];

/** How a race goes from one distance. */
export interface Outlook {
  /** What the finish is worth, being less for each turn that it takes. */
  readonly worth: number;
  /** By the number of turns: the chance of having finished; and of that, or of then beating a finish in a final round. */
  readonly within: Float64Array;
  readonly orBeating: Float64Array;
}

export class Pace {
  readonly layout: TurnLayout;
  /** The most rows that one sweep may have. */
  readonly mostRows: number;
  readonly #rules: DixMilleRules;
  readonly #unit: number;
  readonly #near: number;
  /** By distance, for a player who has opened. */
  readonly #worth: number[] = [1];
  readonly #within: Float64Array[] = [new Float64Array(TURNS + 1).fill(1)];
  readonly #orBeating = [this.#within[0]];
  /** The turn of a player who has yet to open, and what follows from it at each distance that has been asked for. */
  #opening: TurnOdds | undefined;
  readonly #unopened = new Map<number, Outlook>();
  /** How often a typical turn is a counted bust. */
  readonly countedBusts: number;
  /** The chance of banking at least so many rows in a turn that is played for just that. */
  readonly #reach: number[] = [];
  readonly #average: Sweep;
  /** The end of a game between two who throw these dice, where each answers the other. */
  readonly standoff: Standoff | undefined;

  constructor(rules: DixMilleRules, dice: readonly Die[], unit: number) {
    this.#rules = rules;
    this.#unit = unit;
    this.layout = roughLayout(rules, dice, unit);
    this.mostRows = Math.round(Math.min(Math.max(MOST_BRANCHES / this.layout.cost, 60), FAR));
    this.#near = Math.min(NEAR, Math.ceil(this.mostRows / 2));
    const chase = mustReach(this.layout, this.mostRows);
    for (let row = this.mostRows; row >= 0; row--) this.#reach.push(chase.roll(row, 0, 0));
    this.#average = new Sweep(this.layout, this.mostRows).solve({
      ...toWin((row) => row, this.#leastRows(true), 0),
      win: 0,
    });

    const beats = (rows: number): number => this.reach(Math.max(rows + 1, this.#leastRows(true)) * unit);
    const answered = rules.finalRound === "everyone" && !rules.exactTarget;
    this.standoff = answered ? new Standoff(this.layout, this.#leastRows(true), this.mostRows, beats) : undefined;

    const turns: TurnOdds[] = [];
    for (let distance = 1; distance <= FAR; distance++) {
      turns[distance] = distance <= this.#near ? this.#solveTurn(distance, true) : turns[distance - 1];
      this.#worth[distance] = this.#worthOf(turns[distance], distance);
      [this.#within[distance], this.#orBeating[distance]] = this.#firstTurns(distance, true);
    }
    this.countedBusts = bustCounts(rules, false) ? turns[FAR].bust : this.layout.nodes[0].miss;
    for (const table of rules.finalRound === "none" ? [this.#within] : [this.#within, this.#orBeating]) {
      for (let turn = 1; turn <= TURNS; turn++) {
        for (let distance = 1; distance <= FAR; distance++)
          this.#extend(table[distance], table, turns[distance], distance, turn);
      }
    }
  }

  /** The start of an outlook's two lists. The last turn before a deadline is played for all or nothing. */
  #firstTurns(distance: number, opened: boolean): [within: Float64Array, orBeating: Float64Array] {
    const [within, orBeating] = [new Float64Array(TURNS + 1), new Float64Array(TURNS + 1)];
    const reach = (rows: number): number => this.reach(Math.max(rows, this.#leastRows(opened)) * this.#unit);
    if (!this.#rules.exactTarget) {
      within[1] = reach(distance);
      orBeating[0] = sumOf(MARGINS, (turns) => reach(distance + turns * this.#average.roll(0, 0, 0))) / MARGINS.length;
    }
    return [within, orBeating];
  }

  #leastRows(opened: boolean): number {
    return Math.max(Math.ceil(leastBank(this.#rules, opened) / this.#unit), 1);
  }

  /** The turn that brings the finish soonest from a distance, given all those that are shorter. */
  #solveTurn(distance: number, opened: boolean): TurnOdds {
    const exact = !!this.#rules.exactTarget;
    const least = this.#leastRows(opened);
    const top = Math.min(exact ? distance : Math.max(distance, least), this.mostRows);
    const bank = (row: number): number => this.#worth[Math.max(distance - row, 0)];
    let odds: TurnOdds | undefined;
    for (let round = exact || !opened ? 0 : 1; round < 2; round++) {
      const bust = odds
        ? this.#worthOf(odds, distance)
        : this.#worth[distance - 1] * PATIENCE ** (distance > 1 ? 0.1 : 1);
      const stakes = toWin(bank, least, bust);
      odds = playOut(
        new Sweep(this.layout, top, exact && top === distance).solve(stakes),
        stakes,
        exact && top === distance,
      );
    }
    return odds as TurnOdds;
  }

  #worthOf({ banks, bust, loseTurn, wipe, win }: TurnOdds, distance: number): number {
    let moved = win;
    for (let row = 1; row < banks.length; row++) moved += banks[row] * this.#worth[Math.max(distance - row, 0)];
    return (PATIENCE * moved) / (1 - PATIENCE * (bust + loseTurn + wipe));
  }

  /** Fills in one more turn of a distance's `own` list, from the lists of all distances. */
  #extend(own: Float64Array, within: readonly Float64Array[], odds: TurnOdds, distance: number, turns: number): void {
    const rules = this.#rules;
    const { banks } = odds;
    const start = Math.ceil(rules.target / this.#unit);
    const setBack = (penalty: number): number => {
      const lost = Math.round(penaltyOn(rules, (start - distance) * this.#unit, penalty) / this.#unit);
      return lost ? within[Math.min(distance + lost, FAR)][turns - 1] - own[turns - 1] : 0;
    };
    let chance = odds.win + (odds.bust + odds.loseTurn) * own[turns - 1];
    chance += odds.wipe * within[Math.min(Math.max(start, distance), FAR)][turns - 1];
    if (rules.firstThrowPenalty) chance += this.layout.nodes[0].miss * setBack(rules.firstThrowPenalty);
    if (rules.threeBustPenalty) chance += (this.countedBusts ** 3 / 2) * setBack(rules.threeBustPenalty);
    for (let row = 1; row < banks.length; row++) {
      if (banks[row] > 0) chance += banks[row] * within[Math.max(distance - row, 0)][turns - 1];
    }
    own[turns] = Math.min(Math.max(chance, own[turns], own[turns - 1]), 1);
  }

  /** From a distance of 1 to `FAR` rows. */
  from(distance: number, opened: boolean): Outlook {
    if (opened || this.#leastRows(false) === this.#leastRows(true)) {
      return { worth: this.#worth[distance], within: this.#within[distance], orBeating: this.#orBeating[distance] };
    }
    let known = this.#unopened.get(distance);
    if (!known) {
      this.#opening ??= this.#solveTurn(Math.min(Math.ceil(this.#rules.target / this.#unit), this.mostRows), false);
      const [within, orBeating] = this.#firstTurns(distance, false);
      for (let turn = 1; turn <= TURNS; turn++) {
        this.#extend(within, this.#within, this.#opening, distance, turn);
        this.#extend(orBeating, this.#orBeating, this.#opening, distance, turn);
      }
      known = { worth: this.#worthOf(this.#opening, distance), within, orBeating };
      this.#unopened.set(distance, known);
    }
    return known;
  }

  /** The chance of banking at least so many points in one turn. Past the grid there is only a win at once. */
  reach(points: number): number {
    const rows = Math.max(Math.ceil(points / this.#unit), 1);
    return this.#reach[rows] ?? this.winsAtOnce;
  }

  /** About the chance that a turn played for nothing else wins at once. */
  get winsAtOnce(): number {
    return Math.min(1.3 * this.layout.graph.cups[0].endings.win, 1);
  }

  /** By how many points a turn that starts from an offer is better than a fresh one, on average. */
  gainFrom(points: number, node: number): number {
    const rows = points / this.#unit;
    const row = Math.min(Math.round(rows), this.mostRows >> 1);
    const inherited = this.#average.roll(row, node, 0) + (rows - row) * (1 - this.#average.bustChance(node));
    return Math.max(inherited - this.#average.roll(0, 0, 0), 0) * this.#unit;
  }
}
