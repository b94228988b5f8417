// The parts that every game's schemas are made of.

import { quote } from "../base/errors.js";
import { MAX_COUNT, MAX_ENTRIES, MAX_ID_LENGTH, MAX_PLAYERS } from "../base/limits.js";
import {
  because,
  explained,
  type Fields,
  isObject,
  kind,
  list,
  misfit,
  nullable,
  object,
  oneOf,
  optional,
  type Schema,
  text,
  type Union,
  whole,
} from "../base/schema.js";
import { hashSchema, streamSchema } from "../dice/stream.js";
import { FORMAT, type Format } from "./saved.js";
import type { StateHead } from "./table.js";
import type { BaseAction, BaseView, Game, Throw } from "./types.js";

export function formatSchema(): Schema<Format> {
  return oneOf(1, FORMAT);
}

export function idSchema(): Schema<string> {
  return text(MAX_ID_LENGTH);
}

/** The id of the game in a record or a saved room, which must be one of these. */
export function gameIdSchema(ids: readonly string[]): Schema<string> {
  const problem = `must be ${ids.map(quote).join(" or ")}. To open a game of a variant, pass that variant too`;
  return {
    json: { enum: ids },
    read: (value) => (ids.includes(value as string) ? (value as string) : misfit(problem, { allowed: [...ids] })),
  };
}

/** A player's id in a setup. */
export function nameSchema(): Schema<string> {
  return because("bad-name", idSchema());
}

/** The players of a game. */
export function seatsSchema<Player>(player: Schema<Player>, { min, max }: Game["seats"]): Schema<Player[]> {
  return explained(list(player, min, max), (details, within) =>
    within ? details : { min, max, reason: "player-count" },
  );
}

/** Coins or points in an action. Whether the rules allow so many is judged later. */
export function amountSchema(max?: number): Schema<number> {
  return because("bad-amount", whole(0, max));
}

export function seatSchema(): Schema<number> {
  return whole(0, MAX_PLAYERS - 1);
}

export function facesSchema(min: number, max: number, lowest = 1): Schema<number[]> {
  return list(whole(lowest, 6), min, max);
}

export function throwSchema(min: number, max: number, lowest = 1): Schema<Throw> {
  return object<Throw>({ player: idSchema(), dice: facesSchema(min, max, lowest) });
}

/** The fields that every saved state starts with. */
export function stateFields<Id extends string>(id: Id, thrown: Schema<Throw>): Fields<StateHead<Id>> {
  return {
    format: formatSchema(),
    game: oneOf(id),
    seq: whole(0, MAX_COUNT),
    seat: seatSchema(),
    stream: nullable(streamSchema()),
    lastThrow: nullable(thrown),
  } as never;
}

/** The field that any action may carry. */
export function seqField(): Fields<Pick<BaseAction, "seq">> {
  return { seq: optional(whole()) };
}

/** The field that a player's action may carry. */
export function playerField(): Fields<Pick<BaseAction, "player">> {
  return { player: optional(kind("string")) };
}

/** Dice in an action. Which numbers, and how many, is for the rules to judge. */
export function actionDice(): Schema<number[]> {
  return list(kind("number"));
}

export function idsSchema(): Schema<string[]> {
  return list(idSchema(), 0, MAX_PLAYERS);
}

/** A later release may list actions of new types, which a `tolerant` reading leaves out. */
function knownActions<Action extends BaseAction>(action: Union<Action>): Schema<Action[]> {
  const { json, read } = list(action);
  const known = (entry: unknown): boolean =>
    !isObject(entry) || typeof entry.type !== "string" || action.types.includes(entry.type);
  return {
    json,
    read: (value, lenient) =>
      read(lenient && Array.isArray(value) && value.length <= MAX_ENTRIES ? value.filter(known) : value, lenient),
  };
}

/**
 * A field that the views of release 0.1.0 lack. Players keep views to verify a game by, so a `tolerant` reading gives
 * `undefined` for it instead of refusing the view.
 */
export function sinceFormat2<T>({ json, read }: Schema<T>): Schema<T> {
  return { json, read: (value, lenient) => (lenient && value === undefined ? (value as T) : read(value, lenient)) };
}

/** The fields that every view has alike. */
export function viewFields<Id extends string, Action extends BaseAction>(
  id: Id,
  action: Union<Action>,
  thrown: Schema<Throw>,
): Fields<Pick<BaseView, "format" | "seq" | "actor" | "commitment" | "lastThrow">> & {
  game: Schema<Id>;
  legalActions: Schema<Action[]>;
} {
  return {
    format: sinceFormat2(formatSchema()),
    game: oneOf(id),
    seq: whole(),
    actor: nullable(idSchema()),
    commitment: nullable(hashSchema()),
    legalActions: knownActions(action),
    lastThrow: nullable(thrown),
  };
}
