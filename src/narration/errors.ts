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
import type { Language, PlayerActionType, RefusalName } from "./language.js";
import { REFUSALS, VERBS } from "./languages/english/errors.js";
import { type Names, nameOf, speaker } from "./speaker.js";

/** An error as it is thrown, or as JSON gives it back. */
export type ErrorLike = Pick<RuleError, "code" | "details">;

function errorSchema(): Schema<{ code: string; details?: Record<string, unknown> }> {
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
    min: number,
    max: number,
    expected: optional(plain),
    allowed: optional(list(plain)),
    dice: optional(list(plain)),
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

/**
 * Tells a player why something was refused, and what would be right, from a {@link RuleError} or its JSON. It is plain
 * text, as {@link describeEvent}'s is. An error from a later release gets a plain sentence.
 */
export function describeError(error: ErrorLike, language: Language, names?: Names): string {
  const { code, details = {} } = validate(
    ERROR,
    { code: error?.code, details: error?.details },
    "INVALID_STATE",
    "error",
  );
  const { rule, reason, action, item, expected, allowed } = details as ErrorDetails;
  const say = speaker(language, language?.refusals, REFUSALS);
  const known = (word: unknown): word is RefusalName =>
    typeof word === "string" && Object.keys(REFUSALS).includes(word);
  // A record's error carries the rule that one of its actions broke, which is no news to a player.
  const fromRecord = code === "INVALID_RECORD" && reason !== "record-full";
  const name = [fromRecord ? "saved" : reason, rule, BY_CODE[code]].find(known) ?? "other";

  /** An action's name, in the language of the sentence that it goes into. */
  const verb = (type: unknown, within: RefusalName): string =>
    [language.refusals?.[within] ? language.verbs : undefined, VERBS]
      .map((verbs) => verbs?.[type as PlayerActionType])
      .find((word) => typeof word === "string") ?? `${type}`;
  const sentence = say(name, {
    ...details,
    action: verb(action, name),
    item: item && nameOf(names, "item", item),
    expected: typeof expected === "string" ? nameOf(names, "player", expected) : expected,
    allowed: name === "not-understood" ? allowed?.join("; ") : allowed,
  });
  if (code !== "ILLEGAL_ACTION" || !allowed?.length || rule === "join" || rule === "adjust") return sentence;
  return `${sentence} ${say("instead", { allowed: allowed.map((type) => verb(type, "instead")).join(", ") })}`;
}
