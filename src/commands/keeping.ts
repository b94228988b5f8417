// The commands of Dix Mille that gather points: a keep, a bank, and a whole turn that is entered.

import { keepsNow } from "../dix-mille/legal.js";
import { previewKeep } from "../dix-mille/preview.js";
import { countOf, handOf } from "../dix-mille/scoring/hand.js";
import type { DixMilleView, KeepAction } from "../dix-mille/types.js";
import { stateBehind } from "../dix-mille/view.js";
import { hasName, nameOfKeep } from "../text/keeps.js";
import { readAmounts } from "./amounts.js";
import { digitAt, numberAt, readDice } from "./dice.js";
import type { Context, Found, Message, Places } from "./message.js";
import {
  afterKnown,
  afterNoun,
  afterObject,
  doubtAbout,
  doubtAboutDice,
  doubtAboutFigures,
  ending,
  type Outcome,
} from "./readings.js";
import { keyOf, tokenize } from "./tokens.js";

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
    // `readDice` understands the other names, which count up to six dice of a face.
    const hasLongRun = keep.dice.some((face) => countOf(keep.hand, face) > 6);
    if (!hasLongRun && !keep.patterns.some(({ kind }) => hasName(kind))) return [];
    const name = tokenize(nameOfKeep(keep.patterns, language));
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

/** After a throw, dice with no verb are a keep. */
export function readBareKeep(message: Message, places: Places, context: Context, view: DixMilleView): Outcome[] {
  const lists = view.phase === "keep" ? diceToKeep(message, places, context, view) : [];
  return lists.flatMap(({ value: dice, end }) => ending(message, [end], { type: "keep", dice }));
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
