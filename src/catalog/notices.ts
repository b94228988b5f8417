// The events that a room adds to those of its games. They are here because the texts read them too.

import {
  anything,
  flag,
  kind,
  nullable,
  object,
  optional,
  type Schema,
  type Union,
  union,
  whole,
} from "../base/schema.js";
import { hashSchema } from "../dice/stream.js";
import { idSchema, idsSchema } from "../engine/schema.js";
import type { Game, SetupOf } from "../engine/types.js";
import { itemsSchema } from "../tavern/schema.js";
import type { Item } from "../tavern/types.js";
import type { AnyGame } from "./games.js";

/**
 * What a room fixes when it starts a game. A player keeps the terms, and gives them to {@link verifyProof} afterwards.
 *
 * @category Rooms
 */
export interface Terms<G extends Game = AnyGame<string>> {
  /** The id of the game, such as `"duelo"`. */
  game: G["id"];
  /** The players in the order of play, and the rules with their defaults filled in. It has no seed. */
  setup: SetupOf<G>;
  /** A hash of the secret from which the dice will come, or `null` with real dice. */
  commitment: string | null;
  /** Whether each player adds a text to that secret before play begins. */
  contributions: boolean;
}

/**
 * A player as the setup of this game takes one: an id in Dix Mille, and `{ id, coins, items? }` in the tavern.
 *
 * @category Rooms
 */
export type EntrantOf<G extends Game> =
  SetupOf<G> extends infer Setup
    ? Setup extends Readonly<Record<"players", readonly (infer Entrant)[]>>
      ? Entrant
      : never
    : never;

/**
 * What a player has in a room. Only the players of a tavern game have coins and items.
 *
 * @category Rooms
 */
export type Holding<G extends Game> = [EntrantOf<G>] extends [Readonly<Record<"coins", number>>]
  ? Record<"coins", number> & Record<"items", Item[]>
  : Partial<Record<"coins", number> & Record<"items", Item[]>>;

/**
 * An event of a room itself, about one player.
 *
 * @category Rooms
 */
export type PlayerNotice<Type extends string> = {
  /** The kind of event. */
  type: Type;
  /** The id of the player that the event is about. */
  player: string;
};

/**
 * An event of a room itself, as opposed to one of its game. It has no `seq`.
 *
 * - `seated`: A player sat down, with these `coins` and `items` in the tavern. Take them out of the player's wallet.
 * - `unseated`: A player left, with these `coins` and `items`. Put them into the player's wallet.
 * - `leaving`: A player will be unseated when the current game ends.
 * - `started`: A game has been set up, with these `terms`.
 * - `contributed`: A player has sent a text for the seed.
 * - `startCancelled`: The start was called off, while the players in `missing` had yet to contribute.
 * - `timedOut`: A player took too long, and the room moved for them.
 * - `undone`: The last action was taken back.
 *
 * @category Rooms
 */
export type Notice<G extends Game = AnyGame<string>> =
  | (PlayerNotice<"seated"> & Holding<G>)
  | (PlayerNotice<"unseated"> & Holding<G>)
  | PlayerNotice<"leaving">
  | (Record<"type", "started"> & Record<"terms", Terms<G>>)
  | PlayerNotice<"contributed">
  | (Record<"type", "startCancelled"> & Record<"missing", string[]>)
  | PlayerNotice<"timedOut">
  | Record<"type", "undone">;

/**
 * A {@link Notice} as a room gives it out.
 *
 * @category Rooms
 */
export type VersionedNotice = Notice & Record<"version", number>;

/** Whether the setup is sound is for its game to say. */
export function termsSchema(): Schema<Terms> {
  const fields = { game: kind("string"), setup: anything(), commitment: nullable(hashSchema()), contributions: flag() };
  return object(fields as never);
}

function declareNotices(): Union<VersionedNotice> {
  const player = idSchema();
  const seating = { player, coins: optional(whole()), items: optional(itemsSchema()) };
  return union<VersionedNotice, "version">(
    { version: whole(1) },
    {
      seated: seating,
      unseated: seating,
      leaving: { player },
      started: { terms: termsSchema() },
      contributed: { player },
      startCancelled: { missing: idsSchema() },
      timedOut: { player },
      undone: {},
    },
  );
}

export const NOTICE: Union<VersionedNotice> = /* @__PURE__ */ declareNotices();

/** Whether this has the type of a notice. It may be any value. */
export function isNotice(event: unknown): event is VersionedNotice {
  return NOTICE.types.includes((event as Partial<Notice> | null | undefined)?.type as string);
}
