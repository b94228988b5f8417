// Each way in which a room can change. A function here checks all that it needs before it changes anything, and returns
// its events. The caller then raises the version, unless there are none.

import { type ErrorDetails, RuleError, refuseField } from "../base/errors.js";
import { isObject } from "../base/schema.js";
import { defaultAction } from "../catalog/default-action.js";
import type { AnyTypes } from "../catalog/games.js";
import type { Notice, Terms } from "../catalog/notices.js";
import { randomSeed } from "../dice/stream.js";
import { isHostAction } from "../engine/actions.js";
import type { BaseAction } from "../engine/types.js";
import {
  checkSeats,
  holdingOf,
  idOf,
  isTavern,
  lineUp,
  readEntrant,
  rotate,
  type Seat,
  seatNamed,
  setupFor,
  vacate,
} from "./seats.js";
import { idsOf, missingFrom, playersIn, type RoomState, type Start, stageOf, tableInPlay, termsIn } from "./state.js";
import { type Deal, Table } from "./table.js";
import type { RoomStage } from "./types.js";

export type Change = (AnyTypes["event"] | Notice)[];

/** The version that the change under way will produce. */
function nextVersion({ version }: RoomState): number {
  return version + 1;
}

/** Makes every earlier move and timer stale. */
function noteGameChanged(room: RoomState): void {
  room.changed = nextVersion(room);
}

const IN_STAGE = {
  waiting: ["no game is in progress", { reason: "no-game" }],
  contributing: ["the room is waiting for contributions", { reason: "contributing" }],
  playing: ["a game is in progress", { reason: "in-game" }],
} satisfies Record<RoomStage, [string, ErrorDetails]>;

/** For something that has no place in the room's stage. */
export function refuseStage(room: RoomState, what: string): never {
  const [cause, details] = IN_STAGE[stageOf(room)];
  throw new RuleError("ILLEGAL_ACTION", `${what} is not possible now: ${cause}.`, details);
}

function seatedAs(room: RoomState, id: unknown, path: string): Seat {
  return seatNamed(room, id) ?? refuseField("INVALID_SETUP", path, "must be a seated player", { reason: "not-seated" });
}

// Sitting down and leaving

export function seat(room: RoomState, given: unknown): Change {
  const entrant = readEntrant(room, given);
  const seats = [...room.seats, { entrant, leaving: false, waited: tableInPlay(room) ? 1 : 0 }];
  if (seatNamed(room, idOf(entrant)))
    refuseField("INVALID_SETUP", "entrant", "is already seated", { reason: "has-seat", player: idOf(entrant) });
  checkSeats({ ...room, seats });
  room.seats = seats;
  return [{ type: "seated", player: idOf(entrant), ...holdingOf(entrant) }];
}

/** The only way for coins and items to leave a room. None of these players may be in a game that is in progress. */
function sendHome(room: RoomState, seats: readonly Seat[]): Change {
  vacate(room, seats);
  return seats.map(({ entrant }) => ({ type: "unseated", player: idOf(entrant), ...holdingOf(entrant) }));
}

export function unseat(room: RoomState, id: unknown): Change {
  const own = seatedAs(room, id, "id");
  const player = idOf(own.entrant);
  if (own.leaving) return [];
  if (playersIn(room).has(player)) {
    own.leaving = true;
    return [{ type: "leaving", player }];
  }
  return room.start?.players.includes(own) ? callOff(room, room.start, [own]) : sendHome(room, [own]);
}

// Starting a game

function beginPlay(room: RoomState, players: readonly Seat[], deal: Deal): void {
  const table = Table.begin(room.game, setupFor(room, players), deal);
  if (room.table) {
    room.previous = room.table.save();
    room.horizon = Math.max(room.horizon, room.previous.started - 1);
  }
  room.table = table;
  room.start = null;
  rotate(room, players);
  noteGameChanged(room);
}

export function start(room: RoomState): Change {
  if (stageOf(room) !== "waiting") refuseStage(room, "A start");
  const players = lineUp(room);
  const secret = room.realDice ? null : randomSeed();
  const started = nextVersion(room);
  if (secret && room.contributions) {
    room.start = { secret, started, players, texts: players.map(() => null) };
    noteGameChanged(room);
  } else beginPlay(room, players, { secret, started, texts: [] });
  return [{ type: "started", terms: termsIn(room) as Terms }];
}

