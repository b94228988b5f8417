// Cuts a typed message into words, numbers and marks. Nothing here knows any language or game.
// The patterns list ranges of characters, because Hermes has no Unicode property escapes.

import { memoize } from "../base/cache.js";
import type { Draft } from "../base/json.js";

export interface Token {
  readonly kind: "word" | "number" | "mark" | "emoji" | "mention";
  /** In lower case and without accents. */
  readonly text: string;
  /** With its case and accents. It tells apart names that differ in nothing else. */
  readonly typed: string;
  /** The white space before it, or the hyphen, apostrophe or underscore that joined it to the last word. */
  readonly lead: string;
}

/** Characters that cannot be seen, or that only change how an emoji is drawn. */
const INVISIBLE = /[\u00AD\u200B-\u200F\u2060\uFEFF]|\u20E3|[\uFE0E\uFE0F]|[\u{1F3FB}-\u{1F3FF}]/u;
const SPACE = /[\s\u0085_]/;
const APOSTROPHE = /['‘’´`ʼ]/;
/** Plain, full-width and mathematical digits. A superscript or a fraction is not one. */
const DIGIT = /[0-9０-９\u{1D7CE}-\u{1D7FF}]/u;
const EMOJI = /[\u231A-\u23FF\u2600-\u2775\u2794-\u27BF\u2B00-\u2BFF\u{1F000}-\u{1F0FF}\u{1F1E6}-\u{1FAFF}]/u;
/** These could be a die, a wild, a number, arithmetic, "to", "by", a question or a "no", so they are never mere decoration. */
const MEANINGFUL_EMOJI = /[⚀-⚅★⭐☀🌞🃏💯🔟➕➖➗✖➡⬆🔺🔼⏫❓❔🤔🤨🤷❌❎🚫⛔🛑👎🙅]/u;
const LETTER = /[a-z\u00C0-\u1FFF\u2C00-\u2DFF\u3040-\uD7FF\u{20000}-\u{3FFFF}]/u;
const ACCENTS = /[\u0300-\u036F]/g;
/** Unicode does not treat a stroke as an accent, but people leave it out just the same. */
const WITHOUT_STROKE: Partial<Record<string, string>> = { ł: "l", ø: "o", đ: "d" };
/** A ligature or a Hangul syllable stands for up to three letters. A sign for a whole phrase, such as ﷺ, is not spelt out. */
const MOST_LETTERS = 3;

/** A character's kind and its plain form. Each is normalized alone, since a long run of accents takes quadratic time. */
function classify(character: string): Omit<Token, "lead"> {
  if (APOSTROPHE.test(character)) return { kind: "mark", text: "'", typed: "'" };
  const typed = character.normalize("NFD");
  if (MEANINGFUL_EMOJI.test(character)) return { kind: "mark", text: character, typed };
  if (EMOJI.test(character)) return { kind: "emoji", text: character, typed };
  const bare = character.normalize("NFKD").toUpperCase().toLowerCase().replace(ACCENTS, "");
  const text = WITHOUT_STROKE[bare] ?? bare;
  if (DIGIT.test(character)) return { kind: "number", text, typed };
  if (/\d/.test(text) || text.length > MOST_LETTERS) return { kind: "mark", text: character, typed };
  // An accent on its own has no text, and belongs to the word before it.
  return { kind: text === "" || LETTER.test(text) ? "word" : "mark", text, typed };
}

/** Whether a character of this kind goes on with the token before it. */
function continues(last: Token, kind: Token["kind"]): boolean {
  if (last.kind === "mark") return last.text === "@" && kind === "word";
  if (last.kind === "mention") return kind === "word" || kind === "number";
  return last.kind === kind && kind !== "emoji";
}

function cut(message: string): Token[] {
  const classified = memoize(classify);
  const tokens: Draft<Token>[] = [];
  let lead = "";
  for (const character of message) {
    const last = lead ? undefined : tokens[tokens.length - 1];
    if (INVISIBLE.test(character) || (character === "_" && last?.kind === "mention")) continue;
    if (SPACE.test(character)) {
      lead += character;
      continue;
    }
    const { kind, text, typed } = classified(character);
    if (last && continues(last, kind)) {
      if (last.kind === "mark") last.kind = "mention";
      last.text += text;
      last.typed += typed;
    } else tokens.push({ kind, text, typed, lead });
    lead = "";
  }
  return tokens;
}

/** An apostrophe beside a word, or a hyphen between two, only divides words: "l'anneau", "all-in". */
function dividesWords([before, mark, after]: readonly (Token | undefined)[]): boolean {
  const wordBefore = before?.kind === "word" && mark?.lead === "";
  const wordAfter = after?.kind === "word" && after.lead === "";
  return mark?.text === "'" ? wordBefore || wordAfter : mark?.text === "-" && wordBefore && wordAfter;
}

/** Leaves some tokens out. What `trace` gives for each becomes part of the next one's lead. */
function without(
  tokens: readonly Token[],
  isLeftOut: (token: Token, i: number) => boolean,
  trace: (token: Token) => string,
): Token[] {
  const kept: Token[] = [];
  let lead = "";
  for (const [i, token] of tokens.entries()) {
    if (isLeftOut(token, i)) lead += token.lead + trace(token);
    else {
      kept.push(lead ? { ...token, lead: lead + token.lead } : token);
      lead = "";
    }
  }
  return kept;
}

export function tokenize(message: string): Token[] {
  const tokens = cut(message);
  return without(
    tokens,
    (token, i) => dividesWords([tokens[i - 1], token, tokens[i + 1]]),
    ({ text }) => text,
  );
}

/** Drops mentions and emoji, except those whose text is in `needed`. Each leaves a line break, so that nothing is joined across it. */
export function withoutDecoration(tokens: readonly Token[], needed: ReadonlySet<string>): Token[] {
  return without(
    tokens,
    ({ kind, text }) => (kind === "emoji" || kind === "mention") && !needed.has(text),
    () => "\n",
  );
}

/** Makes each letter a word, so that words which were typed with no space between them can still be found. */
export function letterByLetter(tokens: readonly Token[]): Token[] {
  return tokens.flatMap((token) =>
    token.kind === "word"
      ? [...token.text].map((text, i) => ({ kind: token.kind, text, typed: text, lead: i ? "" : token.lead }))
      : token,
  );
}

/**
 * What a token adds to the key of a phrase. Spaces do not count, except the one between two numbers. A line break does,
 * since "no" on one line and "voy" on the next are not "no voy".
 */
export function keyPart(token: Token, previous: Token | undefined): string {
  if (previous && token.lead.includes("\n")) return `\n${token.text}`;
  return token.kind === "number" && previous?.kind === "number" ? ` ${token.text}` : token.text;
}

/** Equal for two phrases that differ only in case, accents and the spaces between words. */
export function keyOf(tokens: readonly Token[]): string {
  return tokens.map((token, i) => keyPart(token, tokens[i - 1])).join("");
}

/** How loosely what was typed matches a name. Where several names match, the closest wins. */
export const LOOSENESS = { exact: 0, otherCase: 1, otherAccents: 2, otherSpacing: 3, partOfName: 4 } as const;

/** The looseness of two phrases that have the same key. */
export function loosenessOf(typed: readonly Token[], name: readonly Token[]): number {
  const spell = (tokens: readonly Token[]): string =>
    tokens.map((token, i) => (i ? token.lead.replace(/\s+/g, " ") : "") + token.typed).join("");
  const words = (tokens: readonly Token[]): string => tokens.map(({ text }) => text).join(" ");
  if (spell(typed) === spell(name)) return LOOSENESS.exact;
  if (spell(typed).toLowerCase() === spell(name).toLowerCase()) return LOOSENESS.otherCase;
  return words(typed) === words(name) ? LOOSENESS.otherAccents : LOOSENESS.otherSpacing;
}
