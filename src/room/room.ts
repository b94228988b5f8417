// A room put together: the object that an app holds, and the two ways to get one.

import { attempt, RuleError, refuseField } from "../base/errors.js";
import { copyJson, deepFreeze } from "../base/json.js";
import { anything, flag, object, optional, validate, whole } from "../base/schema.js";
import { type AnyGame, games } from "../catalog/games.js";
import { checkGame } from "../engine/define.js";
import { checkOwnId } from "../engine/recording.js";
import type { Game } from "../engine/types.js";
import { missedSince, remember } from "./catching-up.js";
import { type Change, close, playAsHost, seat, start, timeOut, undo, unseat } from "./changes.js";
import { receive } from "./messages.js";
import { openPrevious, openRoom, saveRoom } from "./saved.js";
import { rulesOf } from "./seats.js";
import { type RoomState, viewOf } from "./state.js";
import type { Room, RoomEvent, RoomOptions, RoomView } from "./types.js";

function readVersion(version: unknown): number {
  return validate(whole(), version, "INVALID_SETUP", "version");
}

/** Either guess at what was meant would do harm: a save would give the dice away, and a view would lose the coins. */
function refuseJson(): never {
  const message = "A room is not JSON. Store room.save(), which holds the dice to come, and send clients room.view().";
  throw new RuleError("INVALID_STATE", message);
}

function roomOf(state: RoomState): Room {
  let shown: RoomView | undefined;

  /** Gives a change that has been made its version. The caller gets events of its own, which share nothing with the room. */
  function commit(change: Change): RoomEvent[] {
    if (!change.length) return [];
    const version = ++state.version;
    const events = change.map((event) => ({ ...event, version }));
    remember(state, events);
    shown = undefined;
    return copyJson(events);
  }

  function view(): RoomView {
    shown ??= deepFreeze(viewOf(state));
    return shown;
  }

  const room: Room & Record<"toJSON", () => never> = {
    seat: (entrant) => commit(seat(state, entrant)),
    unseat: (id) => commit(unseat(state, id)),
    start: () => commit(start(state)),
    timeOut: (version) => commit(timeOut(state, readVersion(version))),
    playAsHost: (action) => commit(playAsHost(state, action)),
    undo: () => commit(undo(state)),
    close: () => commit(close(state)),
    receive: (player, message) =>
      attempt(() => ({ ok: true as const, events: commit(receive(state, player, message)) })),
    view,
    since: (version) => ({ ...copyJson(missedSince(state, readVersion(version))), view: view() }),
    proof: () => (state.table?.view.result ? state.table : openPrevious(state))?.proof() ?? null,
    save: () => saveRoom(state),
    toJSON: refuseJson,
  };
  return room;
}

/**
 * Makes an empty {@link Room}, in which a server hosts one game after another for remote players. The room seats them,
 * holds their coins, throws their dice, and rejects any message that is stale or not theirs to send.
 *
 * It has no clock, network or storage, and takes no seed: it draws a new secret for each game.
 *
 * @param game - One of {@link dixMille}, {@link duelo}, {@link cabezon} and {@link heroe}, or a {@link Variant}.
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if the game, the rules or another option is not valid.
 * @example
 * ```ts
 * import { createRoom, duelo } from "tavern-dice";
 *
 * const room = createRoom(duelo, { rules: { limit: 200 } });
 * room.seat({ id: "ana", coins: 500 }); // => [{ type: "seated", player: "ana", coins: 500, items: [], version: 1 }]
 * room.seat({ id: "rui", coins: 500 });
 * room.start();
 *
 * const message = { type: "roll", version: room.view().version };
 * room.receive("ana", message).ok; // => true
 * room.receive("ana", message).ok; // => false
 * ```
 * @category Rooms
 */
export function createRoom<G extends Game>(game: G, options: RoomOptions<G> = {}): Room<G> {
  checkGame(game);
  checkOwnId(game);
  const fields = { rules: optional(anything()), realDice: optional(flag()), contributions: optional(flag()) };
  const given = validate(object<RoomOptions>(fields as never), options, "INVALID_SETUP", "options");
  const { realDice = false, contributions = false } = given;
  if (realDice && contributions)
    refuseField("INVALID_SETUP", "options.contributions", "must be false with realDice, since there is then no seed");
  const anyGame = game as Game as AnyGame;
  const state: RoomState = {
    game: anyGame,
    rules: rulesOf(anyGame, given.rules),
    realDice,
    contributions,
    version: 0,
    changed: 0,
    horizon: 0,
    next: 0,
    commission: 0,
    seats: [],
    start: null,
    table: null,
    previous: null,
    notices: [],
  };
  return roomOf(state) as Room<Game> as Room<G>;
}

/**
 * Opens a saved room of any of the four games. It goes on exactly where it stopped, so it is fine to load a room for each request.
 *
 * @param saved - The result of {@link Room.save}, as text, as bytes or already parsed.
 * @throws A {@link RuleError} with the code `INVALID_STATE` if the saved room is damaged.
 * @example
 * ```ts
 * import { createRoom, dixMille, loadRoom } from "tavern-dice";
 *
 * const saved = createRoom(dixMille).save();
 * loadRoom(saved).view().gameId; // => "dixMille"
 * ```
 * @category Rooms
 */
export function loadRoom(saved: unknown): Room<AnyGame>;
/**
 * Opens a saved room of the given game. The returned room has that game's types.
 *
 * @param saved - The result of {@link Room.save}, as text, as bytes or already parsed.
 * @param game - The game that the room must be for, such as {@link duelo}. A room of a {@link Variant} opens only
 *   with that variant.
 * @throws A {@link RuleError} with the code `INVALID_STATE` if the saved room is damaged or is for another game.
 * @example
 * ```ts
 * import { createRoom, duelo, loadRoom } from "tavern-dice";
 *
 * const room = createRoom(duelo);
 * room.seat({ id: "ana", coins: 500 });
 * loadRoom(room.save(), duelo).view().seats; // => [{ id: "ana", leaving: false, coins: 500, items: [] }]
 * ```
 * @category Rooms
 */
export function loadRoom<G extends Game>(saved: unknown, game: G): Room<G>;
export function loadRoom(saved: unknown, game?: Game): Room {
  if (game !== undefined) {
    checkGame(game);
    checkOwnId(game);
  }
  return roomOf(openRoom(saved, (game ? [game] : Object.values(games)) as AnyGame[]));
}
