import { BoundedCache } from "../../../base/cache.js";
import { demand, refuseField } from "../../../base/errors.js";
import { copyJson } from "../../../base/json.js";
import { object, validate } from "../../../base/schema.js";
import { checkedRules, type RuleLayer } from "../../../dix-mille/playable.js";
import type { DixMillePlayer, DixMilleState } from "../../../dix-mille/types.js";
import { type Adviser, adviseBy, checkSameDice, type Spot, type Valuer } from "../../advice.js";
import { type ProgressOptions, progressField } from "../../progress.js";
import { rulesThat } from "../../treatment.js";
import { TurnGrid } from "../../turn/recurrence.js";
import { type PendingTurn, solveWithOffers } from "./offers.js";
import { afterTurn, type Position, Positions } from "./positions.js";
import { fromBytes, toBytes } from "./solution-bytes.js";
import { solvePositions } from "./solve-positions.js";

/**
 * The policy that wins a two-player game most often.
 *
 * @category Solvers
 */
export interface GameSolution extends Adviser {
  /** The first player's chance to win when both play their best. */
  readonly firstPlayerWins: number;
  /** The solution as {@link loadSolution} takes it, so that an app solves once. */
  toBytes(): Uint8Array;
}

/** Points as a number of steps. A score that was entered by hand may lie between two. */
function inSteps({ step }: Positions, points: number, path: string): number {
  if (points % step) refuseField("UNSUPPORTED_RULES", path, `must be a multiple of ${step}`);
  return points / step;
}

function statusOf(positions: Positions, { score, opened, bustStreak }: DixMillePlayer): number {
  const { statuses, step } = positions;
  const steps = inSteps(positions, score, "view.players");
  const status = statuses.find(steps, opened, bustStreak);
  if (status !== undefined && steps >= statuses.lowestExact) return status;
  const min = statuses.lowestExact * step;
  const problem = `must have scores that play can come to, from ${min} up`;
  return refuseField("UNSUPPORTED_RULES", "view.players", problem, { min });
}

function bustValue(positions: Positions, position: Position, firstThrow: boolean): number {
  return 1 - positions.chance(positions.afterBust(position, firstThrow));
}

function turnAt(positions: Positions, position: Position): PendingTurn {
  return {
    grid: new TurnGrid(positions.layout, positions.extentOf(position)),
    stakes: positions.stakesOf(position, positions.bankValues(position), bustValue(positions, position, false)),
    from: positions.startRow(position),
  };
}

/** Values a turn before the final round. A solution holds only the chances between turns, so the turn is solved here. */
function turnValuer(positions: Positions, position: Position): Valuer {
  const pending = turnAt(positions, position);
  const [turn] = positions.rules.inheritBust
    ? solveWithOffers(pending, turnAt(positions, afterTurn(position)))
    : [pending.grid.solve(pending.stakes, pending.from)];
  const { stakes } = turn;
  const rowOf = ({ points }: Spot): number => pending.from + inSteps(positions, points, "view.turn.points");
  return {
    choosesDice: positions.layout.graph.choosesDice,
    bank: (spot) => stakes.bank(rowOf(spot)),
    roll(next) {
      const [row, node] = [rowOf(next), positions.layout.nodeOf(next)];
      const bust = next.first ? bustValue(positions, position, true) : (stakes.bustOffered?.(row, node) ?? stakes.bust);
      return Math.min(turn.throwValue(row, node, bust, next.tries), 1);
    },
  };
}

/** Values the turn that answers a player who has reached the target. */
function lastTurnValuer(positions: Positions, mine: number, leader: number): Valuer {
  const { lastTurn, statuses, layout, rules } = positions;
  demand(lastTurn && leader >= positions.goal, "view.finalRound", "must fit the scores");
  const neededAtStart = positions.neededToBeat(leader, statuses.levelOf(mine));
  const needed = ({ points }: Spot): number => neededAtStart - inSteps(positions, points, "view.turn.points");
  return {
    choosesDice: layout.graph.choosesDice,
    bank: (spot) => (!rules.exactTarget && needed(spot) <= 0 ? 1 : 0),
    roll: (next) =>
      Math.min(lastTurn.turn.throwValue(lastTurn.rowFor(needed(next)), layout.nodeOf(next), 0, next.tries), 1),
  };
}

function solutionOf(positions: Positions): GameSolution {
  const { rules, statuses } = positions;
  // Most advice is for the same turn as the last.
  const valuers = new BoundedCache<number, Valuer>(1);

  function valuerFor(state: DixMilleState): Valuer {
    const players = state.players.filter((player) => player.active);
    if (players.length !== 2) refuseField("UNSUPPORTED_RULES", "view.players", "must have just two still in");
    for (const player of players) checkSameDice(rules, player, state.rules);
    const seat = players.indexOf(state.players[state.seat]);
    const [mine, other] = [statusOf(positions, players[seat]), players[1 - seat]];
    if (state.finalRound !== null)
      return lastTurnValuer(positions, mine, inSteps(positions, other.score, "view.players"));
    const position = { seat, mine, theirs: statusOf(positions, other) };
    return valuers.get(positions.indexOf(position), () => turnValuer(positions, position));
  }

  return {
    rules: copyJson(rules),
    firstPlayerWins: positions.chance({ seat: 0, mine: statuses.start, theirs: statuses.start }),
    toBytes: () => toBytes(positions),
    ...adviseBy(rules, rulesThat("solveGame", "solved", "refused"), valuerFor),
  };
}

/**
 * The policy that wins a two-player game most often, exact to 10⁻⁶. `inheritBank`, `firstThrowPenalty`, `rounds`,
 * `sharedWins`, last licks, some pairs of variations, and rules that would take over ten minutes or 1 GiB throw
 * `UNSUPPORTED_RULES` at once, with the cause. `createAdviser` plays under all of those.
 *
 * @category Solvers
 */
export function solveGame(rules?: RuleLayer, options: ProgressOptions = {}): GameSolution {
  const positions = new Positions(checkedRules(rules));
  solvePositions(positions, validate(object(progressField()), options, "INVALID_SETUP", "options"));
  return solutionOf(positions);
}

/**
 * A solution from the bytes that {@link GameSolution.toBytes} gave. Anything else throws `INVALID_STATE`.
 *
 * @category Solvers
 */
export function loadSolution(bytes: Uint8Array | ArrayBuffer): GameSolution {
  return solutionOf(fromBytes(bytes));
}
