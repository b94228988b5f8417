// An error in words for a player.

import type { ErrorDetails, RuleError } from "../base/errors.js";
import {
  either,
  flag,
  kind,
  list,
  nullable,
  object,
  optional,
  type Schema,
  tolerant,
  validate,
} from "../base/schema.js";
import { textSchema } from "../dix-mille/variant/schema.js";
import type { Language } from "./language.js";
import { VERBS } from "./languages/english/actions.js";
import { ERRORS, type ErrorFacts } from "./languages/english/errors.js";
import { type RulePath, SETTINGS } from "./languages/english/settings.js";
import { formatsOf, IN_ENGLISH, type Names, nameOf, speaker } from "./speaker.js";
import { inLanguage } from "./variant-texts.js";

/**
 * The parts of a {@link RuleError} that {@link describeError} needs. An error that was sent as JSON still has them.
 *
 * @category Showing a game
 */
export type ErrorLike = Pick<RuleError, "code" | "details">;

function errorSchema(): Schema<{ code: string; details?: ErrorDetails }> {
  const [word, number] = [optional(kind("string")), optional(kind("number"))];
  const plain = either(
    (value) => typeof value === "string",
    kind("string"),
    either((value) => typeof value === "number", kind("number"), nullable(flag())),
  );
  const details = {
    rule: word,
    reason: word,
    action: word,
    why: optional(textSchema()),
    item: word,
    items: optional(list(kind("string"))),
    player: word,
    actor: word,
    cause: word,
    index: number,
    round: number,
    min: number,
    max: number,
    expected: optional(plain),
    allowed: optional(list(plain)),
    dice: optional(list(plain)),
    add: optional(list(plain)),
    thenAdd: optional(list(plain)),
  } satisfies Record<Exclude<keyof ErrorDetails, "path">, unknown>;
  return tolerant(object({ code: kind("string"), details: optional(object(details as never)) } as never));
}

const ERROR = /* @__PURE__ */ errorSchema();

type ErrorKey = keyof typeof ERRORS;

/** For an error whose reason and rule have no text. */
const BY_CODE: Partial<Record<string, ErrorKey>> = {
  GAME_OVER: "game-over",
  INVALID_DICE: "not-a-face",
  INVALID_SETUP: "setup",
  INVALID_RECORD: "saved",
};

function hasText(word: unknown): word is ErrorKey {
  return typeof word === "string" && Object.hasOwn(ERRORS, word);
}

function keyFor(code: string, { rule, reason, cause, index }: ErrorDetails): ErrorKey {
  // Saved data is refused with the reason of a part of it, which is not what the player has just done.
  if (code === "INVALID_STATE") return "saved";
  if (cause && reason !== "record-full") return index === undefined ? "bad-setup" : "bad-move";
  return [reason, rule, BY_CODE[code]].find(hasText) ?? "other";
}

export function verbOf(type: unknown, language: Language): string {
  return Object.hasOwn(VERBS, `${type}`) ? speaker(language, "verbs", VERBS)(type as keyof typeof VERBS) : `${type}`;
}

/** What a settings form calls a rule. */
function labelOfRule(rule: string, { settings }: Language): string {
  return Object.hasOwn(SETTINGS, rule) ? (settings?.[rule as RulePath] ?? SETTINGS[rule as RulePath])[0] : rule;
}

function factsFor(key: ErrorKey, details: ErrorDetails, language: Language, names: Names | undefined): ErrorFacts {
  const { min = 0, max = 0, expected = "", allowed = [], rule = "", dice = [], add, round = 0, index = 0 } = details;
  const name = (kind: keyof Names, id = ""): string => id && nameOf(names, kind, id);
  return {
    min,
    max,
    expected: typeof expected === "number" ? formatsOf(language).number(expected) : name("player", expected),
    allowed: allowed.map((entry) => (key === "instead" ? verbOf(entry, language) : (entry as string | number))),
    action: verbOf(details.action ?? "", language),
    rule: key === "unknown-rule" ? rule : labelOfRule(rule, language),
    dice: key === "must-keep-all" ? (add ?? dice) : dice,
    add: add ?? details.thenAdd ?? [],
    item: name("item", details.item),
    items: details.items?.map((id) => name("item", id)) ?? [],
    player: name("player", details.player),
    actor: name("player", details.actor),
    round,
    move: index + 1,
  };
}

/** If the language lacks the text, the words that go into it are English too. */
function sentence(key: ErrorKey, details: ErrorDetails, language: Language, names: Names | undefined): string {
  const say = speaker(language, "errors", ERRORS);
  if (key === "variant" && details.why) return inLanguage(details.why, language);
  return say(key, factsFor(key, details, language.errors?.[key] ? language : IN_ENGLISH, names));
}

/** One sentence that says why something was refused. */
export function whyRefused(code: string, details: ErrorDetails, language: Language, names?: Names): string {
  return sentence(keyFor(code, details), details, language, names);
}

/** What would be right, where the first sentence does not say. */
function remedyFor(code: string, { rule, reason, action, allowed, add, thenAdd, items }: ErrorDetails): ErrorKey[] {
  if (code === "INSUFFICIENT_FUNDS" && items?.length) return ["payWith"];
  if (code === "INVALID_KEEP" && thenAdd?.length) return ["thenAddDice"];
  if (code === "INVALID_KEEP" && add?.length && rule !== "must-keep-all") {
    return [reason === "no-dice" ? "addDice" : "orAddDice"];
  }
  // The listed actions are no help to the host, or to someone who can simply enter another number.
  const isUnlisted = rule === "join" || rule === "adjust" || (rule === "variant" && action === "enterTurn");
  return code === "ILLEGAL_ACTION" && allowed?.length && !isUnlisted ? ["instead"] : [];
}

/** Where an entry is that does not fit a correction. The only other errors that name a `player` are about a setup. */
function placeOf(code: string, { player, round, actor }: ErrorDetails): ErrorKey[] | undefined {
  if (player === undefined || ["INVALID_SETUP", "INVALID_RECORD", "INVALID_STATE"].includes(code)) return undefined;
  const place = round ? "inRound" : "inTurn";
  return actor === undefined ? [place] : [place, "otherTurn"];
}

/**
 * Returns plain text that tells a player why their input was rejected and, where possible, what they can do instead.
 *
 * Show this text to players rather than the error's `message`, which is written for programmers. An error with an
 * unknown code gets a general sentence.
 *
 * @param error - A {@link RuleError}, or its JSON as a client receives it.
 * @param language - The language to write in, such as {@link english}.
 * @param names - Callbacks that give display names for players and items. By default their ids are shown.
 * @throws A {@link RuleError} with the code `INVALID_STATE` if the error is malformed, or `INVALID_SETUP` if `language`
 *   or `names` is not valid.
 * @example
 * ```ts
 * import { createMatch, describeError, dixMille, english } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["Ana", "Rui"], seed: "demo" });
 * const outcome = match.tryPlay({ type: "roll", player: "Rui" });
 * !outcome.ok && describeError(outcome.error, english); // => "Wait: it is Ana's turn."
 * ```
 * @category Showing a game
 */
export function describeError(error: ErrorLike, language: Language, names?: Names): string {
  const { code, details = {} } = validate(
    ERROR,
    { code: error?.code, details: error?.details },
    "INVALID_STATE",
    "error",
  );
  const keys = [keyFor(code, details), ...(placeOf(code, details) ?? remedyFor(code, details))];
  return keys.map((key) => sentence(key, details, language, names)).join(" ");
}
