// Reads an amount. Whatever could be a fraction, or two numbers side by side, is not one.

import { pricesIn } from "../dix-mille/scoring/table.js";
import { formatsOf } from "../text/speaker.js";
import type { Context, Found, Message, Places } from "./message.js";
import { keyOf, type Token, tokenize } from "./tokens.js";
import { chatOf } from "./vocabulary.js";

const CURRENCY = ["$", "€", "£"];
/** A no-break or thin space, which nobody types between two separate numbers. */
const BINDING_SPACE = /^[\u00A0\u2007\u2009\u202F]$/;

/** Runs of digits that stand close together, and what stands between each and the next. */
interface Numeral {
  readonly groups: string[];
  readonly marks: string[];
  readonly tokens: readonly Token[];
}

/** Takes as many runs of digits as there are, so that the rest of a number is never left behind as something else. */
function numeralAt({ tokens }: Message, start: number): Numeral | undefined {
  if (tokens[start]?.kind !== "number") return undefined;
  const [groups, marks]: string[][] = [[tokens[start].text], []];
  let end = start + 1;
  while (end < tokens.length) {
    const [next, following] = [tokens[end], tokens[end + 1]];
    const isInnerMark =
      /^[.,']$/.test(next.text) && next.lead === "" && following?.kind === "number" && following.lead === "";
    if (next.kind !== "number" && !isInnerMark) break;
    marks.push(isInnerMark ? next.text : next.lead);
    groups.push((isInnerMark ? following : next).text);
    end += isInnerMark ? 2 : 1;
  }
  return { groups, marks, tokens: tokens.slice(start, end) };
}

/** What the reading of an amount depends on. A number in a form has no game. */
type Setting = Pick<Context, "language"> & Partial<Pick<Context, "view">>;

/** The least that anyone would type as an amount at this table. With no game, it is the least that has two digits. */
function leastAmount({ view }: Setting): number {
  if (!view) return 10;
  if (view.game !== "dixMille") return view.rules.minimumBet;
  return Math.min(...pricesIn(view.rules.scoring).filter((points) => points > 0));
}

/** Whether this mark can only be there to group these digits in threes. */
function groupsDigits(mark: string, [first, second]: readonly string[], context: Setting): boolean {
  const million = formatsOf(context.language).number(1e6);
  if (mark === ",") return million.includes(",");
  if (mark === ".") return !million.includes(",");
  if (mark === "'") return !chatOf(context.language, "decimalMark").includes(mark) || second === "000";
  if (BINDING_SPACE.test(mark)) return true;
  // Where the locale does not group with spaces, "1 200" is still one number, but "100 200" may well be two.
  const mayBeTwo = Number(first) >= leastAmount(context) && !second.startsWith("0");
  return /^ +$/.test(mark) && (/\s/.test(million) || !mayBeTwo);
}

function wholeNumber({ groups, marks, tokens }: Numeral, context: Setting): number | undefined {
  const value = Number(groups.join(""));
  if (!marks.length) return value;
  const isInThrees = /^[1-9]\d{0,2}$/.test(groups[0]) && groups.slice(1).every((group) => group.length === 3);
  if (isInThrees)
    return marks.every((mark) => mark === marks[0]) && groupsDigits(marks[0], groups, context) ? value : undefined;
  // Some locales do not group in threes: India writes 1,00,000.
  return keyOf(tokens) === keyOf(tokenize(formatsOf(context.language).number(value))) ? value : undefined;
}

/** The number before a "k" or an "m", with that many zeros. It may have two decimals. "1.500k" could be read in two ways. */
function scaled({ groups: [whole, decimals = "", ...more], marks }: Numeral, zeros: number): number | undefined {
  if (more.length || decimals.length > 2 || !/^[.,]?$/.test(marks[0] ?? "")) return undefined;
  return Number(whole + decimals.padEnd(zeros, "0"));
}

function amountsAt(message: Message, start: number, context: Setting): Found<number>[] {
  const numeral = numeralAt(message, start);
  if (!numeral) return [];
  const end = start + numeral.tokens.length;
  const readings: [number | undefined, Places][] = [
    [wholeNumber(numeral, context), [end]],
    [scaled(numeral, 3), message.after([end], "thousand")],
    [scaled(numeral, 6), message.after([end], "million")],
  ];
  return readings.flatMap(([value, ends]) => {
    if (value === undefined || !Number.isSafeInteger(value)) return [];
    const withUnit = [...message.afterOptional(ends, "coin", "point", "unit"), ...message.afterMark(ends, ...CURRENCY)];
    return withUnit.map((place) => ({ value, end: place }));
  });
}

/** Each amount that starts at one of these places, with or without its unit. */
export function readAmounts(message: Message, places: Places, context: Setting): Found<number>[] {
  return [...places, ...message.afterMark(places, ...CURRENCY)].flatMap((start) => amountsAt(message, start, context));
}
