// The commands about dice and points: a throw in any game, and the rest of Dix Mille.

import { keepsNow } from "../dix-mille/legal.js";
import { previewKeep } from "../dix-mille/preview.js";
import { handOf } from "../dix-mille/scoring/hand.js";
import type { DixMilleView, KeepAction } from "../dix-mille/types.js";
import { stateBehind } from "../dix-mille/view.js";
import { nameOfKeep } from "../text/keeps.js";
import { readAmounts } from "./amounts.js";
import { digitAt, numberAt, readDice } from "./dice.js";
import type { Context, Found, Message, Places } from "./message.js";
import {
  type Action,
  afterKnown,
  doubtAbout,
  doubtAboutDice,
  doubtAboutFigures,
  ending,
  type Outcome,
} from "./readings.js";
import { keyOf, tokenize } from "./tokens.js";

/** The places after an optional noun, such as "the dice". */
function afterNoun(message: Message, places: Places, noun: "die" | "point"): number[] {
  return [...places, ...message.after(message.afterOptional(places, "article", "pluralArticle"), noun)];
}

/** The same, or after a pronoun such as "them". */
function afterObject(message: Message, places: Places, noun: "die" | "point"): number[] {
  return [...afterNoun(message, places, noun), ...message.after(places, "pronoun")];
}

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

function legalKeeps({ legalActions }: DixMilleView): KeepAction[] {
  return legalActions.filter((action) => action.type === "keep");
}

/** "Keep all" means every die that scores. That is clear only if the best keep is also the largest. */
function keepOfAll(view: DixMilleView): KeepAction | undefined {
  const [best, ...others] = legalKeeps(view);
  return others.every(({ dice }) => dice.length <= best.dice.length) ? best : undefined;
}

/** The legal keeps that are named as `describeKeep` names them: "keep three pairs", "keep the straight". */
function keepsByName(message: Message, places: Places, { language }: Context, view: DixMilleView): Outcome[] {
  const starts = message.afterOptional(places, "article", "pluralArticle");
  return keepsNow(stateBehind(view), handOf(view.turn.dice)).flatMap((keep) => {
    if (keep.patterns.every(({ kind }) => kind === "alike")) return [];
    const name = tokenize(nameOfKeep(keep, language));
    const hasArticle = message.vocabulary("article").includes(name[0]?.text);
    const key = keyOf(hasArticle ? name.slice(1) : name);
    return ending(
      message,
      starts.flatMap((start) => message.afterKey(start, key) ?? []),
      { type: "keep", dice: [...keep.dice] },
    );
  });
}

/**
 * The dice that a keep lists. A number by itself may also say how many to keep, if it is a word ("keep five") or follows a
 * plural ("keep these 5"). Each keep of that many dice is then a reading too.
 */
function diceToKeep(message: Message, places: Places, context: Context, view: DixMilleView): Found<number[]>[] {
  const afterPlural = message.after(places, "pluralArticle");
  const counts = [
    ...places.map((place) => numberAt(message, place, "number")),
    ...afterPlural
      .map((place) => numberAt(message, place, "number") ?? digitAt(message, place))
      .filter((count) => count?.value !== 1),
  ];
  return [
    ...places.flatMap((start) => readDice(message, start, context, (dice) => previewKeep(view, dice).ok)),
    ...counts.flatMap((count) =>
      legalKeeps(view).flatMap(({ dice }) =>
        dice.length === count?.value ? { value: [...dice], end: count.end } : [],
      ),
    ),
  ];
}

/** "Keep 1 5", "keep 1 and 5 for 150", "keep three 4s", or "keep all". */
export function readKeep(message: Message, places: Places, context: Context, view: DixMilleView): Outcome[] {
  const objects = afterObject(message, places, "die");
  const all = afterObject(message, message.after(objects, "all"), "die");
  const listed = diceToKeep(message, afterNoun(message, places, "die"), context, view).flatMap(
    ({ value: dice, end }) => {
      const amounts = readAmounts(message, message.after([end], "for"), context);
      const preview = amounts.length ? previewKeep(view, dice) : undefined;
      const points = preview?.ok ? preview.points : 0;
      return [
        ...ending(message, [end, ...afterKnown(amounts, points)], { type: "keep", dice }),
        ...doubtAbout(message, amounts, points),
      ];
    },
  );
  return [
    ...listed,
    ...ending(message, all, keepOfAll(view)),
    ...keepsByName(message, places, context, view),
    ...(view.phase === "keep" ? doubtAboutDice(message, places) : []),
  ];
}

/** "Bank", "bank my points", or "bank 350" where that is what the turn is worth. */
export function readBank(message: Message, places: Places, context: Context, { turn }: DixMilleView): Outcome[] {
  const objects = afterObject(message, message.afterOptional(places, "all"), "point");
  const starts = message.afterOptional(message.afterOptional(objects, "with", "for"), "article", "pluralArticle");
  const amounts = readAmounts(message, starts, context);
  const ends = [...message.afterOptional(objects, "all"), ...afterKnown(amounts, turn.points)];
  return [...ending(message, ends, { type: "bank" }), ...doubtAbout(message, amounts, turn.points)];
}

/** "Enter 350", or "score a farkle". */
export function readEnterTurn(message: Message, places: Places, context: Context): Outcome[] {
  return [
    ...readAmounts(message, places, context).flatMap(({ value, end }) =>
      ending(message, [end], { type: "enterTurn", points: value }),
    ),
    ...readBust(message, places, context),
    ...doubtAboutFigures(message, places),
  ];
}

/** "Farkle" enters a turn of 0, where turns can be entered. Anywhere else it is only a remark. */
export function readBust(message: Message, places: Places, { view }: Context): Outcome[] {
  if (view.game !== "dixMille" || view.commitment !== null || view.phase !== "roll") return [];
  return ending(message, message.after(message.afterOptional(places, "article"), "bust"), {
    type: "enterTurn",
    points: 0,
  });
}

/** Dice with no verb are a keep after a throw. At a table with real dice they are the throw, if there are just enough. */
export function readBareDice(message: Message, places: Places, context: Context): Outcome[] {
  const { view } = context;
  // In chat, "+1" is agreement.
  const starts = places.filter((start) => !["+", "-"].includes(message.tokens[start - 1]?.text));
  if (view.game === "dixMille" && view.phase === "keep") {
    const lists = diceToKeep(message, starts, context, view);
    return lists.flatMap(({ value: dice, end }) => ending(message, [end], { type: "keep", dice }));
  }
  const count = diceToThrow("roll", context);
  const isWhole = (dice: readonly number[]): boolean => dice.length === count;
  return (awaitsRealThrow(context) ? starts : [])
    .flatMap((start) => readDice(message, start, context, isWhole))
    .flatMap(({ value: dice, end }) => (isWhole(dice) ? ending(message, [end], { type: "roll", dice }) : []));
}
