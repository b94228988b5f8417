// The events that a client has missed. Those of a game come from its actions, and the room keeps the latest of its own.

import { isNotice } from "../catalog/notices.js";
import { openPrevious } from "./saved.js";
import { type RoomState, termsIn } from "./state.js";
import type { RoomEvent } from "./types.js";

/** How many characters of its own events a room keeps, as JSON. That is several hundred of the usual ones. */
const NOTICES_SIZE = 32_768;

/** Keeps the room's own events from a change, and forgets the oldest. */
export function remember(room: RoomState, events: readonly RoomEvent[]): void {
  const notices = [...room.notices, ...events.filter(isNotice)];
  let size = 0;
  for (let i = notices.length - 1; i >= 0 && notices[i].version > room.horizon; i--) {
    size += JSON.stringify(notices[i]).length;
    if (size > NOTICES_SIZE) room.horizon = notices[i].version;
  }
  room.notices = notices.filter(({ version }) => version > room.horizon);
}

/** Within one change, a timeout comes before the events of the game, and the room's other events come after them. */
function placeOf(event: RoomEvent): number {
  if (!isNotice(event)) return 1;
  return event.type === "timedOut" ? 0 : 2;
}

function eventsAfter(room: RoomState, version: number): RoomEvent[] {
  const { table, notices } = room;
  const previous = version < (table?.deal.started ?? room.changed) ? openPrevious(room) : undefined;
  return [
    ...notices.filter((notice) => notice.version > version),
    ...(previous?.eventsAfter(version) ?? []),
    ...(table?.eventsAfter(version) ?? []),
  ].sort((a, b) => a.version - b.version || placeOf(a) - placeOf(b));
}

/** The start of the current or last game, and all the events of the game itself. */
function wholeGame(room: RoomState): RoomEvent[] {
  const { start, table } = room;
  const [terms, version] = [termsIn(room), start?.started ?? table?.deal.started];
  if (!terms || !version) return [];
  return [{ type: "started", terms, version }, ...(start ? [] : (table?.eventsAfter(0) ?? []))];
}

export function missedSince(room: RoomState, version: number): { reset: boolean; events: RoomEvent[] } {
  const reset = version < room.horizon || version > room.version;
  return { reset, events: reset ? wholeGame(room) : eventsAfter(room, version) };
}
