import type { Options } from "../../base/json.js";
import { MAX_PLAYERS } from "../../base/limits.js";
import { object, optional, partial, type Shape } from "../../base/shape.js";
import { firstState } from "../../engine/first-state.js";
import { openAccounts, setupFields, type TavernSetup } from "../setup.js";
import { defaultHeroeRules, HERO, type HeroeRules, heroeRuleFields } from "./rules.js";
import { copyPlayer, type HeroeState } from "./state.js";

/** What El héroe starts from. The first player is the hero, and needs the minimum bet in coins. */
export interface HeroeSetup extends TavernSetup {
  /** The rules that differ from the defaults. */
  readonly rules?: Options<HeroeRules> | undefined;
}

export function setupShape(): Shape<HeroeSetup> {
  return object<HeroeSetup>({ ...setupFields(2, MAX_PLAYERS), rules: optional(object(partial(heroeRuleFields()))) });
}

export function start(setup: HeroeSetup): HeroeState {
  const rules = { ...defaultHeroeRules(), ...setup.rules };
  return firstState("heroe", setup, HERO, {
    phase: "open",
    rules,
    players: openAccounts(setup.players, rules, 1).map((account) => copyPlayer({ ...account, cover: 0, share: 0 })),
    result: null,
    stake: 0,
    unmatched: 0,
    refundable: 0,
    checks: 0,
  });
}
