// The parts of an action that are the same in every tavern game.

import { RuleError, refuseField } from "../base/errors.js";
import { throwDice } from "../engine/table.js";
import { editPlayer, hold, type Play } from "./bank.js";
import { cheapestFit, isShort, payWithItems } from "./items.js";
import { sumsAt, verdictOn } from "./sums.js";
import type { Range, Verdict } from "./types.js";

const WAGER_EVENTS = { bet: "bet", call: "called", raise: "raised", cover: "covered", rebuy: "rebought" } as const;

function announce({ state, events }: Play, type: keyof typeof WAGER_EVENTS, amount: number): void {
  events.push({ type: WAGER_EVENTS[type], seq: state.seq, player: state.players[state.seat].id, amount });
}

/** A bet, raise or cover to `amount`, which `rule` holds to a range, by an actor who has `already` of it in the pot. */
export function wager(
  play: Play,
  type: "bet" | "raise" | "cover",
  amount: number,
  range: Range | null,
  rule: string,
  already = 0,
): void {
  const path = type === "raise" ? "to" : "amount";
  if (!range)
    refuseField("INVALID_AMOUNT", path, `has no legal value: coins or the limit leave no room to ${type}`, {
      rule,
      reason: "no-room",
    });
  if (amount < range.min || amount > range.max) {
    refuseField("INVALID_AMOUNT", path, `must be from ${range.min} to ${range.max}, not ${amount}`, {
      ...range,
      rule,
      reason: "out-of-range",
    });
  }
  announce(play, type, amount);
  hold(play, { coins: amount - already, items: [] }, amount - already, type);
}

/** Rule `funds`. */
function checkFunds({ state }: Play, type: "call" | "rebuy", owed: number): void {
  if (!isShort(state, owed)) return;
  const message = `A ${type} costs ${owed} coins, and the player has ${state.players[state.seat].coins}.`;
  const items = type === "call" ? cheapestFit(state, owed)?.map(({ id }) => id) : undefined;
  throw new RuleError("INSUFFICIENT_FUNDS", message, { min: owed, rule: "funds", ...(items && { items }) });
}

/** Rule `items-match`: pays what is owed, which then counts as exactly matched. Returns the part that was paid in coins. */
export function call(play: Play, owed: number, itemIds?: readonly string[]): number {
  if (!itemIds?.length) checkFunds(play, "call", owed);
  const lot = itemIds?.length ? payWithItems(play.state, owed, itemIds) : { coins: owed, items: [] };
  announce(play, "call", owed);
  hold(play, lot, owed, "call");
  return lot.coins;
}

/** A re-buy is paid in coins, and is no part of the player's bet. */
export function payRebuy(play: Play, price: number): void {
  checkFunds(play, "rebuy", price);
  announce(play, "rebuy", price);
  hold(play, { coins: price, items: [] }, 0, "rebuy");
}

export function announceCheck({ state, events }: Play): void {
  events.push({ type: "checked", seq: state.seq, player: state.players[state.seat].id });
}

/** Rule `leaving`: the player is out, and their stake stays in the pot. */
export function leave(play: Play, seat: number, type: "folded" | "forfeited" | "putOut"): void {
  const player = editPlayer(play, seat);
  player.active = false;
  play.events.push({ type, seq: play.state.seq, player: player.id });
}

/** Throws the two dice for the pot, and reads their sum. */
export function throwForPot({ state, events }: Play, entered?: readonly number[]): Verdict {
  const rolled = throwDice(state, 2, entered);
  const sum = rolled.dice[0] + rolled.dice[1];
  const verdict = verdictOn(sumsAt(state), sum);
  events.push(rolled, { type: "judged", seq: state.seq, player: rolled.player, sum, verdict });
  return verdict;
}

/** Starts a round of bets, or of throws, with this player. */
export function begin({ state, events }: Play, phase: "betting" | "roll", seat: number): void {
  state.phase = phase;
  state.seat = seat;
  events.push({ type: phase === "roll" ? "throwingStarted" : "bettingStarted", seq: state.seq });
}
