import { refuseField } from "../../base/errors.js";
import { copyJson } from "../../base/json.js";
import { object, validate } from "../../base/schema.js";
import { checkedRules } from "../../dix-mille/playable.js";
import type { DixMilleOptions } from "../../dix-mille/rules.js";
import type { DixMillePlayer, DixMilleView } from "../../dix-mille/types.js";
import { demand } from "../../engine/saved.js";
import { type ProgressOptions, progressField } from "../progress.js";
import { rulesThat } from "../treatment.js";
import { type Adviser, createAdviser, type Valuer } from "./advice.js";
import { mustReach, Positions } from "./positions.js";
import { fromBytes, toBytes } from "./solution-bytes.js";
import { solvePositions } from "./solve-positions.js";
import type { TurnStakes } from "./turn-sweep.js";

/** The policy that wins a two-player game most often. */
export interface GameSolution extends Adviser {
  /** The first player's chance to win when both play their best. */
  readonly firstPlayerWins: number;
  /** The solution as {@link loadSolution} takes it, so that an app solves once. */
  toBytes(): Uint8Array;
}

/** Points as a number of steps. A score that was entered by hand may lie between two. */
function inSteps({ step }: Positions, points: number, path: string): number {
  if (points < 0 || points % step) refuseField("UNSUPPORTED_RULES", path, `must be a multiple of ${step}, from 0 up`);
  return points / step;
}

/** What the rest of the actor's turn is played for, with `done` rows in hand, and a name for that turn. */
function stakesIn(positions: Positions, view: DixMilleView, actor: DixMillePlayer, done: number): [string, TurnStakes] {
  const players = view.players.filter((player) => player.active);
  if (players.length !== 2) refuseField("UNSUPPORTED_RULES", "view.players", "must have just two still in");
  const seat = players.indexOf(actor);
  demand(seat >= 0, "view.actor", "must still be in");
  const [mine, theirs] = [actor, players[1 - seat]].map(({ score }) => inSteps(positions, score, "view.players"));
  demand(
    mine < positions.goal &&
      theirs >= positions.goal === !!view.finalRound &&
      (!view.finalRound || positions.outOfReach < Infinity),
    "view.finalRound",
    "must fit the scores",
  );
  const name = `${[seat, mine, theirs]}`;
  if (view.finalRound) return [name, mustReach(Math.min(positions.toBeat(mine, theirs) - done, positions.outOfReach))];
  const bust = 1 - positions.wins[positions.indexOf(1 - seat, theirs, mine)];
  return [name, positions.stakes(seat, mine, theirs, bust, done)];
}

function solutionOf(positions: Positions): GameSolution {
  const { rules, sweep } = positions;
  /** The turn that the sweep holds, and the row that it starts from. Most advice is for the same turn as the last. */
  let held = { name: "", from: 0 };

  function valuerFor(view: DixMilleView, actor: DixMillePlayer): Valuer {
    const done = inSteps(positions, view.turn.points, "view.turn.points");
    const [name, stakes] = stakesIn(positions, view, actor, done);
    if (held.name !== name || done < held.from || done > held.from + sweep.top || sweep.top >= positions.outOfReach) {
      sweep.solve(stakes);
      held = { name, from: done };
    }
    const row = done - held.from;
    return {
      bank: () => stakes.bank(0),
      roll: ({ toRoll }) => Math.min(sweep.roll(row, toRoll), 1),
      keep: ({ points, toRoll }) => Math.min(sweep.afterKeep(row, points / positions.step, toRoll), 1),
    };
  }

  return {
    rules: copyJson(rules),
    firstPlayerWins: positions.wins[0],
    toBytes: () => toBytes(positions),
    ...createAdviser(rules, rulesThat("solveGame", "solved", "refused"), valuerFor),
  };
}

/**
 * The policy that wins a two-player game most often, for any table, number of dice, ending, `opening`, `minimumBank`
 * and `mustRollHotDice`. The other variations throw `UNSUPPORTED_RULES`, as does a target of over 600 steps, where a
 * step is the largest number that divides every score (50 in the classic table).
 */
export function solveGame(rules?: DixMilleOptions, options: ProgressOptions = {}): GameSolution {
  const positions = new Positions(checkedRules(rules));
  solvePositions(positions, validate(object(progressField()), options, "INVALID_SETUP", "options"));
  return solutionOf(positions);
}

/** A solution from the bytes that {@link GameSolution.toBytes} gave. Anything else throws `INVALID_STATE`. */
export function loadSolution(bytes: Uint8Array | ArrayBuffer): GameSolution {
  return solutionOf(fromBytes(bytes));
}
