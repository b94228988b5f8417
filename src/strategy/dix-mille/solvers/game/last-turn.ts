// The turn that answers a player who has reached the target. It wins or it loses, so it depends on no other turn.

import { refuseField } from "../../../../base/errors.js";
import type { TurnLayout } from "../../turn/layout.js";
import { allOrNothing, type SolvedTurn, TurnGrid } from "../../turn/recurrence.js";
import { winStakes } from "../../turn/stakes.js";

/** The longest lead, in steps, that a last turn may still have a real chance of making up. */
export const MOST_LEAD = 8192;
/** A lead is safe once the chance of making it up is below this, which is 1/200 of the promised accuracy. */
const NO_CHANCE = 5e-9;
/** The search for a safe lead starts with this many steps, and doubles. */
const FIRST_LEAD = 64;

/** Solving the last turn can take a while with unlike dice. These let the caller report on it, or stop it by throwing. */
export interface Watch {
  afterRow(): void;
  /** Called as the search finds that a lead of so many steps is not yet safe. */
  leadIsOver(steps: number): void;
}

/** A turn in which no bank is of any use, so that only a throw that wins at once counts. */
function winAtOnce(layout: TurnLayout, top: number, exact: boolean): SolvedTurn {
  return new TurnGrid(layout, { top, exact }).solve(winStakes(() => 0, 0, 0));
}

/** The fewest steps that a turn has no real chance of making. */
function safeLead(layout: TurnLayout, step: number, watch?: Watch): number {
  // No lead protects against a throw that wins at once, so that chance is left out.
  const atOnce = winAtOnce(layout, 0, false).throwValue(0);
  for (let top = FIRST_LEAD; top <= MOST_LEAD; top *= 2) {
    const turn = allOrNothing(layout, top, watch?.afterRow);
    const isSafe = (lead: number): boolean => turn.throwValue(top - lead) - atOnce < NO_CHANCE;
    if (!isSafe(top - 1)) {
      watch?.leadIsOver(top - 1);
      continue;
    }
    let lead = top - 1;
    while (lead > 1 && isSafe(lead - 1)) lead--;
    return lead;
  }
  const problem = `lets a last turn make up over ${MOST_LEAD} steps of ${step} points, so no lead is safe`;
  return refuseField("UNSUPPORTED_RULES", "rules.scoring", problem, { max: MOST_LEAD });
}

/** One grid serves every last turn: a player who needs n more steps starts n rows below its top. */
export class LastTurn {
  readonly turn: SolvedTurn;
  /** The top row. A player who needs more steps than this is treated as needing just this many. */
  readonly top: number;
  /** For each row, the chance that a turn which starts there wins. */
  readonly #chances: Float64Array;

  /** An exact target can be reached but not beaten. The grid then has `rowsToTarget` rows, and no bank wins. */
  constructor(layout: TurnLayout, step: number, rowsToTarget: number, watch?: Watch) {
    this.turn = layout.graph.rules.exactTarget
      ? winAtOnce(layout, rowsToTarget, true)
      : allOrNothing(layout, safeLead(layout, step, watch), watch?.afterRow);
    this.top = this.turn.grid.top;
    this.#chances = Float64Array.from({ length: this.top + 1 }, (_, row) => this.turn.throwValue(row));
  }

  /** The row of a player who needs so many more steps. */
  rowFor(needed: number): number {
    return Math.max(this.top - needed, 0);
  }

  /** The chance that a player who needs so many steps wins, from the start of the turn. */
  chance(needed: number): number {
    return this.#chances[this.rowFor(needed)];
  }
}
