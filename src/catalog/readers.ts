// Validates the views and events that callers pass back to the library. They may have crossed a network, and may come
// from a newer version, so unknown fields are dropped instead of rejected.

import type { ErrorCode } from "../base/errors.js";
import {
  isObject,
  kind,
  object,
  oneOf,
  type Schema,
  tolerant,
  type Union,
  union,
  validate,
  whole,
} from "../base/schema.js";
import { dixMilleActionSchema, dixMilleEventCases, dixMilleViewSchema } from "../dix-mille/schema.js";
import type { DixMilleEvent } from "../dix-mille/types.js";
import { GAME_IDS } from "../engine/recording.js";
import type { BaseEvent } from "../engine/types.js";
import { circleActionSchema, circleViewSchema } from "../tavern/duelo-cabezon/schema.js";
import { heroeActionSchema, heroeViewSchema } from "../tavern/heroe/schema.js";
import { tavernEventCases } from "../tavern/schema.js";
import type { TavernEvent } from "../tavern/types.js";
import type { AnyTypes, GameId } from "./games.js";

/**
 * An event of any of the four games.
 *
 * @category Types of any game
 */
export type AnyEvent = DixMilleEvent | TavernEvent;

let eventSchemas: [Schema<BaseEvent>, Union<DixMilleEvent>, Union<TavernEvent>] | undefined;

/** A checked copy of an event, with the fields that this release knows; `undefined` for a type that it does not know. */
export function readEvent(event: unknown, code: ErrorCode, path: string): AnyEvent | undefined {
  const shared = { seq: whole() };
  eventSchemas ??= [
    tolerant(object<BaseEvent>({ type: kind("string"), ...shared })),
    union<DixMilleEvent, "seq">(shared, dixMilleEventCases()),
    union<TavernEvent, "seq">(shared, tavernEventCases()),
  ];
  const [head, ofDixMille, ofTavern] = eventSchemas;
  const { type } = validate(head, event, code, path);
  const inDixMille = ofDixMille.types.includes(type) && !(type === "ended" && "net" in (event as object));
  if (!inDixMille && !ofTavern.types.includes(type)) return undefined;
  return validate<AnyEvent>(tolerant<AnyEvent>(inDixMille ? ofDixMille : ofTavern), event, code, path);
}

const viewSchemas: { [Id in GameId]?: Schema<AnyTypes["view"]> } = {};

/** The shape of a game's view. */
export function viewSchemaOf(id: GameId): Schema<AnyTypes["view"]> {
  if (id === "dixMille") return dixMilleViewSchema();
  return id === "heroe" ? heroeViewSchema() : (circleViewSchema(id) as Schema<AnyTypes["view"]>);
}

/** A checked copy of a view of any game, with the fields that this release knows. */
export function readView(view: unknown, code: ErrorCode = "INVALID_STATE", path = "view"): AnyTypes["view"] {
  const id = validate(oneOf(...GAME_IDS), isObject(view) && view.game, code, `${path}.game`);
  viewSchemas[id] ??= tolerant(viewSchemaOf(id));
  return validate(viewSchemas[id], view, code, path);
}

const actionSchemas: { [Id in GameId]?: Union<AnyTypes["action"]> } = {};

/** The schema of a game's actions. */
export function actionSchemaOf(id: GameId): Union<AnyTypes["action"]> {
  actionSchemas[id] ??=
    id === "dixMille" ? dixMilleActionSchema() : id === "heroe" ? heroeActionSchema() : circleActionSchema(id);
  return actionSchemas[id];
}
