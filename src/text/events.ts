// Events in words.

import { anything, isObject, list, tolerant, validate } from "../base/schema.js";
import { isNotice, NOTICE, type VersionedNotice } from "../catalog/notices.js";
import { type AnyEvent, readEvent } from "../catalog/readers.js";
import type { Language } from "./language.js";
import { ROOM, SENTENCES } from "./languages/english/events.js";
import { VIEWS } from "./languages/english/views.js";
import type { Causes, Sentences } from "./sentences.js";
import { type Names, nameOf, printable, type Speaker, speaker } from "./speaker.js";
import { inLanguage } from "./variant-texts.js";

/** The keys of events that hold players' ids. */
const PLAYER_KEYS = ["player", "players", "toPlay", "winners", "missing"];

/** A copy of an event, or of a part of one under this key, with display names in place of ids. */
function named(value: unknown, names: Names | undefined, key = "", within = ""): unknown {
  if (Array.isArray(value)) return value.map((entry) => named(entry, names, key, within));
  if (isObject(value))
    return Object.fromEntries(Object.keys(value).map((own) => [own, named(value[own], names, own, key)]));
  if (typeof value !== "string") return value;
  if (key === "id") return nameOf(names, within === "items" ? "item" : "player", value);
  return PLAYER_KEYS.includes(key) ? nameOf(names, "player", value) : value;
}

/** For a type of event from a later release: the player, and the type in words. */
function plainSentence({ type, player }: Readonly<Record<string, unknown>>, names?: Names): string {
  const words = `${type}`.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return printable(`${typeof player === "string" ? nameOf(names, "player", player) : "The game"}: ${words}.`);
}

/** Why a player was put out, by the type of the event before. */
const PUT_OUT_AFTER: Partial<Record<AnyEvent["type"], Causes["putOut"]>> = {
  rolled: "throw",
  turnEnded: "lastLicks",
  judged: "secondLoss",
  transfer: "uncovered",
  putOut: "uncovered",
};

/** The cause of the event at this index, as far as the other events of its action show it. */
function causeOf(events: readonly (AnyEvent | undefined)[], index: number): Causes[keyof Causes] | undefined {
  const event = events[index];
  const beside = (i: number): AnyEvent | undefined => (events[i]?.seq === event?.seq ? events[i] : undefined);
  const before = beside(index - 1);
  switch (event?.type) {
    case "busted":
      return before?.type === "rolled" ? "nothingToKeep" : undefined;
    case "putOut":
      return before && PUT_OUT_AFTER[before.type];
    case "called":
      return [beside(index + 1), beside(index + 2)].some((next) => next?.type === "sharesSet") ? "newStake" : undefined;
    case "transfer":
      return before && "amount" in before && before.amount === event.coins && !event.items.length
        ? "announced"
        : undefined;
    case "ended": {
      let first = index;
      while (beside(first - 1)?.type === "transfer") first--;
      return event.reason === "cancelled" && beside(first - 1)?.type === "checked" ? "uncovered" : undefined;
    }
    default:
      return undefined;
  }
}

/** The sentence for an event that is known to be well formed. */
export function sentenceFor(
  event: AnyEvent,
  cause: Causes[keyof Causes] | undefined,
  say: Speaker<Sentences>,
  names: Names | undefined,
): string {
  return say(event.type, { ...(named(event, names) as AnyEvent), ...(cause && { cause }) } as never);
}

/** The variant's own reasons, and then what came of them. It is undefined for an event that no variant caused. */
function sentenceInVariant(event: AnyEvent, language: Language, names: Names | undefined): string | undefined {
  if (!("why" in event) || !event.why) return undefined;
  const reasons = [event.why].flat().map((why) => inLanguage(why, language));
  const values = { player: nameOf(names, "player", event.player), points: event.points };
  const say = speaker(language, "views", VIEWS);
  if (event.type === "lostTurn") return [...reasons, say("noMove", values)].join(" ");
  if (!event.points) return [...reasons, say("appliesTo", values)].join(" ");
  return [...reasons, sentenceFor(event, undefined, speaker(language, "sentences", SENTENCES), names)].join(" ");
}

