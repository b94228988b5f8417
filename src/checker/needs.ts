// The optional rules. A port declares those that it has by these names, and is asked about no others.

import { isObject } from "../base/schema.js";
import { type GameId, isGameId } from "../catalog/games.js";

const DIX_MILLE_KEYS = [
  "exactTarget",
  "mustKeepAll",
  "confirmTriples",
  "instant",
  "inheritBank",
  "firstThrowPenalty",
  "scoreFloor",
  "diceSet",
  "wilds",
  "rounds",
  "sharedWins",
  "growSets",
];
/** A key of `scoring`, some values of `dice`, one of `finalRound`, two actions, and a field of `enterTurn`. */
const DIX_MILLE_OTHERS = ["custom", "threeToTenDice", "lastLicks", "join", "adjust", "firstThrow"];
const TAVERN_KEYS = ["commissionOn", "betCap", "itemsMayExceed", "winningSums", "losingSums"];

/** Those that are keys of `rules`. */
const RULE_KEYS = [...DIX_MILLE_KEYS, ...TAVERN_KEYS];

export const OPTIONAL: readonly string[] = [...RULE_KEYS, ...DIX_MILLE_OTHERS];

const BY_GAME: Readonly<Record<GameId, readonly string[]>> = {
  dixMille: [...DIX_MILLE_KEYS, ...DIX_MILLE_OTHERS],
  duelo: TAVERN_KEYS,
  cabezon: TAVERN_KEYS,
  heroe: TAVERN_KEYS.filter((key) => key !== "betCap"),
};

/** The optional rules that any of these games has. */
export function optionalRulesOf(games: readonly string[]): string[] {
  const all = games.filter(isGameId).flatMap((id) => BY_GAME[id]);
  return OPTIONAL.filter((name) => all.includes(name));
}

// The setups and actions that are read here may be malformed on purpose.
const fieldsOf = (value: unknown): Readonly<Record<string, unknown>> => (isObject(value) ? value : {});
const entriesOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

/** The optional rules that a setup and its actions use, refused actions included. */
export function needsOf(setup: unknown, actions: readonly unknown[] = []): string[] {
  const rules = fieldsOf(fieldsOf(setup).rules);
  const used = new Set(RULE_KEYS.filter((key) => rules[key] !== undefined));
  const dice = [rules, ...entriesOf(fieldsOf(setup).players)].flatMap((owner) => entriesOf(fieldsOf(owner).diceSet));
  if (dice.length) used.add("diceSet");
  if (dice.some((die) => fieldsOf(die).wild !== undefined)) used.add("wilds");
  const scoring = fieldsOf(rules.scoring);
  if (scoring.custom !== undefined) used.add("custom");
  const hasLongRow = entriesOf(scoring.alike).some((row) => entriesOf(row).length > 7);
  if (hasLongRow || [3, 4, 8, 9, 10].includes(rules.dice as number)) used.add("threeToTenDice");
  if (rules.finalRound === "lastLicks") used.add("lastLicks");
  for (const { type, firstThrow, which } of actions.map(fieldsOf)) {
    if (type === "join" || type === "adjust") used.add(type);
    if (firstThrow !== undefined) used.add("firstThrow");
    if (which !== undefined) used.add("diceSet");
  }
  return OPTIONAL.filter((name) => used.has(name));
}

export function hasSeed(setup: unknown): boolean {
  return fieldsOf(setup).seed !== undefined;
}

/** What a port may be asked. */
export interface Abilities {
  readonly games: readonly string[];
  /** Its optional rules. */
  readonly rules: readonly string[];
  /** Whether it can load records. */
  readonly records: boolean;
  /** Whether it can throw dice from a seed. */
  readonly seeds: boolean;
}

export function hasRules({ rules }: Abilities, needs: readonly string[]): boolean {
  return needs.every((name) => rules.includes(name));
}
