// Reads dice: digits and die symbols as `parseDice` takes them, and also words, as in "one five" or "three 4s and a 1".

import { attempt } from "../base/errors.js";
import { parseDice } from "../dice/faces.js";
import type { Context, Found, Message } from "./message.js";
import type { Meaning } from "./vocabulary.js";

/** Enough for any throw, however it is written, and for a few dice too many, which `apply` then refuses. */
const MOST_PIECES = 40;
/** A run of digits that may be one number: the sum of the tavern's two dice, or in Dix Mille some points. */
const SUM = /^1[12]$/;
const POINTS = /^(?=.*0)[1-9]\d{1,3}$/;

/** A number from 1 to 6 at this place, from a list that has one phrase for each. */
export function numberAt(message: Message, place: number, meaning: Meaning): Found<number> | undefined {
  const ends = message.vocabulary(meaning).map((key) => message.afterKey(place, key));
  const index = ends.findIndex((end) => end !== undefined);
  return index < 0 ? undefined : { value: (index % 6) + 1, end: ends[index] as number };
}

export function digitAt({ tokens }: Message, place: number): Found<number> | undefined {
  return /^[1-6]$/.test(tokens[place]?.text) ? { value: Number(tokens[place].text), end: place + 1 } : undefined;
}

/** Whether one group of dice ends here, rather than running on into more faces. */
function endsGroup(message: Message, place: number): boolean {
  return message.endsAt([place]) || message.after([place], "and").length > 0 || message.tokens[place].text === ",";
}

/** "Three ones", "3 1s" or "trois 4". */
function countedAt(message: Message, place: number): Found<string> | undefined {
  const word = numberAt(message, place, "number");
  const count = word ?? digitAt(message, place);
  if (!count) return undefined;
  const named = numberAt(message, count.end, "faces") ?? numberAt(message, count.end, "face");
  const face = named ?? (word && digitAt(message, count.end));
  return face && endsGroup(message, face.end)
    ? { value: `${face.value}`.repeat(count.value), end: face.end }
    : undefined;
}

/** "The ones" or "les 1": every die of the throw that shows that face. */
function allOfFaceAt(message: Message, place: number, { view }: Context): Found<string> | undefined {
  const [afterPlural] = message.after([place], "pluralArticle");
  const named = message
    .afterOptional([place], "article", "pluralArticle")
    .map((start) => numberAt(message, start, "faces"));
  const face = named.find(Boolean) ?? (afterPlural === undefined ? undefined : digitAt(message, afterPlural));
  const thrown = view.game === "dixMille" ? view.turn.dice.filter((die) => die === face?.value) : [];
  return face && thrown.length && endsGroup(message, face.end) ? { value: thrown.join(""), end: face.end } : undefined;
}

/** In French and Portuguese, "un cinq" is either a 5, or a 1 and a 5. */
function isArticleOrOne(message: Message, place: number): boolean {
  const [end] = numberAt(message, place, "number") ? message.after([place], "article") : [];
  const face = end === undefined ? undefined : numberAt(message, end, "number");
  const startsGroup = message.tokens[place - 1]?.text !== message.tokens[place].text;
  return !!face && startsGroup && endsGroup(message, face.end);
}

/** Whether this may be either a die or a count: the second 1 of "1 1 fives", or the noun of "a trey fives". */
function isDieOrCount(message: Message, place: number): boolean {
  const noun = numberAt(message, place, "face");
  if (noun) return !!numberAt(message, noun.end, "faces");
  const before = message.tokens[place - 1]?.text === "," ? place - 2 : place - 1;
  return message.tokens[place].text === "1" && !!digitAt(message, before) && !!countedAt(message, place);
}

/** Whether these digits may be something other than faces: a sum, points, or the dice that the word before them counts. */
function isNotFaces(message: Message, place: number, { view }: Context): boolean {
  const { kind, text } = message.tokens[place];
  const followsCount = kind === "number" && numberAt(message, place - 1, "number")?.end === place;
  return followsCount || (view.game === "dixMille" ? POINTS : SUM).test(text);
}

