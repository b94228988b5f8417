// How many rows one player may gain in the turns that are left of a game of `rounds`. Penalties are left out.

import type { TurnOdds } from "../turn/play-out.js";
import type { SingleTurn } from "./single-turn.js";
import { HORIZON } from "./tuning.js";

/** For each number of rows, the chance of gaining at least that many. Its last entry also stands for any more. */
export type AtLeast = Float64Array;

export function chanceOfGaining(atLeast: AtLeast, rows: number): number {
  return rows <= 0 ? 1 : atLeast[Math.min(rows, atLeast.length - 1)];
}

/** The chances after one more turn with these odds. */
function withTurn(before: AtLeast, { banks, bust, loseTurn, wipe, win }: TurnOdds): AtLeast {
  const after = before.map((chance) => win + (bust + loseTurn + wipe) * chance);
  for (const [banked, chance] of banks.entries()) {
    if (!chance) continue;
    for (let rows = 0; rows < after.length; rows++) after[rows] += chance * chanceOfGaining(before, rows - banked);
  }
  return after;
}

export class Gains {
  /** By the number of turns, for a player who plays each of them for points. */
  readonly steady: AtLeast[];
  /** By the number of turns, for a player who knows how many rows they need, and goes for all of them when that is better. */
  readonly chasing: AtLeast[];

  constructor(turn: SingleTurn, rounds: number) {
    const most = Math.min(rounds, HORIZON);
    // This leaves room for twice the average in every turn, and one turn as long as any.
    const none = new Float64Array(Math.ceil(2 * most * turn.averageRows) + turn.mostRows + 2).fill(1, 0, 1);
    const odds = turn.oddsForPoints();
    this.steady = [none];
    this.chasing = [none];
    for (let turns = 1; turns <= most; turns++) {
      const later = this.chasing[turns - 1];
      const allOrNothing = (rows: number): number => later[rows] + (1 - later[rows]) * turn.reach(rows, true);
      this.steady.push(withTurn(this.steady[turns - 1], odds));
      this.chasing.push(withTurn(later, odds).map((chance, rows) => Math.max(chance, allOrNothing(rows))));
    }
  }
}
