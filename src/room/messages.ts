// What a client sends to a room. Nothing about it is trusted.

import { type ErrorDetails, refuseField } from "../base/errors.js";
import { isObject, object, oneOf, validate } from "../base/schema.js";
import { isHostAction } from "../engine/actions.js";
import type { BaseAction } from "../engine/types.js";
import { type Change, contribute, isStale, play } from "./changes.js";
import { textSchema } from "./fair-dice.js";
import { seatNamed } from "./seats.js";
import type { RoomState } from "./state.js";

/** More entries than any action's list may have, so that a list which is cut here is still refused. */
const MOST_ENTRIES = 100;

const CONTRIBUTION = /* @__PURE__ */ object<Record<"type" | "text", string>>({
  type: /* @__PURE__ */ oneOf("contribute"),
  text: /* @__PURE__ */ textSchema(),
});

function refuseShape(path: string, problem: string, more?: ErrorDetails): never {
  return refuseField("INVALID_ACTION", path, problem, { rule: "action-shape", ...more });
}

/** A plain copy of a message and its lists, so that a getter or a proxy can neither throw later nor change its answer. */
function copyOf(message: unknown): Record<string, unknown> | undefined {
  try {
    if (!isObject(message)) return undefined;
    const copyList = (list: unknown[]): unknown[] =>
      Array.from({ length: Math.min(list.length, MOST_ENTRIES) }, (_, i) => list[i]);
    return Object.fromEntries(
      Object.entries(message).map(([key, value]) => [key, Array.isArray(value) ? copyList(value) : value]),
    );
  } catch {
    return undefined;
  }
}

export function receive(room: RoomState, player: unknown, message: unknown): Change {
  if (typeof player !== "string") refuseShape("player", "must be the id of the sender");
  const { version, ...action } = copyOf(message) ?? refuseShape("message", "must be an object, such as parsed JSON");
  if (isHostAction(action as unknown as BaseAction))
    refuseField("INVALID_ACTION", "type", `"${action.type}" is the host's action, which only playAsHost takes`, {
      rule: "host-actions",
    });
  if (typeof version !== "number" || !Number.isInteger(version))
    refuseShape("version", "must be the version of the view that the sender saw", { reason: "no-version" });
  const sender =
    seatNamed(room, player) ?? refuseField("NOT_YOUR_TURN", "player", "must be seated", { reason: "not-seated" });
  if (isStale(room, version))
    refuseField("STALE_ACTION", "version", `must be ${room.version}, as in the latest view`, {
      expected: room.version,
      rule: "stale-action",
    });
  if (action.type !== "contribute") return play(room, { ...action, player });
  const { player: _claimed, ...contribution } = action;
  return contribute(room, sender, validate(CONTRIBUTION, contribution, "INVALID_ACTION").text);
}