/** The next piece of a list of dice, as the text that `parseDice` takes for it. */
function pieceAt(message: Message, place: number, context: Context): Found<string> | undefined {
  const longest = (meaning: Meaning, value: string, from = [place]): Found<string> | undefined => {
    const ends = message.after(from, meaning);
    return ends.length ? { value, end: Math.max(...ends) } : undefined;
  };
  if (isArticleOrOne(message, place) || isDieOrCount(message, place) || isNotFaces(message, place, context))
    return undefined;
  const word = numberAt(message, place, "number") ?? numberAt(message, place, "face");
  const { kind, text } = message.tokens[place];
  return (
    longest("wild", "0") ??
    countedAt(message, place) ??
    allOfFaceAt(message, place, context) ??
    (word && { value: `${word.value}`, end: word.end }) ??
    longest("and", ",", [place, ...message.afterMark([place], ",")]) ??
    longest("article", "") ??
    (kind === "word" ? undefined : { value: text, end: place + 1 })
  );
}

/**
 * The same piece, if the player is abbreviating: "1-5" is then five dice, and "deux six" is two 6s. Numbers that stand
 * side by side must all pair up, so "one one five" has no such reading. A list of digits alone never counts dice.
 */
function abbreviationAt(
  message: Message,
  place: number,
  context: Context,
  mayCount: boolean,
): Found<string> | undefined {
  const valueAt = (at: number): Found<number> | undefined => numberAt(message, at, "number") ?? digitAt(message, at);
  const first = valueAt(place);
  if (isArticleOrOne(message, place)) return undefined;
  if (first) {
    const [afterDash] = [...message.afterMark([first.end], "-", "–"), ...message.after([first.end], "to")];
    const last = afterDash === undefined ? undefined : valueAt(afterDash);
    if (last && last.value > first.value) return { value: "123456".slice(first.value - 1, last.value), end: last.end };
    const face = mayCount && (numberAt(message, first.end, "faces") ?? valueAt(first.end));
    if (face) return { value: `${face.value}`.repeat(first.value), end: face.end };
  }
  const isLeftOver = valueAt(place - 1) && (first || message.after([place], "face", "faces").length > 0);
  return mayCount && isLeftOver ? undefined : pieceAt(message, place, context);
}

/** Each list of dice that starts at this place: one for every piece after which it could end. */
function listsAt(
  message: Message,
  start: number,
  { view }: Context,
  nextPiece: (place: number) => Found<string> | undefined,
): Found<number[]>[] {
  const wilds = "wilds" in view.rules;
  const lists: Found<number[]>[] = [];
  let faces = "";
  let place = start;
  for (let count = 0; count < MOST_PIECES && place < message.tokens.length; count++) {
    const piece = nextPiece(place);
    if (!piece) break;
    faces += piece.value;
    place = piece.end;
    const dice = piece.value === "" ? undefined : attempt(() => parseDice(faces, { wilds }));
    if (Array.isArray(dice)) lists.push({ value: dice, end: place });
  }
  return lists;
}

/** Nobody says "one five" to count the only 5 on the table, so there it is a 1 and a 5. */
function countsOnlyDie(message: Message, start: number, { value }: Found<number[]>, { view }: Context): boolean {
  const thrown = view.game === "dixMille" ? view.turn.dice : [];
  const isOnlyDie = value.length === 1 && thrown.filter((die) => die === value[0]).length === 1;
  const count = numberAt(message, start, "number");
  return isOnlyDie && !!count && !!numberAt(message, count.end, "number");
}

/**
 * The lists of dice that start at this place. Where the same words may be plain faces or an abbreviation, it gives only
 * the readings that the game could accept.
 */
export function readDice(
  message: Message,
  start: number,
  context: Context,
  isPossible: (dice: readonly number[]) => boolean,
): Found<number[]>[] {
  const places = Array.from({ length: MOST_PIECES }, (_, i) => start + i);
  const mayCount = message.after(places, "number", "faces").length > 0;
  const plain = listsAt(message, start, context, (place) => pieceAt(message, place, context));
  const abbreviated = listsAt(message, start, context, (place) =>
    abbreviationAt(message, place, context, mayCount),
  ).filter((list) => !countsOnlyDie(message, start, list, context));
  const hasRival = ({ value, end }: Found<number[]>): boolean =>
    abbreviated.some((other) => other.end === end && `${other.value}` !== `${value}`);
  // A real throw with too few faces may just be mistyped, so it is never taken for an abbreviation.
  const mayBeChosen = context.view.phase === "keep" || plain.some(({ value }) => isPossible(value));
  return [
    ...plain.filter((list) => !hasRival(list) || isPossible(list.value)),
    ...abbreviated.filter(({ value }) => mayBeChosen && isPossible(value)),
  ];
}
