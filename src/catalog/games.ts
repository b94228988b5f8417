import { dixMille } from "../dix-mille/game.js";
import type { DixMilleTypes } from "../dix-mille/types.js";
import type { ActionOf, Game, GameTypes, StateOf, ViewOf } from "../engine/types.js";
import { cabezon, duelo } from "../tavern/duelo-cabezon/game.js";
import type { CircleTypes } from "../tavern/duelo-cabezon/types.js";
import { heroe } from "../tavern/heroe/game.js";
import type { HeroeTypes } from "../tavern/heroe/types.js";

/**
 * Each game's types, by its id.
 *
 * @category Types of any game
 */
export interface TypesById {
  /** Dix Mille. */
  dixMille: DixMilleTypes;
  /** Duelo. */
  duelo: CircleTypes<"duelo">;
  /** El cabezón. */
  cabezon: CircleTypes<"cabezon">;
  /** El héroe. */
  heroe: HeroeTypes;
}

/**
 * The id of a game. Later releases may add more.
 *
 * @category Hosting
 */
export type GameId = keyof TypesById;

/**
 * The types of all the games, each as a union.
 *
 * @category Types of any game
 */
export type AnyTypes = { [Key in keyof GameTypes]: TypesById[GameId][Key] };

/**
 * Any of the games. Write code that serves them all as `<G extends AnyGame>(game: G, state: StateOf<G>)`, or keep a
 * game chosen at run time in a variable of this type.
 *
 * @category Hosting
 */
export interface AnyGame extends Game<AnyTypes> {
  /** The first state. Which setup is right is known only at run time, and a bad one throws `INVALID_SETUP`. */
  create(setup: unknown): StateOf<this>;
  /** All that a player or a spectator may see. */
  view(state: StateOf<this>): ViewOf<this> & Record<"legalActions", ActionOf<this>[]>;
}

function byId(): Readonly<{ [Id in GameId]: Game<TypesById[Id]> }> {
  // With no prototype, a name from a client such as "constructor" finds nothing.
  return Object.freeze(Object.assign(Object.create(null), { dixMille, duelo, cabezon, heroe }));
}

/**
 * Every game, by its id.
 *
 * @category Hosting
 */
export const games: Readonly<{ [Id in GameId]: Game<TypesById[Id]> }> = /* @__PURE__ */ byId();

/**
 * Whether this names one of the {@link games}.
 *
 * @category Hosting
 */
export function isGameId(value: unknown): value is GameId {
  return typeof value === "string" && value in games;
}
