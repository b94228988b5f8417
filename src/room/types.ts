// What a room looks like to the app that hosts it.

import type { Refused } from "../base/errors.js";
import type { AnyGame } from "../catalog/games.js";
import type { EntrantOf, Holding, Notice, Terms } from "../catalog/notices.js";
import type { ActionOf, EventOf, Game, HostActionType, SetupOf, ViewOf } from "../engine/types.js";
import type { Played } from "../match/match.js";
import type { Proof } from "./fair-dice.js";

/**
 * The options of {@link createRoom}.
 *
 * @category Rooms
 */
export type RoomOptions<G extends Game = AnyGame<string>> = {
  /** The rules of every game in the room, as in a setup. In a tavern game, set a `limit`. */
  readonly rules?: (SetupOf<G> & Readonly<Partial<Record<"rules", unknown>>>)["rules"];
  /**
   * Whether the players throw real dice and report them. They can then report any faces, so they must be trusted. The
   * default is `false`, with which the room throws the dice.
   */
  readonly realDice?: boolean | undefined;
  /**
   * Whether each player sends a random text before each game, which is mixed into the dice so that the host cannot
   * choose them. It cannot be combined with `realDice`. The default is `false`.
   */
  readonly contributions?: boolean | undefined;
};

/**
 * An event of a room's game or of the room itself, with the `version` that its change produced. It holds no secret.
 *
 * The room's own events are `seated`, `unseated`, `leaving`, `started`, `contributed`, `startCancelled`, `timedOut` and
 * `undone`. Book a player's wallet from `seated` and `unseated` alone, and never from a game's `transfer`.
 *
 * @category Rooms
 */
export type RoomEvent<G extends Game = AnyGame<string>> = (EventOf<G> | Notice<G>) & Record<"version", number>;

/**
 * What a room is doing: waiting for {@link Room.start}, waiting for the players' contributions, or playing a game.
 *
 * @category Rooms
 */
export type RoomStage = "waiting" | "contributing" | "playing";

/**
 * A player in a room. In the tavern, `coins` and `items` are what they hold now, without what they have put in the pot.
 *
 * @category Rooms
 */
export type RoomSeat<G extends Game = AnyGame<string>> = {
  /** The player's id. */
  id: string;
  /** Whether the player will be unseated when the current game ends. */
  leaving: boolean;
} & Holding<G>;

/**
 * All that the players and spectators of a room may see.
 *
 * @category Rooms
 */
export interface RoomView<G extends Game = AnyGame<string>> {
  /** The number of changes so far. A client sends it back with each move. */
  version: number;
  /** What the room is doing. */
  stage: RoomStage;
  /** The id of the room's game, such as `"duelo"`. */
  gameId: G["id"];
  /** The rules of every game in the room, with their defaults filled in. */
  rules: (ViewOf<G> & Record<"rules", unknown>)["rules"];
  /** The players, in the order in which they sat down. It includes those who are waiting for the next game. */
  seats: RoomSeat<G>[];
  /**
   * The view of the current or last game, for {@link describeView}, {@link parseAction} and bots. It is `null` before the
   * first game, while the room waits for contributions, and after {@link Room.close} has dropped a game.
   */
  game: ViewOf<G> | null;
  /** The terms of the current or last game, or `null` if there is none. */
  terms: Terms<G> | null;
  /** The ids of the players who have yet to contribute. */
  missing: string[];
  /** The coins that the bank has taken in all the room's games so far. */
  commission: number;
}

/**
 * What {@link Room.since} returns, to bring a client up to date. It holds no secret.
 *
 * @category Rooms
 */
export interface RoomUpdate<G extends Game = AnyGame<string>> {
  /** Whether `events` replace the client's log, instead of following it. */
  reset: boolean;
  /** The events that the client missed or, if `reset` is true, those of the whole current or last game. */
  events: RoomEvent<G>[];
  /** The room's current view. */
  view: RoomView<G>;
}

/**
 * A series of games for remote players, who are not trusted. It holds their coins and items from when they sit down until
 * they leave. You get one from {@link createRoom} or {@link loadRoom}.
 *
 * A call that changes the room raises its `version` by one, and returns events. Your app then does three things in this
 * order:
 *
 * 1. In one transaction, it stores {@link Room.save}, takes the `coins` and `items` of each `seated` event out of that
 *    player's wallet, and puts those of each `unseated` event in. Any call can return an `unseated` event. If the
 *    transaction fails, throw this room away and load the stored one.
 * 2. It sends the events and {@link Room.view} to everyone.
 * 3. It starts a timer that calls {@link Room.timeOut} with the new version.
 *
 * A call that is refused changes nothing. The methods do not use `this`, so you can pass them as callbacks.
 *
 * @category Rooms
 */
