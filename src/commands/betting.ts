// The commands about money.

import type { TavernView } from "../tavern/types.js";
import { coinsWith } from "../tavern/view.js";
import { readAmounts } from "./amounts.js";
import { itemNamesIn, readItems } from "./items.js";
import type { Context, Found, Message, Places } from "./message.js";
import { type Action, afterKnown, doubtAbout, doubtAboutFigures, ending, type Outcome } from "./readings.js";

/** The places after an optional object, such as "it" or "your bet". */
function afterObject(message: Message, places: Places): number[] {
  const nouns = message.after(message.afterOptional(places, "article"), "stake");
  return [...message.afterOptional(places, "pronoun"), ...nouns];
}

/** The most coins that the actor may put in now: the top of the range, or else a call. It never pledges an item. */
function allIn({ range, legalActions, owed, phase }: TavernView): Action | undefined {
  for (const { type } of legalActions) {
    if (range && (type === "bet" || type === "cover")) return { type, amount: range.max };
    if (range && type === "raise") return { type, to: range.max };
  }
  return owed > 0 && phase !== "rebuy" ? { type: "call" } : undefined;
}

/** "All in" needs no verb. */
export function readAllIn(message: Message, places: Places, view: TavernView): Outcome[] {
  return ending(message, message.after(places, "allIn"), allIn(view));
}

/** After a verb, "all" or "all my coins" says the same. */
function afterAll(message: Message, places: Places): number[] {
  const all = message.after(places, "all", "allIn");
  return [...all, ...message.after(message.afterOptional(all, "article", "pluralArticle"), "coin", "unit")];
}

function actionsFor(
  message: Message,
  amounts: readonly Found<number>[],
  actionOf: (amount: number) => Action | undefined,
): Outcome[] {
  return amounts.flatMap(({ value, end }) => ending(message, [end], actionOf(value)));
}

/** "Bet 100", "cover 50", or "bet all". */
export function readBet(
  type: "bet" | "cover",
  message: Message,
  places: Places,
  context: Context,
  view: TavernView,
): Outcome[] {
  const starts = message.afterOptional(afterObject(message, places), "with", "for", "of");
  return [
    ...actionsFor(message, readAmounts(message, starts, context), (amount) => ({ type, amount })),
    ...ending(message, afterAll(message, starts), allIn(view)),
    ...doubtAboutFigures(message, starts),
  ];
}

/**
 * "Raise 150" and "raise to 150" give the new total. "Raise by 50", "raise 50 more" and "raise +50" give the increase. With
 * an object, as in "raise them 50", it could be either.
 */
export function readRaise(message: Message, places: Places, context: Context, view: TavernView): Outcome[] {
  const objects = afterObject(message, places);
  const afterTo = message.afterOptional(objects, "to");

  // A verb such as "raise to" has already said that the amount is a total.
  const open = objects.filter((place) => !message.after([place - 1], "to").includes(place));
  const afterBy = [...message.after(open, "by"), ...message.afterMark(open, "+")];
  const beforeMore = readAmounts(message, [...open, ...afterBy], context).flatMap(({ value, end }) =>
    message.afterOptional(message.after([end], "more"), "coin", "unit").map((place) => ({ value, end: place })),
  );
  // In Spanish and French the object may come before the verb: "la subo 50".
  const hasObjectFirst = message.after(message.starts, "pronoun", "article").some((end) => end < Math.min(...places));
  const unclear = open.filter((place) => hasObjectFirst || !places.includes(place));
  // The least raise is one coin above the bet that stands.
  const least = view.legalActions.find((action) => action.type === "raise");
  const raiseBy = (increase: number): Action | undefined => least && { type: "raise", to: least.to - 1 + increase };

  const totals = afterTo.filter((place) => least || !unclear.includes(place));
  return [
    ...actionsFor(message, readAmounts(message, totals, context), (to) => ({ type: "raise", to })),
    ...actionsFor(message, [...readAmounts(message, [...afterBy, ...unclear], context), ...beforeMore], raiseBy),
    ...ending(message, afterAll(message, afterTo), allIn(view)),
    ...(least ? doubtAboutFigures(message, totals) : []),
  ];
}

/** The amounts in "call 75", "call the 75" and "buy back in for 75". */
function pricesAfter(message: Message, places: Places, context: Context): Found<number>[] {
  const starts = message.afterOptional(message.afterOptional(places, "for"), "article", "pluralArticle");
  return readAmounts(message, starts, context);
}

/** "Call", "call 75", "call the ring", or "call 75 with my ring, the dagger and 5 coins". */
export function readCall(message: Message, places: Places, context: Context, view: TavernView): Outcome[] {
  const { owed } = view;
  const objects = afterObject(message, places);
  const prices = pricesAfter(message, objects, context);
  const afterPrice = afterKnown(prices, owed);
  const lists = readItems(
    message,
    [...places, ...message.after([...objects, ...afterPrice], "with")],
    itemNamesIn(context, message.tokens),
    // Without its unit, a number could be the name of another item.
    (ids, starts) => message.after(afterKnown(readAmounts(message, starts, context), coinsWith(ids, view)), "coin"),
  );
  // "Call with 75" is the price too, unless an item has that name.
  const paid = lists.length ? [] : readAmounts(message, message.after(objects, "with"), context);
  return [
    ...ending(message, [...objects, ...afterPrice, ...afterKnown(paid, owed)], { type: "call" }),
    ...lists.map(({ ids, looseness }): Outcome => ({ action: { type: "call", items: ids }, looseness })),
    ...doubtAbout(message, [...prices, ...paid], owed),
  ];
}

/** "Rebuy", or "buy back in for 75". */
export function readRebuy(message: Message, places: Places, context: Context, { owed }: TavernView): Outcome[] {
  const amounts = pricesAfter(message, places, context);
  return [
    ...ending(message, [...places, ...afterKnown(amounts, owed)], { type: "rebuy" }),
    ...doubtAbout(message, amounts, owed),
  ];
}
