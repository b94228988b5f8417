import { MAX_PLAYERS } from "../../base/limits.js";
import { list, object, type Shape, whole } from "../../base/shape.js";
import { viewFields } from "../../engine/output-shapes.js";
import { idShape, throwShape } from "../../engine/shapes.js";
import { tavernViewFields } from "../output-shapes.js";
import { heroeRuleFields } from "./rules.js";
import { actionShape, phaseShape } from "./shapes.js";
import type { Backer, HeroeView } from "./view.js";

export function heroeViewShape(): Shape<HeroeView> {
  return object<HeroeView>({
    ...viewFields("heroe", actionShape(), throwShape(2, 2)),
    ...tavernViewFields(),
    phase: phaseShape(),
    rules: object(heroeRuleFields()),
    stake: whole(),
    unmatched: whole(),
    backers: list(object<Backer>({ player: idShape(), cover: whole(1), share: whole() }), 0, MAX_PLAYERS),
  });
}
