import { createDice } from "../dice/stream.js";
import type { BaseSetup, BaseState } from "./game.js";
import { FORMAT } from "./saved.js";

/** The fields that every state starts with, before a game adds its own. */
export type StateHead<Id extends string> = Omit<BaseState, "game" | "phase" | "players"> & { readonly game: Id };

export function firstState<Id extends string>(game: Id, { seed }: BaseSetup, seat: number): StateHead<Id> {
  return { format: FORMAT, game, seq: 0, seat, stream: seed === undefined ? null : createDice(seed), lastThrow: null };
}
