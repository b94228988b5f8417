// An estimate of what a game will cost to solve, so that one which is too large is refused before it starts.
// The figures are rounded from counts of real solves. They affect only that refusal and the reports of progress.

import { bustCounts } from "../../../../dix-mille/variations.js";
import { checkWork } from "../../../progress.js";
import type { Positions } from "./positions.js";

interface Effort {
  readonly passes: number;
  /** How many turns are solved for each position in one pass. */
  readonly turns: number;
  /** The rule that an error names as the cause. */
  readonly path: string;
}

export function effortOf({ rules, bankChance }: Positions): Effort {
  if (rules.inheritBust) return { passes: 1, turns: 20 / bankChance, path: "rules.inheritBust" };
  if (bustCounts(rules, false)) return { passes: 3, turns: 1, path: "rules.threeBustPenalty" };
  if (bustCounts(rules, true)) return { passes: 2, turns: 0.5, path: "rules.threeBustPenalty" };
  if (rules.fourTwosWipe) return { passes: 3, turns: 2, path: "rules.fourTwosWipe" };
  if (rules.lastDieBonus) return { passes: 1, turns: 4, path: "rules.lastDieBonus" };
  return { passes: 1, turns: 2, path: "rules.target" };
}

/** How many rows are filled for a typical turn. Rows where everything is banked are reused, but forced dice never are. */
function rowsPerTurn({ rules, layout, statuses }: Positions, top: number): number {
  if (layout.nodes.some((node) => node.cup.forced)) return top / 3;
  return rules.exactTarget ? statuses.levels.length : Math.max(statuses.levels.length / 3, top / 12);
}

/**
 * Refuses a game that would take too long or need too much memory, and otherwise returns about how many branches it takes.
 * While the last turn is not solved yet, `safeLead` is the least that its length can turn out to be.
 */
export function checkEffort(positions: Positions, safeLead?: number): number {
  const { layout, statuses, count } = positions;
  const { passes, turns, path } = effortOf(positions);
  const { top } = positions.extentOf({ seat: 0, mine: 0, theirs: statuses.count - 1 }, safeLead);
  const branches = passes * count * turns * rowsPerTurn(positions, top) * layout.rowCost;
  // A pass holds four numbers for each position, and a grid for each status. A grid's notes take about as much as its values.
  const doubles = 4 * count + statuses.count * (2 * top + layout.graph.longest) * layout.nodes.length;
  checkWork("solveGame", path, branches, doubles);
  return branches;
}
