import { expect } from "vitest";
import { english, french, parseAction, portuguese, spanish } from "../../src/index.js";

const LANGUAGES = { en: english, es: spanish, pt: portuguese, fr: french };

/** The action that a message is read as, or `null` if it is refused. */
export function read(text, view, language, names) {
  try {
    return parseAction(text, view, language, names);
  } catch (error) {
    if (error.code !== "INVALID_ACTION") throw error;
    return null;
  }
}

/** Each group is an action, or `null` for a refusal, and then messages that must be read so, by language. */
export function expectReadings(view, groups) {
  const cases = groups.flatMap(([wanted, byLanguage]) =>
    Object.entries(byLanguage).flatMap(([code, texts]) =>
      texts.map((text) => ({ text, wanted, got: read(text, view, LANGUAGES[code]) })),
    ),
  );
  expect(cases.map(({ text, got }) => [text, got])).toEqual(cases.map(({ text, wanted }) => [text, wanted]));
}
