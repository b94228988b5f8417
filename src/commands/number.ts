// A number that is typed by itself, into a box of a form.

import { refuseField } from "../base/errors.js";
import type { Language } from "../text/language.js";
import { formatsOf } from "../text/speaker.js";
import { readAmounts } from "./amounts.js";
import { Message } from "./message.js";
import { tokenize } from "./tokens.js";
import { vocabularyOf } from "./vocabulary.js";

/** Longer than any number with its unit. */
const MOST_CHARACTERS = 200;
/** A hyphen, or the minus sign that some locales write. */
const MINUS = /^[-\u2212]/;

/**
 * Turns typed text, such as `"1,500"`, `"-50"` or `"2k"`, into a whole number. Use it for a field of a form.
 *
 * @param text - The text that the player typed.
 * @param language - The language that the player types in, such as {@link english}.
 * @throws A {@link RuleError} with the code `INVALID_AMOUNT` if the text is not clearly one whole number, or
 *   `INVALID_SETUP` if `language` is not valid.
 * @example
 * ```ts
 * import { english, parseNumber, spanish } from "tavern-dice";
 *
 * parseNumber("1,500", english); // => 1500
 * parseNumber("1.500", spanish); // => 1500
 * parseNumber("2k", english); // => 2000
 * ```
 * @category Typed commands
 */
export function parseNumber(text: string, language: Language): number {
  formatsOf(language);
  const typed = typeof text === "string" && text.length <= MOST_CHARACTERS ? text.trim() : "";
  const message = new Message(tokenize(typed.replace(/^[-+\u2212]/, "")), vocabularyOf(language));
  const amount = readAmounts(message, [0], { language }).find(({ end }) => message.endsAt([end]));
  if (amount) return MINUS.test(typed) ? 0 - amount.value : amount.value;
  return refuseField("INVALID_AMOUNT", "text", "must be one whole number, such as 1500", { reason: "not-a-number" });
}
