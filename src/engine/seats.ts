import { type ErrorCode, refuseField } from "../base/errors.js";
import type { Seated } from "./types.js";

type Players = readonly Readonly<Seated>[];

/** What the searches below return when they find nobody. */
export const NOBODY = -1;

export function seatOf(players: Players, id: string): number {
  return players.findIndex((player) => player.id === id);
}

/** The first player still in, going clockwise from `first` itself. */
export function firstIn(players: Players, first: number): number {
  for (let i = 0; i < players.length; i++) {
    const seat = (first + i) % players.length;
    if (players[seat].active) return seat;
  }
  return NOBODY;
}

/** The next player still in after `seat`, going clockwise and stopping short of `stop`. */
export function nextBefore(players: Players, seat: number, stop: number): number {
  for (let next = (seat + 1) % players.length; next !== stop; next = (next + 1) % players.length) {
    if (players[next].active) return next;
  }
  return NOBODY;
}

/** A list in seat order, read clockwise from `first`. */
export function clockwiseFrom<T>(seated: readonly T[], first: number): T[] {
  return [...seated.slice(first), ...seated.slice(0, first)];
}

export function countIn(players: Players): number {
  let count = 0;
  for (const player of players) if (player.active) count++;
  return count;
}

/** Refuses the first id that is used twice. */
export function checkUnique(entries: readonly { id: string }[], code: ErrorCode, path: string, seen = new Set()): void {
  const kind = path === "players" ? "player" : "item";
  for (const [i, { id }] of entries.entries()) {
    if (seen.has(id))
      refuseField(code, `${path}[${i}].id`, "must be unique at the table", { reason: `same-${kind}`, [kind]: id });
    seen.add(id);
  }
}
