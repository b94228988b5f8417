// A user's rules: filled in, and refused if no game could be played under them.

import { type ErrorCode, refuseField } from "../base/errors.js";
import { deepFreeze } from "../base/json.js";
import { gcd } from "../base/math.js";
import { validate } from "../base/schema.js";
import { type Die, MOST_WEIGHT, totalWeight } from "../dice/special.js";
import { givenSchema, withDefaults } from "../engine/rules.js";
import { type DixMilleOptions, type DixMilleRules, RULES } from "./rules.js";
import { handsOf } from "./scoring/hand.js";
import type { Scored } from "./scoring/scorer.js";
import { allowedKeeps, diceAfterKeep, diceSetOf, mustRollOn, throwEffect, triplesToConfirm } from "./variations.js";

const OPTIONS = /* @__PURE__ */ givenSchema(RULES);

function checkDiceSet(rules: DixMilleRules, set: readonly Die[], code: ErrorCode, path: string): void {
  if (set.length !== rules.dice) refuseField(code, path, `must have ${rules.dice} dice`, { expected: rules.dice });
  for (const [i, die] of set.entries()) {
    const refuse = (problem: string): never => refuseField(code, `${path}[${i}].weights`, problem);
    if (!totalWeight(die) || totalWeight(die) > MOST_WEIGHT) refuse(`must add up to between 1 and ${MOST_WEIGHT}`);
    if (rules.confirmTriples === "rethrow" && die.weights?.includes(0)) refuse('must have no 0 with "rethrow"');
  }
}

/** Whether some throw of all the dice can be kept, or ends the game. */
function canScore(rules: DixMilleRules, set: readonly Die[], special: boolean): boolean {
  for (const hand of handsOf(set)) {
    const effect = throwEffect(rules, hand);
    // With plain dice and no `instant`, a throw that scores is enough even if it wipes: saved games have such tables.
    const lost = effect === "loseTurn" || (effect === "wipe" && (special || rules.instant));
    if (!lost && ((effect && effect !== "wipe") || allowedKeeps(rules, hand).length)) return true;
  }
  return false;
}

/** Whether a turn can end, from a throw of the dice `left`: by a bust, an effect, or a keep that may be banked. */
function canEnd(
  rules: DixMilleRules,
  set: readonly Die[],
  left = set,
  toConfirm: number[] = [],
  seen = new Set<string>(),
): boolean {
  const barred = new Set<Scored>();
  for (const hand of handsOf(left)) {
    const effect = throwEffect(rules, hand, toConfirm);
    if (effect === "void") continue;
    const keeps = allowedKeeps(rules, hand);
    if (effect || !keeps.length) return true;
    for (const keep of keeps) {
      if (!mustRollOn(rules, diceAfterKeep(rules, left.length, keep.dice.length), triplesToConfirm(rules, keep)))
        return true;
      barred.add(keep);
    }
  }
  for (let taken = 1; taken < 2 ** left.length; taken++) {
    const kept = new Set(handsOf(left.filter((_, i) => taken & (1 << i))));
    const rest = left.filter((_, i) => !(taken & (1 << i)));
    for (const keep of barred) {
      const next = [rest.length ? rest : set, triplesToConfirm(rules, keep)] as const;
      const key = kept.has(keep.hand) && JSON.stringify(next);
      if (key && !seen.has(key) && canEnd(rules, set, ...next, seen.add(key))) return true;
    }
  }
  return false;
}

/** The largest number that divides each of the table's entries, and the bonus. */
export function pointStep({ scoring, lastDieBonus }: DixMilleRules): number {
  return (Object.values(scoring).flat(2) as number[]).reduce(gcd, lastDieBonus);
}

/** Those who sit at a table, as far as their dice go. */
type Throwers = readonly { readonly diceSet?: Die[] }[];

/** Rule `unplayable`, and the checks of one rule against another. */
export function checkPlayable(rules: DixMilleRules, code: ErrorCode, players: Throwers = [{}]): void {
  for (const [i, { count }] of rules.instant?.entries() ?? []) {
    if (count > rules.dice)
      refuseField(code, `rules.instant[${i}].count`, `must be at most ${rules.dice}`, { max: rules.dice });
  }
  if (rules.diceSet) checkDiceSet(rules, rules.diceSet, code, "rules.diceSet");
  const tableSeat = players.findIndex((player) => !player.diceSet);
  for (const [seat, { diceSet }] of players.entries()) {
    if (!diceSet && seat !== tableSeat) continue;
    const own = diceSet && `players[${seat}].diceSet`;
    if (own) checkDiceSet(rules, diceSet, code, own);
    const set = diceSetOf(rules, players[seat]);
    if (!canScore(rules, set, !!(diceSet ?? rules.diceSet))) {
      refuseField(code, own ?? "rules.scoring", "must let some throw of all the dice score");
    }
    // Under an exact target a turn's points cannot grow for ever.
    if (!rules.exactTarget && !canEnd(rules, set)) {
      const path = own ?? `rules.${rules.mustRollHotDice ? "mustRollHotDice" : "confirmTriples"}`;
      refuseField(code, path, `must be ${own ? "other dice" : "false"} with this table: a turn could never end`);
    }
  }
  if (rules.exactTarget && rules.target % pointStep(rules) !== 0) {
    refuseField(code, "rules.target", `must be a multiple of ${pointStep(rules)}, to be hit exactly`);
  }
}

export function hasWildDie(rules: DixMilleRules, players: Throwers): boolean {
  return [rules, ...players].some(({ diceSet }) => diceSet?.some((die) => die.wild));
}

/** Checked layers of rules as the whole rules of a table with these players. */
export function tableRulesFor(layers: readonly unknown[], players: Throwers = [{}]): DixMilleRules {
  const rules = withDefaults(RULES, layers);
  if (hasWildDie(rules, players)) rules.wilds ??= "any";
  checkPlayable(rules, "INVALID_SETUP", players);
  return rules;
}

/** A user's layers of rules, checked and with the defaults filled in. */
export function checkedRules(...layers: unknown[]): DixMilleRules {
  return tableRulesFor(layers.map((layer = {}) => validate(OPTIONS, layer, "INVALID_SETUP", "rules")));
}

/** Rules as an argument, or to lay over others. `false` turns off a rule whose key is optional, such as a preset's `scoreFloor`. */
export type RuleLayer = {
  readonly [Key in keyof DixMilleOptions]?:
    | DixMilleOptions[Key]
    | (undefined extends DixMilleRules[Key] ? false : never);
};

/**
 * Dix Mille's rules with the defaults filled in, checked and frozen. Later layers win, and `scoring` merges key by key,
 * where spreading a preset would lose its table. Bad rules throw `INVALID_SETUP`.
 */
export function resolveRules(...layers: readonly (RuleLayer | undefined)[]): DixMilleRules {
  return deepFreeze(checkedRules(...layers));
}
