import { refuseField } from "../base/errors.js";
import { MAX_PLAYERS, MAX_POINTS } from "../base/limits.js";
import { either, isObject, list, object, optional, type Shape, whole } from "../base/shape.js";
import { seedShape } from "../dice/seed.js";
import { firstState } from "../engine/first-state.js";
import type { BaseSetup } from "../engine/game.js";
import { checkUnique } from "../engine/seats.js";
import { idShape } from "../engine/shapes.js";
import { resolveRules } from "./resolve.js";
import { type DixMilleOptions, optionsShape } from "./rules.js";
import { type DixMillePlayer, type DixMilleState, newTurn } from "./state.js";

/** A player who sits down with a score. */
export interface DixMilleEntrant {
  /** Any text of 1 to 200 code points. */
  readonly id: string;
  /** Below the target. Any score but 0 has opened. */
  readonly score?: number | undefined;
}

/** What a game of Dix Mille starts from. */
export interface DixMilleSetup extends BaseSetup {
  /** 1 to 1,000 players, in playing order. */
  readonly players: readonly (string | DixMilleEntrant)[];
  /** The rules that differ from the classic game. */
  readonly rules?: DixMilleOptions | undefined;
}

export function setupShape(): Shape<DixMilleSetup> {
  const entrant = object<DixMilleEntrant>({ id: idShape(), score: optional(whole(-MAX_POINTS, MAX_POINTS)) });
  return object<DixMilleSetup>({
    players: list(either(isObject, entrant, idShape()), 1, MAX_PLAYERS),
    seed: optional(seedShape()),
    rules: optional(optionsShape()),
  });
}

/** Rule `seated-score`. */
function seatPlayer(entrant: string | DixMilleEntrant, seat: number, target: number): DixMillePlayer {
  const { id, score = 0 }: DixMilleEntrant = typeof entrant === "string" ? { id: entrant } : entrant;
  if (score >= target) {
    refuseField("INVALID_SETUP", `players[${seat}].score`, `must be below the target, ${target}`, { max: target - 1 });
  }
  return { id, score, opened: score !== 0, bustStreak: 0, active: true };
}

export function start(setup: DixMilleSetup): DixMilleState {
  const rules = resolveRules(setup.rules);
  const players = setup.players.map((entrant, seat) => seatPlayer(entrant, seat, rules.target));
  checkUnique(players, "INVALID_SETUP", "players");
  return firstState("dixMille", setup, 0, {
    phase: "roll",
    rules,
    players,
    offer: null,
    result: null,
    turn: newTurn(rules),
    finalRound: null,
  });
}
