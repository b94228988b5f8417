// Finds the chance to win in every position. Where scores only rise, one pass does it. A wipe or a penalty sends a score
// down, to a position that the pass has not reached, and then passes are repeated until the chances stop moving.

import { refuseField } from "../../../base/errors.js";
import { bustCounts } from "../../../dix-mille/variations.js";
import type { ProgressOptions } from "../../progress.js";
import { checkEffort, effortOf } from "./effort.js";
import { Pass } from "./pass.js";
import type { Positions } from "./positions.js";

/** The promised accuracy. A cycle is accepted when its last correction is smaller, and the error left is far smaller still. */
const TOLERANCE = 1e-6;
/** The passes stop when one moves no chance by more than this. By then the moves are usually shrinking fivefold or faster. */
const SETTLED = 2e-6;
/** While the chances are far from settled, a cycle is solved only to this fraction of the last pass's largest move. */
const ROUGH = 0.01;
/** Rules that have not settled by now are refused. */
const MOST_PASSES = 200;
/**
 * Players who are both near the target take risks, so penalties matter most there. Going over that many top levels a few
 * times before each pass costs little, and saves whole passes.
 */
const CORNER = { levels: 16, rounds: 4 };

/** Fills `positions.wins`. Progress counts pairs of levels, over as many passes as are expected. */
export function solvePositions(positions: Positions, { onProgress }: ProgressOptions): void {
  checkEffort(positions);
  const { rules, symmetric } = positions;
  const { passes, path } = effortOf(positions);
  const levels = positions.statuses.levels.length;
  const total = passes * (symmetric ? (levels * (levels + 1)) / 2 : levels * levels);
  const scoresFall = rules.threeBustPenalty > 0 || rules.fourTwosWipe;
  let done = 0;

  function report(pairs: number): void {
    done = Math.min(done + pairs, scoresFall ? total - 1 : total);
    onProgress?.({ done, total });
  }

  /** Returns the most that a chance moved. */
  function runPass(tolerance: number): number {
    const pass = new Pass(positions, tolerance);
    const cornerRounds = bustCounts(rules, false) ? CORNER.rounds : 0;
    for (let round = 0; round < cornerRounds; round++) pass.solveFrom(Math.max(levels - CORNER.levels, 0));
    pass.solveFrom(0, report);
    return pass.largestMove;
  }

  positions.wins.fill(0.5);
  if (!scoresFall) {
    runPass(TOLERANCE);
    return;
  }
  let largestMove = 1;
  let wasRough = true;
  // A rough pass can repeat the errors of the last one and so move nothing. Only a full one can show that all is settled.
  for (let count = 0; wasRough || largestMove > SETTLED; count++) {
    if (count === MOST_PASSES)
      refuseField("UNSUPPORTED_RULES", path, "sends scores down so often that the game hardly ends");
    wasRough = ROUGH * largestMove > TOLERANCE;
    largestMove = runPass(wasRough ? ROUGH * largestMove : TOLERANCE);
  }
  onProgress?.({ done: total, total });
}
