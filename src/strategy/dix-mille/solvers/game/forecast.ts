// A pass sometimes needs the chance of a position that it has not reached yet. The last pass's value would do, and would
// lead to the same solution. But neighbouring positions move alike, so a forecast from them saves passes.

import { asChance, type Position, type Positions } from "./positions.js";

/** Writes the chances of one pass, and keeps track of how far each has moved. */
export class Forecast {
  /** The most that any chance has moved in this pass. */
  largestMove = 0;
  readonly #positions: Positions;
  readonly #moves: Float64Array;
  readonly #solved: Uint8Array;

  constructor(positions: Positions) {
    this.#positions = positions;
    this.#moves = new Float64Array(positions.count);
    this.#solved = new Uint8Array(positions.count);
  }

  set(position: Position, value: number): void {
    const { wins } = this.#positions;
    const index = this.#positions.indexOf(position);
    this.#moves[index] += asChance(value) - wins[index];
    this.#solved[index] = 1;
    this.largestMove = Math.max(this.largestMove, Math.abs(this.#moves[index]));
    wins[index] = asChance(value);
  }

  /** How far this pass has moved a chance. There is no answer for a position that is unsolved or does not exist. */
  #moveOf(seat: number, mine: number, theirs: number): number | undefined {
    const { count } = this.#positions.statuses;
    const index = this.#positions.indexOf({ seat, mine, theirs });
    return mine < count && theirs < count && this.#solved[index] ? this.#moves[index] : undefined;
  }

  /** A first guess for a position, from the three neighbours in which one player or both are a level higher. */
  guess(position: Position): number {
    const { seat, mine, theirs } = position;
    const up = this.#positions.statuses.streaks;
    const mineUp = this.#moveOf(seat, mine + up, theirs);
    const theirsUp = this.#moveOf(seat, mine, theirs + up);
    const bothUp = this.#moveOf(seat, mine + up, theirs + up);
    const hasAll = mineUp !== undefined && theirsUp !== undefined && bothUp !== undefined;
    const move = hasAll ? mineUp + theirsUp - bothUp : (mineUp ?? theirsUp ?? 0);
    return asChance(this.#positions.chance(position) + move);
  }

  /** What a bust is worth to the player to throw. */
  bustValue(position: Position, firstThrow: boolean): number {
    const next = this.#positions.afterBust(position, firstThrow);
    const isSolved = this.#solved[this.#positions.indexOf(next)];
    return 1 - asChance(this.#positions.chance(next) + (isSolved ? 0 : this.#expectedMove(next, position.mine)));
  }

  /**
   * How far an unsolved position will move, when a player whose status was `before` has busted into it. The move is
   * extrapolated along that player's score from two solved positions. A poor forecast costs passes, not accuracy.
   */
  #expectedMove({ seat, mine, theirs }: Position, before: number): number {
    const { statuses } = this.#positions;
    // The nearest solved position of the same kind has that player one level above where they were.
    const level = before - statuses.streakOf(before) + statuses.streakOf(theirs);
    const above = level + statuses.streaks;
    const nearest =
      above < statuses.count ? this.#moveOf(seat, mine, above) : this.#moveOf(seat, mine + statuses.streaks, level);
    if (nearest === undefined) return 0;
    // The trend from as far above again is carried on down.
    const further = this.#moveOf(seat, mine, above + (above - theirs));
    return further === undefined ? nearest : nearest + (nearest - further);
  }
}
