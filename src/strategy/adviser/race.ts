// One player's chance to win once a turn of theirs has ended, as a race between players who do not affect each other.

import { leader, stillToPlay } from "../../dix-mille/ending.js";
import { pointStep } from "../../dix-mille/playable.js";
import type { DixMilleState } from "../../dix-mille/types.js";
import { answers, leastBank, penaltyOn } from "../../dix-mille/variations.js";
import { NOBODY, nextBefore } from "../../engine/seats.js";
import { FAR } from "./grid.js";
import { type Outlook, type Pace, TURNS } from "./pace.js";
import { STANDOFF, type Standoff } from "./standoff.js";

/** Under last licks, the chance that a leader who is passed still wins. */
const COMES_BACK = 0.3;
/** What is not certain is never given as certain, so that a sure win is preferred to it. */
export const ALMOST = 0.999_999_999;

/** The grid, and the pace of each seat's dice. */
export interface Track {
  readonly unit: number;
  paceOf(seat: number): Pace;
}

/** How the player stands against some others, by the number of the player's own turns. */
class Field {
  /** The chance that a finish in that turn holds against them all. */
  readonly holds: Float64Array;
  /** The same, if the player may also beat those who have just finished and whose finish they answer. */
  readonly orAnswered: Float64Array;
  /** The sum of what the others' finishes are worth. */
  worth: number;

  constructor(from?: Field) {
    this.holds = from?.holds.slice() ?? new Float64Array(TURNS + 1).fill(1);
    this.orAnswered = (from?.orAnswered ?? this.holds).slice();
    this.worth = from?.worth ?? 0;
  }

  /** Adds one more, who `answers` the player's finish or not, and whose finish is `answered` or not. */
  add({ worth, within, orBeating }: Outlook, answers: boolean, answered: boolean): this {
    for (let turn = 1; turn <= TURNS; turn++) {
      const holds = 1 - Math.max(within[turn], answers ? orBeating[turn] : 0);
      this.holds[turn] *= holds;
      this.orAnswered[turn] *= holds + (answered ? within[turn] - within[turn - 1] : 0);
    }
    this.worth += worth;
    return this;
  }
}

export class Race {
  readonly #state: DixMilleState;
  readonly #track: Track;
  readonly #seat: number;
  /** The others still in, in playing order. */
  readonly #others: number[] = [];
  /** How far the nearest is from the target, in rows. */
  readonly #nearest: number;
  /** All the others but the next; and all of them, by the rows that an offer is worth to the next. */
  readonly #rest = new Field();
  readonly #fields = new Map<number, Field>();
  readonly #tableStep: number;
  /** In place of the race, where two players who have opened are both within it. */
  readonly #standoff: Standoff | undefined;

