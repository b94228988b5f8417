// An event in words.

import { isObject } from "../base/schema.js";
import { type AnyEvent, readEvent } from "../catalog/readers.js";
import { englishFormats, formatsOf } from "./formats.js";
import type { Formats, Language, Words } from "./language.js";
import { OPTIONAL_SENTENCES, WORDS } from "./languages/english/events.js";
import { type Names, nameOf, printable, speaker } from "./speaker.js";

type Sentence = (event: AnyEvent, say: Formats) => string;

/** The keys of events that hold players' ids. */
const PLAYER_KEYS = ["player", "players", "toPlay", "winners"];

/** A copy of an event, or of a part of one under this key, with display names in place of ids. */
function named(value: unknown, names: Names | undefined, key = "", within = ""): unknown {
  if (Array.isArray(value)) return value.map((entry) => named(entry, names, key, within));
  if (isObject(value))
    return Object.fromEntries(Object.keys(value).map((own) => [own, named(value[own], names, own, key)]));
  if (typeof value !== "string") return value;
  if (key === "id") return nameOf(names, within === "items" ? "item" : "player", value);
  return PLAYER_KEYS.includes(key) ? nameOf(names, "player", value) : value;
}

/** For what nobody has a sentence: the player, and the type in words. */
function plainSentence({ type, player, winners }: Readonly<Record<string, unknown>>, names?: Names): string {
  if (type === "ended") {
    const won = named(winners, names, "winners") as string[];
    return won.length ? `The game is won by ${englishFormats().list(won)}.` : "The game is over.";
  }
  const words = `${type}`.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return `${typeof player === "string" ? nameOf(names, "player", player) : "The game"}: ${words}.`;
}

/** The reasons and outcomes that a language's `sentences` must handle. See `SpokenEvent`. */
const SENTENCE_REASONS = ["target", "sixAlike", "forfeit", "roll", "lastStanding", "cancelled"];
const SENTENCE_OUTCOMES = ["bank", "bust", "wipe", "sixAlike", "forfeit"];

/** The name of the template in `words`, for an event that the sentence for its type is not required to handle. */
function templateFor(event: AnyEvent): keyof Words | undefined {
  if (event.type === "ended" && event.reason === "instant") return "wonAtOnce";
  if (event.type === "ended" && event.reason === "rounds") return "wonAfterRounds";
  if (event.type === "finalRoundStarted" && event.lastLicks) return "lastLicks";
  return event.type === "turnEnded" && !SENTENCE_OUTCOMES.includes(event.outcome) ? "score" : undefined;
}

/**
 * Returns a sentence that tells players about one event of any game.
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
 * describeEvent(event, english, names); // => "Ana throws 1, 5, 2, 3, 3, and 6."
 * ```
 * @category Showing a game
 */
export function describeEvent(event: AnyEvent, language: Language, names?: Names): string {
  const known = named(readEvent(event, "INVALID_STATE", "event"), names) as AnyEvent | undefined;
  const say = formatsOf(language);
  const template = known && templateFor(known);
  if (template) return speaker(language, language.words, WORDS)(template, known);
  if (known && (known.type !== "ended" || SENTENCE_REASONS.includes(known.reason))) {
    const own = language.sentences[known.type] as Sentence | undefined;
    if (typeof own === "function") return printable(own(known, say));
    const fallback = (OPTIONAL_SENTENCES as object as Partial<Record<string, Sentence>>)[known.type];
    if (fallback) return printable(fallback(known, englishFormats()));
  }
  return printable(plainSentence({ ...event }, names));
}
