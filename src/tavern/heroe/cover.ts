// The first round: the hero's stake, and the others covering it.

import { countIn, firstIn } from "../../engine/seats.js";
import { cancel, giveBack } from "../bank.js";
import { announceCheck, begin, call, leave, wager } from "../moves.js";
import { editPlayer } from "../state.js";
import { HERO } from "./rules.js";
import type { HeroePlay } from "./state.js";
import { terms } from "./terms.js";

/** In seat order, round and round, past the hero. */
function askNext({ state }: HeroePlay): void {
  const next = firstIn(state.players, state.seat + 1);
  state.seat = next === HERO ? firstIn(state.players, HERO + 1) : next;
}

/** Rule `hero-stake`. */
export function openStake(play: HeroePlay, amount: number): void {
  const { state } = play;
  wager(play, "bet", amount, terms.range(state));
  state.phase = "cover";
  state.stake = amount;
  state.unmatched = amount;
  askNext(play);
}

/** Rule `cover`: once the whole stake is covered, those who covered nothing are out for good. */
function noteCover(play: HeroePlay, amount: number): void {
  const { state } = play;
  const backer = editPlayer(play, state.seat);
  backer.cover += amount;
  backer.share += amount;
  state.unmatched -= amount;
  state.checks = 0;
  if (state.unmatched) {
    askNext(play);
    return;
  }
  for (const [seat, { active, bet }] of state.players.entries()) if (active && !bet) leave(play, seat, "putOut");
  begin(play, "roll", HERO);
}

export function cover(play: HeroePlay, amount: number): void {
  wager(play, "cover", amount, terms.range(play.state));
  noteCover(play, amount);
}

export function coverTheRest(play: HeroePlay, items?: readonly string[]): void {
  const owed = terms.owed(play.state);
  call(play, owed, items);
  noteCover(play, owed);
}

/** Rule `all-check`: if all check in a row, the game is cancelled. */
export function check(play: HeroePlay): void {
  const { state } = play;
  announceCheck(play);
  state.checks++;
  if (state.checks < countIn(state.players) - 1) askNext(play);
  else cancel(play);
}

/** Rule `forfeit-cover`: one who forfeits before the stake is covered takes their cover back, and the checks restart. */
export function withdrawCover(play: HeroePlay, seat: number): void {
  const { state } = play;
  const amount = state.players[seat].cover;
  giveBack(play, seat, amount, "refund");
  const backer = editPlayer(play, seat);
  backer.cover = 0;
  backer.share = 0;
  state.unmatched += amount;
  state.checks = 0;
  if (countIn(state.players) < 2) cancel(play);
  else if (seat === state.seat) askNext(play);
}
