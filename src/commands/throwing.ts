// The commands that throw dice: a throw in any game, and taking over an offer in Dix Mille.

import { handOf } from "../dix-mille/scoring/hand.js";
import type { DixMilleView } from "../dix-mille/types.js";
import { readAmounts } from "./amounts.js";
import { digitAt, readDice } from "./dice.js";
import type { Context, Message, Places } from "./message.js";
import { type Action, afterKnown, afterObject, doubtAboutDice, ending, type Outcome } from "./readings.js";

/** The places after this number, as a digit or a word. */
function afterNumber(message: Message, places: Places, count: number): number[] {
  const keys = [`${count}`, ...message.vocabulary("number").filter((_, i) => (i % 6) + 1 === count)];
  return places.flatMap((place) => keys.flatMap((key) => message.afterKey(place, key) ?? []));
}

/** The places after "3 dice", where three is the number that is about to be thrown. */
function afterCount(message: Message, places: Places, count: number): number[] {
  return message.after(afterNumber(message, message.afterOptional(places, "article", "pluralArticle"), count), "die");
}

/** How many dice this action would throw. */
export function diceToThrow(type: "roll" | "inherit", { view }: Context): number {
  return view.game === "dixMille" ? ((type === "inherit" && view.offer) || view.turn).toRoll : 2;
}

export function awaitsRealThrow({ view }: Context): boolean {
  return view.commitment === null && view.legalActions.some(({ type }) => type === "roll");
}

/** A throw with its faces. One number, where several dice are thrown, is their sum or their count, and not a face. */
function withDice(type: "roll" | "inherit", message: Message, places: Places, context: Context): Outcome[] {
  const count = diceToThrow(type, context);
  return places
    .flatMap((start) => readDice(message, start, context, (dice) => dice.length === count))
    .flatMap(({ value: dice, end }) => (dice.length > 1 || count === 1 ? ending(message, [end], { type, dice }) : []));
}

/** Whether a throw has the faces that its dice still show from the last one. "Reroll the 3" then says which die to pick up. */
function areOnTable(action: Action, { view }: Context): boolean {
  if (view.game !== "dixMille" || view.phase === "roll" || action.type !== "roll") return false;
  const [named, last] = [action.dice, view.lastThrow?.dice].map((dice) => handOf(dice ?? []));
  return named === last || named === last - handOf(view.turn.kept.at(-1)?.dice ?? []);
}

/** Whether a message is the suggested command for a throw, and then no other word. That always gives the new faces. */
function isPlainThrow(message: Message): boolean {
  const end = message.afterKey(message.first, message.vocabulary("roll")[0]);
  return end !== undefined && message.tokens.slice(end).every(({ kind }) => kind !== "word");
}

/** "Roll", "roll the dice again", "throw 3 dice", or "roll 1 5 5" with real dice. */
export function readRoll(message: Message, places: Places, context: Context): Outcome[] {
  const { game, commitment } = context.view;
  const count = diceToThrow("roll", context);
  const starts = message.afterOptional(places, "again");
  const objects = [...afterObject(message, starts, "die"), ...afterCount(message, starts, count)];
  const ends = message.afterOptional(objects, "again");
  if (message.endsAt(ends)) return ending(message, ends, { type: "roll" });
  const doubts = commitment === null ? doubtAboutDice(message, ends) : [];

  // "Roll 2" with two dice in hand gives their number, unless it could report a real throw: a sum, or the last die's face.
  const counted = afterNumber(message, ends, count).filter((end) => message.endsAt([end]));
  if (counted.length && (commitment !== null || (game === "dixMille" && count > 1)))
    return ending(message, counted, { type: "roll" });
  // The bare command "roll 1" is how that face is entered, but "I'll roll 1" and "roll one" may still be counts.
  const isBare = message.after([0, message.first], "roll").some((end) => digitAt(message, end));
  if (counted.length && !isBare) return doubts;
  const throws = withDice("roll", message, ends, context);
  const namesOldDice = throws.some((outcome) => "action" in outcome && areOnTable(outcome.action, context));
  return namesOldDice && !isPlainThrow(message) ? [{ reason: "unclear-dice" }] : [...throws, ...doubts];
}

/** "Take over", "take over 300 with 2 dice", or "take over 1 5" with real dice. */
export function readInherit(message: Message, places: Places, context: Context, { offer }: DixMilleView): Outcome[] {
  const objects = afterObject(message, places, "point");
  const amounts = offer ? afterKnown(readAmounts(message, objects, context), offer.points) : [];
  const counted = offer ? afterCount(message, message.after(amounts, "with"), offer.toRoll) : [];
  const plain = ending(message, [...objects, ...amounts, ...counted], { type: "inherit" });
  return plain.length ? plain : withDice("inherit", message, objects, context);
}

/** At a table with real dice, faces with no verb are the throw, if there are just enough. */
export function readBareThrow(message: Message, places: Places, context: Context): Outcome[] {
  const count = diceToThrow("roll", context);
  const isWhole = (dice: readonly number[]): boolean => dice.length === count;
  return (awaitsRealThrow(context) ? places : [])
    .flatMap((start) => readDice(message, start, context, isWhole))
    .flatMap(({ value: dice, end }) => (isWhole(dice) ? ending(message, [end], { type: "roll", dice }) : []));
}
