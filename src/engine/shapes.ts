import { MAX_COUNT, MAX_ID_LENGTH, MAX_PLAYERS } from "../base/limits.js";
import { type Fields, list, nullable, object, oneOf, type Shape, text, whole } from "../base/shape.js";
import { streamShape } from "../dice/stream.js";
import type { StateHead } from "./first-state.js";
import type { Throw } from "./game.js";
import { FORMAT } from "./saved.js";

export function idShape(): Shape<string> {
  return text(MAX_ID_LENGTH);
}

export function seatShape(): Shape<number> {
  return whole(0, MAX_PLAYERS - 1);
}

export function facesShape(min: number, max: number): Shape<number[]> {
  return list(whole(1, 6), min, max);
}

export function throwShape(min: number, max: number): Shape<Throw> {
  return object<Throw>({ player: idShape(), dice: facesShape(min, max) });
}

/** The fields that every saved state starts with. */
export function stateFields<Id extends string>(id: Id, thrown: Shape<Throw>): Fields<StateHead<Id>> {
  return {
    format: oneOf(FORMAT),
    game: oneOf(id),
    seq: whole(0, MAX_COUNT),
    seat: seatShape(),
    stream: nullable(streamShape()),
    lastThrow: nullable(thrown),
  } as never;
}
