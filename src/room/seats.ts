// Who sits in a room, with what, and who plays next.

import { jsonSize } from "../base/bytes.js";
import { refuseField } from "../base/errors.js";
import { copyJson } from "../base/json.js";
import { MAX_EXACT, MAX_PLAYERS, MAX_SEATS_SIZE } from "../base/limits.js";
import { sumOf } from "../base/math.js";
import { validate } from "../base/schema.js";
import type { AnyGame, AnyTypes } from "../catalog/games.js";
import type { EntrantOf, Holding } from "../catalog/notices.js";
import { checkUnique, clockwiseFrom } from "../engine/seats.js";
import { bestAtHand, worthOf } from "../tavern/items.js";
import { entrantSchema, playersSchema } from "../tavern/schema.js";
import { canOpen, openAccounts } from "../tavern/setup.js";
import type { Table } from "../tavern/sums.js";
import type { TavernRules } from "../tavern/types.js";

export type Entrant = EntrantOf<AnyGame>;

export interface Seat {
  /** The player as they will enter the next game. During a game, it has the coins and items that they began it with. */
  entrant: Entrant;
  /** Whether the player will be unseated when the current game ends. */
  leaving: boolean;
  /** How many games the player has watched since they last played or sat down. */
  waited: number;
}

/** The part of a room that seating depends on. */
export interface Seating {
  readonly game: AnyGame;
  /** The rules of every game, with their defaults filled in. */
  readonly rules: AnyTypes["view"]["rules"];
  /** In the order in which the players sat down. */
  seats: Seat[];
  /** The index of the seat after that of the player who began the last game. */
  next: number;
  /** What the bank has taken in all the games so far. */
  commission: number;
}

export function isTavern({ id }: AnyGame): boolean {
  return id === "duelo" || id === "cabezon" || id === "heroe";
}

export function idOf(entrant: Entrant): string {
  return typeof entrant === "string" ? entrant : entrant.id;
}

export function seatNamed({ seats }: Seating, id: unknown): Seat | undefined {
  return seats.find(({ entrant }) => idOf(entrant) === id);
}

/** The coins and items of a tavern's entrant or player. */
export function holdingOf(player: Entrant): Holding<AnyGame> {
  return typeof player === "object" && "coins" in player
    ? { coins: player.coins, items: [...(player.items ?? [])] }
    : {};
}

/** All that a room holds: its players' coins and items, and the bank's commission. */
export function wealthIn({ seats, commission }: Seating): number {
  const holdings = seats.map(({ entrant }) => holdingOf(entrant));
  return commission + sumOf(holdings, ({ coins = 0, items = [] }) => coins + worthOf(items));
}

/** A room's rules, checked by setting up a game with them. */
export function rulesOf(game: AnyGame, given: unknown): Seating["rules"] {
  const { min } = game.seats;
  const coins = Math.floor(MAX_EXACT / min);
  const players = Array.from({ length: min }, (_, i) => (isTavern(game) ? { id: `${i}`, coins } : `${i}`));
  return game.view(game.create({ players, rules: given })).rules;
}

const ENTRANT = /* @__PURE__ */ entrantSchema();
const ENTRANTS = /* @__PURE__ */ playersSchema(ENTRANT, { min: 0, max: MAX_PLAYERS });

/** A checked copy of an entrant. A tavern's player need not be able to afford a game. */
export function readEntrant({ game, rules }: Pick<Seating, "game" | "rules">, given: unknown): Entrant {
  if (isTavern(game)) {
    const { id, coins, items = [] } = validate(ENTRANT, given, "INVALID_SETUP", "entrant");
    return { id, coins, items };
  }
  game.create({ players: [given], rules });
  return copyJson(given as Entrant);
}

