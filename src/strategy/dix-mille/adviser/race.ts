// One player's chance to win once a turn of theirs has ended. It treats the game as a race between players who do not
// affect each other, until someone reaches the target. Under `rounds` the game may end sooner, which deadline.ts values.

import { memoize } from "../../../base/cache.js";
import { clamp } from "../../../base/math.js";
import { FIRST_SEAT, stillToPlay, winnersOnScore } from "../../../dix-mille/ending.js";
import type { DixMilleState } from "../../../dix-mille/types.js";
import { answers, LONGEST_STREAK, penaltyOn } from "../../../dix-mille/variations.js";
import { NOBODY, nextBefore } from "../../../engine/seats.js";
import { FULL_CUP } from "../turn/layout.js";
import { Deadline, turnsLeft } from "./deadline.js";
import type { Track } from "./pace.js";
import { Rivals } from "./rivals.js";
import type { Standoff } from "./standoff.js";
import { COMES_BACK, FAR, STANDOFF } from "./tuning.js";

/** What is not certain is never given as certain, so that a sure win is preferred to it. */
export const ALMOST = 0.999_999_999;
/** Likewise, a finish is never given as a certain loss, however many players may yet beat it. */
const SLIM = 1e-12;
/** Differences between distances that are smaller than this come from rounding. */
const ROUNDING = 1e-9;
/** A long race is scaled down until its leader is this part of `FAR` from the target, which leaves room for the others. */
const LEADER_AT = 0.6;
/** Past `FAR`, a chance falls by a factor of e for every so many rows. Any slope would do to make more points better. */
const FADING_ROWS = 100;
/**
 * A score from which an exact target takes rare keeps counts as this many rows further off for each, up to `FAR` for one
 * that can never reach it. Any distance would do that is well above what such a keep gains.
 */
const ROWS_PER_RARE_KEEP = 125;

