import { MAX_PLAYERS } from "../base/limits.js";
import { type Fields, list, nullable, oneOf, type Shape, whole } from "../base/shape.js";
import { hashShape } from "../dice/stream.js";
import type { BaseAction } from "./actions.js";
import type { BaseView, Throw } from "./game.js";
import { idShape } from "./shapes.js";

export function idsShape(): Shape<string[]> {
  return list(idShape(), 0, MAX_PLAYERS);
}

/** The fields that every view has alike. */
export function viewFields<Id extends string, Action extends BaseAction>(
  id: Id,
  action: Shape<Action>,
  thrown: Shape<Throw>,
): Fields<Pick<BaseView, "seq" | "actor" | "commitment" | "lastThrow">> & {
  game: Shape<Id>;
  legalActions: Shape<Action[]>;
} {
  return {
    game: oneOf(id),
    seq: whole(),
    actor: nullable(idShape()),
    commitment: nullable(hashShape()),
    legalActions: list(action),
    lastThrow: nullable(thrown),
  };
}
