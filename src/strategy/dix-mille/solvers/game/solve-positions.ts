// Finds the chance to win in every position. Where scores only rise, one pass does it. A wipe or a penalty sends a score
// down, to a position that the pass has not reached, and then passes are repeated until the chances stop moving.

import { refuseField } from "../../../../base/errors.js";
import { bustCounts } from "../../../../dix-mille/variations.js";
import { nowAndThen, type ProgressOptions } from "../../../progress.js";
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
  checkEffort(positions, 0);
  const { rules, symmetric, layout } = positions;
  const { passes, path } = effortOf(positions);
  const levels = positions.statuses.levels.length;
  const cornerLevels = Math.min(CORNER.levels, levels);
  const cornerRounds = bustCounts(rules, false) ? CORNER.rounds : 0;
  const pairsOf = (count: number): number => (symmetric ? (count * (count + 1)) / 2 : count * count);
  const total = passes * (pairsOf(levels) + cornerRounds * pairsOf(cornerLevels));
  const scoresFall = rules.threeBustPenalty > 0 || rules.fourTwosWipe;
  let done = 0;
  const report = (): void => onProgress?.({ done, total });

  positions.solveLastTurn({
    afterRow: nowAndThen(layout.rowCost, report),
    leadIsOver: (steps) => checkEffort(positions, steps),
  });
  const reportPair = nowAndThen(checkEffort(positions) / (passes * pairsOf(levels)), report, levels);

  /** The total is reported only at the very end. Passes past the expected number report one short of it. */
  function afterPair(): void {
    const isAtEnd = done + 1 === total;
    if (!isAtEnd) done++;
    if (!isAtEnd || scoresFall) reportPair();
  }

  /** Returns the most that a chance moved. */
  function runPass(tolerance: number): number {
    const pass = new Pass(positions, tolerance);
    for (let round = 0; round < cornerRounds; round++) pass.solveFrom(levels - cornerLevels, afterPair);
    pass.solveFrom(0, afterPair);
    return pass.largestMove;
  }

  positions.wins.fill(0.5);
  let largestMove = scoresFall ? 1 : 0;
  let isSettled = false;
  for (let count = 0; !isSettled; count++) {
    if (count === MOST_PASSES)
      refuseField("UNSUPPORTED_RULES", path, "sends scores down so often that the game hardly ends");
    const isRough = ROUGH * largestMove > TOLERANCE;
    largestMove = runPass(isRough ? ROUGH * largestMove : TOLERANCE);
    // A rough pass can repeat the errors of the last one and so move nothing. Only a full one can show that all is settled.
    isSettled = !scoresFall || (!isRough && largestMove <= SETTLED);
  }
  onProgress?.({ done: total, total });
}