export function contribute(room: RoomState, sender: Seat, text: string): Change {
  const { secret, started, players, texts } = room.start ?? refuseStage(room, "A contribution");
  const index = players.indexOf(sender);
  if (index < 0) refuseField("NOT_YOUR_TURN", "player", "must be a player of this game", { reason: "not-in" });
  if (texts[index] !== null)
    refuseField("ILLEGAL_ACTION", "player", "has already contributed", { reason: "has-contributed" });
  texts[index] = text;
  if (texts.every((entry) => entry !== null)) beginPlay(room, players, { secret, started, texts });
  return [{ type: "contributed", player: idOf(sender.entrant) }];
}

/** The secret is thrown away, and the seats do not rotate. */
function callOff(room: RoomState, from: Start, unseated: readonly Seat[]): Change {
  room.start = null;
  noteGameChanged(room);
  return [{ type: "startCancelled", missing: idsOf(missingFrom(from)) }, ...sendHome(room, unseated)];
}

// Playing

/** Moves the coins and items of a game that has just ended back to the seats, and sends home those who were leaving. */
function settle(room: RoomState, view: AnyTypes["view"]): Change {
  if ("pot" in view) {
    const players = new Map(view.players.map((player) => [player.id, player]));
    for (const seat of room.seats) {
      const player = players.get(idOf(seat.entrant));
      if (player) seat.entrant = { id: player.id, coins: player.coins, items: player.items };
    }
    room.commission += view.result?.commission ?? 0;
  }
  return sendHome(
    room,
    room.seats.filter(({ leaving }) => leaving),
  );
}

/** The one path of an action, whether a player, the host or a timer sent it. */
export function play(room: RoomState, action: unknown): Change {
  const table = tableInPlay(room) ?? refuseStage(room, "A move");
  const events = table.play(action, nextVersion(room));
  noteGameChanged(room);
  return table.view.result ? [...events, ...settle(room, table.view)] : events;
}

/** Whether the game has changed since a client or a timer saw this version, or the room has not reached it. */
export function isStale(room: RoomState, version: number): boolean {
  return version < room.changed || version > room.version;
}

export function timeOut(room: RoomState, version: number): Change {
  if (isStale(room, version)) return [];
  if (room.start) return callOff(room, room.start, missingFrom(room.start));
  const table = tableInPlay(room);
  if (!table) return [];
  const player = table.view.actor as string;
  // A game that can take no more moves must still come to an end.
  const ending = isTavern(room.game) ? { type: "cancel" } : { type: "forfeit", who: player };
  const action = table.isFull ? ending : table.withDice(defaultAction(table.view));
  return [{ type: "timedOut", player }, ...play(room, action)];
}

export function playAsHost(room: RoomState, action: unknown): Change {
  if (!isObject(action) || !isHostAction(action as unknown as BaseAction))
    refuseField(
      "INVALID_ACTION",
      "type",
      "must be forfeit, cancel, join or adjust: give a player's action to receive",
      { rule: "action-shape" },
    );
  if (!tableInPlay(room)) refuseStage(room, "A move");
  if (!isTavern(room.game) && (action.type === "join" || action.type === "adjust")) {
    if (!room.realDice)
      refuseField("ILLEGAL_ACTION", "type", `can be "${action.type}" only in a room with real dice`, {
        reason: "seeded",
      });
    if (action.type === "join") seatedAs(room, action.who, "who");
  }
  return play(room, action);
}

/** With a seed, whoever had seen a throw would know the dice to come. A finished game has been paid out. */
export function undo(room: RoomState): Change {
  if (!room.realDice || !tableInPlay(room)?.undo()) return [];
  noteGameChanged(room);
  room.horizon = nextVersion(room);
  return [{ type: "undone" }];
}

/** Dix Mille has no `cancel` and nothing at stake, so its game is forgotten, and its secret with it. */
function drop(room: RoomState): Change {
  room.table = null;
  room.horizon = Math.max(room.horizon, room.changed);
  noteGameChanged(room);
  return [];
}

export function close(room: RoomState): Change {
  if (room.start) return callOff(room, room.start, room.seats);
  if (!tableInPlay(room)) return sendHome(room, room.seats);
  const ending = isTavern(room.game) ? play(room, { type: "cancel" }) : drop(room);
  return [...ending, ...sendHome(room, room.seats)];
}
