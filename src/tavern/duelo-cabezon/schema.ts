// What each input and output of Duelo and El cabezón looks like as JSON.

import { MAX_PLAYERS } from "../../base/limits.js";
import {
  because,
  flag,
  list,
  nullable,
  object,
  oneOf,
  optional,
  type Schema,
  type Union,
  union,
  whole,
} from "../../base/schema.js";
import { givenSchema, storedSchema } from "../../engine/rules.js";
import {
  facesSchema,
  idSchema,
  idsSchema,
  playerField,
  seatSchema,
  seqField,
  sinceFormat2,
  stateFields,
  throwSchema,
  viewFields,
} from "../../engine/schema.js";
import { accountFields, commonCases, outcomeFields, playersSchema, setupFields, tavernViewFields } from "../schema.js";
import type { CabezonAction, DueloAction, TavernPhase } from "../types.js";
import { CIRCLE_RULES, TABLES } from "./rules.js";
import type { CircleId, CirclePlayer, CircleSetup, CircleState, CircleView } from "./types.js";

export function setupSchema(id: CircleId): Schema<CircleSetup> {
  return object<CircleSetup>({
    ...setupFields(TABLES[id].seats),
    rules: optional(givenSchema(CIRCLE_RULES[id])),
    starter: optional(because("bad-starter", idSchema())),
  });
}

export function circleActionSchema(id: CircleId): Union<CabezonAction> {
  if (!TABLES[id].rebuys) return union<DueloAction, "seq">(seqField(), commonCases());
  return union<CabezonAction, "seq">(seqField(), { ...commonCases(), rebuy: playerField() });
}

export function phaseSchema(id: CircleId): Schema<TavernPhase> {
  return oneOf("order", "open", "betting", "roll", ...(TABLES[id].rebuys ? ["rebuy" as const] : []), "over");
}

export function stateSchema(id: CircleId): Schema<CircleState> {
  const { seats, rebuys } = TABLES[id];
  const player = object<CirclePlayer>({
    ...accountFields(),
    contending: flag(),
    orderThrow: nullable(facesSchema(2, 2)),
    rebought: rebuys ? flag() : oneOf(false),
  });
  return object<CircleState>({
    ...stateFields(id, throwSchema(2, 2)),
    phase: phaseSchema(id),
    rules: storedSchema(CIRCLE_RULES[id]),
    players: playersSchema(player, seats),
    result: nullable(object(outcomeFields())),
    starter: nullable(seatSchema()),
    lead: seatSchema(),
    stake: whole(),
    raised: flag(),
    raisingClosed: flag(),
    rebuyPrice: whole(),
    openingPot: optional(whole()),
  });
}

export function circleViewSchema(id: CircleId): Schema<CircleView> {
  return object<CircleView>({
    ...viewFields(id, circleActionSchema(id), throwSchema(2, 2)),
    ...tavernViewFields(),
    phase: phaseSchema(id),
    rules: storedSchema(CIRCLE_RULES[id]),
    orderThrows: list(throwSchema(2, 2), 0, MAX_PLAYERS),
    contenders: idsSchema(),
    rebought: idsSchema(),
    stake: sinceFormat2(whole()),
    lead: sinceFormat2(nullable(idSchema())),
    raised: sinceFormat2(flag()),
    rebuyPrice: whole(),
  });
}
