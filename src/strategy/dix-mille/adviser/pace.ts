// How fast one player gets to the target, playing alone. A distance is the number of rows that are still to be banked.

import { memoize } from "../../../base/cache.js";
import { clamp, sumOf } from "../../../base/math.js";
import { bustCounts, penaltyOn } from "../../../dix-mille/variations.js";
import { playOut, type TurnOdds } from "../turn/play-out.js";
import { TurnGrid } from "../turn/recurrence.js";
import { winStakes } from "../turn/stakes.js";
import { Gains } from "./gains.js";
import type { SingleTurn } from "./single-turn.js";
import { Standoff } from "./standoff.js";
import {
  BYTES_PER_MOVE,
  FAR,
  FINISHING_LEADS,
  MOST_BRANCHES,
  NEAR,
  PATIENCE,
  PENALTY_RATE,
  TURNS,
  TURNS_PER_ROW,
} from "./tuning.js";

/** A player's prospects from one distance. */
export interface Outlook {
  /** The average of `PATIENCE` to the power of the turns that the finish takes. It is higher for a faster finish. */
  readonly worth: number;
  /** For each number of turns, the chance of having finished within that many. */
  readonly within: Float64Array;
  /** The same, or else of beating another player's typical finish with one more turn, as in a final round. */
  readonly orBeating: Float64Array;
}

/** The points in a row, and the pace of each seat's dice. */
export interface Track {
  readonly unit: number;
  paceOf(seat: number): Pace;
}

/** This was measured, and is mostly the outlooks. */
const FIXED_BYTES = 900_000;

type Timeline = "within" | "orBeating";

export class Pace {
  readonly turn: SingleTurn;
  /** How often a typical turn ends in a bust that counts toward a penalty. */
  readonly countedBusts: number;
  /** What the turns that are left may bring, if the game has `rounds`. */
  readonly gains: Gains | undefined;
  /** The distance from a score of 0. */
  readonly #start: number;
  /** By distance, for a player who has opened. */
  readonly #outlooks: Outlook[];
  /** By distance, for a player who has yet to open. */
  readonly #unopened = memoize((distance: number) => this.#outlookBeforeOpening(distance));
  #openingTurn: TurnOdds | undefined;
  #standoff: Standoff | undefined;

  constructor(turn: SingleTurn) {
    const { rules, unit, mostRows } = turn;
    this.turn = turn;
    this.#start = Math.ceil(rules.target / unit);
    this.gains = rules.rounds ? new Gains(turn, rules.rounds) : undefined;

    // First the turn to play at each distance, which needs the worth of all the shorter ones.
    const finished = new Float64Array(TURNS + 1).fill(1);
    this.#outlooks = [{ worth: 1, within: finished, orBeating: finished }];
    const near = Math.min(NEAR, Math.ceil(mostRows / 2));
    const odds: TurnOdds[] = [];
    // Where even the shortest grid is over the limit on work, only every so many distances get a turn of their own.
    const every = Math.max(Math.floor((mostRows * turn.layout.rowCost) / MOST_BRANCHES), 1);
    for (let distance = 1; distance <= FAR; distance++) {
      const isSolved = distance <= near && (distance - 1) % every === 0;
      odds[distance] = isSolved ? this.#fastestTurn(distance, true) : odds[distance - 1];
      this.#outlooks.push(this.#newOutlook(odds[distance], distance, true));
    }
    this.countedBusts = bustCounts(rules, false) ? odds[FAR].bust : turn.firstThrowBust;

    // Then the timelines, one turn at a time, since a penalty can lead to a longer distance.
    const timelines: Timeline[] = rules.finalRound === "none" ? ["within"] : ["within", "orBeating"];
    for (const timeline of timelines) {
      const all = this.#outlooks.map((outlook) => outlook[timeline]);
      for (let turns = 1; turns <= TURNS; turns++) {
        for (let distance = 1; distance <= FAR; distance++)
          this.#extend(all[distance], all, odds[distance], distance, turns);
      }
    }
  }

  /** About the most memory that it takes, with its turn. */
  get bytes(): number {
    const { layout, realThrows } = this.turn;
    return FIXED_BYTES + BYTES_PER_MOVE * layout.graph.moveCount + (realThrows?.bytes ?? 0);
  }

  /** The end of a game between two players with these dice, if each would answer the other's finish. */
  standoff(): Standoff | undefined {
    const { finalRound, exactTarget } = this.turn.rules;
    if (finalRound === "everyone" && !exactTarget) this.#standoff ??= new Standoff(this.turn);
    return this.#standoff;
  }