export interface Room<G extends Game = AnyGame<string>> {
  /**
   * Seats a player, and returns a `seated` event. During a game, they wait for the next.
   *
   * @param entrant - The player as in the game's setup: an id in Dix Mille, and `{ id, coins, items? }` in the tavern.
   *   Take the coins and items from the player's wallet, and never an item's value from their message.
   * @throws A {@link RuleError} with the code `INVALID_SETUP` if the entrant is not valid, is already seated, or has an
   *   item whose id is already in the room, or if the room is full.
   */
  seat(entrant: EntrantOf<G>): RoomEvent<G>[];
  /**
   * Lets a player leave, and returns an `unseated` event with what they take home. It cannot be taken back, so do not call
   * it for a short disconnection.
   *
   * A player of the current game stays until it ends, and {@link Room.timeOut} moves for them. This call then returns a
   * `leaving` event, or none if they were already leaving, and the call that ends the game returns their `unseated`
   * event. If the player's game is waiting for contributions, its start is called off. Under rules that let a game go
   * on for ever, the timers may never finish it.
   *
   * @throws A {@link RuleError} with the code `INVALID_SETUP` if the player is not seated.
   */
  unseat(id: string): RoomEvent<G>[];
  /**
   * Starts the next game, and returns a `started` event with its terms. Each game begins one seat further on. Players who
   * cannot afford it sit out, and if too many are seated, those who have waited longest play.
   *
   * @throws A {@link RuleError} with the code `INVALID_SETUP` if too few players are seated or can afford the game, or
   *   `ILLEGAL_ACTION` if the stage is not `"waiting"`.
   */
  start(): RoomEvent<G>[];
  /**
   * Plays {@link defaultAction} for a player who has taken too long. While the room waits for contributions, it calls the
   * start off instead, and unseats those who have not contributed. With real dice, the room makes any throw itself.
   *
   * It does nothing if the game has changed since `version`, or the room is waiting. So you can start a timer after every
   * change, and cancel none. Start one for each stored room when your server restarts, too.
   *
   * @param version - The room's version when the timer was started.
   * @throws A {@link RuleError} with the code `INVALID_SETUP` if `version` is not a whole number.
   */
  timeOut(version: number): RoomEvent<G>[];
  /**
   * Plays one of the host's actions: `forfeit`, `cancel`, `join` or `adjust`. The last two need real dice, and only a
   * seated player can join. Never pass it a client's message. Such a game will not pass {@link verifyProof}.
   *
   * @throws A {@link RuleError} with the code `ILLEGAL_ACTION` if no game is in progress, or else the game's own error.
   */
  playAsHost(action: Extract<ActionOf<G>, Readonly<Record<"type", HostActionType>>>): RoomEvent<G>[];
  /**
   * Takes back the last action, and returns an `undone` event. It returns no events if it cannot: it works only with real
   * dice, and never reopens a finished game. A client that gets the event then replaces its log with the events from {@link Room.since}.
   */
  undo(): RoomEvent<G>[];
  /**
   * Cancels a tavern game, drops a game of Dix Mille or calls a start off, and then unseats everyone. Call it, and book its
   * `unseated` events, before you delete a room. The room can still be used afterwards.
   */
  close(): RoomEvent<G>[];
  /**
   * Takes a message from a client. It is the only method that a client's move may reach, and it never throws because of
   * its arguments. Neither outcome holds a secret.
   *
   * It refuses the host's actions, a player who is not seated, a message with no `version`, and a move that is out of turn.
   * If the game has changed since that version, as after a double click, the error's code is `STALE_ACTION`.
   *
   * @param player - The id of the sender, as your app has authenticated them. Any `player` in the message is ignored.
   * @param message - The parsed message, which may be any value. It should be an action together with the `version` of
   *   the view that the client saw, such as `{ type: "bet", amount: 100, version: 7 }`. Do not add the version yourself. In
   *   the stage `"contributing"` it is `{ type: "contribute", text, version }`, with a new {@link randomSeed} as the text.
   */
  receive(player: string | undefined, message: unknown): Played<RoomEvent<G>> | Refused;
  /**
   * Returns all that players and spectators may see now. Every caller gets the same object until the room changes, so it is
   * deeply frozen.
   */
  view(): RoomView<G>;
  /**
   * Returns what a client has missed, for example when it reconnects. Never book a wallet from these events.
   *
   * @param version - The version of the last view that the client saw, or 0 for a new client.
   * @throws A {@link RuleError} with the code `INVALID_SETUP` if `version` is not a whole number of 0 or more, or
   *   `INVALID_STATE` if it needs the game before the current one, which {@link loadRoom} does not check, and that is damaged.
   */
  since(version: number): RoomUpdate<G>;
  /**
   * Returns what {@link verifyProof} needs for the last game that ended. It is safe to send to anyone. It is `null` before
   * a game has ended, and with real dice. Send it after each `ended` event, and store it if absent players may want it later.
   *
   * @throws A {@link RuleError} with the code `INVALID_STATE` if that game was damaged in the saved room.
   */
  proof(): Proof<G> | null;
  /**
   * Returns the whole room as JSON text, for {@link loadRoom}. Its size does not grow with the number of games. It reveals
   * the dice to come, so it must never reach a client.
   */
  save(): string;
}
