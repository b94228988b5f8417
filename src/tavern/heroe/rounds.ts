// The hero's throws, and the stakes that follow a pass.

import { countIn, NOBODY, nextBefore } from "../../engine/seats.js";
import { split } from "../arithmetic.js";
import { giveBack, payOut } from "../bank.js";
import { begin, call, throwForPot, wager } from "../moves.js";
import { editPlayer } from "../state.js";
import { HERO, HERO_SUMS } from "./rules.js";
import { backerSeats, type HeroePlay } from "./state.js";
import { terms } from "./terms.js";

export function heroThrows(play: HeroePlay, entered?: readonly number[]): void {
  const verdict = throwForPot(play, HERO_SUMS, entered);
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

export function stakeAgain(play: HeroePlay, items?: readonly string[]): void {
  const stake = terms.owed(play.state);
  shareOut(play, stake, call(play, stake, items));
}

export function stakeMore(play: HeroePlay, stake: number): void {
  wager(play, "raise", stake, terms.range(play.state));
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

export function payShare(play: HeroePlay, items?: readonly string[]): void {
  const share = terms.owed(play.state);
  call(play, share, items);
  play.state.unmatched -= share;
  askNextBacker(play);
}

/** Rules `backer-leaves` and `forfeit-backer`: no share of the round changes, and with no backer left the hero wins. */
export function goOnWithout(play: HeroePlay, seat: number): void {
  if (countIn(play.state.players) < 2) {
    closeRound(play);
    payOut(play, [HERO], "lastStanding");
  } else if (seat === play.state.seat) askNextBacker(play);
}
