import type { Verdict } from "../../tavern/events.js";
import { type Sums, verdictOn } from "../../tavern/moves.js";

/** How many of the 36 throws of two dice have each verdict. */
export function countVerdicts(sums: Sums): Record<Verdict, bigint> {
  const counts = { win: 0n, lose: 0n, pass: 0n };
  for (let a = 1; a <= 6; a++) for (let b = 1; b <= 6; b++) counts[verdictOn(sums, a + b)]++;
  return counts;
}
