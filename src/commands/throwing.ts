// The commands about dice and points: a throw in any game, and the rest of Dix Mille.

import { keepsNow } from "../dix-mille/legal.js";
import { previewKeep } from "../dix-mille/preview.js";
import { handOf } from "../dix-mille/scoring/hand.js";
import type { DixMilleView, KeepAction } from "../dix-mille/types.js";
import { stateBehind } from "../dix-mille/view.js";
import { nameOfKeep } from "../text/keeps.js";
import { readAmounts } from "./amounts.js";
import { readDice } from "./dice.js";
import type { Context, Message, Places } from "./message.js";
import { afterKnown, doubtAbout, doubtAboutFigures, ending, type Outcome } from "./readings.js";
import { keyOf, tokenize } from "./tokens.js";

/** The places after an optional noun, such as "the dice". */
function afterNoun(message: Message, places: Places, noun: "die" | "point"): number[] {
  return [...places, ...message.after(message.afterOptional(places, "article", "pluralArticle"), noun)];
}

/** The same, or after a pronoun such as "them". */
function afterObject(message: Message, places: Places, noun: "die" | "point"): number[] {
  return [...afterNoun(message, places, noun), ...message.after(places, "pronoun")];
}

/** The places after "3 dice", where three is the number that is about to be thrown. */
function afterCount(message: Message, places: Places, count: number): number[] {
  const starts = message.afterOptional(places, "article", "pluralArticle");
  const keys = [`${count}`, ...message.vocabulary("number").filter((_, i) => (i % 6) + 1 === count)];
  return message.after(
    starts.flatMap((start) => keys.flatMap((key) => message.afterKey(start, key) ?? [])),
    "die",
  );
}

function diceToThrow({ view }: Context): number {
  return view.game === "dixMille" ? view.turn.toRoll : 2;
}

function withDice(type: "roll" | "inherit", message: Message, places: Places, context: Context): Outcome[] {
  const lists = places.flatMap((start) => readDice(message, start, context));
  return lists.flatMap(({ value, end }) => ending(message, [end], { type, dice: value }));
}

/** "Roll", "roll the dice again", "throw 3 dice", or "roll 1 5 5" with real dice. */
export function readRoll(message: Message, places: Places, context: Context): Outcome[] {
  const starts = message.afterOptional(places, "again");
  const objects = [...afterObject(message, starts, "die"), ...afterCount(message, starts, diceToThrow(context))];
  const ends = message.afterOptional(objects, "again");
  // "Roll 2" with two dice in hand gives their number. It could not be a whole throw.
  const counted =
    diceToThrow(context) > 1 ? ends.flatMap((end) => message.afterKey(end, `${diceToThrow(context)}`) ?? []) : [];
  const plain = ending(message, [...ends, ...counted], { type: "roll" });
  return plain.length ? plain : withDice("roll", message, ends, context);
}

/** "Take over", "take over 300 with 2 dice", or "take over 1 5" with real dice. */
export function readInherit(message: Message, places: Places, context: Context, { offer }: DixMilleView): Outcome[] {
  const objects = afterObject(message, places, "point");
  const thrown = withDice("inherit", message, objects, context);
  const amounts = offer && !thrown.length ? afterKnown(readAmounts(message, objects, context), offer.points) : [];
  const counted = offer ? afterCount(message, message.after(amounts, "with"), offer.toRoll) : [];
  return [...thrown, ...ending(message, [...objects, ...amounts, ...counted], { type: "inherit" })];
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

/** "Keep 1 5", "keep 1 and 5 for 150", "keep three 4s", or "keep all". */
export function readKeep(message: Message, places: Places, context: Context, view: DixMilleView): Outcome[] {
  const objects = afterObject(message, places, "die");
  const all = afterObject(message, message.after(objects, "all"), "die");
  const listed = afterNoun(message, places, "die")
    .flatMap((start) => readDice(message, start, context))
    .flatMap(({ value: dice, end }) => {
      const amounts = readAmounts(message, message.after([end], "for"), context);
      const preview = amounts.length ? previewKeep(view, dice) : undefined;
      const points = preview?.ok ? preview.points : 0;
      return [
        ...ending(message, [end, ...afterKnown(amounts, points)], { type: "keep", dice }),
        ...doubtAbout(message, amounts, points),
      ];
    });
  return [...listed, ...ending(message, all, keepOfAll(view)), ...keepsByName(message, places, context, view)];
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
  const { phase, commitment, legalActions } = context.view;
  const awaitsThrow = commitment === null && legalActions.some(({ type }) => type === "roll");
  // In chat, "+1" is agreement.
  return places
    .filter((start) => !["+", "-"].includes(message.tokens[start - 1]?.text))
    .flatMap((start) => readDice(message, start, context))
    .flatMap(({ value: dice, end }) => {
      if (phase === "keep") return ending(message, [end], { type: "keep", dice });
      return awaitsThrow && dice.length === diceToThrow(context) ? ending(message, [end], { type: "roll", dice }) : [];
    });
}
