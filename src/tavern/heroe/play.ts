// How El héroe is played: the stake and its cover, then the hero's throws and the stakes that follow a pass.

import { noCase } from "../../base/errors.js";
import { countIn, firstIn, NOBODY, nextBefore, seatOf } from "../../engine/seats.js";
import { split } from "../arithmetic.js";
import { cancel, editPlayer, giveBack, noteOpeningPot, payOut } from "../bank.js";
import { announceCheck, begin, call, leave, throwForPot, wager } from "../betting.js";
import type { HeroeAction } from "../types.js";
import { allChecked, backerSeats, HERO, isCovered, legal } from "./rules.js";
import type { HeroePlay } from "./types.js";

/** Plays an action whose type is allowed now. */
export function playAction(play: HeroePlay, action: HeroeAction): void {
  switch (action.type) {
    case "bet":
      openStake(play, action.amount);
      break;
    case "cover":
      cover(play, action.amount);
      break;
    case "check":
      declineCover(play);
      break;
    case "call":
      callNow(play, action.items);
      break;
    case "roll":
      heroThrows(play, action.dice);
      break;
    case "raise":
      stakeMore(play, action.to);
      break;
    case "fold":
      takeOut(play, play.state.seat, "folded");
      break;
    case "forfeit":
      takeOut(play, seatOf(play.state.players, action.who), "forfeited");
      break;
    case "cancel":
      cancel(play);
      break;
    default:
      noCase(action);
  }
}

function callNow(play: HeroePlay, items?: readonly string[]): void {
  if (play.state.phase === "cover") coverTheRest(play, items);
  else if (play.state.seat === HERO) stakeAgain(play, items);
  else payShare(play, items);
}

/** In seat order, round and round, past the hero. */
function askNext({ state }: HeroePlay): void {
  const next = firstIn(state.players, state.seat + 1);
  state.seat = next === HERO ? firstIn(state.players, HERO + 1) : next;
}

/** Rule `hero-stake`. */
function openStake(play: HeroePlay, amount: number): void {
  const { state } = play;
  wager(play, "bet", amount, legal.range(state), "hero-stake");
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
  noteOpeningPot(play);
  begin(play, "roll", HERO);
}

function cover(play: HeroePlay, amount: number): void {
  wager(play, "cover", amount, legal.range(play.state), "cover-third");
  noteCover(play, amount);
}

function coverTheRest(play: HeroePlay, items?: readonly string[]): void {
  const owed = legal.owed(play.state);
  call(play, owed, items);
  noteCover(play, owed);
}

/** Rule `all-check`: if all check in a row, the game is cancelled. */
function declineCover(play: HeroePlay): void {
  const { state } = play;
  announceCheck(play);
  state.checks++;
  if (allChecked(state)) cancel(play);
  else askNext(play);
}

/** Rule `forfeit-cover`: one who forfeits before the stake is covered takes their cover back, and the checks restart. */
function withdrawCover(play: HeroePlay, seat: number): void {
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

function heroThrows(play: HeroePlay, entered?: readonly number[]): void {
  const verdict = throwForPot(play, entered);
  if (verdict === "pass") begin(play, "betting", HERO);
  else payOut(play, verdict === "win" ? [HERO] : backerSeats(play.state), "roll");
}

/** Rule `shares`: this round's stake is split among the backers still in, by their first-round covers. */
function shareOut(play: HeroePlay, stake: number, coinsPaid: number): void {
  const { state, events } = play;
  const { players } = state;
  const seats = backerSeats(state);
  const covers = seats.map((seat) => players[seat].cover);
  const parts = split(stake, covers);
  for (let seat = HERO + 1, next = 0; seat < players.length; seat++) {
    const share = players[seat].active ? parts[next++] : 0;
    if (share !== players[seat].share) editPlayer(play, seat).share = share;
  }
  state.stake = stake;
  state.unmatched = stake;
  state.refundable = coinsPaid;
  state.seat = seats[0];
  const shares = seats.map((seat) => ({ player: players[seat].id, coins: players[seat].share }));
  events.push({ type: "sharesSet", seq: state.seq, shares });
}

function stakeAgain(play: HeroePlay, items?: readonly string[]): void {
  const stake = legal.owed(play.state);
  shareOut(play, stake, call(play, stake, items));
}

function stakeMore(play: HeroePlay, stake: number): void {
  wager(play, "raise", stake, legal.range(play.state), "hero-raise");
  shareOut(play, stake, stake);
}

/** Rule `unmatched-stake`: what nobody matched goes back to the hero, as far as the hero paid coins this round. */
function closeRound(play: HeroePlay): void {
  const { state } = play;
  const coins = Math.min(state.unmatched, state.refundable);
  if (coins) giveBack(play, HERO, coins, "unmatched");
  state.unmatched = 0;
  state.refundable = 0;
}

function askNextBacker(play: HeroePlay): void {
  const { state } = play;
  const next = nextBefore(state.players, state.seat, HERO);
  if (next === NOBODY) {
    closeRound(play);
    begin(play, "roll", HERO);
  } else state.seat = next;
}

function payShare(play: HeroePlay, items?: readonly string[]): void {
  const share = legal.owed(play.state);
  call(play, share, items);
  play.state.unmatched -= share;
  askNextBacker(play);
}

/** Rules `backer-leaves` and `forfeit-backer`: no share of the round changes, and with no backer left the hero wins. */
function continueWithout(play: HeroePlay, seat: number): void {
  if (countIn(play.state.players) < 2) {
    closeRound(play);
    payOut(play, [HERO], "lastStanding");
  } else if (seat === play.state.seat) askNextBacker(play);
}

/** Rules `hero-gives-up` and `forfeit-hero`: the hero's leaving cancels the game until it is covered, and then loses it. */
function takeOut(play: HeroePlay, seat: number, how: "folded" | "forfeited"): void {
  const covered = isCovered(play.state);
  leave(play, seat, how);
  if (seat !== HERO) (covered ? continueWithout : withdrawCover)(play, seat);
  else if (covered) payOut(play, backerSeats(play.state), "lastStanding");
  else cancel(play);
}
