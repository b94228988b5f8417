// A user's rules: filled in, and refused if no game could be played under them.

import { type ErrorCode, type ErrorDetails, refuseField } from "../base/errors.js";
import { deepFreeze } from "../base/json.js";
import { gcd } from "../base/math.js";
import { validate } from "../base/schema.js";
import { type Die, MOST_WEIGHT, totalWeight } from "../dice/special.js";
import { withDefaults } from "../engine/rules.js";
import { FORMAT, type Format } from "../engine/saved.js";
import { allowedKeeps, atFirstThrow } from "./allowed-keeps.js";
import { optionsSchema, withoutPreset } from "./presets.js";
import { type DixMilleRules, RULES, type RuleLayer } from "./rules.js";
import { type Hand, handsOf } from "./scoring/hand.js";
import type { Scored } from "./scoring/scorer.js";
import { pricesIn } from "./scoring/table.js";
import {
  diceAfterKeep,
  diceSetOf,
  FORCED_THROWS,
  mustRollOn,
  openAfter,
  throwEffect,
  triplesToConfirm,
} from "./variations.js";

const OPTIONS = /* @__PURE__ */ optionsSchema();

export function checkDie(rules: DixMilleRules, die: Die, code: ErrorCode, path: string, why?: ErrorDetails): void {
  const refuse = (problem: string): never => refuseField(code, `${path}.weights`, problem, why);
  if (!totalWeight(die) || totalWeight(die) > MOST_WEIGHT) refuse(`must add up to between 1 and ${MOST_WEIGHT}`);
  if (rules.confirmTriples === "rethrow" && die.weights?.includes(0)) refuse('must have no 0 with "rethrow"');
}

function checkDiceSet(
  rules: DixMilleRules,
  set: readonly Die[],
  code: ErrorCode,
  path: string,
  why: ErrorDetails,
): void {
  if (set.length !== rules.dice)
    refuseField(code, path, `must have ${rules.dice} dice`, { expected: rules.dice, ...why });
  for (const [i, die] of set.entries()) checkDie(rules, die, code, `${path}[${i}]`, why);
}

/** Whether some throw of all the dice can be kept, or ends the game. */
function canScore(rules: DixMilleRules, set: readonly Die[]): boolean {
  for (const hand of handsOf(set)) {
    const effect = throwEffect(rules, hand);
    if (effect ? effect !== "loseTurn" && effect !== "wipe" : allowedKeeps(atFirstThrow(rules), hand).length)
      return true;
  }
  return false;
}

/** Dice about to be thrown, with the faces of the triples that await confirming, and the open sets. */
interface NextThrow {
  readonly dice: readonly Die[];
  readonly toConfirm: readonly number[];
  readonly open: Hand;
}

/** Every keep that this throw can bring, if each of them forces another throw. Undefined if the turn can end instead. */
function forcedKeeps(rules: DixMilleRules, { dice, toConfirm, open }: NextThrow): Set<Scored> | undefined {
  const forced = new Set<Scored>();
  for (const hand of handsOf(dice)) {
    const effect = throwEffect(rules, hand, toConfirm);
    if (effect === "void") continue;
    // These two calls must know every way to bust. Otherwise a table whose turns do end could be refused as endless.
    const keeps = allowedKeeps({ rules, room: Infinity, open }, hand);
    if (effect || !keeps.length) return undefined;
    for (const keep of keeps) {
      const toRoll = diceAfterKeep(rules, dice.length, keep.dice.length);
      if (!mustRollOn(rules, toRoll, triplesToConfirm(rules, keep))) return undefined;
      forced.add(keep);
    }
  }
  return forced;
}

/** Every way to take one or more of these dice. */
function* splitsOf(dice: readonly Die[]): Generator<[taken: Die[], left: Die[]]> {
  for (let subset = 1; subset < 2 ** dice.length; subset++) {
    const isTaken = (i: number): boolean => (subset & (1 << i)) !== 0;
    yield [dice.filter((_, i) => isTaken(i)), dice.filter((_, i) => !isTaken(i))];
  }
}

