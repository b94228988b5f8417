// The adviser's values for the turn in hand. The turn is solved by the same recurrence as in the exact solvers, but its
// stakes are estimates: each way that it can end is worth the chance that the race gives it.

import { BoundedCache, memoize } from "../../../base/cache.js";
import { clamp } from "../../../base/math.js";
import type { DixMilleState } from "../../../dix-mille/types.js";
import { bustCounts, inheritsBank, leastBank, penaltyOn, roomAbove } from "../../../dix-mille/variations.js";
import type { NextThrow, Spot, Valuer } from "../advice.js";
import { type Extent, type SolvedTurn, TurnGrid } from "../turn/recurrence.js";
import type { Pace, Track } from "./pace.js";
import { ALMOST, Race } from "./race.js";
import { LEFT_OUT, ROWS_PAST_LEADER, STREAK_CARE, TURNS_PER_GRID } from "./tuning.js";

/** Nearly every turn needs one grid. It needs more only if its points, or those of an offer, run far up the first. */
const CACHED_GRIDS = 8;
const BYTES_PER_PLAYER = 200;

export class RaceValuer implements Valuer {
  readonly choosesDice: boolean;
  readonly #state: DixMilleState;
  readonly #race: Race;
  readonly #pace: Pace;
  readonly #rowsPerGrid: number;
  readonly #score: number;
  readonly #opened: boolean;
  /** Whether the next player would be offered a bank, and a bust. */
  readonly #offersBank: boolean;
  readonly #offersBust: boolean;
  /** By the points that their first row stands for. */
  readonly #turns = new BoundedCache<number, SolvedTurn>(CACHED_GRIDS);
  /** By the points that are banked, with no offer. */
  readonly #plainBank = memoize((points: number) => this.#race.chance(this.#score + points, true));
  /** A bust that comes after a keep, by the rows that its offer is worth. */
  readonly #laterBust = memoize((rows: number) => this.#bustFrom(this.#score, false, rows * this.#pace.turn.unit));

