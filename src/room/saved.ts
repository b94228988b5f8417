// A room as JSON text, and the checks that it passes on the way back.

import { attempt, demand, RuleError } from "../base/errors.js";
import { copyJson, sameJson } from "../base/json.js";
import { MAX_COUNT, MAX_PLAYERS } from "../base/limits.js";
import {
  anything,
  flag,
  isObject,
  kind,
  list,
  nullable,
  object,
  oneOf,
  type Schema,
  validate,
  whole,
} from "../base/schema.js";
import type { AnyGame } from "../catalog/games.js";
import { NOTICE, type VersionedNotice } from "../catalog/notices.js";
import { hashSchema } from "../dice/stream.js";
import { FORMAT, openSaved } from "../engine/saved.js";
import { gameIdSchema, idsSchema } from "../engine/schema.js";
import { textSchema } from "./fair-dice.js";
import { checkSeats, idOf, readEntrant, rulesOf, type Seat, seatNamed, setupFor, wealthIn } from "./seats.js";
import { idsOf, missingFrom, type RoomState, type Start, tableInPlay, termsIn } from "./state.js";
import { type SavedTable, Table } from "./table.js";

type SavedRoom = Omit<RoomState, "game" | "start" | "table"> & {
  format: typeof FORMAT;
  /** The id of the game. */
  room: string;
  /** All the coins and the values of all the items, so that damage to one of them shows. */
  wealth: number;
  start: (Omit<Start, "players"> & Record<"players", string[]>) | null;
  table: SavedTable | null;
};

function roomSchema(): Schema<SavedRoom> {
  const count = whole(0, MAX_COUNT);
  const table = object<SavedTable>({
    secret: nullable(hashSchema()),
    texts: list(textSchema(), 0, MAX_PLAYERS),
    started: whole(1, MAX_COUNT),
    record: kind("string"),
    steps: kind("string"),
  });
  const start = object<NonNullable<SavedRoom["start"]>>({
    secret: hashSchema(),
    started: count,
    players: idsSchema(),
    texts: list(nullable(textSchema()), 1, MAX_PLAYERS),
  });
  // The game itself checks the rules and the entrants.
  const seat = object<Seat>({ entrant: anything() as Schema<Seat["entrant"]>, leaving: flag(), waited: count });
  return object<SavedRoom>({
    format: oneOf(FORMAT),
    room: kind("string"),
    rules: anything() as Schema<SavedRoom["rules"]>,
    realDice: flag(),
    contributions: flag(),
    version: count,
    changed: count,
    horizon: count,
    next: whole(0, MAX_PLAYERS),
    commission: whole(),
    wealth: whole(),
    seats: list(seat, 0, MAX_PLAYERS),
    start: nullable(start),
    table: nullable(table),
    previous: nullable(table),
    notices: list(NOTICE),
  });
}

const ROOM = /* @__PURE__ */ roomSchema();

/** The schema puts the keys in one order, so that a room which is loaded and saved again gives the same text. */
export function saveRoom(room: RoomState): string {
  const { game, start, table, ...plain } = room;
  const saved: SavedRoom = {
    ...plain,
    format: FORMAT,
    room: game.id,
    wealth: wealthIn(room),
    start: start && { ...start, players: idsOf(start.players) },
    table: table?.save() ?? null,
  };
  return JSON.stringify(ROOM.read(saved));
}

/** Runs a check that was written for other input, and reports what it refuses as damage to this part of the room. */
function within<T>(part: string, job: () => T): T {
  const outcome = attempt(() => ({ ok: true as const, value: job() }));
  if (outcome.ok) return outcome.value;
  const { message, details } = outcome.error;
  throw new RuleError("INVALID_STATE", `The saved room's ${part} is damaged: ${message}`, { ...details, path: part });
}

/** The game before the current one. It is replayed only when it is needed, so that it does not slow every load. */
export function openPrevious({ game, previous }: RoomState): Table | undefined {
  return previous ? within("previous", () => Table.open(game, previous)) : undefined;
}

