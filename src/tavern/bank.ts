// Every coin and item moves through this module, and each move is a transfer event.

import type { Draft } from "../base/json.js";
import { sumOf } from "../base/math.js";
import type { Step } from "../engine/types.js";
import { percentOf } from "./arithmetic.js";
import { worthOf } from "./items.js";
import { shareCoins, shareWorth } from "./payout.js";
import type {
  Item,
  Lot,
  NetGain,
  TavernEvent,
  TavernOutcome,
  TavernResult,
  TavernRules,
  TavernState,
  TransferEvent,
  TransferReason,
} from "./types.js";

/** The next state while it is being made. Its own fields and its list of players may change; the players are shared. */
export type TavernDraft<State extends TavernState> = Draft<State> & { players: State["players"][number][] };

/** An action under way: the draft of the next state, and the events so far. */
export interface Play<State extends TavernState = TavernState> extends Step<TavernDraft<State>, TavernEvent> {
  /** Only the game knows all of a player's fields. */
  copyPlayer(player: State["players"][number]): Draft<State["players"][number]>;
}

/** Gives the draft its own copy of a player, to change. */
export function editPlayer<State extends TavernState>(
  play: Play<State>,
  seat: number,
): Draft<State["players"][number]> {
  const player = play.copyPlayer(play.state.players[seat]);
  play.state.players[seat] = player;
  return player;
}

export function copyItems(items: readonly Item[]): Item[] {
  return items.map(({ id, value }) => ({ id, value }));
}

type End = TransferEvent["from"];

function book({ state, events }: Play, from: End, to: End, { coins, items }: Lot, reason: TransferReason): void {
  if (!coins && !items.length) return;
  events.push({ type: "transfer", seq: state.seq, from, to, coins, items: copyItems(items), reason });
}

export function potOf({ players }: TavernState): Lot {
  const items: Item[] = [];
  for (const { pledged } of players) if (pledged.length) items.push(...pledged);
  return { coins: sumOf(players, (player) => player.paid), items };
}

/** Rule `stakes-held`: moves a lot from the actor to the pot, and adds `bet` to their bet. */
export function hold(play: Play, lot: Lot, bet: number, reason: TransferReason): void {
  const player = editPlayer(play, play.state.seat);
  player.coins -= lot.coins;
  player.paid += lot.coins;
  player.bet += bet;
  if (lot.items.length) {
    player.items = player.items.filter((item) => !lot.items.includes(item));
    player.pledged = [...player.pledged, ...lot.items];
  }
  book(play, { kind: "player", id: player.id }, { kind: "pot" }, lot, reason);
}

/** Moves a lot from the pot to a player. The caller strikes it from whoever had put it in. */
function release(play: Play, seat: number, lot: Lot, reason: TransferReason): void {
  const player = editPlayer(play, seat);
  player.coins += lot.coins;
  player.items = player.items.concat(lot.items);
  book(play, { kind: "pot" }, { kind: "player", id: player.id }, lot, reason);
}

/** Gives a player back some of the coins that they bet. Their bet falls by as much. */
export function giveBack(play: Play, seat: number, coins: number, reason: TransferReason): void {
  const player = editPlayer(play, seat);
  player.paid -= coins;
  player.bet -= coins;
  release(play, seat, { coins, items: [] }, reason);
}

/** Rules `commission` and `later-bets`: a percentage of the final pot's coins, or of what came after the opening pot. */
export function commissionOf(coins: number, rules: TavernRules, openingPot = 0): number {
  const exempt = rules.commissionOn === "laterBets" ? openingPot || coins : 0;
  return percentOf(Math.max(coins - exempt, 0), rules.commissionPercent);
}

/** Rule `later-bets`: notes what the pot holds as the first round closes, at a table where that matters. */
export function noteOpeningPot({ state }: Play): void {
  if (state.openingPot === 0) state.openingPot = potOf(state).coins;
}

/** Gives a draft or a view its `openingPot`, at a table that has one. */
export function withOpeningPot<T extends { openingPot?: number }>(copy: T, { rules, openingPot = 0 }: TavernState): T {
  if (rules.commissionOn === "laterBets") copy.openingPot = openingPot;
  return copy;
}

export function resultOf({ players }: TavernState, outcome: TavernOutcome): TavernResult {
  const { winners, reason, commission, itemValues } = outcome;
  const net = players.map(({ id, coins, brought }, seat) => {
    const gain: NetGain = { player: id, coins: coins - brought };
    if (itemValues) gain.itemValue = itemValues[seat];
    return gain;
  });
  return { winners: winners.slice(), reason, commission, net };
}

/** Hands each of these seats its lot, which empties the pot, and ends the game. */
function close(play: Play, lots: ReadonlyMap<number, Lot>, outcome: TavernOutcome): void {
  const { state, events } = play;
  if (state.format !== 1) {
    outcome.itemValues = state.players.map(
      ({ pledged }, seat) => worthOf(lots.get(seat)?.items ?? []) - worthOf(pledged),
    );
  }
  for (const [seat, lot] of lots) release(play, seat, lot, outcome.reason === "cancelled" ? "refund" : "payout");
  for (let seat = 0; seat < state.players.length; seat++) {
    const { paid, pledged } = state.players[seat];
    if (!paid && !pledged.length) continue;
    const player = editPlayer(play, seat);
    player.paid = 0;
    player.pledged = [];
  }
  state.phase = "over";
  state.result = outcome;
  events.push({ type: "ended", seq: state.seq, ...resultOf(state, outcome) });
}

function pledgedByOthers(players: TavernState["players"], winners: ReadonlySet<number>): Item[] {
  return players.flatMap(({ pledged }, seat) => (winners.has(seat) ? [] : pledged));
}

/** Rule `commission`: the bank takes its part. Each winner takes back their own items, and they share the rest. */
export function payOut(play: Play, winners: readonly number[], reason: TavernOutcome["reason"]): void {
  const { format, players, rules } = play.state;
  const { coins, items: pledged } = potOf(play.state);
  const commission = commissionOf(coins, rules, play.state.openingPot);
  book(play, { kind: "pot" }, { kind: "bank" }, { coins: commission, items: [] }, "commission");

  const prize = coins - commission;
  const spoils = pledged.length ? pledgedByOthers(players, new Set(winners)) : [];
  const accounts = winners.map((seat) => players[seat]);
  const share = format === 1 ? shareCoins : shareWorth;
  const shares = winners.length > 1 ? share(accounts, prize, spoils) : [{ coins: prize, items: spoils }];
  const lots = new Map<number, Lot>();
  for (const [i, lot] of shares.entries()) {
    lots.set(winners[i], { coins: lot.coins, items: accounts[i].pledged.concat(lot.items) });
  }
  close(play, lots, { winners: accounts.map(({ id }) => id), reason, commission });
}

/** Rule `cancel`: every coin and item goes back to its owner, with no commission. */
export function cancel(play: Play): void {
  const lots = new Map(play.state.players.map(({ paid, pledged }, seat) => [seat, { coins: paid, items: pledged }]));
  close(play, lots, { winners: [], reason: "cancelled", commission: 0 });
}