  /** The outlook from a distance of 1 to `FAR` rows. */
  from(distance: number, opened: boolean): Outlook {
    const mustOpen = !opened && this.turn.leastRows(false) !== this.turn.leastRows(true);
    return mustOpen ? this.#unopened(distance) : this.#outlooks[distance];
  }

  #outlookBeforeOpening(distance: number): Outlook {
    this.#openingTurn ??= this.#fastestTurn(Math.min(this.#start, this.turn.mostRows), false);
    const outlook = this.#newOutlook(this.#openingTurn, distance, false);
    for (const timeline of ["within", "orBeating"] as const) {
      const all = this.#outlooks.map((opened) => opened[timeline]);
      for (let turns = 1; turns <= TURNS; turns++)
        this.#extend(outlook[timeline], all, this.#openingTurn, distance, turns);
    }
    return outlook;
  }

  /** An outlook whose timelines hold only their start: the last turn before a deadline is played for all or nothing. */
  #newOutlook(odds: TurnOdds, distance: number, opened: boolean): Outlook {
    const { turn } = this;
    const [within, orBeating] = [new Float64Array(TURNS + 1), new Float64Array(TURNS + 1)];
    if (!turn.rules.exactTarget) {
      const beats = (lead: number): number => turn.reach(distance + lead * turn.averageRows, opened);
      within[1] = turn.reach(distance, opened);
      orBeating[0] = sumOf(FINISHING_LEADS, beats) / FINISHING_LEADS.length;
    }
    return { worth: this.#worthOf(odds, distance), within, orBeating };
  }

  #worthAt(distance: number): number {
    return this.#outlooks[Math.max(distance, 0)].worth;
  }

  /** Solves worth = PATIENCE × (the banks' worth + the chance of staying put × worth). */
  #worthOf({ banks, bust, loseTurn, wipe, win }: TurnOdds, distance: number): number {
    let moved = win;
    for (let row = 1; row < banks.length; row++) moved += banks[row] * this.#worthAt(distance - row);
    return (PATIENCE * moved) / (1 - PATIENCE * (bust + loseTurn + wipe));
  }

  /** The turn that gives a distance its highest worth. */
  #fastestTurn(distance: number, opened: boolean): TurnOdds {
    const { rules, layout, mostRows } = this.turn;
    const least = this.turn.leastRows(opened);
    const top = Math.min(rules.exactTarget ? distance : Math.max(distance, least), mostRows);
    const grid = new TurnGrid(layout, { top, exact: rules.exactTarget && top === distance });
    const bank = (row: number): number => this.#worthAt(distance - row);
    const play = (bust: number): TurnOdds => playOut(grid.solve(winStakes(bank, least, bust)));
    // A bust leaves the player at this very distance, whose worth is not known yet. It is a little below the next one's.
    const odds = play(this.#worthAt(distance - 1) * PATIENCE ** (distance > 1 ? TURNS_PER_ROW : 1));
    // That is a poor guess where an exact target or the opening bank is hard to make, so the result is put back in once.
    return rules.exactTarget || !opened ? play(this.#worthOf(odds, distance)) : odds;
  }

  /** Fills in entry `turns` of a distance's `own` timeline, from the entries before it in the timelines of `all` distances. */
  #extend(own: Float64Array, all: readonly Float64Array[], odds: TurnOdds, distance: number, turns: number): void {
    const { rules, unit, firstThrowBust } = this.turn;
    const left = turns - 1;
    const changeBy = (penalty: number): number => {
      const lost = Math.round(penaltyOn(rules, (this.#start - distance) * unit, penalty) / unit);
      return lost ? all[Math.min(distance + lost, FAR)][left] - own[left] : 0;
    };
    const { banks } = odds;
    let chance = odds.win + (odds.bust + odds.loseTurn) * own[left];
    chance += odds.wipe * all[clamp(this.#start, distance, FAR)][left];
    if (rules.firstThrowPenalty) chance += firstThrowBust * changeBy(rules.firstThrowPenalty);
    if (rules.threeBustPenalty) chance += PENALTY_RATE * this.countedBusts ** 3 * changeBy(rules.threeBustPenalty);
    for (let row = 1; row < banks.length; row++) {
      if (banks[row] > 0) chance += banks[row] * all[Math.max(distance - row, 0)][left];
    }
    // The entry may already hold the chance of playing for all or nothing, and more turns never lower a chance.
    own[turns] = Math.min(Math.max(chance, own[turns], own[left]), 1);
  }
}
