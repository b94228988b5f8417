// One player's chance to have the highest score when the `rounds` run out, once a turn of theirs has ended. Players are
// taken not to affect each other, so it is the chance that this player's final score beats the best of the others'.

import { memoize } from "../../../base/cache.js";
import { clamp } from "../../../base/math.js";
import type { DixMilleState } from "../../../dix-mille/types.js";
import { type AtLeast, chanceOfGaining, type Gains } from "./gains.js";
import type { Track } from "./pace.js";
import { HORIZON } from "./tuning.js";

/** How many turns the player at `other` has yet to begin, after the turn of the player at `seat`. */
export function turnsLeft({ rules, round = 1, seat: actor }: DixMilleState, seat: number, other: number): number {
  const playsThisRound = other > actor || (other === actor && other !== seat);
  return Math.max((rules.rounds ?? Infinity) - round + Number(playsThisRound), 0);
}

/** This much weight is given to points for their own sake, so that a player with no real chance still plays sensibly. */
const HOPELESS = 1e-12;

/** A player's prospects. Their final score in rows is `start` plus a gain. */
interface Runner {
  readonly start: number;
  readonly gains: AtLeast;
}

/** The chance that all these players finish below a row. */
function allFinishBelow(runners: readonly Runner[], row: number): number {
  return runners.reduce((chance, { start, gains }) => chance * (1 - chanceOfGaining(gains, row - start)), 1);
}

export class Deadline {
  /** The chance that the rounds run out before anyone reaches the target, from the scores before the turn in hand. */
  readonly comesFirst: number;
  readonly #state: DixMilleState;
  readonly #track: Track;
  readonly #seat: number;
  readonly #others: readonly number[];
  /** Luck grows with the square root of the turns, so a game that is longer than `HORIZON` is scaled down by that root. */
  readonly #scale: number;
  readonly #myGains: AtLeast;
  /** The lowest final score that could win, in rows. */
  readonly #lowestNeeded: number;
  /** The distribution of the final score that a win will need: its chance for each row from there up. */
  readonly #needed: Float64Array;
  readonly #chanceFromRow = memoize((start: number) => this.#chanceFrom(start));

  /** For the player at `seat`, who is alone or has another turn. `others` are the other seats that are still in. */
  constructor(state: DixMilleState, track: Track, seat: number, others: readonly number[]) {
    const { rules, players } = state;
    this.#state = state;
    this.#track = track;
    this.#seat = seat;
    this.#others = others;
    this.#scale = Math.sqrt(Math.min(HORIZON / turnsLeft(state, seat, seat), 1));
    const runnerAt = (one: number, style: keyof Gains): Runner => ({
      start: Math.round(this.#startOf(one, players[one].score)),
      gains: (track.paceOf(one).gains as Gains)[style][Math.min(turnsLeft(state, seat, one), HORIZON)],
    });

    const target = Math.ceil((this.#scale * rules.target) / track.unit);
    const everyone = [seat, ...others].map((one) => runnerAt(one, "steady"));
    this.comesFirst = allFinishBelow(everyone, target);

    // Whoever plays later in the last round knows what there is to beat.
    const playsLast = others.every((other) => other < seat);
    this.#myGains = runnerAt(seat, playsLast ? "chasing" : "steady").gains;
    const rivals = others.map((other): Runner => {
      const { start, gains } = runnerAt(other, other > seat ? "chasing" : "steady");
      const winsTies = other < seat && !rules.sharedWins;
      return { start: start + Number(winsTies), gains };
    });
    this.#lowestNeeded = Math.max(...rivals.map(({ start }) => start));
    const isEnough = this.#myGains.map((_, row) => allFinishBelow(rivals, this.#lowestNeeded + row + 1));
    this.#needed = isEnough.map((chance, row) => chance - (row ? isEnough[row - 1] : 0));
  }

  /** The chance to win from a score below the target, when the next player is offered a start of `offered` points. */
  chance(score: number, offered: number): number {
    if (!this.#others.length) return this.#forPoints(score);
    const start = this.#startOf(this.#seat, score - offered / this.#others.length);
    // A score that lies between two rows gets a chance between theirs.
    const below = Math.floor(start);
    const part = start - below;
    const chance = (1 - part) * this.#chanceFromRow(below) + (part && part * this.#chanceFromRow(below + 1));
    return chance + HOPELESS * this.#forPoints(score);
  }

  /**
   * The row from which a player's gains are counted. In a short game it is just their score. A long game is modelled as
   * one of `HORIZON` turns. The start is then chosen so that the model's expected final score is the real one times the scale.
   */
  #startOf(one: number, score: number): number {
    const turns = turnsLeft(this.#state, this.#seat, one);
    const { averageRows } = this.#track.paceOf(one).turn;
    const expectedFinal = score / this.#track.unit + averageRows * turns;
    return this.#scale * expectedFinal - averageRows * Math.min(turns, HORIZON);
  }

  #chanceFrom(start: number): number {
    const needed = this.#needed;
    let chance = 0;
    for (let row = 0; row < needed.length; row++) {
      chance += needed[row] * chanceOfGaining(this.#myGains, this.#lowestNeeded + row - start);
    }
    return chance;
  }

  /** The expected final score, scaled to lie within 0 to 1. A solo player wins anyway, and so plays for this. */
  #forPoints(score: number): number {
    const { target, rounds = 0 } = this.#state.rules;
    const perTurn = this.#track.paceOf(this.#seat).turn.averageRows * this.#track.unit;
    const expected = score + perTurn * turnsLeft(this.#state, this.#seat, this.#seat);
    return clamp((1 + expected / (target + perTurn * rounds)) / 2, 0, 1);
  }
}
