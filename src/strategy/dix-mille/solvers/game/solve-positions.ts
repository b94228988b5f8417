// Finds the chance to win in every position. Where scores only rise, one pass does it. A wipe or a penalty sends a score
// down, to a position that the pass has not reached. Passes and corrections then take turns until the chances settle.

import { refuseField } from "../../../../base/errors.js";
import { nowAndThen, type ProgressOptions } from "../../../progress.js";
import { checkEffort, effortOf } from "./effort.js";
import { Pass } from "./pass.js";
import type { Positions } from "./positions.js";
import { Setbacks } from "./setbacks.js";

/** The passes stop when the error that is left is estimated to be below this, which is under a third of the promised accuracy. */
const SETTLED = 3e-7;
/** Rules that have not settled by now are refused. */
const MOST_PASSES = 50;

/** Repeats passes, each followed by its correction. Returns whether the chances settled. */
function settle(positions: Positions, afterPair: () => void, afterSweep: () => void): boolean {
  const setbacks = new Setbacks(positions);
  let lastCorrection = 0;
  for (let count = 0; count < MOST_PASSES; count++) {
    const pass = new Pass(positions, setbacks);
    pass.solve(afterPair);
    const correction = setbacks.correct(afterSweep);
    // This pass moved by the error that the last correction left. The new correction is assumed to leave the same fraction.
    const errorLeft = correction * Math.min(pass.largestMove / lastCorrection, 1);
    if (!correction || errorLeft < SETTLED) return true;
    lastCorrection = correction;
  }
  return false;
}

/** Fills `positions.wins`. Progress counts pairs of levels, over as many passes as are expected. */
export function solvePositions(positions: Positions, { onProgress }: ProgressOptions): void {
  checkEffort(positions, 0);
  const { rules, symmetric, layout } = positions;
  const { passes, path } = effortOf(positions);
  const levels = positions.statuses.levels.length;
  const total = passes * (symmetric ? (levels * (levels + 1)) / 2 : levels * levels);
  const scoresFall = rules.threeBustPenalty > 0 || rules.fourTwosWipe;
  let done = 0;
  const report = (): void => onProgress?.({ done, total });

  positions.solveLastTurn({
    afterRow: nowAndThen(layout.rowCost, report),
    leadIsOver: (steps) => checkEffort(positions, steps),
  });
  const reportPair = nowAndThen(checkEffort(positions) / total, report, levels);

  /** The total is reported only at the very end. Passes past the expected number report one short of it. */
  function afterPair(): void {
    const isAtEnd = done + 1 === total;
    if (!isAtEnd) done++;
    if (!isAtEnd || scoresFall) reportPair();
  }

  positions.wins.fill(0.5);
  // Under a penalty, the game without it is a close start, for a ninth of the work of a pass.
  if (!rules.fourTwosWipe) new Pass(positions).solve(scoresFall ? reportPair : afterPair);
  if (scoresFall && !settle(positions, afterPair, report)) {
    refuseField("UNSUPPORTED_RULES", path, "sends scores down so often that the game hardly ends");
  }
  onProgress?.({ done: total, total });
}