export class Race {
  readonly #state: DixMilleState;
  readonly #track: Track;
  readonly #seat: number;
  /** The other seats that are still in, in playing order. */
  readonly #others: number[] = [];
  /** How far the leader is from the target, in rows. */
  readonly #nearest: number;
  /** This takes the place of the race, where it applies. */
  readonly #standoff: Standoff | undefined;
  /** Whether the rounds leave this player no further turn, at a table where there is someone to beat. */
  readonly #isLastTurn: boolean;
  readonly #deadline: Deadline | undefined;
  /** All the others but the next one. */
  readonly #laterRivals = new Rivals();
  /** All the others, by the rows that an offer is worth to the next one. */
  readonly #rivals = memoize((headStart: number) =>
    this.#add(new Rivals(this.#laterRivals), this.#others[0], headStart),
  );

  /** For the player at `seat`. If another player is the actor, they have yet to begin their turn. */
  constructor(state: DixMilleState, track: Track, seat: number) {
    const { players, rules } = state;
    this.#state = state;
    this.#track = track;
    this.#seat = seat;
    for (let other = nextBefore(players, seat, seat); other !== NOBODY; other = nextBefore(players, other, seat)) {
      this.#others.push(other);
    }
    const everyone = [seat, ...this.#others];
    this.#nearest = Math.min(...everyone.map((one) => (rules.target - players[one].score) / track.unit));
    const isStandoff = everyone.length === 2 && everyone.every((one) => this.#fitsStandoff(one));
    this.#standoff = isStandoff ? track.paceOf(seat).standoff() : undefined;
    this.#isLastTurn = this.#others.length > 0 && !turnsLeft(state, seat, seat);
    if (state.finalRound !== null || this.#isLastTurn) return;
    for (const other of this.#others.slice(1)) this.#add(this.#laterRivals, other, 0);
    if (rules.rounds) this.#deadline = new Deadline(state, track, seat, this.#others);
  }

  /** A standoff is between players who have opened, have the same dice, and stay near the target even after a penalty. */
  #fitsStandoff(seat: number): boolean {
    const { players, rules } = this.#state;
    const track = this.#track;
    const { score, opened, bustStreak } = players[seat];
    const lowest = score - (bustStreak ? penaltyOn(rules, score, rules.threeBustPenalty) : 0);
    const isNear = rules.target - lowest <= STANDOFF * track.unit;
    return (opened || !rules.opening) && isNear && track.paceOf(seat) === track.paceOf(this.#seat);
  }

  /** The seat of the next player, who would be offered this one's points. */
  get heir(): number | undefined {
    return this.#others[0];
  }

  /** The chance to win from this score, when the next player starts with an offer that is worth `offered` points. */
  chance(score: number, opened: boolean, offered = 0): number {
    const { rules, finalRound } = this.#state;
    if (finalRound !== null) return this.#inFinalRound(score, finalRound);
    if (score >= rules.target) {
      const chasers = this.#others.filter((other) => answers(rules, other, this.#seat));
      return this.#unbeaten(score, chasers);
    }
    if (this.#isLastTurn) return this.#afterLastTurn(score, offered);
    const inRace = this.#inRace(score, opened, offered);
    const deadline = this.#deadline;
    const weight = deadline?.comesFirst ?? 0;
    return clamp((1 - weight) * inRace + weight * (deadline?.chance(score, offered) ?? 0), Number.MIN_VALUE, ALMOST);
  }

  /** The chance to win if the game goes on until someone reaches the target. */
  #inRace(score: number, opened: boolean, offered: number): number {
    // A score that lies between two rows gets a chance between theirs.
    const distance = this.#distance(score, this.#seat);
    const [nearer, part] = [Math.floor(distance), distance % 1];
    const further = part > ROUNDING ? this.#fromDistance(nearer + 1, opened, offered) : 0;
    return (1 - part) * this.#fromDistance(nearer, opened, offered) + part * further;
  }

  /** The distance from the target, in rows, of a score that the player at `seat` has. */
  #distance(score: number, seat: number): number {
    const toGo = this.#state.rules.target - score;
    // Luck grows with the square root of a race's length, so a lead is scaled by that root to keep its value.
    const leaderAt = Math.min(this.#nearest, LEADER_AT * FAR);
    const scale = leaderAt < this.#nearest ? Math.sqrt(leaderAt / this.#nearest) : 1;
    const rows = Math.max(leaderAt + (toGo / this.#track.unit - this.#nearest) * scale, 1);
    const rareKeeps = this.#track.paceOf(seat).turn.landings?.rareKeepsFor(toGo) ?? 0;
    return rows + Math.min(rareKeeps * ROWS_PER_RARE_KEEP, FAR);
  }

  /** Adds the player at `other`, who is `headStart` rows nearer than their score. */
  #add(rivals: Rivals, other: number, headStart: number): Rivals {
    const { rules, players } = this.#state;
    const { score, opened } = players[other];
    const distance = clamp(Math.ceil(this.#distance(score, other) - headStart - ROUNDING), 1, FAR);
    const outlook = this.#track.paceOf(other).from(distance, opened);
    return rivals.add(outlook, answers(rules, other, this.#seat), answers(rules, this.#seat, other));
  }

  /** The chance before the final round, from a whole number of rows. */
  #fromDistance(distance: number, opened: boolean, offered: number): number {
    const outlook = this.#track.paceOf(this.#seat).from(Math.min(distance, FAR), opened);
    const fading = Math.exp(-Math.max(distance - FAR, 0) / FADING_ROWS);
    if (this.heir === undefined) return outlook.worth * fading;
    const headStart = Math.round(offered / this.#track.unit);
    if (this.#standoff && distance <= STANDOFF) {
      const theirs = Math.max(
        Math.round(this.#distance(this.#state.players[this.heir].score, this.heir)) - headStart,
        1,
      );
      return 1 - this.#standoff.chance(theirs, distance);
    }
    return this.#rivals(headStart).chanceFor(outlook) * fading;
  }

  /** The chance that none of these players beats a score in one turn. The next player may start from an offer. */
  #unbeaten(score: number, chasers: readonly number[], offered = 0): number {
    const { rules, players } = this.#state;
    const isAtTarget = score >= rules.target;
    let chance = 1;
    for (const other of chasers) {
      const { turn } = this.#track.paceOf(other);
      const needed = score + 1 - players[other].score - (other === this.heir ? offered : 0);
      const reaches = turn.reach(needed / turn.unit, players[other].opened);
      const beaten = isAtTarget && rules.exactTarget ? turn.winsAtOnce : clamp(reaches, 1 - ALMOST, ALMOST);
      chance *= 1 - beaten * (isAtTarget && rules.finalRound === "lastLicks" ? 1 - COMES_BACK : 1);
    }
    return Math.max(chance, SLIM);
  }

  /** Whether this score would beat these rivals as they stand, when a tie goes to the first player from the seat `from`. */
  #leads(score: number, rivals: readonly number[], from: number): boolean {
    const state = this.#state;
    const best = Math.max(...rivals.map((other) => state.players[other].score));
    if (score !== best) return score > best;
    const counted = new Set(rivals);
    const players = state.players.map((player, seat) =>
      seat === this.#seat ? { ...player, score } : { ...player, active: counted.has(seat) },
    );
    return winnersOnScore({ ...state, players }, from).includes(this.#seat);
  }

  #inFinalRound(score: number, startedBy: number): number {
    const state = this.#state;
    if (state.rules.finalRound === "lastLicks") {
      const isAhead = this.#others.every((other) => score > state.players[other].score);
      return isAhead ? this.#unbeaten(score, this.#others) : 0;
    }
    if (!this.#leads(score, this.#others, startedBy)) return 0;
    const chasers = [state.seat, ...stillToPlay(state, startedBy)].filter((other) => other !== this.#seat);
    return this.#unbeaten(score, chasers);
  }

  /** The chance that a player who is ahead of this score loses their lead, which only their turn's first throw can force. */
  #fallsTo(score: number, other: number): number {
    const { rules, players } = this.#state;
    const theirs = players[other];
    const { bust, wipe, out } = this.#track.paceOf(other).turn.layout.nodes[FULL_CUP].cup.endings;
    const penalty =
      (rules.firstThrowPenalty ?? 0) + (theirs.bustStreak === LONGEST_STREAK ? rules.threeBustPenalty : 0);
    const afterBust = theirs.score - penaltyOn(rules, theirs.score, penalty);
    return out + (score >= 0 ? wipe : 0) + (score >= afterBust ? bust : 0);
  }

  /** The chance to win with this final score. Rivals with a turn left sit later, so a tie with one of them is no loss. */
  #afterLastTurn(score: number, offered: number): number {
    const state = this.#state;
    const toPlay = this.#others.filter((other) => turnsLeft(state, this.#seat, other) > 0);
    const done = this.#others.filter((other) => !turnsLeft(state, this.#seat, other));
    if (!this.#leads(score, done, FIRST_SEAT)) return 0;
    const chasers = toPlay.filter((other) => state.players[other].score <= score);
    const ahead = toPlay.filter((other) => state.players[other].score > score);
    return ahead.reduce(
      (chance, other) => chance * this.#fallsTo(score, other),
      this.#unbeaten(score, chasers, offered),
    );
  }
}
