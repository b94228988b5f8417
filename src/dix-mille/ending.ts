// Who plays next, the rounds and the final round, and who wins.

import { countIn, firstIn, NOBODY, nextBefore } from "../engine/seats.js";
import { editPlayer, newTurn, type Play } from "./state.js";
import type { DixMilleResult, DixMilleState } from "./types.js";
import { answers, startsRound } from "./variations.js";

/** When the rounds run out, a tie goes to the first player from this seat. */
export const FIRST_SEAT = 0;

export function anyoneAtTarget({ players, rules }: DixMilleState): boolean {
  return players.some((player) => player.active && player.score >= rules.target);
}

/** Rule `highest-wins`: a score must be beaten, so a tie goes to the first from whoever reached the target. */
function leader({ players }: DixMilleState, startedBy: number): number {
  let best = firstIn(players, startedBy);
  for (let seat = best; seat !== NOBODY; seat = nextBefore(players, seat, startedBy)) {
    if (players[seat].score > players[best].score) best = seat;
  }
  return best;
}

/** Rule `shared-wins`: the seats that would win on score. Without that rule, a tie goes to the first from the seat `from`. */
export function winnersOnScore(state: DixMilleState, from: number): number[] {
  const { players, rules } = state;
  const best = leader(state, from);
  if (!rules.sharedWins) return [best];
  return [...players.keys()].filter((seat) => players[seat].active && players[seat].score === players[best].score);
}

/** The next player with a turn left in a final round of one turn each. */
function nextInFinalRound({ rules, players }: DixMilleState, seat: number, startedBy: number): number {
  const next = nextBefore(players, seat, startedBy);
  return next !== NOBODY && answers(rules, next, startedBy) ? next : NOBODY;
}

/** The seats of those who have a turn to come in the final round, in playing order. */
export function stillToPlay(state: DixMilleState, startedBy: number): number[] {
  const licks = state.rules.finalRound === "lastLicks";
  const resting = licks ? leader(state, startedBy) : NOBODY;
  const after = (seat: number): number =>
    licks ? nextBefore(state.players, seat, state.seat) : nextInFinalRound(state, seat, startedBy);
  const seats: number[] = [];
  for (let seat = after(state.seat); seat !== NOBODY; seat = after(seat)) if (seat !== resting) seats.push(seat);
  return seats;
}

export function endGame({ state, events }: Play, seats: readonly number[], reason: DixMilleResult["reason"]): void {
  const winners = seats.map((seat) => state.players[seat].id);
  state.phase = "over";
  state.turn = newTurn(state.rules, !!state.turn.which);
  state.offer = null;
  state.finalRound = null;
  state.result = { winners, reason };
  events.push({ type: "ended", seq: state.seq, winners: winners.slice(), reason });
}

/** Rule `forfeit-final-round`, and the first step of `last-licks`. */
function callOffIfDue({ state, events }: Play): void {
  if (state.finalRound === null || anyoneAtTarget(state)) return;
  state.finalRound = null;
  events.push({ type: "finalRoundCancelled", seq: state.seq });
}

/** Rule `last-one-left`, once a player has left. Returns whether the game goes on. */
export function goesOnWithout(play: Play, reason: "forfeit" | "lastStanding"): boolean {
  const { players } = play.state;
  const last = firstIn(players, 0);
  if (countIn(players) < 2) endGame(play, last === NOBODY ? [] : [last], reason);
  else callOffIfDue(play);
  return !play.state.result;
}

/** Those with a turn to come, once the actor's has ended. Under last licks, a variant can leave the actor still to take the lead. */
function toAnswer(state: DixMilleState, startedBy: number): number[] {
  const { rules, players, seat } = state;
  const playsAgain = rules.finalRound === "lastLicks" && players[seat].active && leader(state, startedBy) !== seat;
  return [...stillToPlay(state, startedBy), ...(playsAgain ? [seat] : [])];
}

/**
 * Rule `target`: the first score at the target starts the final round. It is counted from the actor's seat, even if a
 * variant has taken another player to the target.
 */
function startFinalRound({ state, events }: Play): void {
  const { rules, players, seat, seq } = state;
  state.finalRound = seat;
  const toPlay = toAnswer(state, seat).map((other) => players[other].id);
  const player = players[leader(state, seat)].id;
  const licks = rules.finalRound === "lastLicks" && { lastLicks: true as const };
  if (toPlay.length) events.push({ type: "finalRoundStarted", seq, player, toPlay, ...licks });
}

/** Rule `last-licks`: whoever ends a turn without the lead is out. */
function putOutIfBehind({ state, events }: Play): void {
  const { players, seat, seq } = state;
  const { id, score, active } = players[seat];
  if (!active || !players.some((other) => other.active && other.id !== id && other.score >= score)) return;
  editPlayer(state, seat).active = false;
  events.push({ type: "putOut", seq, player: id });
}

/** Rule `rounds`: the round of a next turn in this seat. It is undefined without that rule. */
function roundOf({ round, seat }: DixMilleState, next: number): number | undefined {
  return round && startsRound(next, seat) ? round + 1 : round;
}

/** Rule `turn-order`: starts the next player's turn, or ends the game if the final round or the last round is over. */
export function passDice(play: Play): void {
  const { state, events } = play;
  callOffIfDue(play);
  if (state.finalRound === null) {
    if (anyoneAtTarget(state)) startFinalRound(play);
  } else if (state.rules.finalRound === "lastLicks") putOutIfBehind(play);
  const { finalRound } = state;
  const next =
    finalRound === null ? firstIn(state.players, state.seat + 1) : (toAnswer(state, finalRound)[0] ?? NOBODY);
  if (finalRound !== null && next === NOBODY) {
    endGame(play, winnersOnScore(state, finalRound), "target");
    return;
  }
  const round = roundOf(state, next);
  if (finalRound === null && round && round > (state.rules.rounds as number)) {
    endGame(play, winnersOnScore(state, FIRST_SEAT), "rounds");
    return;
  }
  if (round) state.round = round;
  state.seat = next;
  state.phase = "roll";
  state.turn = newTurn(state.rules, !!state.turn.which);
  state.offer = null;
  events.push({ type: "turnStarted", seq: state.seq, player: state.players[next].id });
}
