// Reads the items of a call. Each is named by its id, its display name, or some words of either.

import { seatOf } from "../engine/seats.js";
import { AT_HAND, atHand } from "../tavern/items.js";
import type { Item } from "../tavern/types.js";
import { nameOf, printable } from "../text/speaker.js";
import type { Context, Message, Places } from "./message.js";
import { keyOf, LOOSENESS, loosenessOf, type Token, tokenize } from "./tokens.js";
import type { Meaning } from "./vocabulary.js";

/** Items whose names run into each other ("a", "aa", …) can be read in very many ways. The search stops after this many steps. */
const MOST_STEPS = 500;
/** A player sees display names, so one of those wins over another item's id. */
const ID_LOOSENESS = 0.25;

/** A name that starts like an article, such as "a b", wins over the article and another name. */
const ARTICLE_LOOSENESS = 0.125;

/** One way to write an item. */
export interface ItemName {
  readonly item: Item;
  /** Equal for items that no player could tell apart: they have the same display name and the same value. */
  readonly look: string;
  readonly tokens: readonly Token[];
  readonly key: string;
  readonly looseness: number;
}

function namesOf(item: Item, { names }: Context): ItemName[] {
  const shown = nameOf(names, "item", item.id);
  return [...new Set([shown, printable(shown), item.id])].map((name) => {
    const tokens = tokenize(name);
    const looseness = name === item.id && name !== shown ? ID_LOOSENESS : 0;
    return { item, look: `${item.value} ${shown}`, tokens, key: keyOf(tokens), looseness };
  });
}

/**
 * The names of the items that the actor may pay with, and of a few later items whose whole name is in the message. The
 * game will refuse a later item, but without its name "cup" would be read as the "silver cup" that the actor also holds.
 */
export function itemNamesIn(context: Context, typed: readonly Token[]): ItemName[] {
  const { view } = context;
  const held = view.game === "dixMille" ? [] : (view.players[seatOf(view.players, view.actor ?? "")]?.items ?? []);
  const text = keyOf(typed);
  const others = held.slice(AT_HAND).filter((item) => namesOf(item, context).some(({ key }) => text.includes(key)));
  return [...atHand(held), ...atHand(others)].flatMap((item) => namesOf(item, context));
}

interface Mention {
  readonly name: ItemName;
  readonly end: number;
  readonly looseness: number;
}

/** A way to read the rest of a message as items. */
export interface ItemList {
  readonly ids: string[];
  readonly looseness: number;
}

/** Words that cannot name an item by themselves. "My gold" is more likely coins than a gold ring. */
const NOT_TELLING: readonly Meaning[] = [
  "article",
  "pluralArticle",
  "of",
  "and",
  "with",
  "all",
  "coin",
  "unit",
  "money",
];

/** Whether a token says something about an item by itself, unlike a number or a word such as "the" or "coins". */
function isTelling(message: Message, place: number): boolean {
  const { kind, text } = message.tokens[place];
  const isSmall = message.after([place], ...NOT_TELLING).includes(place + 1);
  return kind === "emoji" || (kind === "word" && text.length > 1 && !isSmall);
}

/** The places after each run of tokens, from `start`, that are all in the name, in its order. */
function partsOf(name: ItemName, message: Message, start: number): number[] {
  const ends: number[] = [];
  let place = start;
  let isTold = false;
  for (const { text } of name.tokens) {
    if (message.tokens[place]?.text !== text) continue;
    isTold ||= isTelling(message, place);
    place++;
    if (isTold) ends.push(place);
  }
  return ends;
}

function mentionsAt(message: Message, start: number, names: readonly ItemName[], mayBePart: boolean): Mention[] {
  return names.flatMap((name) => {
    const end = message.afterKey(start, name.key);
    const parts = mayBePart ? partsOf(name, message, start).filter((place) => place !== end) : [];
    const mentions = parts.map((place): Mention => ({ name, end: place, looseness: LOOSENESS.partOfName }));
    if (end === undefined) return mentions;
    return [
      { name, end, looseness: name.looseness + loosenessOf(message.tokens.slice(start, end), name.tokens) },
      ...mentions,
    ];
  });
}

/**
 * Every way to read the rest of a message as a list of items. A part of a name must be set off from other items by a comma
 * or an "and". Otherwise "gold ring" could be taken for a gold cup and a silver ring. The list may end with the coins that
 * go with those items, which `afterCoins` reads.
 */
export function readItems(
  message: Message,
  places: Places,
  names: readonly ItemName[],
  afterCoins: (ids: readonly string[], places: Places) => Places,
): ItemList[] {
  const lists: ItemList[] = [];
  let steps = 0;

  function extend(list: ItemList, from: Places, isSetOff: boolean): void {
    if (++steps > MOST_STEPS) return;
    const left = names.filter(({ item }) => !list.ids.includes(item.id));
    // Of items that look the same, the first that is left will do, unless the player names another by its id.
    const offered = left.filter(
      ({ item, look, looseness }) => looseness > 0 || left.find((other) => other.look === look)?.item === item,
    );
    for (const start of message.afterOptional(from, "article", "pluralArticle")) {
      for (const { name, end, looseness } of mentionsAt(message, start, offered, isSetOff)) {
        const longer = {
          ids: [...list.ids, name.item.id],
          looseness: list.looseness + looseness + (from.includes(start) ? 0 : ARTICLE_LOOSENESS),
        };
        const afterComma = message.afterMark([end], ",", "+", "&");
        const separated = [...afterComma, ...message.after([end, ...afterComma], "and")];
        if (message.endsAt([end, ...afterCoins(longer.ids, separated)])) lists.push(longer);
        if (separated.length) extend(longer, message.afterOptional(separated, "with"), true);
        if (looseness !== LOOSENESS.partOfName) extend(longer, [end], false);
      }
    }
  }

  extend({ ids: [], looseness: 0 }, places, true);
  if (steps > MOST_STEPS) return [];
  // Between equally close readings, one long name wins over two short ones. The player can set those off with a comma.
  return lists.filter(
    (list) => !lists.some((other) => other.looseness === list.looseness && other.ids.length < list.ids.length),
  );
}
