import { dixMille } from "../dix-mille/game.js";
import type { DixMilleTypes } from "../dix-mille/types.js";
import type { ActionOf, Game, GameTypes, HostActionType, StateOf, ViewOf } from "../engine/types.js";
import { cabezon, duelo } from "../tavern/duelo-cabezon/game.js";
import type { CircleTypes } from "../tavern/duelo-cabezon/types.js";
import { heroe } from "../tavern/heroe/game.js";
import type { HeroeTypes } from "../tavern/heroe/types.js";

/**
 * The types of each game, by the game's id. For example, `TypesById["duelo"]["view"]` is a view of Duelo.
 *
 * @category Types of any game
 */
export type TypesById = {
  /** The types of Dix Mille. */
  dixMille: DixMilleTypes;
  /** The types of Duelo. */
  duelo: CircleTypes<"duelo">;
  /** The types of El cabezón. */
  cabezon: CircleTypes<"cabezon">;
  /** The types of El héroe. */
  heroe: HeroeTypes;
};

/**
 * The id of one of the {@link games}. More ids may be added in future.
 *
 * @category Hosting
 */
export type GameId = keyof TypesById;

/**
 * The types of all four games, combined into unions. For example, `AnyTypes["view"]` is a view of any game.
 *
 * @category Types of any game
 */
export type AnyTypes = { [Key in keyof GameTypes]: TypesById[GameId][Key] };

/**
 * The `type` of any action that a player can take, as opposed to the host.
 *
 * @category Types of any game
 */
export type PlayerActionType = Exclude<AnyTypes["action"]["type"], HostActionType>;

/**
 * Any one of the four games. Use this type for a variable that holds a game chosen at run time. If it may also
 * hold a {@link Variant}, whose id can be any text, write `AnyGame<string>`.
 *
 * To write a function that works with every game and keeps its exact types, use it as a constraint:
 * `<G extends AnyGame>(game: G, state: StateOf<G>)`.
 *
 * @category Hosting
 */
export interface AnyGame<Id extends string = GameId> extends Game<AnyTypes, Id> {
  /**
   * Validates a setup and returns the first state of a new game. The setup may have any type, because the game is known
   * only at run time.
   *
   * @throws A {@link RuleError} with the code `INVALID_SETUP` if the setup is not valid for this game.
   */
  create(setup: unknown): StateOf<this>;
  /** Returns everything that players and spectators may see. The view does not reveal future dice. */
  view(state: StateOf<this>): ViewOf<this> & Record<"legalActions", ActionOf<this>[]>;
}

function byId(): Readonly<{ [Id in GameId]: Game<TypesById[Id]> }> {
  // With no prototype, a name from a client such as "constructor" finds nothing.
  return Object.freeze(Object.assign(Object.create(null), { dixMille, duelo, cabezon, heroe }));
}

/**
 * The four games by their ids: `dixMille`, `duelo`, `cabezon` and `heroe`. Use it when the game is chosen at run time.
 *
 * To validate an id that comes from a client, use {@link isGameId}.
 *
 * @example
 * ```ts
 * import { duelo, games } from "tavern-dice";
 *
 * Object.keys(games); // => ["dixMille", "duelo", "cabezon", "heroe"]
 * games.duelo === duelo; // => true
 * ```
 * @category Hosting
 */
export const games: Readonly<{ [Id in GameId]: Game<TypesById[Id]> }> = /* @__PURE__ */ byId();

/**
 * Returns whether a value is the id of one of the four {@link games}. It accepts any value and never throws.
 *
 * @example
 * ```ts
 * import { isGameId } from "tavern-dice";
 *
 * isGameId("duelo"); // => true
 * isGameId("poker"); // => false
 * ```
 * @category Hosting
 */
export function isGameId(value: unknown): value is GameId {
  return typeof value === "string" && value in games;
}
