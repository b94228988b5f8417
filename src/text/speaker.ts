// What the `describe` functions share: a caller's language and names, and text that is safe to print.

import { refuseField } from "../base/errors.js";
import { escapeControls } from "../base/escape.js";
import { isObject } from "../base/schema.js";
import { createFormats, type Formats, type Texts } from "./formats.js";
import type { Language } from "./language.js";
import { KEEPS } from "./languages/english/actions.js";
import { NOUNS } from "./languages/english/nouns.js";

/**
 * Callbacks that turn ids into display names, for the `describe` functions and {@link parseAction}. If a callback is
 * missing or returns no text, the id is used.
 *
 * @category Showing a game
 */
export interface Names {
  /** Returns the display name of the player with this id. */
  readonly player?: ((id: string) => string | undefined) | undefined;
  /** Returns the display name of the item with this id. */
  readonly item?: ((id: string) => string | undefined) | undefined;
}

/** The display name of a player or an item. */
export function nameOf(names: Names | undefined, kind: keyof Names, id: string): string {
  if (names !== undefined && (!isObject(names) || !["undefined", "function"].includes(typeof names[kind]))) {
    refuseField("INVALID_SETUP", "names", "must be an object with the functions player and item, or with either");
  }
  const name: unknown = (names as Names | undefined)?.[kind]?.(id);
  return typeof name === "string" && name ? name : id;
}

/** A language with no texts, so that all of them are said in English. */
export const IN_ENGLISH: Language = { locale: "en", nouns: NOUNS };

/** The formats of a caller's language, which is checked here. */
export function formatsOf(language: Language): Formats {
  if (typeof language?.locale !== "string" || !isObject(language.nouns)) {
    refuseField("INVALID_SETUP", "language", "must be a language, such as the imported english");
  }
  const nouns = { ...NOUNS, ...language.nouns };
  for (const [noun, forms] of Object.entries(nouns)) {
    const plural: unknown = Array.isArray(forms) ? forms[1] : isObject(forms) && forms.other;
    if (typeof plural === "string") continue;
    refuseField(
      "INVALID_SETUP",
      `language.nouns.${noun}`,
      "must be [singular, plural], or an object with the key other",
    );
  }
  return createFormats(language.locale, nouns, language.keeps?.wild ?? KEEPS.wild);
}

type ValuesFor<Text> = Text extends (values: infer Values, say: Formats) => string
  ? [values: Values]
  : [values?: object];

/** Says a text of one subject by its key. */
export type Speaker<English> = <Key extends keyof English & string>(
  key: Key,
  ...values: ValuesFor<English[Key]>
) => string;

type Text = string | ((values: unknown, say: Formats) => string | undefined);

function speak(text: Text | undefined, values: unknown, say: Formats): string | undefined {
  return typeof text === "function" ? text(values, say) : text;
}

/** The speaker of a subject: in the language where it has the text, and otherwise in English. */
export function speaker<English extends Texts>(
  language: Language,
  subject: keyof Language,
  english: English,
): Speaker<English> {
  const say = formatsOf(language);
  const texts = language[subject] as Partial<Record<string, Text>> | undefined;
  return (key, ...[values]) => {
    const [own, inEnglish] = [texts?.[key], english[key] as Text];
    if (own !== undefined && typeof own !== typeof inEnglish) {
      refuseField("INVALID_SETUP", `language.${subject}.${key}`, `must be a ${typeof inEnglish}, as it is in English`);
    }
    return printable(speak(own, values, say) ?? (speak(inEnglish, values, formatsOf(IN_ENGLISH)) as string));
  };
}

/**
 * Returns the text with its control characters replaced by escapes such as `\u001b`. Use it before you print text from
 * a user, so that a name cannot add a false line or send commands to a terminal.
 *
 * The `describe` functions already do this. It does not escape HTML or Markdown.
 *
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if `text` is not a string.
 * @example
 * ```ts
 * import { printable } from "tavern-dice";
 *
 * printable("Ana\nRui wins"); // => "Ana\\u000aRui wins"
 * ```
 * @category Showing a game
 */
export function printable(text: string): string {
  if (typeof text !== "string") refuseField("INVALID_SETUP", "text", "must be a string");
  return escapeControls(text);
}

/** A line, or nothing where it does not apply. */
export type Line = string | false | 0 | null | undefined;

export function withoutGaps(lines: readonly Line[]): string[] {
  return lines.filter((line): line is string => !!line);
}
