// Turns a view back into a state that the search can play on from. A view hides a few details, which are filled in here.
// What would make the search slow is left out: players who cannot matter, and more than a few items each.
// Such a position might not pass `restore`, so it is marked as trusted, and `apply` does not validate it.

import { attempt, demand } from "../../base/errors.js";
import { sumOf } from "../../base/math.js";
import { FORMAT } from "../../engine/saved.js";
import { clockwiseFrom, NOBODY, seatOf } from "../../engine/seats.js";
import { trusted } from "../../engine/trusted.js";
import { checkUnderWay as checkCircle } from "../../tavern/duelo-cabezon/invariants.js";
import type { CirclePlayer, CircleState, CircleView } from "../../tavern/duelo-cabezon/types.js";
import { checkUnderWay as checkHeroe } from "../../tavern/heroe/invariants.js";
import { HERO } from "../../tavern/heroe/rules.js";
import type { HeroePlayer, HeroeState, HeroeView } from "../../tavern/heroe/types.js";
import { atHand, worthOf } from "../../tavern/items.js";
import type { Account, Item, TavernPlayer, TavernState, TavernView } from "../../tavern/types.js";
import { itemsNamedBy } from "./amounts.js";
import { MOST_BACKERS } from "./heroe-amounts.js";

/** Finding the items that fit a call takes twice as long for each item. */
const MOST_ITEMS = 5;

/** A player's account, as if all of their bet had been paid in coins. */
function accountOf(player: TavernPlayer, rebuy = 0): Account {
  const paid = player.bet + rebuy;
  return { ...player, brought: player.coins + paid, paid, pledged: [] };
}

function commonFields(view: TavernView, players: readonly Account[]): Omit<TavernState, "game" | "players" | "rules"> {
  const { phase, openingPot = 0 } = view;
  const seat = seatOf(players, view.actor ?? "");
  demand(seat !== NOBODY, "view.actor", "must have a seat");
  return { format: FORMAT, seq: 0, seat, stream: null, lastThrow: null, phase, result: null, openingPot };
}

/** Refuses a position that fails the game's own checks, since the search might never end there. */
function checkSense(check: () => void): void {
  demand(!attempt(check), "view", "must have a turn and bets that fit each other");
}

/**
 * A view does not say who pledged the items in the pot. They are given to the first player who looks short, in place of
 * the coins that the pot lacks. That player's `brought` is adjusted so that their gain still counts their bet as coins.
 */
function withPledges<Player extends Account>(
  { pot }: TavernView,
  players: readonly Player[],
  looksShort: (player: Player) => boolean,
): readonly Player[] {
  if (!pot.items.length) return players;
  const owner = players.find(looksShort) ?? players[0];
  const lacking = sumOf(players, ({ paid }) => paid) - pot.coins;
  const books = { brought: owner.brought - worthOf(pot.items), paid: owner.paid - lacking, pledged: pot.items };
  return players.map((player) => (player === owner ? { ...owner, ...books } : player));
}

/** Joins the cheapest items until few are left. Those that the view's own call names stay as they are. */
function bundled(items: readonly Item[], { legalActions }: TavernView): Item[] {
  if (items.length <= MOST_ITEMS) return [...items];
  const named = legalActions.flatMap(itemsNamedBy);
  const lots = items.filter(({ id }) => !named.includes(id));
  while (lots.length > MOST_ITEMS) {
    const cheapest = lots.sort((a, b) => a.value - b.value).splice(0, 2);
    lots.push({ id: cheapest[0].id, value: worthOf(cheapest) });
  }
  return [...items.filter(({ id }) => named.includes(id)), ...lots];
}

/** Several players who have left count as one, since only their money in the pot and their highest bet still matter. */
function withLeaversJoined<Player extends Account>(players: readonly Player[]): readonly Player[] {
  const leavers = players.filter(({ active }) => !active);
  if (leavers.length <= 2) return players;
  const [highest] = leavers.sort((a, b) => b.bet - a.bet);
  const inPot = { paid: sumOf(leavers, ({ paid }) => paid), pledged: leavers.flatMap(({ pledged }) => pledged) };
  return players.flatMap((player) => (player === highest ? { ...highest, ...inPot } : player.active ? player : []));
}

/** The position with these players, made quicker to search. */
function simplified<State extends TavernState>(view: TavernView, position: State, players: State["players"]): State {
  const kept = withLeaversJoined(players).map((player) => ({ ...player, items: bundled(atHand(player.items), view) }));
  return { ...position, players: kept, seat: seatOf(kept, position.players[position.seat].id) };
}

/** The seat of the last player to bet or raise. It is the first one clockwise whose bet equals the stake. */
function leadOf({ players, seat, stake }: Pick<CircleState, "players" | "seat" | "stake">): number {
  return clockwiseFrom([...players.keys()], seat).find((other) => players[other].bet === stake) ?? seat;
}

/** The position in Duelo or El cabezón once the starter is known. The seats are turned so that the starter has seat 0. */
export function circlePosition(view: CircleView): CircleState {
  const { game, phase, rules, rebuyPrice, raisingClosed } = view;
  const starter = seatOf(view.players, view.starter ?? "");
  demand(starter !== NOBODY, "view.starter", "must have a seat");
  const players = clockwiseFrom(view.players, starter).map((player): CirclePlayer => {
    const rebought = view.rebought.includes(player.id);
    return { ...accountOf(player, rebought ? rebuyPrice : 0), contending: false, orderThrow: null, rebought };
  });
  const common = commonFields(view, players);
  const { bet } = players[common.seat];
  const isAnswering = phase === "betting" && view.owed > 0;
  const stake = isAnswering ? bet + view.owed : bet;
  const lead = isAnswering ? leadOf({ players, seat: common.seat, stake }) : 0;
  const round = { starter: 0, lead, stake, raised: isAnswering && bet > 0, raisingClosed: false, rebuyPrice };
  const inCoins: CircleState = { ...common, game, rules, players, ...round };
  checkSense(() => checkCircle(inCoins));

  const position = simplified(
    view,
    inCoins,
    withPledges(view, players, ({ coins }) => coins < stake),
  );
  return trusted({ ...position, lead: isAnswering ? leadOf(position) : 0, raisingClosed });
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

/** The position in El héroe. Its count of `checks` is left at 0, for the search to guess. */
export function heroePosition(view: HeroeView): HeroeState {
  const { rules, stake, unmatched } = view;
  const backers = new Map(view.backers.map((backer) => [backer.player, backer]));
  const players = view.players.map((player): HeroePlayer => {
    const { cover = 0, share = 0 } = backers.get(player.id) ?? {};
    return { ...accountOf(player), cover, share };
  });
  const common = commonFields(view, players);
  const inCoins: HeroeState = { ...common, game: "heroe", rules, players, stake, unmatched, refundable: 0, checks: 0 };
  checkSense(() => checkHeroe(inCoins));

  const looksShort = (player: HeroePlayer): boolean => player.coins < (player === players[HERO] ? stake : player.share);
  const position = simplified(view, inCoins, withPledges(view, likelyBackers(inCoins), looksShort));
  // If the hero has paid with items, they are taken to have paid for this round's stake.
  const hero = position.players[HERO];
  const isAnswering = position.phase === "betting" && position.seat !== HERO;
  return trusted({ ...position, refundable: isAnswering ? Math.max(stake - (hero.bet - hero.paid), 0) : 0 });
}
