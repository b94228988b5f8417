// Simpler forms of a setup or of any JSON value, which is what shrinking tries.

import { sameJson } from "../base/json.js";
import { isObject } from "../base/schema.js";
import type { AnyGame } from "../catalog/games.js";
import { recordedSetup } from "../engine/recording.js";
import { isValidSetup, type Setup } from "./setups.js";

/** A copy of a list without `count` entries, starting at the index `from`. */
export function without<T>(list: readonly T[], from: number, count = 1): T[] {
  return [...list.slice(0, from), ...list.slice(from + count)];
}

export function replacing<T>(list: readonly T[], index: number, entry: T): T[] {
  return list.map((old, i) => (i === index ? entry : old));
}

/** 0 to 5, and then 10, 20, 50, 100 and so on. They are easy to read, and few enough to try one by one. */
function* roundNumbers(): Generator<number> {
  yield* [0, 1, 2, 3, 4, 5];
  for (let power = 10; ; power *= 10) yield* [power, 2 * power, 5 * power];
}

/** Copies of a value with one change at any depth: a key or an entry is left out, or a number is nearer to 0. */
export function* simplerValues(value: unknown): Generator<unknown> {
  if (typeof value === "number") {
    for (const round of roundNumbers()) {
      if (round >= Math.abs(value)) return;
      yield value < 0 ? 0 - round : round;
    }
  } else if (Array.isArray(value)) {
    for (const i of value.keys()) yield without(value, i);
    for (const i of value.keys()) for (const entry of simplerValues(value[i])) yield replacing(value, i, entry);
  } else if (isObject(value)) {
    const entries = Object.entries(value);
    for (const i of entries.keys()) yield Object.fromEntries(without(entries, i));
    for (const [key, old] of entries) for (const entry of simplerValues(old)) yield { ...value, [key]: entry };
  }
}

/** Large amounts often matter only in proportion to each other, so they are also tried all at a tenth. No percentage changes. */
function scaledDown(setup: unknown): unknown {
  const tenth = (_key: string, value: unknown): unknown =>
    typeof value === "number" && value > 100 ? Math.round(value / 10) : value;
  return JSON.parse(JSON.stringify(setup, tenth));
}

type Entrant = Setup["players"][number];

export function idsIn({ players }: Setup): string[] {
  return players.map((player) => (typeof player === "string" ? player : player.id));
}

const PLAIN_IDS = ["ana", "rui", "eva", "leo", "mia", "tom"];

/** Lists of players in which an odd id has become a plain one, or `{ id }` has become the id alone. */
function* plainerPlayers(setup: Setup): Generator<Entrant[]> {
  const ids = idsIn(setup);
  const free = PLAIN_IDS.find((id) => !ids.includes(id));
  for (const [seat, player] of setup.players.entries()) {
    const seated = (entrant: Entrant): Entrant[] => replacing<Entrant>(setup.players, seat, entrant);
    if (free && !PLAIN_IDS.includes(ids[seat]))
      yield seated(typeof player === "string" ? free : { ...player, id: free });
    if (typeof player !== "string" && Object.keys(player).length === 1) yield seated(player.id);
  }
}

/** Valid setups that are one step simpler than this one. */
export function* simplerSetups(game: AnyGame, setup: Setup): Generator<Setup> {
  // A named starter counts as simpler, since it saves the throws for order. So it is never dropped, and keeps its seat.
  // In the games that have no starter, naming one makes the setup invalid, and it is passed over like any other.
  const { starter, ...rest } = setup as Setup & { readonly starter?: string };
  const starterSeat = idsIn(setup).indexOf(starter as string);
  const plainer = [...plainerPlayers(rest)].map((players) => ({ ...rest, players }));
  const named = starter === undefined ? idsIn(setup).map((id) => ({ ...rest, starter: id })) : [];

  // Once a preset is spelled out, its rules can be dropped one by one.
  const spelledOut = recordedSetup(game, rest);

  for (const candidate of [...named, scaledDown(rest), ...simplerValues(rest), spelledOut, ...plainer]) {
    if (sameJson(candidate, rest) || !isValidSetup(game, candidate)) continue;
    const ids = idsIn(candidate);
    if (starter === undefined) yield candidate;
    else yield { ...candidate, starter: ids.includes(starter) ? starter : ids[starterSeat % ids.length] } as Setup;
  }
}
