// Actions of any game: telling them apart by type, and checking that one is well formed and that its caller may send it.

import { RuleError, refuseField } from "../base/errors.js";
import { isObject, type Schema, validate } from "../base/schema.js";
import type { BaseAction, HostActionType } from "./types.js";

/** For code that replays actions which were accepted before, or that tests every kind of action. */
export const AS_HOST = { asHost: true } as const;

const HOST_ACTIONS: readonly string[] = ["forfeit", "cancel", "join", "adjust"] satisfies HostActionType[];

/** Whether the host takes this action, rather than a player. */
export function isHostAction({ type }: BaseAction): boolean {
  return HOST_ACTIONS.includes(type);
}

/** The first of these actions that has the first type, or else the second type, and so on. */
export function firstOf<Action extends BaseAction>(
  actions: readonly Action[],
  types: readonly string[],
): Action | undefined {
  for (const type of types) for (const action of actions) if (action.type === type) return action;
  return undefined;
}

function readShape<Action>(schema: Schema<Action>, given: unknown): Action {
  try {
    return validate(schema, given, "INVALID_ACTION");
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    // Only the host's actions do not know the key `player`.
    if (error.details.path === "player" && error.details.allowed) {
      refuseField(
        error.code,
        "player",
        "must be left out: only the host takes this action, and `who` names any player that it is about",
        { rule: "host-actions" },
      );
    }
    throw new RuleError(error.code, error.message, { ...error.details, rule: "action-shape" });
  }
}

/** Any other key that is `undefined` counts as absent. For these two, that would switch off the check that they ask for. */
function refuseUndefined(key: "player" | "seq", meaning: string): never {
  return refuseField("INVALID_ACTION", key, `must be ${meaning}, not undefined`, { rule: "action-shape" });
}

/** Rules `action-shape` and `host-actions`. `options` may be anything, such as the index that `forEach` passes. */
export function readAction<Action extends BaseAction>(
  schema: Schema<Action>,
  given: unknown,
  options: unknown,
): Action {
  const action = readShape(schema, given);
  if (action.player === undefined && "player" in (given as object)) refuseUndefined("player", "the id of the sender");
  if (action.seq === undefined && "seq" in (given as object))
    refuseUndefined("seq", "the seq of the view that the sender saw");
  if (isHostAction(action) && !(isObject(options) && options.asHost === true)) {
    const problem = `"${action.type}" is the host's action: to play it as the host, pass { asHost: true } after it`;
    refuseField("INVALID_ACTION", "type", problem, { rule: "host-actions" });
  }
  return action;
}
