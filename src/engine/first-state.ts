import { createDice } from "../dice/stream.js";
import type { BaseSetup, BaseState } from "./game.js";
import { FORMAT } from "./saved.js";

/** The fields that every state starts with, before a game adds its own. */
export type StateHead<Id extends string> = Omit<BaseState, "game" | "phase" | "players"> & { readonly game: Id };

/** Not by spreading: V8 gives each object that is spread and then added to a new shape, which slows all that read it. */
export function firstState<Id extends string, const Own extends object>(
  game: Id,
  { seed }: BaseSetup,
  seat: number,
  own: Own,
): StateHead<Id> & Own {
  const stream = seed === undefined ? null : createDice(seed);
  return Object.assign({ format: FORMAT, game, seq: 0, seat, stream, lastThrow: null } as const, own);
}
