// All that a room knows, and what it shows of that.

import type { AnyTypes } from "../catalog/games.js";
import type { Terms, VersionedNotice } from "../catalog/notices.js";
import { holdingOf, idOf, type Seat, type Seating, setupFor } from "./seats.js";
import { type SavedTable, type Table, termsOf } from "./table.js";
import type { RoomStage, RoomView } from "./types.js";

/** A game whose terms are fixed, and that waits for contributions. */
export interface Start {
  readonly secret: string;
  /** The version at which it was started. */
  readonly started: number;
  /** In the order of play. */
  readonly players: readonly Seat[];
  /** Each player's contribution, once it is in. */
  readonly texts: (string | null)[];
}

export interface RoomState extends Seating {
  readonly realDice: boolean;
  readonly contributions: boolean;
  version: number;
  /** The version at which the game last changed. A move or a timer from before it is stale. */
  changed: number;
  start: Start | null;
  /** The game in progress, or else the last one. */
  table: Table | null;
  /** The game that ended before that of `table`. It is kept for its proof, and for clients who missed its end. */
  previous: SavedTable | null;
  /** The latest of the room's own events. */
  notices: VersionedNotice[];
  /** The earliest version from which the room can still give a client every event. */
  horizon: number;
}

/** The table, if its game is in progress. */
export function tableInPlay({ table }: RoomState): Table | undefined {
  return table && !table.view.result ? table : undefined;
}

export function stageOf(room: RoomState): RoomStage {
  if (room.start) return "contributing";
  return tableInPlay(room) ? "playing" : "waiting";
}

/** The players who have yet to contribute. */
export function missingFrom({ players, texts }: Start): Seat[] {
  return players.filter((_, i) => texts[i] === null);
}

export function idsOf(seats: readonly Seat[]): string[] {
  return seats.map(({ entrant }) => idOf(entrant));
}

/** The terms of the game that is starting, in progress or last. */
export function termsIn(room: RoomState): Terms | null {
  const { game, start, table } = room;
  return start ? termsOf(game, setupFor(room, start.players), start.secret, true) : (table?.terms ?? null);
}

/** The players of the game in progress, by their ids. */
export function playersIn(room: RoomState): Map<string, AnyTypes["view"]["players"][number]> {
  return new Map(tableInPlay(room)?.view.players.map((player) => [player.id, player]));
}

/** It shares parts with the room, which never changes those in place. */
export function viewOf(room: RoomState): RoomView {
  const { version, game, rules, start, table, commission } = room;
  const playing = playersIn(room);
  const seats = room.seats.map(({ entrant, leaving }) => {
    const id = idOf(entrant);
    return { id, leaving, ...holdingOf(playing.get(id) ?? entrant) };
  });
  return {
    version,
    stage: stageOf(room),
    gameId: game.id,
    rules,
    seats,
    game: start ? null : (table?.view ?? null),
    terms: termsIn(room),
    missing: start ? idsOf(missingFrom(start)) : [],
    commission,
  };
}
