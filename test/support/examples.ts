// The examples of the manual and of the doc comments, and how they become tests.

/** The code of each block of TypeScript in a Markdown text. */
export const examplesIn = (markdown) => [...markdown.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code);

/** The Markdown of all the doc comments in a source text. */
export const commentsIn = (source) =>
  [...source.matchAll(/\/\*\*(.*?)\*\//gs)].map(([, comment]) => comment.replace(/^ *\* ?/gm, "")).join("\n");

const SHOWN_RESULT = /^(.*); \/\/ => (.*)$/gm;

/** How many lines of an example have the form `expression; // => value`. */
export const countResults = (code) => [...code.matchAll(SHOWN_RESULT)].length;

/** An example as a program, in which each line `expression; // => value` has become an assertion. */
export const withAssertions = (code) =>
  [
    'import { deepStrictEqual } from "node:assert";',
    "const same: (a: unknown, b: unknown) => void = deepStrictEqual;",
    code.replace(SHOWN_RESULT, "same($1, $2);"),
  ].join("\n");
