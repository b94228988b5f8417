import { MAX_PLAYERS } from "../base/limits.js";
import { type Fields, isObject, list, nullable, oneOf, type Shape, type Union, whole } from "../base/shape.js";
import { hashShape } from "../dice/stream.js";
import type { BaseAction } from "./actions.js";
import type { BaseView, Throw } from "./game.js";
import { idShape } from "./shapes.js";

export function idsShape(): Shape<string[]> {
  return list(idShape(), 0, MAX_PLAYERS);
}

/** A later release may list actions of new types, which a `tolerant` reading leaves out. */
function knownActions<Action extends BaseAction>(action: Union<Action>): Shape<Action[]> {
  const { schema, read } = list(action);
  const known = (entry: unknown): boolean =>
    !isObject(entry) || typeof entry.type !== "string" || action.types.includes(entry.type);
  return {
    schema,
    read: (value, lenient) => read(lenient && Array.isArray(value) ? value.filter(known) : value, lenient),
  };
}

/** The fields that every view has alike. */
export function viewFields<Id extends string, Action extends BaseAction>(
  id: Id,
  action: Union<Action>,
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
    legalActions: knownActions(action),
    lastThrow: nullable(thrown),
  };
}
