// Rule `inherit-bust`, restated. The next player may take over the points and dice of a bust. So what a bust is worth
// to one player depends on the other's turn from the same points, and the two turns are solved together, row by row.

import { SolvedTurn, type TurnGrid } from "../../turn/recurrence.js";
import type { Stakes } from "../../turn/stakes.js";

/** A turn that is yet to be solved. */
export interface PendingTurn {
  readonly grid: TurnGrid;
  readonly stakes: Stakes;
  /** The row at which it starts. */
  readonly from: number;
}

function withOffersTo(heir: PendingTurn, turn: PendingTurn): PendingTurn {
  const heirsTurn = new SolvedTurn(heir.grid, heir.stakes);
  // The heir accepts an offer only if that is better for them than a fresh turn, and so worse for this player.
  const bustOffered = (row: number, node: number): number =>
    Math.min(
      turn.stakes.bust,
      1 - heirsTurn.throwValue(heir.from + row - turn.from, heir.grid.layout.offeredFrom(node)),
    );
  return { ...turn, stakes: { ...turn.stakes, bustOffered } };
}

/** Solves the turns of two players, each of whom offers their busts to the other. */
export function solveWithOffers(first: PendingTurn, second: PendingTurn): SolvedTurn[] {
  const turns = [withOffersTo(second, first), withOffersTo(first, second)];
  for (const { grid, stakes } of turns) grid.fillRow(grid.top, stakes);
  const mostPoints = Math.max(...turns.map(({ grid, from }) => grid.top - from));
  for (let points = mostPoints - 1; points > 0; points--) {
    for (const { grid, stakes, from } of turns) if (from + points < grid.top) grid.fillRow(from + points, stakes);
  }
  return turns.map(({ grid, stakes }) => new SolvedTurn(grid, stakes));
}
