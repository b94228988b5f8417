import { RuleError } from "../base/errors.js";
import { countIn, firstIn, seatOf } from "../engine/seats.js";
import { anyoneAtTarget, endGame, type Play, passDice } from "./ending.js";
import type { TurnOutcome } from "./events.js";
import { leastBankNow } from "./legal.js";
import { type DixMillePlayer, editPlayer, POINTS_CEILING } from "./state.js";
import { bustCounts } from "./variations.js";

/** Reports the end of the actor's turn. */
function closeTurn({ state, events }: Play, outcome: TurnOutcome, points = 0, penalty = 0): void {
  const { id, score } = state.players[state.seat];
  const lost = points ? 0 : state.turn.points;
  events.push({ type: "turnEnded", seq: state.seq, player: id, outcome, points, lost, penalty, score });
}

/** The actor, to be changed by a turn that is no counted bust: any such turn restarts their count. */
function actorWithoutStreak({ state }: Play): DixMillePlayer {
  const player = editPlayer(state, state.seat);
  player.bustStreak = 0;
  return player;
}

/** Rule `bank`. */
export function bank(play: Play, points: number): void {
  const { state, events } = play;
  const min = leastBankNow(state);
  if (points < min) throw new RuleError("BANK_TOO_LOW", `A bank must be at least ${min} now, not ${points}.`, { min });
  const player = actorWithoutStreak(play);
  player.score += points;
  player.opened = true;
  events.push({ type: "banked", seq: state.seq, player: player.id, points });
  closeTurn(play, "bank", points);
  passDice(play);
}

/** Rule `three-busts`: counts a bust, and returns what it cost. */
function countBust(play: Play, firstThrow: boolean): number {
  const { rules, players, seat, seq } = play.state;
  const streak = bustCounts(rules, firstThrow) ? players[seat].bustStreak + 1 : 0;
  const player = actorWithoutStreak(play);
  if (streak < 3) {
    player.bustStreak = streak;
    return 0;
  }
  const points = Math.min(rules.threeBustPenalty, player.score + POINTS_CEILING);
  player.score -= points;
  play.events.push({ type: "penalized", seq, player: player.id, points });
  return points;
}

/** Rules `bust`, `inherit-bust` and `inherit-once`: a first throw passes nothing on, even if it was for inherited points. */
export function bust(play: Play, firstThrow: boolean): void {
  const { state, events } = play;
  const { points, toRoll } = state.turn;
  events.push({ type: "busted", seq: state.seq, player: state.players[state.seat].id, points });
  closeTurn(play, "bust", 0, countBust(play, firstThrow));
  passDice(play);
  if (state.rules.inheritBust && points && !firstThrow && !state.result) {
    state.offer = { points, toRoll };
    events.push({ type: "offered", seq: state.seq, player: state.players[state.seat].id, points, toRoll });
  }
}

/** Rule `four-twos`. */
export function wipe(play: Play): void {
  const player = actorWithoutStreak(play);
  const points = Math.max(player.score, 0);
  player.score -= points;
  play.events.push({ type: "wiped", seq: play.state.seq, player: player.id, points });
  closeTurn(play, "wipe");
  passDice(play);
}

/** Rule `six-alike`. */
export function winAtOnce(play: Play): void {
  closeTurn(play, "sixAlike");
  endGame(play, play.state.seat, "sixAlike");
}

/** Rules `forfeit`, `last-one-left` and `forfeit-final-round`. */
export function forfeit(play: Play, who: string): void {
  const { state, events } = play;
  const seat = seatOf(state.players, who);
  editPlayer(state, seat).active = false;
  events.push({ type: "forfeited", seq: state.seq, player: who });
  if (seat === state.seat) closeTurn(play, "forfeit");
  if (countIn(state.players) < 2) {
    endGame(play, firstIn(state.players, 0), "forfeit");
    return;
  }
  if (state.finalRound !== null && !anyoneAtTarget(state)) {
    state.finalRound = null;
    events.push({ type: "finalRoundCancelled", seq: state.seq });
  }
  if (seat === state.seat) passDice(play);
}
