import { MAX_PLAYERS } from "../../base/limits.js";
import { list, nullable, object, oneOf, type Shape, type Union, union, whole } from "../../base/shape.js";
import { playerField, seqField } from "../../engine/actions.js";
import { stateFields, throwShape } from "../../engine/shapes.js";
import { commonCases, type HeroeAction } from "../actions.js";
import { accountFields, outcomeFields } from "../shapes.js";
import type { TavernPhase } from "../state.js";
import { heroeRuleFields } from "./rules.js";
import type { HeroePlayer, HeroeState } from "./state.js";

export function actionShape(): Union<HeroeAction> {
  return union<HeroeAction, "seq">(seqField(), { ...commonCases(), cover: { ...playerField(), amount: whole() } });
}

export function phaseShape(): Shape<TavernPhase> {
  return oneOf("open", "cover", "betting", "roll", "over");
}

export function stateShape(): Shape<HeroeState> {
  return object<HeroeState>({
    ...stateFields("heroe", throwShape(2, 2)),
    phase: phaseShape(),
    rules: object(heroeRuleFields()),
    players: list(object<HeroePlayer>({ ...accountFields(), cover: whole(), share: whole() }), 2, MAX_PLAYERS),
    result: nullable(object(outcomeFields())),
    stake: whole(),
    unmatched: whole(),
    refundable: whole(),
    checks: whole(0, MAX_PLAYERS),
  });
}
