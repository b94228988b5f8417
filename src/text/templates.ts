// Fills in a template. The `Templates` type describes the syntax.

import type { Formats, Noun } from "./language.js";

/** Whether French elides "de" before this name. A name with an H is left alone, since only some of those allow it. */
export function startsWithVowel(text: string): boolean {
  return /^([aeiouæœ]|y[\u0300-\u036F]*[b-df-hj-np-tv-z])/i.test(text.slice(0, 2).normalize("NFD"));
}

function takesSecondForm(value: unknown): boolean {
  if (typeof value === "string") return startsWithVowel(value);
  return (Array.isArray(value) ? value.length : value) !== 1;
}

function write(value: unknown, noun: Noun | undefined, say: Formats): string {
  if (Array.isArray(value)) return say.list(value);
  if (typeof value !== "number") return `${value ?? ""}`;
  return noun ? say.count(value, noun) : say.number(value);
}

/** The values are put in by a single pass, so that a user's text is never read as a template. */
export function fill(template: string, values: object, say: Formats): string {
  const slot = /\{(\w+)(?::(point|coin|die)|\|([^{|}]*)\|([^{|}]*))?\}/g;
  return template.replace(slot, (_, name: string, noun?: Noun, first?: string, second = "") => {
    const value = (values as Record<string, unknown>)[name];
    if (first === undefined) return write(value, noun, say);
    return takesSecondForm(value) ? second : first;
  });
}
