import { refuseField } from "../base/errors.js";
import { check, either, isObject, type Shape, union, whole } from "../base/shape.js";
import type { DixMilleEvent } from "../dix-mille/events.js";
import { eventCases as dixMilleCases } from "../dix-mille/output-shapes.js";
import type { TavernEvent } from "../tavern/events.js";
import { eventCases as tavernCases } from "../tavern/output-shapes.js";
import { formatsOf } from "./formats.js";
import type { AnyEvent, Formats, Language } from "./language.js";

function eventShape(): Shape<AnyEvent> {
  const cases = dixMilleCases();
  const shared = { seq: whole() };
  const ofDixMille = (event: unknown): boolean =>
    isObject(event) && typeof event.type === "string" && event.type in cases && !("net" in event);
  return either(
    ofDixMille,
    union<DixMilleEvent, "seq">(shared, cases),
    union<TavernEvent, "seq">(shared, tavernCases()),
  );
}

let shape: Shape<AnyEvent> | undefined;

/** Control characters, line breaks and the marks that turn the text after them around. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

/** Text with its control characters written out as `\u001b`, so that an id cannot forge a line or steer a terminal. */
export function printable(text: string): string {
  if (typeof text !== "string") refuseField("INVALID_SETUP", "text", "must be a string");
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/**
 * One plain-text sentence for an event, in {@link english}, {@link spanish}, {@link portuguese}, {@link french} or a
 * {@link Language} of your own. It is text, not markup: escape it before it goes into HTML or Markdown.
 */
export function describeEvent(event: AnyEvent, language: Language): string {
  shape ??= eventShape();
  const checked = check(shape, event, "INVALID_STATE", "event");
  const sentence = language?.sentences?.[checked.type] as ((event: AnyEvent, say: Formats) => string) | undefined;
  if (typeof sentence !== "function" || !language.nouns) {
    refuseField("INVALID_SETUP", "language", "must be an imported language, such as english");
  }
  return printable(sentence(checked, formatsOf(language)));
}
