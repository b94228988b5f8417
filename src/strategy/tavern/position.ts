// Makes a state quicker to search, by leaving out players who cannot matter and more than a few items each.
// Such a position might not pass `restore`, so it is marked as trusted, and `apply` does not validate it.

import { sumOf } from "../../base/math.js";
import { clockwiseFrom, NOBODY, seatOf } from "../../engine/seats.js";
import { trusted } from "../../engine/trusted.js";
import type { CircleState } from "../../tavern/duelo-cabezon/types.js";
import { backerSeats, HERO } from "../../tavern/heroe/rules.js";
import type { HeroePlayer, HeroeState } from "../../tavern/heroe/types.js";
import { atHand, worthOf } from "../../tavern/items.js";
import type { Account, Item, TavernAction, TavernState } from "../../tavern/types.js";
import { itemsNamedBy } from "./amounts.js";
import { MOST_BACKERS } from "./heroe-amounts.js";

/** Finding the items that fit a call takes twice as long for each item. */
const MOST_ITEMS = 5;

function joined(items: readonly Item[]): Item {
  return { id: items[0].id, value: worthOf(items) };
}

/** Joins the cheapest items until few are left. Those that a listed call names become one, apart from the others. */
function bundled(items: readonly Item[], listed: readonly TavernAction[]): Item[] {
  if (items.length <= MOST_ITEMS) return [...items];
  const ids = listed.flatMap(itemsNamedBy);
  const named = items.filter(({ id }) => ids.includes(id));
  const lots = items.filter(({ id }) => !ids.includes(id));
  while (lots.length + Math.sign(named.length) > MOST_ITEMS) {
    lots.push(joined(lots.sort((a, b) => a.value - b.value).splice(0, 2)));
  }
  return named.length ? [joined(named), ...lots] : lots;
}

/** A listed action as it is played in the position, where its items may have been joined. */
export function actionIn({ players, seat }: TavernState, listed: TavernAction): TavernAction {
  const items = itemsNamedBy(listed).filter((id) => players[seat].items.some((item) => item.id === id));
  return items.length ? { type: "call", items } : listed;
}

/** Several players who have left count as one, since only their money in the pot and their highest bet still matter. */
function withLeaversJoined<Player extends Account>(players: readonly Player[]): readonly Player[] {
  const leavers = players.filter(({ active }) => !active);
  if (leavers.length <= 2) return players;
  const [highest] = leavers.sort((a, b) => b.bet - a.bet);
  const inPot = { paid: sumOf(leavers, ({ paid }) => paid), pledged: leavers.flatMap(({ pledged }) => pledged) };
  return players.flatMap((player) => (player === highest ? { ...highest, ...inPot } : player.active ? player : []));
}

/** The state with these players, of whom the actor must be one. `listed` are the actor's legal actions. */
function simplified<State extends TavernState>(
  state: State,
  players: State["players"],
  listed: readonly TavernAction[],
): State {
  const kept = withLeaversJoined(players).map((player) => ({
    ...player,
    items: bundled(atHand(player.items), listed),
  }));
  return { ...state, players: kept, seat: seatOf(kept, state.players[state.seat].id) };
}

/** The position in Duelo or El cabezón once the starter is known. The seats are turned so that the starter has seat 0. */
export function circlePosition(state: CircleState, listed: readonly TavernAction[]): CircleState {
  const position = simplified(state, clockwiseFrom(state.players, state.starter as number), listed);
  // If the lead has left and is joined with others, the round ends at the next seat instead.
  const seats = clockwiseFrom(state.players, state.lead).map(({ id }) => seatOf(position.players, id));
  return trusted({ ...position, starter: 0, lead: seats.find((seat) => seat !== NOBODY) as number });
}

/** While the stake is being covered, only the actor, those with a cover and the richest of the others are kept. */
function likelyBackers({ phase, players, seat }: HeroeState): readonly HeroePlayer[] {
  if (phase !== "open" && phase !== "cover") return players;
  const mustStay = (player: HeroePlayer, i: number): boolean => i === HERO || i === seat || player.cover > 0;
  const room = Math.max(1 + MOST_BACKERS - players.filter(mustStay).length, 0);
  const others = players.filter((player, i) => player.active && !mustStay(player, i));
  const richest = new Set(others.sort((a, b) => b.coins - a.coins).slice(0, room));
  return players.filter((player, i) => mustStay(player, i) || richest.has(player));
}

export function heroePosition(state: HeroeState, listed: readonly TavernAction[]): HeroeState {
  const players = likelyBackers(state);
  // Only those who are kept count among the checks, which are those of the backers before the actor.
  const backers = backerSeats(state);
  const checked = clockwiseFrom(backers, backers.indexOf(state.seat)).slice(backers.length - state.checks);
  const checks = checked.filter((seat) => players.includes(state.players[seat])).length;
  return trusted({ ...simplified(state, players, listed), checks });
}
