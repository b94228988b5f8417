// A variant's own texts, which come with its views, events and errors.

import type { VariantText } from "../dix-mille/types.js";
import type { Language } from "./language.js";
import { printable } from "./speaker.js";

/** The text for the language's locale, or else for its language in any country, or else in English, or else the first. */
export function inLanguage(text: VariantText, { locale }: Language): string {
  if (typeof text === "string") return printable(text);
  const tags = Object.keys(text);
  const baseOf = (tag: string): string => tag.split("-")[0].toLowerCase();
  const inAnyCountry = (base: string): string | undefined =>
    tags.find((tag) => tag === base) ?? tags.find((tag) => baseOf(tag) === base);
  const exact = tags.find((tag) => tag.toLowerCase() === locale.toLowerCase());
  return printable(text[exact ?? inAnyCountry(baseOf(locale)) ?? inAnyCountry("en") ?? tags[0]]);
}
