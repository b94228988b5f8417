// The other players in a race, summed up as the chance that a finish in each turn comes soon enough to beat them all.

import type { Outlook } from "./pace.js";
import { TURNS } from "./tuning.js";

/** The chance that nobody finishes within `TURNS` counts as at least this, so that even a hopeless race is run well. */
const LEAST_UNDECIDED = 1e-8;
/** The other chances are scaled down to leave room for that. */
const DECIDED = 1 - 1e-7;

export class Rivals {
  /** For each of the player's turns, the chance that a finish in it holds against every rival. */
  readonly #holds: Float64Array;
  /** The same, if rivals who have only just finished are left out, where the player would get to answer them. */
  readonly #orAnswered: Float64Array;
  /** The sum of the rivals' worths. */
  #worth: number;

  /** No rivals, or a copy of some. */
  constructor(from?: Rivals) {
    this.#holds = from ? from.#holds.slice() : new Float64Array(TURNS + 1).fill(1);
    this.#orAnswered = (from ? from.#orAnswered : this.#holds).slice();
    this.#worth = from ? from.#worth : 0;
  }

  /** Adds a rival, who `answers` the player's finish or not, and whose own finish `isAnswered` by the player or not. */
  add({ worth, within, orBeating }: Outlook, answers: boolean, isAnswered: boolean): this {
    for (let turn = 1; turn <= TURNS; turn++) {
      const holds = 1 - Math.max(within[turn], answers ? orBeating[turn] : 0);
      this.#holds[turn] *= holds;
      this.#orAnswered[turn] *= holds + (isAnswered ? within[turn] - within[turn - 1] : 0);
    }
    this.#worth += worth;
    return this;
  }

  /** The chance that a player with this outlook wins. Every rival throws before the player's next turn. */
  chanceFor({ worth, within, orBeating }: Outlook): number {
    let chance = 0;
    for (let turn = 1; turn <= TURNS; turn++) {
      const finishes = within[turn] - within[turn - 1];
      const beatsAFinish = Math.max(orBeating[turn - 1] - within[turn - 1], 0);
      chance += finishes * this.#holds[turn] + beatsAFinish * (this.#orAnswered[turn] - this.#holds[turn]);
    }
    // If nobody has finished by then, the players share what is left in proportion to their worth.
    const undecided = Math.max((1 - within[TURNS]) * this.#holds[TURNS], LEAST_UNDECIDED);
    return chance * DECIDED + (undecided * worth) / (worth + this.#worth || 1);
  }
}
