import { BoundedCache } from "../../../../base/cache.js";
import { demand, refuseField } from "../../../../base/errors.js";
import { copyJson } from "../../../../base/json.js";
import { object, validate } from "../../../../base/schema.js";
import { checkedRules } from "../../../../dix-mille/playable.js";
import type { RuleLayer } from "../../../../dix-mille/rules.js";
import type { DixMillePlayer, DixMilleState } from "../../../../dix-mille/types.js";
import { type ProgressOptions, progressField } from "../../../progress.js";
import { type Adviser, adviseBy, checkNoVariant, checkSameDice, type Spot, type Valuer } from "../../advice.js";
import { rulesThat } from "../../treatment.js";
import { checkDice } from "../../turn/exact-graph.js";
import { TurnGrid } from "../../turn/recurrence.js";
import { type PendingTurn, solveWithOffers } from "./offers.js";
import { afterTurn, type Position, Positions } from "./positions.js";
import { fromBytes, toBytes } from "./solution-bytes.js";
import { solvePositions } from "./solve-positions.js";

/**
 * The strategy that wins a two-player game most often, as {@link solveGame} returns it. It gives advice only while
 * exactly two players are in the game.
 *
 * @category Solvers
 */
export interface GameSolution extends Adviser {
  /** The first player's chance to win, from 0 to 1, when both players follow this strategy. */
  readonly firstPlayerWins: number;
  /**
   * Returns the solution as bytes that you can store. {@link loadSolution} loads them without solving the game again.
   */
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
  const problem = `must have scores that play can come to: from ${min} up, and only by penalties before a player has opened`;
  return refuseField("UNSUPPORTED_RULES", "view.players", problem, { min });
}

function turnAt(positions: Positions, position: Position): PendingTurn {
  return {
    grid: new TurnGrid(positions.layout, positions.extentOf(position)),
    stakes: positions.stakesOf(position, positions.bankValues(position), positions.bustValue(position, false)),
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
      const bust = next.first ? positions.bustValue(position, true) : (stakes.bustOffered?.(row, node) ?? stakes.bust);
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
    checkNoVariant(state);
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
 * Computes the strategy that wins a two-player game of Dix Mille most often. The returned solution gives advice and has
 * a bot, and its chances to win are accurate to 10⁻⁶.
 *
 * Solving blocks the thread, and can take seconds or minutes. To solve only once, save the result with
 * {@link GameSolution.toBytes} and load it with {@link loadSolution}.
 *
 * It does not support `inheritBank`, `firstThrowPenalty`, `rounds`, `sharedWins`, `finalRound: "lastLicks"`, or certain
 * pairs of other rules, which `docs/strategy.md` lists. {@link createAdviser} supports all of them.
 *
 * @param rules - The rules of Dix Mille to use, such as one of the {@link presets}. The default is the classic rules.
 * @param options - An object with the callback `onProgress`, if you want reports of progress.
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if the rules or the options are not valid, or
 *   `UNSUPPORTED_RULES` if the rules are not supported or would take more than about ten minutes or 1 GiB of memory.
 *   The message names the cause.
 * @example
 * ```ts
 * import { solveGame } from "tavern-dice";
 *
 * // A low target keeps this example quick.
 * const solution = solveGame({ target: 1000 });
 * solution.firstPlayerWins.toFixed(3); // => "0.448"
 * ```
 * @category Solvers
 */
export function solveGame(rules?: RuleLayer, options: ProgressOptions = {}): GameSolution {
  const checked = checkedRules(rules);
  const progress = validate(object(progressField()), options, "INVALID_SETUP", "options");
  checkDice(checked);
  const positions = new Positions(checked, { whileBuilding: () => progress.onProgress?.({ done: 0, total: 1 }) });
  solvePositions(positions, progress);
  return solutionOf(positions);
}

/**
 * Loads a solution that {@link solveGame} computed earlier, so that your app does not have to solve the game again.
 *
 * @param bytes - The bytes that {@link GameSolution.toBytes} returned.
 * @throws A {@link RuleError} with the code `INVALID_STATE` if the bytes are damaged or are not a saved solution.
 * @example
 * ```ts
 * import { loadSolution, solveGame } from "tavern-dice";
 *
 * const bytes = solveGame({ target: 1000 }).toBytes();
 * loadSolution(bytes).rules.target; // => 1000
 * ```
 * @category Solvers
 */
export function loadSolution(bytes: Uint8Array | ArrayBuffer): GameSolution {
  return solutionOf(fromBytes(bytes));
}
