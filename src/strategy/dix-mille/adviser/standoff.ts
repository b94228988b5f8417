// The end of a two-player game in which each may answer the other's finish. Neither wants to finish with a small lead, so
// it is not a race. It is solved here for every pair of distances, with each turn played by the best of a few fixed plans.

import { playOut } from "../turn/play-out.js";
import { TurnGrid } from "../turn/recurrence.js";
import { pointStakes } from "../turn/stakes.js";
import type { SingleTurn } from "./single-turn.js";
import { PLANS, STANDOFF } from "./tuning.js";

/** Each player's chance depends on the other's through a bust. Starting from a neighbour's, this many rounds settle it. */
const ROUNDS = 8;

/** The chance to win by following a plan is `settled + stays × the chance after a turn that changes nothing`. */
interface Prospect {
  readonly settled: number;
  readonly stays: number;
}

function best(prospects: readonly Prospect[], afterBust: number): number {
  return prospects.reduce((most, { settled, stays }) => Math.max(most, settled + stays * afterBust), 0);
}

function indexOf(mine: number, theirs: number): number {
  return mine * (STANDOFF + 1) + theirs;
}

export class Standoff {
  readonly #wins = new Float64Array((STANDOFF + 1) ** 2);

  constructor(turn: SingleTurn) {
    const plans = PLANS.map(({ bankFrom, bustCost }) => {
      const firstBank = Math.max(bankFrom, turn.leastRows(true));
      const stakes = {
        ...pointStakes((row) => row, firstBank, -bustCost),
        loseTurn: -bustCost,
        wipe: -bustCost,
        win: STANDOFF,
      };
      return playOut(new TurnGrid(turn.layout, { top: Math.min(firstBank + STANDOFF, turn.mostRows) }).solve(stakes));
    });
    const leadHolds = Float64Array.from(
      { length: turn.mostRows + STANDOFF + 1 },
      (_, lead) => 1 - turn.reach(lead + 1, true),
    );
    const afterBank = (left: number, theirs: number): number =>
      left > 0 ? 1 - this.chance(theirs, left) : leadHolds[theirs - left];
    const prospectsOf = (mine: number, theirs: number): Prospect[] =>
      plans.map(({ banks, win, bust, loseTurn, wipe }) => {
        let settled = win;
        for (let row = 1; row < banks.length; row++)
          if (banks[row] > 0) settled += banks[row] * afterBank(mine - row, theirs);
        return { settled, stays: bust + loseTurn + wipe };
      });

    // A bank only shortens a distance, so the shortest pairs come first.
    for (let far = 1; far <= STANDOFF; far++) {
      for (let near = 1; near <= far; near++) {
        const [trailer, leader] = [prospectsOf(far, near), prospectsOf(near, far)];
        let chance = far > 1 ? this.chance(far - 1, Math.min(near, far - 1)) : 0.5;
        for (let round = 0; round < ROUNDS; round++) chance = best(trailer, 1 - best(leader, 1 - chance));
        this.#wins[indexOf(near, far)] = best(leader, 1 - chance);
        this.#wins[indexOf(far, near)] = chance;
      }
    }
  }

  /** The chance to win of the player to throw. Both distances are from 1 to `STANDOFF`. */
  chance(mine: number, theirs: number): number {
    return this.#wins[indexOf(mine, theirs)];
  }
}
