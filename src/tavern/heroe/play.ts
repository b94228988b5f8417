import { seatOf } from "../../engine/seats.js";
import type { HeroeAction } from "../actions.js";
import { cancel, payOut } from "../bank.js";
import { leave } from "../moves.js";
import { check, cover, coverTheRest, openStake, withdrawCover } from "./cover.js";
import { goOnWithout, heroThrows, payShare, stakeAgain, stakeMore } from "./rounds.js";
import { HERO } from "./rules.js";
import { backerSeats, type HeroePlay, isCovered } from "./state.js";

/** Rules `hero-gives-up` and `forfeit-hero`: the hero's leaving cancels the game until it is covered, and then loses it. */
function takeOut(play: HeroePlay, seat: number, how: "folded" | "forfeited"): void {
  const covered = isCovered(play.state);
  leave(play, seat, how);
  if (seat !== HERO) (covered ? goOnWithout : withdrawCover)(play, seat);
  else if (covered) payOut(play, backerSeats(play.state), "lastStanding");
  else cancel(play);
}

function call(play: HeroePlay, items?: readonly string[]): void {
  if (play.state.phase === "cover") coverTheRest(play, items);
  else if (play.state.seat === HERO) stakeAgain(play, items);
  else payShare(play, items);
}

/** Plays an action whose type is allowed now. */
export function playAction(play: HeroePlay, action: HeroeAction): void {
  if (action.type === "roll") heroThrows(play, action.dice);
  else if (action.type === "call") call(play, action.items);
  else if (action.type === "bet") openStake(play, action.amount);
  else if (action.type === "cover") cover(play, action.amount);
  else if (action.type === "check") check(play);
  else if (action.type === "raise") stakeMore(play, action.to);
  else if (action.type === "fold") takeOut(play, play.state.seat, "folded");
  else if (action.type === "forfeit") takeOut(play, seatOf(play.state.players, action.who), "forfeited");
  else cancel(play);
}
