// A penalty or a wipe is a setback: it leads to a position that a pass has not solved yet, so the pass uses an old chance.
// Repeating the pass would put that right, but slowly. If every turn is played as it was in the pass, however, a chance is
// a linear function of those that its turn can lead to, and that system is solved here for a small part of a pass's cost.
//
//   chance = constant − Σ over the ways that the turn can end: odds × the other player's chance after it
//
// The constant is chosen so that this gives just what the pass found. The odds therefore need only be close: they affect
// how fast the passes converge, and not what they converge to.

import { FULL_CUP } from "../../turn/layout.js";
import { playOut, type TurnOdds } from "../../turn/play-out.js";
import type { SolvedTurn } from "../../turn/recurrence.js";
import { afterTurn, type Position, type Positions } from "./positions.js";

// These were found by trial. They change only the time that a solution takes.

/** Scores that are further than this many steps from the target share their odds, in groups of `GROUP`. */
const NEAR = 8;
const GROUP = 3;
/** The odds leave out banks of more steps than this, and what follows a situation that is less likely than `TOO_RARE`. */
const LONGEST_BANK = 100;
const TOO_RARE = 2e-3;
/** Sweeps stop when one moves the chances by this part of what the first did, or after so many. */
const SETTLED = 1e-3;
const MOST_SWEEPS = 200;
/** A correction that is smaller than this hardly changes how turns are played, so the next pass keeps the same odds. */
const SAME_PLAY = 1e-3;

export class Setbacks {
  readonly #positions: Positions;
  readonly #constants: Float64Array;
  /** For each status, the one whose odds it shares. */
  readonly #groups: number[];
  /** By the index of a position whose statuses stand for their groups. */
  readonly #odds = new Map<number, TurnOdds>();

  constructor(positions: Positions) {
    const { statuses, goal } = positions;
    this.#positions = positions;
    this.#constants = new Float64Array(positions.count);
    this.#groups = Array.from({ length: statuses.count }, (_, status) => {
      const { score, opened } = statuses.levelOf(status);
      return opened ? status + statuses.streaks * (Math.max(goal - NEAR - score, 0) % GROUP) : status;
    });
  }

  #keyOf({ seat, mine, theirs }: Position): number {
    return this.#positions.indexOf({ seat, mine: this.#groups[mine], theirs: this.#groups[theirs] });
  }

  /** Takes note of a position whose chance has just been found. `turn` gives its solved turn, if that is needed. */
  note(position: Position, turn: () => SolvedTurn): void {
    const positions = this.#positions;
    const key = this.#keyOf(position);
    if (!this.#odds.has(key)) {
      const odds = playOut(turn(), positions.startRow(position), TOO_RARE);
      this.#odds.set(key, { ...odds, banks: odds.banks.slice(0, LONGEST_BANK) });
    }
    this.#constants[positions.indexOf(position)] = positions.chance(position) + this.#othersChance(position);
  }

  /** The sum in the formula above. A bank that reaches the target leads to no position, and is part of the constant. */
  #othersChance(position: Position): number {
    const { statuses, goal, wins, layout } = this.#positions;
    const { banks, bust, loseTurn, wipe } = this.#odds.get(this.#keyOf(position)) as TurnOdds;
    const replies = this.#positions.indexOf(afterTurn(position, 0));
    const { mine } = position;
    const atOnce = layout.nodes[FULL_CUP].miss;
    let chance = atOnce * wins[replies + statuses.afterBust(mine, true)];
    chance += (bust + loseTurn - atOnce) * wins[replies + statuses.afterBust(mine, false)];
    if (wipe) chance += wipe * wins[replies + statuses.afterWipe(mine)];
    const { score } = statuses.levelOf(mine);
    const rows = Math.min(banks.length, goal - score);
    for (let row = 1, reply = replies + statuses.afterBank(score + 1); row < rows; row++, reply += statuses.streaks) {
      chance += banks[row] * wins[reply];
    }
    return chance;
  }

  /** Sweeps down once over all the positions, and returns the most that a chance moved. */
  #sweep(): number {
    const positions = this.#positions;
    const { count } = positions.statuses;
    let largestMove = 0;
    for (let mine = count - 1; mine >= 0; mine--) {
      for (let theirs = count - 1; theirs >= (positions.symmetric ? mine : 0); theirs--) {
        const first = { seat: 0, mine, theirs };
        for (const position of [first, afterTurn(first)]) {
          const chance = this.#constants[positions.indexOf(position)] - this.#othersChance(position);
          largestMove = Math.max(largestMove, positions.update(position, chance));
        }
      }
    }
    return largestMove;
  }

  /** Solves the system, once every position has been noted. Returns the most that a chance moved. */
  correct(afterSweep: () => void): number {
    const { wins } = this.#positions;
    const before = wins.slice();
    const enough = SETTLED * this.#sweep();
    for (let sweeps = 1; sweeps < MOST_SWEEPS && this.#sweep() > enough; sweeps++) afterSweep();
    const moved = wins.reduce((most, chance, index) => Math.max(most, Math.abs(chance - before[index])), 0);
    if (moved > SAME_PLAY) this.#odds.clear();
    return moved;
  }
}