/** Whether a turn can ever end: by a bust, an effect, or a keep that may be banked. It searches the throws that are forced. */
function canEnd(rules: DixMilleRules, set: readonly Die[]): boolean {
  const pending: NextThrow[] = [{ dice: set, toConfirm: [], open: 0 }];
  const seen = new Set<string>();
  for (let current = pending.pop(); current; current = pending.pop()) {
    const keeps = forcedKeeps(rules, current);
    if (!keeps) return true;
    for (const [taken, left] of splitsOf(current.dice)) {
      const hands = new Set(handsOf(taken));
      for (const keep of keeps) {
        if (!hands.has(keep.hand)) continue;
        const open = left.length && openAfter(rules, current.open, keep.hand);
        const next = { dice: left.length ? left : set, toConfirm: triplesToConfirm(rules, keep), open };
        const key = JSON.stringify(next);
        if (!seen.has(key)) pending.push(next);
        seen.add(key);
      }
    }
  }
  return false;
}

/** The largest number that divides each of the table's entries, and the bonus. */
export function pointStep({ scoring, lastDieBonus }: DixMilleRules): number {
  return pricesIn(scoring).reduce(gcd, lastDieBonus);
}

const NEVER_SCORES = "must let some throw of all the dice score";

/** Under an exact target a turn's points cannot grow for ever, so every turn ends. */
function isEndless(rules: DixMilleRules, set: readonly Die[]): boolean {
  return !rules.exactTarget && !canEnd(rules, set);
}

function checkOwnDice(rules: DixMilleRules, set: readonly Die[], code: ErrorCode, path: string): void {
  checkDiceSet(rules, set, code, path, { reason: "bad-dice" });
  if (!canScore(rules, set)) refuseField(code, path, NEVER_SCORES, { reason: "never-scores" });
  if (isEndless(rules, set))
    refuseField(code, path, "must be other dice with this table: a turn could never end", { reason: "endless" });
}

function checkTableDice(rules: DixMilleRules, code: ErrorCode, format: Format): void {
  const set = diceSetOf(rules);
  // Format 1 was content with a throw that scores and wipes, if the dice were plain and there was no `instant`.
  const ignoresWipe = format === 1 && !rules.diceSet && !rules.instant;
  if (!canScore(ignoresWipe ? { ...rules, fourTwosWipe: false } : rules, set))
    refuseField(code, "rules.scoring", NEVER_SCORES, { rule: "scoring", reason: "never-scores" });
  const rule = Object.values(FORCED_THROWS).find((key) => rules[key]);
  if (isEndless(rules, set))
    refuseField(code, `rules.${rule}`, "must be false with this table: a turn could never end", {
      rule,
      reason: "endless",
    });
}

/** Those who sit at a table, as far as their dice go. */
type Throwers = readonly { readonly diceSet?: Die[] }[];

/** Rule `unplayable`, and the checks of one rule against another. */
export function checkPlayable(rules: DixMilleRules, code: ErrorCode, format: Format, players: Throwers = [{}]): void {
  for (const [i, { count }] of rules.instant?.entries() ?? []) {
    if (count > rules.dice)
      refuseField(code, `rules.instant[${i}].count`, `must be at most ${rules.dice}`, {
        max: rules.dice,
        rule: "instant",
        reason: "bad-rule",
      });
  }
  if (rules.growSets && !rules.scoring.alike.some((row) => row[3])) {
    const problem = "needs a price for four alike in scoring.alike, as from alikeTable({ four: { timesTriple: 2 } })";
    refuseField(code, "rules.growSets", problem, { rule: "growSets", reason: "no-four-alike" });
  }
  if (rules.diceSet) checkDiceSet(rules, rules.diceSet, code, "rules.diceSet", { rule: "diceSet", reason: "bad-rule" });
  // The table's dice are checked once, for the first player who throws them.
  const firstWithout = players.findIndex((player) => !player.diceSet);
  for (const [seat, { diceSet }] of players.entries()) {
    if (diceSet) checkOwnDice(rules, diceSet, code, `players[${seat}].diceSet`);
    else if (seat === firstWithout) checkTableDice(rules, code, format);
  }
  if (rules.exactTarget && rules.target % pointStep(rules) !== 0) {
    refuseField(code, "rules.target", `must be a multiple of ${pointStep(rules)}, to be hit exactly`, {
      rule: "target",
      reason: "off-step",
      min: pointStep(rules),
    });
  }
}