  constructor(state: DixMilleState, track: Track) {
    const { rules, players, seat } = state;
    this.#state = state;
    this.#race = new Race(state, track, seat);
    this.#pace = track.paceOf(seat);
    this.choosesDice = this.#pace.turn.layout.graph.choosesDice || this.#pace.turn.realThrows !== undefined;
    this.#score = players[seat].score;
    this.#opened = players[seat].opened;
    const { turn } = this.#pace;
    // A high minimum bank makes the average turn small, but each turn still climbs toward that minimum.
    const rows = Math.max(TURNS_PER_GRID * turn.averageRows, turn.leastRows(this.#opened));
    this.#rowsPerGrid = Math.floor(clamp(rows, 1, turn.mostRows / 2));
    const heir = state.finalRound === null ? this.#race.heir : undefined;
    this.#offersBank = heir !== undefined && inheritsBank(rules, players[heir].opened);
    this.#offersBust = heir !== undefined && rules.inheritBust;
  }

  /** About the memory that it takes, with two grids. */
  get bytes(): number {
    const { layout, mostRows } = this.#pace.turn;
    const cells = (mostRows + layout.graph.longest) * layout.nodes.length;
    return 2 * Float64Array.BYTES_PER_ELEMENT * cells + BYTES_PER_PLAYER * this.#state.players.length;
  }

  bank(spot: Spot): number {
    return this.#bankValue(spot.points, this.#pace.turn.layout.nodeOf(spot));
  }

  roll(next: NextThrow): number {
    const { layout, unit, realThrows } = this.#pace.turn;
    const node = layout.nodeOf(next);
    const bust = next.first ? this.#firstThrowBust(next.points) : this.#bustValue(next.points, node);
    if (roomAbove(this.#state.rules, this.#score + next.points) <= 0) return Math.min(bust, ALMOST);
    // Only the lowest rows of a grid are used, since the values level off near its top.
    const rows = Math.round(next.points / unit);
    const row = rows % this.#rowsPerGrid;
    // An exact target can be missed by a single point, so the points that rounding to rows would lose go into the origin.
    const origin = this.#state.rules.exactTarget ? next.points - row * unit : (rows - row) * unit;
    const turn = this.#turns.get(origin, () => this.#solveFrom(origin));
    const value = realThrows?.throwValue(turn, row, next, bust) ?? turn.throwValue(row, node, bust, next.tries);
    return Math.min(value, ALMOST);
  }

  #bankValue(points: number, node: number): number {
    if (!this.#offersBank) return this.#plainBank(points);
    return this.#race.chance(this.#score + points, true, this.#pace.turn.gainFromOffer(points, node));
  }

  #bustValue(points: number, node: number): number {
    const { turn } = this.#pace;
    return this.#laterBust(this.#offersBust ? Math.round(turn.gainFromOffer(points, node) / turn.unit) : 0);
  }

  /** `firstThrowPenalty` spares a turn that starts with inherited points. */
  #firstThrowBust(inherited: number): number {
    const { rules } = this.#state;
    const penalty = inherited ? 0 : penaltyOn(rules, this.#score, rules.firstThrowPenalty ?? 0);
    return this.#bustFrom(this.#score - penalty, true, 0);
  }

  /** A bust that counts toward three in a row also costs the penalty, times the chance that the streak is completed. */
  #bustFrom(score: number, firstThrow: boolean, offered: number): number {
    const { rules, players, seat } = this.#state;
    const spared = this.#race.chance(score, this.#opened, offered);
    if (!bustCounts(rules, firstThrow)) return spared;
    const { countedBusts } = this.#pace;
    const risk = [STREAK_CARE[0] * countedBusts ** 2, STREAK_CARE[1] * countedBusts, 1][players[seat].bustStreak];
    const penalized = this.#race.chance(score - penaltyOn(rules, score, rules.threeBustPenalty), this.#opened, offered);
    return spared + risk * (penalized - spared);
  }

  /** A grid goes up to an exact target if one is in reach, and otherwise to where more points hardly matter. */
  #extentFrom(origin: number, firstBank: number): Extent {
    const { rules, players } = this.#state;
    const { unit, mostRows } = this.#pace.turn;
    const room = Math.floor(roomAbove(rules, this.#score + origin) / unit);
    if (room <= mostRows) return { top: Math.max(room, 0), exact: true };
    const highest = Math.max(rules.target, ...players.map((player) => (player.active ? player.score : 0)));
    const toLead = Math.max(Math.ceil((highest - this.#score - origin) / unit), firstBank, 0);
    const top = Math.min(toLead + (rules.finalRound === "none" ? 0 : ROWS_PAST_LEADER), mostRows);
    return { top: this.#shortened(top, origin, firstBank) };
  }

  /** A lower top, if the points above it are too unlikely to matter. They matter more to a player who is far behind. */
  #shortened(top: number, origin: number, firstBank: number): number {
    const { turn } = this.#pace;
    const bankAt = (row: number): number => this.#plainBank(origin + row * turn.unit);
    const step = this.#rowsPerGrid;
    const negligible = LEFT_OUT * (bankAt(Math.ceil(turn.averageRows)) - bankAt(0));
    for (let row = 2 * step + Math.max(firstBank, 0); row < top; row += Math.ceil(step / 2)) {
      if (turn.reach(row, true) * (bankAt(top) - bankAt(row)) < negligible) return row;
    }
    return top;
  }

  /** Solves the rest of the turn, with row 0 at `origin` points. */
  #solveFrom(origin: number): SolvedTurn {
    const { layout, unit } = this.#pace.turn;
    const firstBank = Math.ceil((leastBank(this.#state.rules, this.#opened) - origin) / unit);
    const pointsAt = (row: number): number => origin + row * unit;
    return new TurnGrid(layout, this.#extentFrom(origin, firstBank)).solve({
      bank: (row) => this.#plainBank(pointsAt(row)),
      firstBank,
      bust: this.#laterBust(0),
      loseTurn: this.#race.chance(this.#score, this.#opened),
      wipe: this.#race.chance(Math.min(this.#score, 0), this.#opened),
      win: 1,
      out: 0,
      bankOffered: this.#offersBank ? (row, node) => this.#bankValue(pointsAt(row), node) : undefined,
      bustOffered: this.#offersBust ? (row, node) => this.#bustValue(pointsAt(row), node) : undefined,
    });
  }
}
