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
import { causeOf, labelOfRule } from "./causes.js";
import { joinChoices } from "./formats.js";
import type { Language, PlayerActionType, RefusalName } from "./language.js";
import { CAUSES, REFUSALS, VERBS } from "./languages/english/errors.js";
import { type Names, nameOf, speaker } from "./speaker.js";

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
    item: word,
    items: optional(list(kind("string"))),
    player: word,
    actor: word,
    path: word,
    cause: word,
    index: number,
    round: number,
    min: number,
    max: number,
    expected: optional(plain),
    allowed: optional(list(plain)),
    dice: optional(list(plain)),
    add: optional(list(plain)),
  };
  return tolerant(object({ code: kind("string"), details: optional(object(details as never)) } as never));
}

const ERROR = /* @__PURE__ */ errorSchema();

/** For errors that are not about an action. */
const BY_CODE: Partial<Record<string, RefusalName>> = {
  GAME_OVER: "game-over",
  INVALID_DICE: "thrown-dice",
  INVALID_SETUP: "setup",
  INVALID_STATE: "saved",
  INVALID_RECORD: "saved",
};

function isRefusal(word: unknown): word is RefusalName {
  return typeof word === "string" && Object.keys(REFUSALS).includes(word);
}

function refusalNameOf(code: string, { rule, reason }: ErrorDetails): RefusalName {
  // A record's error carries the rule that one of its actions broke, which is not what the player has just done.
  if (code === "INVALID_RECORD" && reason !== "record-full") return "saved";
  if (reason === "not-a-face") return "thrown-dice";
  return [reason, rule, BY_CODE[code]].find(isRefusal) ?? "other";
}

/** An action's name, in the language of the sentence that it goes into. */
function verbOf(type: unknown, within: RefusalName, language: Language): string {
  const own = language.refusals?.[within] ? language.verbs : undefined;
  const words = [own, VERBS].map((verbs) => verbs?.[type as PlayerActionType]);
  return words.find((word) => typeof word === "string") ?? `${type}`;
}

/** The details as a template takes them, with display names in place of ids. */
function valuesOf(details: ErrorDetails, names: Names | undefined): object {
  const { item, items, player, actor, expected, index } = details;
  return {
    ...details,
    item: item && nameOf(names, "item", item),
    items: items?.map((id) => nameOf(names, "item", id)),
    player: player && nameOf(names, "player", player),
    actor: actor && nameOf(names, "player", actor),
    expected: typeof expected === "string" ? nameOf(names, "player", expected) : expected,
    key: details.rule,
    move: (index ?? 0) + 1,
  };
}

/** One sentence that says why something was refused. */
export function whyRefused(code: string, details: ErrorDetails, language: Language, names?: Names): string {
  const values = valuesOf(details, names);
  const typeable = joinChoices(details.allowed ?? [], language);
  const cause = causeOf(code, details);
  if (cause) {
    const own = language?.causes?.[cause] ? language : undefined;
    const rule = labelOfRule(details.rule, own);
    return speaker(language, language?.causes, CAUSES)(cause, { ...values, rule, allowed: typeable });
  }
  const name = refusalNameOf(code, details);
  return speaker(
    language,
    language?.refusals,
    REFUSALS,
  )(name, {
    ...values,
    action: verbOf(details.action, name, language),
    allowed: name === "not-understood" ? typeable : details.allowed,
    dice: name === "must-keep-all" ? (details.add ?? details.dice) : details.dice,
  });
}

/** A sentence that says what would be right, where the refusal itself does not. */
function remedyFor(code: string, details: ErrorDetails, language: Language, names?: Names): string | undefined {
  const { rule, reason, allowed, add, items } = details;
  const sayCause = speaker(language, language.causes, CAUSES);
  if (code === "INSUFFICIENT_FUNDS" && items?.length) return sayCause("pay-with", valuesOf(details, names));
  if (code === "INVALID_KEEP" && add?.length && rule !== "must-keep-all") {
    return sayCause(reason === "no-dice" ? "add-dice" : "or-add-dice", details);
  }
  if (code !== "ILLEGAL_ACTION" || !allowed?.length || rule === "join" || rule === "adjust") return undefined;
  const verbs = allowed.map((type) => verbOf(type, "instead", language));
  return speaker(language, language.refusals, REFUSALS)("instead", { allowed: verbs.join(", ") });
}

/** Where an entry is that does not fit a correction. The only other errors that name a `player` are about a setup. */
function placeOf(code: string, details: ErrorDetails, language: Language, names?: Names): string | undefined {
  if (details.player === undefined || code === "INVALID_SETUP" || code === "INVALID_RECORD" || code === "INVALID_STATE")
    return undefined;
  const [say, values] = [speaker(language, language.causes, CAUSES), valuesOf(details, names)];
  const place = say(details.round ? "in-round" : "in-turn", values);
  return details.actor === undefined ? place : `${place} ${say("other-turn", values)}`;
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
  const why = whyRefused(code, details, language, names);
  const more = placeOf(code, details, language, names) ?? remedyFor(code, details, language, names);
  return more ? `${why} ${more}` : why;
}
