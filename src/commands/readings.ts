// What a message may mean. The grammar gives every reading that uses up the whole message, and `parse.ts` chooses.

import type { AnyTypes } from "../catalog/games.js";
import type { Found, Message, Places } from "./message.js";

export type Action = AnyTypes["action"];

export interface Reading {
  readonly action: Action;
  /** How loosely its names were matched. See `LOOSENESS`. */
  readonly looseness: number;
}

/** Why a message that starts as a command is still not one. */
export interface Doubt {
  readonly reason: "unclear-amount" | "wrong-amount" | "unclear-dice";
  /** The amount that would have been right. */
  readonly expected?: number;
}

export type Outcome = Reading | Doubt;

/** This action, if the message ends at one of these places. */
export function ending(message: Message, places: Places, action: Action | undefined): Outcome[] {
  return action && message.endsAt(places) ? [{ action, looseness: 0 }] : [];
}

/** The places after an optional noun, such as "the dice". */
export function afterNoun(message: Message, places: Places, noun: "die" | "point"): number[] {
  return [...places, ...message.after(message.afterOptional(places, "article", "pluralArticle"), noun)];
}

/** The same, or after a pronoun such as "them". */
export function afterObject(message: Message, places: Places, noun: "die" | "point"): number[] {
  return [...afterNoun(message, places, noun), ...message.after(places, "pronoun")];
}

/** The places after an amount that merely repeats what the game already knows, such as the price of a call. */
export function afterKnown(amounts: readonly Found<number>[], known: number): number[] {
  return amounts.filter(({ value }) => value === known).map(({ end }) => end);
}

/** A doubt, if an amount is not the known one, and only the end of the message or a "with" follows it. */
export function doubtAbout(message: Message, amounts: readonly Found<number>[], known: number): Outcome[] {
  const isWrong = amounts.some(
    ({ value, end }) => value !== known && (message.endsAt([end]) || message.after([end], "with").length > 0),
  );
  return isWrong && known > 0 ? [{ reason: "wrong-amount", expected: known }] : [];
}

/** A doubt, if a verb that needs an amount is followed by nothing but numbers and marks. Any sound reading overrules it. */
export function doubtAboutFigures({ tokens }: Message, places: Places): Outcome[] {
  const rest = tokens.slice(Math.max(...places));
  return rest.every(({ kind }) => kind !== "word") ? [{ reason: "unclear-amount" }] : [];
}

/** A doubt, if a verb that takes dice is followed only by a number or two. Any sound reading overrules it. */
export function doubtAboutDice(message: Message, places: Places): Outcome[] {
  const starts = message.afterOptional(places, "article", "pluralArticle");
  const numbers = starts.flatMap((place) => (message.tokens[place]?.kind === "number" ? place + 1 : []));
  const afterFirst = [...numbers, ...message.after(starts, "number")];
  return message.endsAt(message.afterOptional(afterFirst, "number")) ? [{ reason: "unclear-dice" }] : [];
}