export function hasWildDie(rules: DixMilleRules, players: Throwers): boolean {
  return [rules, ...players].some(({ diceSet }) => diceSet?.some((die) => die.wild));
}

/** Rule `busts-counted`. The traditional rule counts only first throws, and nearly everyone else counts every bust. */
function checkBustsCounted({ threeBustPenalty }: DixMilleRules, layers: readonly RuleLayer[]): void {
  if (!threeBustPenalty || layers.some((layer) => layer.bustsCounted)) return;
  const problem = `must be given with threeBustPenalty: "any" counts every bust, and "firstThrow" only those on a turn's first throw`;
  refuseField("INVALID_SETUP", "rules.bustsCounted", problem, {
    allowed: ["firstThrow", "any"],
    rule: "bustsCounted",
    reason: "which-busts",
  });
}

function suitsDice({ instant, diceSet }: RuleLayer, dice: number): boolean {
  return (instant || []).every(({ count }) => count <= dice) && (!diceSet || diceSet.length === dice);
}

/** If the rule that does not suit the number of dice came from a preset, it is the number that the user got wrong. */
function checkDiceSuitPresets(rules: DixMilleRules, layers: readonly RuleLayer[]): void {
  if (suitsDice(rules, rules.dice)) return;
  for (const { preset } of layers) {
    const own = withoutPreset({ preset });
    const expected = own.dice ?? RULES.dice.resolve([]);
    if (suitsDice(own, rules.dice)) continue;
    refuseField("INVALID_SETUP", "rules.dice", `does not suit the preset ${preset}, which is for ${expected} dice`, {
      expected,
      rule: "dice",
      reason: "preset-dice",
    });
  }
}

/** Checked layers of rules as the whole rules of a table with these players. */
export function tableRulesFor(layers: readonly RuleLayer[], format: Format, players: Throwers = [{}]): DixMilleRules {
  const filled = layers.map(withoutPreset);
  const given = withDefaults(RULES, filled);
  if (format !== 1) checkBustsCounted(given, filled);
  checkDiceSuitPresets(given, layers);
  // As one more layer, `wilds` takes its declared place among the keys, so a state's JSON is the same after `restore`.
  const rules = hasWildDie(given, players) && !given.wilds ? withDefaults(RULES, [given, { wilds: "any" }]) : given;
  checkPlayable(rules, "INVALID_SETUP", format, players);
  return rules;
}

/** A user's layers of rules, checked and with the defaults filled in. */
export function checkedRules(...layers: unknown[]): DixMilleRules {
  return tableRulesFor(
    layers.map((layer = {}) => validate(OPTIONS, layer, "INVALID_SETUP", "rules")),
    FORMAT,
  );
}

/**
 * Merges sets of Dix Mille rules, fills in the defaults and validates the result. It returns complete, frozen rules.
 *
 * It merges `scoring` entry by entry. Use it to combine rules from several sources, or to read a preset's defaults.
 * The scoring functions validate frozen rules only once, so they are faster with its result or with a preset.
 *
 * @param layers - The rules to merge. Where two of them set the same rule, the later one wins.
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if a rule is not valid, or if no game could be played under
 *   the result.
 * @example
 * ```ts
 * import { presets, resolveRules } from "tavern-dice";
 *
 * const rules = resolveRules(presets.farkle, { target: 5000, scoring: { straight: 2000 } });
 * rules.target; // => 5000
 * rules.scoring.straight; // => 2000
 * // This entry still comes from the preset.
 * rules.scoring.twoTriples; // => 2500
 * ```
 * @category Dix Mille scoring and rules
 */
export function resolveRules(...layers: readonly (RuleLayer | undefined)[]): DixMilleRules {
  return deepFreeze(checkedRules(...layers));
}
