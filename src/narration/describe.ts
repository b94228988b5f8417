import { refuseField } from "../base/errors.js";
import { type AnyEvent, readEvent } from "../output.js";
import { formatsOf } from "./formats.js";
import type { Formats, Language } from "./language.js";

/** Control characters, line breaks, lone surrogates, and the marks that change the direction of the text after them. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for, and not every engine has \p{Cc}.
const UNPRINTABLE = /[\0-\x1F\x7F-\x9F\uD800-\uDFFF\u061C\u200E\u200F\u2028-\u202E\u2066-\u2069]/gu;

/** Text with its control characters written out as `\u001b`, so that an id cannot forge a line or steer a terminal. */
export function printable(text: string): string {
  if (typeof text !== "string") refuseField("INVALID_SETUP", "text", "must be a string");
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** The reasons and outcomes that every language has words for. */
const KNOWN = ["target", "sixAlike", "forfeit", "roll", "lastStanding", "cancelled", "bank", "bust", "wipe"];

/** For what a language has no sentence: the player, and the type in words. */
function plainSentence({ type, player, winners }: Readonly<Record<string, unknown>>, say: Formats): string {
  const words = `${type}`.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  if (type === "ended" && Array.isArray(winners) && winners.length) return `The game is won by ${say.list(winners)}.`;
  return `${typeof player === "string" ? player : "The game"}: ${words}.`;
}

/**
 * One plain-text sentence for an event, in {@link english}, {@link spanish}, {@link portuguese}, {@link french} or a
 * {@link Language} of your own. It is text, not markup: escape it before it goes into HTML or Markdown. An event from a
 * later release gets a plain sentence in English.
 */
export function describeEvent(event: AnyEvent, language: Language): string {
  const known = readEvent(event, "INVALID_STATE", "event");
  const say = formatsOf(language);
  const word = known?.type === "ended" ? known.reason : known?.type === "turnEnded" ? known.outcome : KNOWN[0];
  const sentence = known && KNOWN.includes(word) && (language.sentences[known.type] as Sentence<AnyEvent>);
  return printable(
    typeof sentence === "function" ? sentence(known as AnyEvent, say) : plainSentence({ ...event }, say),
  );
}

type Sentence<Event> = (event: Event, say: Formats) => string;
