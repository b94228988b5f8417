import { MAX_PLAYERS } from "../../base/limits.js";
import { list, object, type Shape, whole } from "../../base/shape.js";
import { idsShape, viewFields } from "../../engine/output-shapes.js";
import { throwShape } from "../../engine/shapes.js";
import { tavernViewFields } from "../output-shapes.js";
import { ruleFields } from "../rules.js";
import { actionShape, phaseShape } from "./shapes.js";
import type { CircleId } from "./tables.js";
import type { CircleView } from "./view.js";

export function circleViewShape(id: CircleId): Shape<CircleView> {
  return object<CircleView>({
    ...viewFields(id, actionShape(id), throwShape(2, 2)),
    ...tavernViewFields(),
    phase: phaseShape(id),
    rules: object(ruleFields()),
    orderThrows: list(throwShape(2, 2), 0, MAX_PLAYERS),
    contenders: idsShape(),
    rebought: idsShape(),
    rebuyPrice: whole(),
  });
}
