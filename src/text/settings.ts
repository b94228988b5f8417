// What an app needs to let players choose a game and its rules: the games and presets for a menu, and the fields for a form.

import { oneOf, validate } from "../base/schema.js";
import type { AnyGame, GameId } from "../catalog/games.js";
import { type PresetName, RULES } from "../dix-mille/rules.js";
import { checkGame } from "../engine/define.js";
import { baseOf } from "../engine/recording.js";
import { boundsOf, type OptionalRule, type Rule } from "../engine/rules.js";
import type { Game } from "../engine/types.js";
import { CIRCLE_RULES } from "../tavern/duelo-cabezon/rules.js";
import { HEROE_RULES } from "../tavern/heroe/rules.js";
import type { Language } from "./language.js";
import { GAMES, PRESETS, type RulePath, SETTINGS, type Setting } from "./languages/english/settings.js";
import { formatsOf } from "./speaker.js";

/**
 * Returns a title and a short summary for one of the four games, for a menu in which players choose a game. For the
 * full rules of a table, use {@link describeRules}.
 *
 * @param id - The game's `id`, which is also its key in {@link games}.
 * @param language - The language to write in, such as {@link english}.
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if no game has that id or `language` is not valid.
 * @example
 * ```ts
 * import { cabezon, describeGame, english } from "tavern-dice";
 *
 * describeGame(cabezon.id, english).title; // => "El cabezón"
 * ```
 * @category Showing a game
 */
export function describeGame(id: GameId, language: Language): Record<"title" | "summary", string> {
  const known = validate(oneOf(...(Object.keys(GAMES) as GameId[])), id, "INVALID_SETUP", "id");
  formatsOf(language);
  const [title, summary] = language.games?.[known] ?? GAMES[known];
  return { title, summary };
}

/**
 * Returns a title and a short summary for one of the Dix Mille {@link presets}, for a menu in which players choose
 * their rules.
 *
 * @param name - The name of the preset.
 * @param language - The language to write in, such as {@link english}.
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if no preset has that name or `language` is not valid.
 * @example
 * ```ts
 * import { describePreset, english } from "tavern-dice";
 *
 * describePreset("short", english); // => { title: "Short game", summary: "The classic game, played to 5,000." }
 * ```
 * @category Showing a game
 */
export function describePreset(name: PresetName, language: Language): Record<"title" | "summary", string> {
  const known = validate(oneOf(...(Object.keys(PRESETS) as PresetName[])), name, "INVALID_SETUP", "name");
  formatsOf(language);
  const [title, summary] = language.presets?.[known] ?? PRESETS[known];
  return { title, summary };
}

/**
 * One field of a settings form, as {@link ruleFields} returns it.
 *
 * @category Showing a game
 */
export interface RuleField {
  /** Where the field's value goes in the `rules` of a setup, such as `"opening"` or `"scoring.straight"`. */
  path: RulePath;
  /** The kind of input: a checkbox (`"flag"`), a whole number, or one of the `choices`. */
  kind: "flag" | "number" | "choice";
  /** The name of the rule, to show to players. */
  label: string;
  /** What the rule does, in a sentence or two. */
  help: string;
  /**
   * The rule's value in a game with no preset. For a number that can be turned off, it may be `false` or `null`. To
   * fill a form from a preset, read the preset's values with {@link resolveRules}.
   */
  default: boolean | number | string | null;
  /** For a number, the lowest value. */
  min?: number;
  /** For a number, the highest value. */
  max?: number;
  /** For a choice, the allowed values with their labels. */
  choices?: {
    /** The value to put in the setup's `rules`. */
    value: string | false;
    /** The name of the choice, to show to players. */
    label: string;
  }[];
}

type Declared = Rule<unknown> | OptionalRule<unknown>;

const DECLARED: Readonly<Record<GameId, Readonly<Record<string, Declared>>>> = {
  dixMille: RULES,
  duelo: CIRCLE_RULES.duelo,
  cabezon: CIRCLE_RULES.cabezon,
  heroe: HEROE_RULES,
};

/** A rule's field. A rule that is a list has none. */
function fieldOf(path: RulePath, rule: Declared, language: Language): RuleField | undefined {
  const { json } = rule.stored;
  const inEnglish: Setting = SETTINGS[path];
  const [label, help, labels]: Setting = language.settings?.[path] ?? inEnglish;
  const byDefault = (
    "off" in rule ? (rule.resolve([]) ?? rule.off ?? false) : rule.resolve([])
  ) as RuleField["default"];
  const shared = { label, help, default: byDefault };

  const bounds = boundsOf(rule);
  if (bounds) return { path, kind: "number", ...shared, ...bounds };
  const values = json.enum as (string | boolean)[] | undefined;
  if (!values) return undefined;
  if (values.includes(true)) return { path, kind: "flag", ...shared };
  const choices = ((byDefault === false ? [false, ...values] : values) as (string | false)[]).map((value) => ({
    value,
    label: labels?.[`${value}`] ?? inEnglish[2]?.[`${value}`] ?? `${value}`,
  }));
  return { path, kind: "choice", ...shared, choices };
}

function fieldsOf(rules: Readonly<Record<string, Declared>>, prefix: string, language: Language): RuleField[] {
  return Object.entries(rules).flatMap(([key, rule]) =>
    rule.parts
      ? fieldsOf(rule.parts, `${prefix}${key}.`, language)
      : (fieldOf((prefix + key) as RulePath, rule, language) ?? []),
  );
}

/**
 * Lists the rules of a game as fields for a settings form. Each field has a label, a help text, a default and the
 * allowed values.
 *
 * Rules whose value is a list have no field, such as `diceSet`, `scoring.alike` and `winningSums`. Values that are each
 * allowed may still conflict with one another. Creating the game then throws an error, which {@link describeError} can
 * explain.
 *
 * @param game - One of {@link dixMille}, {@link duelo}, {@link cabezon} and {@link heroe}, or a {@link Variant}.
 * @param language - The language to write in, such as {@link english}.
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if `game` or `language` is not valid.
 * @example
 * ```ts
 * import { dixMille, english, ruleFields } from "tavern-dice";
 *
 * const [field] = ruleFields(dixMille, english);
 * [field?.path, field?.kind, field?.label]; // => ["dice", "number", "Number of dice"]
 * [field?.min, field?.max, field?.default]; // => [3, 10, 6]
 * ```
 * @category Showing a game
 */
export function ruleFields(game: AnyGame<string>, language: Language): RuleField[] {
  checkGame(game as Game);
  const id = validate(oneOf(...(Object.keys(DECLARED) as GameId[])), baseOf(game), "INVALID_SETUP", "game.id");
  formatsOf(language);
  return fieldsOf(DECLARED[id], "", language);
}