function sentenceForNotice(given: unknown, language: Language, names: Names | undefined): string {
  const notice = validate(tolerant(NOTICE), given, "INVALID_STATE", "event");
  const say = speaker(language, "room", ROOM);
  if (notice.type === "started") return say(notice.terms.contributions ? "startedWithContributions" : "started");
  const spoken = named(notice, names) as typeof notice;
  if (spoken.type !== "seated" && spoken.type !== "unseated") return say(spoken.type, spoken as never);
  const { type, player, coins, items = [] } = spoken;
  return coins === undefined ? say(type, { player }) : say(`${type}With`, { player, lot: { coins, items } });
}

/** A room's own events have a `version` and no `seq`. One from a later release may have a type that is not known here. */
function isOfRoom(event: unknown): boolean {
  return isObject(event) && typeof event.type === "string" && "version" in event && !("seq" in event);
}

function sentencesFor(
  events: readonly (AnyEvent | VersionedNotice)[],
  language: Language,
  names: Names | undefined,
): string[] {
  const known = Array.from(events, (event) =>
    isOfRoom(event) ? undefined : readEvent(event, "INVALID_STATE", "event"),
  );
  const say = speaker(language, "sentences", SENTENCES);
  return known.map((event, i) => {
    if (event) return sentenceInVariant(event, language, names) ?? sentenceFor(event, causeOf(known, i), say, names);
    return isNotice(events[i]) ? sentenceForNotice(events[i], language, names) : plainSentence({ ...events[i] }, names);
  });
}

/**
 * Returns a sentence that tells players about one event of any game or room.
 *
 * The result is plain text, so escape it before you put it into HTML or Markdown. An event of an unknown type gets a
 * simple sentence in English.
 *
 * @param event - An event, such as one that {@link Match.play} returned.
 * @param language - The language to write in, such as {@link english}.
 * @param names - Callbacks that give display names for players and items. By default their ids are shown.
 * @throws A {@link RuleError} with the code `INVALID_STATE` if the event is malformed, or `INVALID_SETUP` if `language`
 *   or `names` is not valid.
 * @example
 * ```ts
 * import { createMatch, describeEvent, dixMille, english } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["u1", "u2"] });
 * const [event] = match.play({ type: "roll", dice: [1, 5, 2, 3, 3, 6] });
 * const names = { player: (id: string) => (id === "u1" ? "Ana" : "Rui") };
 * event && describeEvent(event, english, names); // => "Ana throws 1, 5, 2, 3, 3, and 6."
 * ```
 * @category Showing a game
 */
export function describeEvent(event: AnyEvent | VersionedNotice, language: Language, names?: Names): string {
  return sentencesFor([event], language, names)[0];
}

/**
 * Returns one string of plain text for each event in a list. Unlike {@link describeEvent}, it also says why a player
 * busted or was put out and why El héroe was cancelled, and it does not repeat the amount of a bet.
 *
 * It finds those things in the neighbouring events, so pass all the events of an action in their original order.
 *
 * @param events - The events of one or more actions, from a match or a room.
 * @param language - The language to write in, such as {@link english}.
 * @param names - Callbacks that give display names for players and items. By default their ids are shown.
 * @throws A {@link RuleError} with the code `INVALID_STATE` if an event is malformed, or `INVALID_SETUP` if `language`
 *   or `names` is not valid.
 * @example
 * ```ts
 * import { createMatch, describeEvents, dixMille, english } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["Ana", "Rui"] });
 * const lines = describeEvents(match.play({ type: "roll", dice: [2, 2, 3, 3, 4, 6] }), english);
 * lines[0]; // => "Ana throws 2, 2, 3, 3, 4, and 6."
 * lines[1]; // => "Nothing in that throw can be kept. Ana busts."
 * ```
 * @category Showing a game
 */
export function describeEvents(
  events: readonly (AnyEvent | VersionedNotice)[],
  language: Language,
  names?: Names,
): string[] {
  validate(list(anything()), events, "INVALID_STATE", "events");
  return sentencesFor(events, language, names);
}