function checkTable(room: RoomState, table: Table): void {
  const { secret, texts } = table.deal;
  const { players, rules } = table.terms.setup;
  demand(
    table.version <= room.changed && table.view.format === FORMAT,
    "table",
    "must be from before the room's version",
  );
  demand((secret === null) === room.realDice, "table.secret", "must be null just when the dice are real");
  demand(texts.length === (room.contributions ? players.length : 0), "table.texts", "must have each contribution");
  demand(sameJson(rules, room.rules), "rules", "must be those of the game");
  if (table.view.result) return;
  const seats = new Map(room.seats.map((seat) => [idOf(seat.entrant), seat]));
  demand(
    table.view.players.every(({ id }) => seats.has(id)),
    "seats",
    "must hold every player of the game",
  );
  const began = setupFor(
    room,
    players.map((entrant) => seats.get(idOf(entrant)) as Seat),
  );
  demand(sameJson(began.players, players), "seats", "must hold what the players began the game with");
}

function openStart(room: RoomState, saved: NonNullable<SavedRoom["start"]>): Start {
  demand(room.contributions && !tableInPlay(room), "start", "must be null in this stage");
  demand(saved.started === room.changed, "start.started", "must be the version at which the game last changed");
  const players = saved.players.flatMap((id) => seatNamed(room, id) ?? []);
  demand(
    players.length === saved.players.length && players.length === saved.texts.length,
    "start.players",
    "must be seated, and have a text each",
  );
  within("start", () => room.game.create(setupFor(room, players)));
  const start = { ...saved, players };
  demand(missingFrom(start).length, "start.texts", "must lack a contribution");
  return start;
}

/** The schema leaves the setup in a game's terms for that game to check. */
function openNotice(game: AnyGame, notice: VersionedNotice): VersionedNotice {
  if (notice.type === "started") within("notices", () => game.create(notice.terms.setup));
  return copyJson(notice);
}

export function openRoom(saved: unknown, choices: readonly AnyGame[]): RoomState {
  const ids: string[] = choices.map(({ id }) => id);
  const value = openSaved(saved, "INVALID_STATE");
  demand(!isObject(value) || "room" in value, "", "is not a saved room, from room.save()");
  const { format: _format, room: id, wealth, start, table, ...plain } = validate(ROOM, value, "INVALID_STATE");
  const game = choices[ids.indexOf(validate(gameIdSchema(ids), id, "INVALID_STATE", "room"))];
  const rules = within("rules", () => rulesOf(game, plain.rules));
  demand(sameJson(rules, plain.rules), "rules", "must have every default filled in");
  const seats = plain.seats.map((seat, i) => ({
    ...seat,
    entrant: within(`seats[${i}]`, () => readEntrant({ game, rules }, seat.entrant)),
  }));
  const room: RoomState = {
    game,
    ...plain,
    rules,
    seats,
    notices: plain.notices.map((notice) => openNotice(game, notice)),
    start: null,
    table: table && within("table", () => Table.open(game, table)),
  };

  within("seats", () => checkSeats(room));
  demand(wealthIn(room) === wealth, "wealth", "must be what the seats and the bank hold together");
  demand(!room.realDice || !room.contributions, "contributions", "must be false with real dice");
  demand(room.next <= seats.length, "next", "must be a seat");
  demand(tableInPlay(room) || !seats.some(({ leaving }) => leaving), "seats", "can be leaving only during a game");
  const versions = [room.changed, room.horizon, ...room.notices.map(({ version }) => version)];
  demand(
    versions.every((version) => version <= room.version),
    "version",
    "must be the latest",
  );
  if (room.table) checkTable(room, room.table);
  room.start = start && openStart(room, start);
  const started = (room.start ?? room.table?.deal)?.started;
  const told = room.notices.find((notice) => notice.type === "started" && notice.version === started);
  demand(
    told?.type !== "started" || sameJson(told.terms, termsIn(room)),
    "notices",
    "must agree with the game's terms",
  );
  return room;
}
