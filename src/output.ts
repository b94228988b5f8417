// Reading back the events and views that the games gave out. They may have crossed a network, from a later release.

import type { ErrorCode } from "./base/errors.js";
import { check, isObject, kind, object, oneOf, type Shape, tolerant, type Union, union, whole } from "./base/shape.js";
import type { DixMilleEvent } from "./dix-mille/events.js";
import { dixMilleEventCases, dixMilleViewShape } from "./dix-mille/output-shapes.js";
import type { BaseEvent } from "./engine/events.js";
import type { AnyTypes, GameId } from "./games.js";
import { circleViewShape } from "./tavern/circle/output-shapes.js";
import type { TavernEvent } from "./tavern/events.js";
import { heroeViewShape } from "./tavern/heroe/output-shapes.js";
import { tavernEventCases } from "./tavern/output-shapes.js";

/** An event of any game. */
export type AnyEvent = DixMilleEvent | TavernEvent;

let eventShapes: [Union<DixMilleEvent>, Union<TavernEvent>] | undefined;

/** A checked copy of an event, with the fields that this release knows; `undefined` for a type that it does not know. */
export function readEvent(event: unknown, code: ErrorCode, path: string): AnyEvent | undefined {
  const shared = { seq: whole() };
  eventShapes ??= [
    union<DixMilleEvent, "seq">(shared, dixMilleEventCases()),
    union<TavernEvent, "seq">(shared, tavernEventCases()),
  ];
  const [ofDixMille, ofTavern] = eventShapes;
  const { type } = check(tolerant(object<BaseEvent>({ type: kind("string"), ...shared })), event, code, path);
  const inDixMille = ofDixMille.types.includes(type) && !(type === "ended" && "net" in (event as object));
  if (!inDixMille && !ofTavern.types.includes(type)) return undefined;
  return check<AnyEvent>(tolerant<AnyEvent>(inDixMille ? ofDixMille : ofTavern), event, code, path);
}

const viewShapes: { [Id in GameId]?: Shape<AnyTypes["view"]> } = {};

/** The shape of a game's view. */
export function viewShapeOf(id: GameId): Shape<AnyTypes["view"]> {
  if (id === "dixMille") return dixMilleViewShape();
  return id === "heroe" ? heroeViewShape() : (circleViewShape(id) as Shape<AnyTypes["view"]>);
}

/** A checked copy of a view of any game, with the fields that this release knows. */
export function readView(view: unknown, code: ErrorCode = "INVALID_STATE", path = "view"): AnyTypes["view"] {
  const id = check(oneOf("dixMille", "duelo", "cabezon", "heroe"), isObject(view) && view.game, code, `${path}.game`);
  viewShapes[id] ??= tolerant(viewShapeOf(id));
  return check(viewShapes[id], view, code, path);
}
