// Makes text from users safe to put in a message or a log.

/** Control characters, line breaks, lone surrogates, and the marks that change the direction of the text after them. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for, and not every engine has \p{Cc}.
const UNPRINTABLE = /[\0-\x1F\x7F-\x9F\uD800-\uDFFF\u061C\u200E\u200F\u2028-\u202E\u2066-\u2069]/gu;

/** The text with each of those characters written out, as in `\u001b`. */
export function escapeControls(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