  /** For the player at `seat`. The actor, if that is another, has yet to begin their turn. */
  constructor(state: DixMilleState, track: Track, seat: number) {
    const { players, rules } = state;
    this.#state = state;
    this.#track = track;
    this.#seat = seat;
    this.#tableStep = pointStep({ ...rules, lastDieBonus: 0 }) || 1;
    for (let other = nextBefore(players, seat, seat); other !== NOBODY; other = nextBefore(players, other, seat))
      this.#others.push(other);
    this.#nearest = Math.min(...[seat, ...this.#others].map((one) => (rules.target - players[one].score) / track.unit));
    const pace = track.paceOf(seat);
    const within = (one: number): boolean => {
      const { score, opened } = players[one];
      const lowest = score - (players[one].bustStreak ? penaltyOn(rules, score, rules.threeBustPenalty) : 0);
      return (opened || !rules.opening) && rules.target - lowest <= STANDOFF * track.unit && track.paceOf(one) === pace;
    };
    this.#standoff = this.#others.length === 1 && [seat, ...this.#others].every(within) ? pace.standoff : undefined;
    if (state.finalRound !== null) return;
    for (const other of this.#others.slice(1)) this.#enter(this.#rest, other, 0);
  }

  /** The next player after this one. */
  get heir(): number | undefined {
    return this.#others[0];
  }

  /** A score's distance on the grid, which may lie between two rows. A long race is drawn to a smaller scale. */
  #distance(score: number): number {
    const { rules } = this.#state;
    const rows = (rules.target - score) / this.#track.unit;
    // Only a bonus could land such a score on an exact target.
    if (rules.exactTarget && (rules.target - score) % this.#tableStep && this.#nearest < FAR)
      return Math.min(rows + FAR / 2, FAR);
    const shown = Math.min(this.#nearest, 0.6 * FAR);
    return Math.max(shown + (rows - this.#nearest) * Math.sqrt(shown === this.#nearest ? 1 : shown / this.#nearest), 1);
  }

  /** Adds another player, who is so many rows nearer than their score, to a field. */
  #enter(field: Field, other: number, extra: number): Field {
    const { rules, players } = this.#state;
    const { score, opened } = players[other];
    const distance = Math.min(Math.max(Math.ceil(this.#distance(score) - extra - 1e-9), 1), FAR);
    const outlook = this.#track.paceOf(other).from(distance, opened);
    return field.add(outlook, answers(rules, other, this.#seat), answers(rules, this.#seat, other));
  }

  /** Before the final round, from a whole distance. */
  #fromDistance(distance: number, opened: boolean, heirExtra: number): number {
    const { worth, within, orBeating } = this.#track.paceOf(this.#seat).from(Math.min(distance, FAR), opened);
    const fading = Math.exp(Math.min(FAR - distance, 0) / 100);
    if (this.heir === undefined) return worth * fading;
    const extra = Math.round(heirExtra / this.#track.unit);
    if (this.#standoff && distance <= STANDOFF) {
      const theirs = Math.max(Math.round(this.#distance(this.#state.players[this.heir].score)) - extra, 1);
      return 1 - this.#standoff.chance(theirs, distance);
    }
    const field = this.#fields.get(extra) ?? this.#enter(new Field(this.#rest), this.heir, extra);
    this.#fields.set(extra, field);
    const { holds, orAnswered } = field;
    let chance = 0;
    for (let turn = 1; turn <= TURNS; turn++) {
      chance += (within[turn] - within[turn - 1]) * holds[turn];
      chance += Math.max(orBeating[turn - 1] - within[turn - 1], 0) * (orAnswered[turn] - holds[turn]);
    }
    // If nobody has finished by then, the nearer player is the likelier. So even a hopeless race is run well.
    const late = Math.max((1 - within[TURNS]) * holds[TURNS], 1e-8);
    return (chance * (1 - 1e-7) + (late * worth) / (worth + field.worth || 1)) * fading;
  }

  /** With a score that has reached the target: the chance that none of these players beats it. */
  #unbeaten(score: number, chasers: readonly number[]): number {
    const { rules, players } = this.#state;
    let chance = 1;
    for (const other of chasers) {
      const pace = this.#track.paceOf(other);
      const needed = Math.max(score - players[other].score + 1, leastBank(rules, players[other].opened));
      const beaten = rules.exactTarget ? pace.winsAtOnce : Math.min(Math.max(pace.reach(needed), 1 - ALMOST), ALMOST);
      chance *= 1 - beaten * (rules.finalRound === "lastLicks" ? 1 - COMES_BACK : 1);
    }
    return Math.max(chance, 1e-12);
  }

  #inFinalRound(score: number, startedBy: number): number {
    const state = this.#state;
    const { players, rules } = state;
    const seat = this.#seat;
    const best = Math.max(...this.#others.map((other) => players[other].score));
    if (score < best) return 0;
    if (rules.finalRound === "lastLicks") return score > best ? this.#unbeaten(score, this.#others) : 0;
    const scored = { ...state, players: players.map((player, i) => (i === seat ? { ...player, score } : player)) };
    if (score === best && leader(scored, startedBy) !== seat) return 0;
    return this.#unbeaten(
      score,
      [state.seat, ...stillToPlay(state, startedBy)].filter((other) => other !== seat),
    );
  }

  /** The chance to win from this score, when the next player starts with an offer that is worth `heirExtra` points. */
  chance(score: number, opened: boolean, heirExtra = 0): number {
    const { rules, finalRound } = this.#state;
    if (finalRound !== null) return this.#inFinalRound(score, finalRound);
    if (score >= rules.target)
      return this.#unbeaten(
        score,
        this.#others.filter((other) => answers(rules, other, this.#seat)),
      );
    const distance = this.#distance(score);
    const [nearer, part] = [Math.floor(distance), distance % 1];
    const further = part > 1e-9 ? this.#fromDistance(nearer + 1, opened, heirExtra) : 0;
    const chance = (1 - part) * this.#fromDistance(nearer, opened, heirExtra) + part * further;
    return Math.min(Math.max(chance, Number.MIN_VALUE), ALMOST);
  }
}
