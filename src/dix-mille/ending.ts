// Who plays next, the final round, and who wins.

import { countIn, firstIn, NOBODY, nextBefore } from "../engine/seats.js";
import { newTurn, type Play } from "./state.js";
import type { DixMilleResult, DixMilleState } from "./types.js";
import { finalRoundStop } from "./variations.js";

/** The next player with a turn left in the final round that `startedBy` began. */
function nextInFinalRound({ rules, players }: DixMilleState, seat: number, startedBy: number): number {
  const stop = finalRoundStop(rules, startedBy);
  return stop === undefined ? NOBODY : nextBefore(players, seat, stop);
}

/** The ids of those whose last turn is yet to begin. */
export function stillToPlay(state: DixMilleState, startedBy: number): string[] {
  const ids: string[] = [];
  let seat = nextInFinalRound(state, state.seat, startedBy);
  for (; seat !== NOBODY; seat = nextInFinalRound(state, seat, startedBy)) ids.push(state.players[seat].id);
  return ids;
}

/** Rule `highest-wins`: a score must be beaten, so a tie goes to the first from whoever reached the target. */
function leader({ players }: DixMilleState, startedBy: number): number {
  let best = firstIn(players, startedBy);
  for (let seat = best; seat !== NOBODY; seat = nextBefore(players, seat, startedBy)) {
    if (players[seat].score > players[best].score) best = seat;
  }
  return best;
}

export function anyoneAtTarget({ players, rules }: DixMilleState): boolean {
  return players.some((player) => player.active && player.score >= rules.target);
}

export function endGame({ state, events }: Play, winner: number, reason: DixMilleResult["reason"]): void {
  const winners = winner === NOBODY ? [] : [state.players[winner].id];
  state.phase = "over";
  state.turn = newTurn(state.rules);
  state.offer = null;
  state.finalRound = null;
  state.result = { winners, reason };
  events.push({ type: "ended", seq: state.seq, winners: winners.slice(), reason });
}

/** Rule `target`: the first score at the target starts the final round, and a later one does not start another. */
function startFinalRoundIfDue({ state, events }: Play): void {
  const { id, score } = state.players[state.seat];
  if (state.finalRound !== null || score < state.rules.target) return;
  state.finalRound = state.seat;
  const toPlay = stillToPlay(state, state.seat);
  if (toPlay.length) events.push({ type: "finalRoundStarted", seq: state.seq, player: id, toPlay });
}

/** Rule `turn-order`: starts the next player's turn, or ends the game if the final round has none left. */
export function passDice(play: Play): void {
  const { state, events } = play;
  startFinalRoundIfDue(play);
  const { players, seat, finalRound } = state;
  const next = finalRound === null ? firstIn(players, seat + 1) : nextInFinalRound(state, seat, finalRound);
  if (finalRound !== null && next === NOBODY) {
    endGame(play, leader(state, finalRound), "target");
    return;
  }
  state.seat = next;
  state.phase = "roll";
  state.turn = newTurn(state.rules);
  state.offer = null;
  events.push({ type: "turnStarted", seq: state.seq, player: players[next].id });
}

/** Rules `last-one-left` and `forfeit-final-round`, once a player has left. Returns whether the game goes on. */
export function goesOnWithout(play: Play): boolean {
  const { state, events } = play;
  if (countIn(state.players) < 2) endGame(play, firstIn(state.players, 0), "forfeit");
  else if (state.finalRound !== null && !anyoneAtTarget(state)) {
    state.finalRound = null;
    events.push({ type: "finalRoundCancelled", seq: state.seq });
  }
  return !state.result;
}
