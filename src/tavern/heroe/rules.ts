import { type Fields, oneOf } from "../../base/shape.js";
import type { Sums } from "../moves.js";
import { defaultRules, ruleFields, type TavernRules } from "../rules.js";

/** The rules of a table of El héroe, with the defaults filled in. */
export interface HeroeRules extends TavernRules {
  /** Whether a cover is at least a third of the whole stake (the default), or of what is left. */
  coverThirdOf: "stake" | "remainder";
}

/** The hero's seat. */
export const HERO = 0;

/** Rule `heroe-sums`. */
export const HERO_SUMS: Sums = { wins: [7, 11], loses: [2, 12] };

export function defaultHeroeRules(): HeroeRules {
  return { ...defaultRules(100), coverThirdOf: "stake" };
}

export function heroeRuleFields(): Fields<HeroeRules> {
  return { ...ruleFields(), coverThirdOf: oneOf("stake", "remainder") };
}