/** Refuses players who could not all be in one game, or be saved, however their coins and items change hands. */
export function checkSeats(seating: Seating): void {
  const code = "INVALID_SETUP";
  const { game, rules, seats } = seating;
  const entrants = seats.map(({ entrant }) => entrant);
  if (seats.length > MAX_PLAYERS)
    refuseField(code, "players", `must be at most ${MAX_PLAYERS}`, { max: MAX_PLAYERS, reason: "table-full" });
  checkUnique(
    entrants.map((entrant) => ({ id: idOf(entrant) })),
    code,
    "players",
  );
  if (!isTavern(game)) return;
  openAccounts(validate(ENTRANTS, entrants, code, "players"), { game: game.id, rules } as Table, 0);
  if (wealthIn(seating) > MAX_EXACT) {
    const problem = `must hold at most ${MAX_EXACT} in coins and items, together with the commission so far`;
    refuseField(code, "players", problem, { max: MAX_EXACT, reason: "too-rich" });
  }
  if (jsonSize(entrants) > MAX_SEATS_SIZE)
    refuseField(code, "players", "must take at most 16 MiB as JSON", { max: MAX_SEATS_SIZE, reason: "table-full" });
}

/** Whether a player can make the opening bet, in a game that has one. */
function canAfford({ rules }: Seating, { entrant }: Seat): boolean {
  const { coins } = holdingOf(entrant);
  return coins === undefined || canOpen(coins, rules as TavernRules);
}

/** Those who can play the next game, from the seat that begins it. In El héroe only the hero needs coins. */
function ableToPlay(seating: Seating): Seat[] {
  const inTurn = clockwiseFrom(seating.seats, seating.next);
  if (seating.game.id !== "heroe") return inTurn.filter((seat) => canAfford(seating, seat));
  const hero = inTurn.findIndex((seat) => canAfford(seating, seat));
  return hero < 0 ? [] : clockwiseFrom(inTurn, hero);
}

/** The players of the next game, in its order. If too many can play, they are those who have waited longest. */
export function lineUp(seating: Seating): Seat[] {
  const { min, max } = seating.game.seats;
  if (seating.seats.length < min)
    refuseField("INVALID_SETUP", "seats", `must hold at least ${min} players`, { min, max, reason: "player-count" });
  const able = ableToPlay(seating);
  if (able.length < min) {
    const { minimumBet } = seating.rules as TavernRules;
    const problem = `hold too few players who can make the minimum bet, ${minimumBet}`;
    refuseField("INVALID_SETUP", "seats", problem, { min: minimumBet, reason: "too-poor" });
  }
  const chosen = new Set([...able].sort((a, b) => b.waited - a.waited).slice(0, max));
  return able.filter((seat) => chosen.has(seat));
}

/** The setup, without a seed, of a game between these players. */
export function setupFor({ rules }: Seating, players: readonly Seat[]): AnyTypes["setup"] {
  const entrants = players.map(({ entrant }) => {
    const { items } = holdingOf(entrant);
    return items ? { ...(entrant as object), items: bestAtHand(items) } : entrant;
  });
  return { players: entrants, rules } as AnyTypes["setup"];
}

/** Notes that these players have begun a game, so that the next one begins a seat further on, with those who sat out. */
export function rotate(seating: Seating, players: readonly Seat[]): void {
  const playing = new Set(players);
  for (const seat of seating.seats) seat.waited = playing.has(seat) ? 0 : seat.waited + 1;
  seating.next = seating.seats.indexOf(players[0]) + 1;
}

/** Removes these seats, and keeps the order of the others. */
export function vacate(seating: Seating, vacated: readonly Seat[]): void {
  const gone = new Set(vacated);
  const stays = (seat: Seat): boolean => !gone.has(seat);
  const seats = seating.seats.filter(stays);
  const next = seating.seats.slice(0, seating.next).filter(stays).length;
  // Newcomers take the last seat. Whoever began the last game there must not begin again by leaving and sitting down.
  seating.next = next === seats.length && gone.has(seating.seats[seating.next - 1]) ? 0 : next;
  seating.seats = seats;
}
