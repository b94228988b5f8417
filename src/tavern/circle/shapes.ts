import { MAX_PLAYERS } from "../../base/limits.js";
import { flag, list, nullable, object, oneOf, type Shape, type Union, union, whole } from "../../base/shape.js";
import { playerField, seqField } from "../../engine/actions.js";
import { facesShape, seatShape, stateFields, throwShape } from "../../engine/shapes.js";
import { type CabezonAction, commonCases, type DueloAction } from "../actions.js";
import { ruleFields } from "../rules.js";
import { accountFields, outcomeFields } from "../shapes.js";
import type { TavernPhase } from "../state.js";
import type { CirclePlayer, CircleState } from "./state.js";
import { type CircleId, TABLES } from "./tables.js";

export function actionShape(id: CircleId): Union<CabezonAction> {
  if (!TABLES[id].rebuys) return union<DueloAction, "seq">(seqField(), commonCases());
  return union<CabezonAction, "seq">(seqField(), { ...commonCases(), rebuy: playerField() });
}

export function phaseShape(id: CircleId): Shape<TavernPhase> {
  return oneOf("order", "open", "betting", "roll", ...(TABLES[id].rebuys ? ["rebuy" as const] : []), "over");
}

export function stateShape(id: CircleId): Shape<CircleState> {
  const { fewestPlayers, mostPlayers = MAX_PLAYERS, rebuys } = TABLES[id];
  const player = object<CirclePlayer>({
    ...accountFields(),
    contending: flag(),
    orderThrow: nullable(facesShape(2, 2)),
    rebought: rebuys ? flag() : oneOf(false),
  });
  return object<CircleState>({
    ...stateFields(id, throwShape(2, 2)),
    phase: phaseShape(id),
    rules: object(ruleFields()),
    players: list(player, fewestPlayers, mostPlayers),
    result: nullable(object(outcomeFields())),
    starter: nullable(seatShape()),
    lead: seatShape(),
    stake: whole(),
    raised: flag(),
    raisingClosed: flag(),
    rebuyPrice: whole(),
  });
}
