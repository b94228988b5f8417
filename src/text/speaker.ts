// What the `describe` functions share: a caller's language and names, and text that is safe to print.

import { refuseField } from "../base/errors.js";
import { escapeControls } from "../base/escape.js";
import { isObject } from "../base/schema.js";
import { englishFormats, formatsOf } from "./formats.js";
import type { Language, Templates } from "./language.js";
import { fill } from "./templates.js";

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

/** Says templates by name: in the language where it has them, and else wholly in English. */
export function speaker<Name extends string>(
  language: Language,
  own: Partial<Templates<Name>> | undefined,
  inEnglish: Templates<Name>,
): (name: Name, values?: object) => string {
  const say = formatsOf(language);
  return (name, values = {}) => {
    const template = own?.[name];
    return printable(
      typeof template === "string" ? fill(template, values, say) : fill(inEnglish[name], values, englishFormats()),
    );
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
