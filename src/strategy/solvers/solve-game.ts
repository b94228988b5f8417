import { demand, refuseField } from "../../base/errors.js";
import { copyJson } from "../../base/json.js";
import { object, validate } from "../../base/schema.js";
import { checkedRules, type RuleLayer } from "../../dix-mille/playable.js";
import type { DixMillePlayer, DixMilleState } from "../../dix-mille/types.js";
import { type Adviser, adviseBy, checkSameDice, type Spot, type Valuer } from "../advice.js";
import { type ProgressOptions, progressField } from "../progress.js";
import { rulesThat } from "../treatment.js";
import type { Sweep } from "../turn/sweep.js";
import { Positions, type SolvedTurn, solveWithOffers } from "./positions.js";
import { fromBytes, toBytes } from "./solution-bytes.js";
import { solvePositions } from "./solve-positions.js";

/** The policy that wins a two-player game most often. */
export interface GameSolution extends Adviser {
  /** The first player's chance to win when both play their best. */
  readonly firstPlayerWins: number;
  /** The solution as {@link loadSolution} takes it, so that an app solves once. */
  toBytes(): Uint8Array;
}

/** Sweeps are kept for later advice, up to so many cells. */
const KEPT_CELLS = 2e6;

/** Points as a number of steps. A score that was entered by hand may lie between two. */
function inSteps({ step }: Positions, points: number, path: string): number {
  if (points % step) refuseField("UNSUPPORTED_RULES", path, `must be a multiple of ${step}`);
  return points / step;
}

function standingOf(positions: Positions, { score, opened, bustStreak }: DixMillePlayer): number {
  const { standings, step } = positions;
  const steps = inSteps(positions, score, "view.players");
  const standing = steps >= standings.lowestExact ? standings.find(steps, opened, bustStreak) : -1;
  if (standing >= 0) return standing;
  const min = standings.lowestExact * step;
  return refuseField("UNSUPPORTED_RULES", "view.players", `must have scores that play can come to, from ${min} up`, {
    min,
  });
}

/** A bust's value in a solved table. */
function bustValue({ standings }: Positions, replies: Float64Array, mine: number, firstThrow: boolean): number {
  return 1 - replies[standings.afterBust(mine, firstThrow)];
}

/** Values a turn before the final round. */
function turnValuer(
  positions: Positions,
  sweeps: Map<number, Sweep>,
  seat: number,
  mine: number,
  theirs: number,
): Valuer {
  const replies = (to: number, standing: number): Float64Array =>
    positions.wins.subarray(positions.indexOf(1 - to, standing, 0));
  function turnOf(who: number, own: number, other: number): SolvedTurn {
    const key = positions.indexOf(who, 0, other);
    const sweep = sweeps.get(key) ?? positions.sweepAgainst(who, other, true);
    if (sweeps.size * sweep.values.length > KEPT_CELLS) sweeps.clear();
    sweeps.set(key, sweep);
    return positions.turnOf(sweep, who, own, other, bustValue(positions, replies(who, other), own, false));
  }
  const alone = turnOf(seat, mine, theirs);
  const [{ sweep, stakes, from }] = positions.rules.inheritBust
    ? solveWithOffers([alone, turnOf(1 - seat, theirs, mine)])
    : [alone];
  if (!positions.rules.inheritBust) sweep.solve(stakes, from);
  const rowOf = ({ points }: Spot): number => from + inSteps(positions, points, "view.turn.points");
  return {
    bank: (spot) => stakes.bank(rowOf(spot)),
    roll(next) {
      const [row, node] = [rowOf(next), positions.layout.nodeOf(next)];
      const bust = next.first
        ? bustValue(positions, replies(seat, theirs), mine, true)
        : (stakes.bustOffered?.(row, node) ?? stakes.bust);
      return Math.min(sweep.roll(row, node, bust, next.tries), 1);
    },
  };
}

/** Values the turn that answers a player who has reached the target. */
function lastTurnValuer(positions: Positions, mine: number, leader: number): Valuer {
  const { lastTurn, standings, layout, rules } = positions;
  demand(lastTurn && leader >= positions.goal, "view.finalRound", "must fit the scores");
  const from = positions.chaseRow(standings.levelOf(mine), leader);
  const rowOf = ({ points }: Spot): number => Math.max(from + inSteps(positions, points, "view.turn.points"), 0);
  return {
    bank: (spot) => Number(!rules.exactTarget && rowOf(spot) >= lastTurn.top),
    roll: (next) => Math.min(lastTurn.roll(rowOf(next), layout.nodeOf(next), 0, next.tries), 1),
  };
}

function solutionOf(positions: Positions): GameSolution {
  const { rules, standings } = positions;
  const sweeps = new Map<number, Sweep>();
  /** Most advice is for the same turn as the last. */
  let held: { name: string; valuer: Valuer } | undefined;

  function valuerFor(state: DixMilleState): Valuer {
    const players = state.players.filter((player) => player.active);
    if (players.length !== 2) refuseField("UNSUPPORTED_RULES", "view.players", "must have just two still in");
    for (const player of players) checkSameDice(rules, player, state.rules);
    const seat = players.indexOf(state.players[state.seat]);
    const [mine, other] = [standingOf(positions, players[seat]), players[1 - seat]];
    if (state.finalRound !== null)
      return lastTurnValuer(positions, mine, inSteps(positions, other.score, "view.players"));
    const theirs = standingOf(positions, other);
    const name = `${[seat, mine, theirs]}`;
    if (held?.name !== name) held = { name, valuer: turnValuer(positions, sweeps, seat, mine, theirs) };
    return held.valuer;
  }

  const start = standings.find(0, false, 0);
  return {
    rules: copyJson(rules),
    firstPlayerWins: positions.wins[positions.indexOf(0, start, start)],
    toBytes: () => toBytes(positions),
    ...adviseBy(rules, rulesThat("solveGame", "solved", "refused"), valuerFor),
  };
}

/**
 * The policy that wins a two-player game most often, exact to 10⁻⁶. `inheritBank`, `firstThrowPenalty`, last licks, some
 * pairs of variations, and rules that would take over ten minutes or 1 GiB throw `UNSUPPORTED_RULES` at once, with the
 * cause. `createAdviser` plays under all of those.
 */
export function solveGame(rules?: RuleLayer, options: ProgressOptions = {}): GameSolution {
  const positions = new Positions(checkedRules(rules));
  solvePositions(positions, validate(object(progressField()), options, "INVALID_SETUP", "options"));
  return solutionOf(positions);
}

/** A solution from the bytes that {@link GameSolution.toBytes} gave. Anything else throws `INVALID_STATE`. */
export function loadSolution(bytes: Uint8Array | ArrayBuffer): GameSolution {
  return solutionOf(fromBytes(bytes));
}
