import { refuseField } from "../base/errors.js";
import type { BaseState } from "./game.js";
import { checkUnique, seatOf } from "./seats.js";

export const FITS = "must fit the phase and the rules";

/** Refuses a saved state unless this holds. */
export function demand(holds: unknown, path: string, problem: string): asserts holds {
  if (!holds) refuseField("INVALID_STATE", path, problem);
}

/** What must make sense in a saved state of any game. */
export function checkSeating({ players, seat, phase, lastThrow }: BaseState): void {
  checkUnique(players, "INVALID_STATE", "players");
  demand(players[seat] && (players[seat].active || phase === "over"), "seat", "must be of a player still in");
  demand(!lastThrow || seatOf(players, lastThrow.player) >= 0, "lastThrow.player", "must be seated");
}
