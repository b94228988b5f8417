// A number that is typed by itself, into a box of a form.

import { refuseField } from "../../base/errors.js";
import { formatsOf } from "../formats.js";
import type { Language } from "../language.js";
import { readAmounts } from "./amounts.js";
import { Message } from "./message.js";
import { tokenize } from "./tokens.js";
import { vocabularyOf } from "./vocabulary.js";

/** Longer than any number with its unit. */
const MOST_CHARACTERS = 200;
/** A hyphen, or the minus sign that some locales write. */
const MINUS = /^[-\u2212]/;

/**
 * The whole number in a text such as `"1,500"`, `"-50"` or `"2k"`, read as {@link parseAction} reads an amount in this
 * language. A fraction, an empty text or anything else that is unclear throws `INVALID_AMOUNT`.
 *
 * @category Typed commands
 */
export function parseNumber(text: string, language: Language): number {
  formatsOf(language);
  const typed = typeof text === "string" && text.length <= MOST_CHARACTERS ? text.trim() : "";
  const message = new Message(tokenize(typed.replace(/^[-+\u2212]/, "")), vocabularyOf(language));
  const amount = readAmounts(message, [0], { language }).find(({ end }) => message.endsAt([end]));
  if (amount) return MINUS.test(typed) ? 0 - amount.value : amount.value;
  const details = { reason: "not-a-number", expected: 1500 };
  return refuseField("INVALID_AMOUNT", "text", "must be one whole number, such as 1500", details);
}
