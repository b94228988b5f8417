import { sumOf } from "../../base/sum.js";
import { NOBODY } from "../../engine/seats.js";
import { throwDice } from "../../engine/throws.js";
import { editPlayer } from "../state.js";
import type { CirclePlay, CirclePlayer } from "./state.js";

export function chooseStarter({ state, events }: CirclePlay, seat: number): void {
  state.phase = "open";
  state.starter = seat;
  state.lead = seat;
  state.seat = seat;
  events.push({ type: "starterChosen", seq: state.seq, player: state.players[seat].id });
}

function nextContender(players: readonly CirclePlayer[], after: number): number {
  for (let seat = after + 1; seat < players.length; seat++) if (players[seat].contending) return seat;
  return NOBODY;
}

/** Once every contender has thrown, only those with the highest sum stay. */
function keepLeaders(play: CirclePlay): void {
  const sums = play.state.players.map(({ contending, orderThrow }) =>
    sumOf((contending && orderThrow) || [], (die) => die),
  );
  const highest = Math.max(...sums);
  for (const [seat, sum] of sums.entries()) if (sum < highest) editPlayer(play, seat).contending = false;
}

/** Rule `order`: the highest sum starts, and tied leaders throw again in seat order. The next is found past `after`. */
function goOn(play: CirclePlay, after: number): void {
  const { state, events } = play;
  const { players } = state;
  const next = nextContender(players, after);
  if (next === NOBODY) keepLeaders(play);
  const first = nextContender(players, -1);
  if (nextContender(players, first) === NOBODY) {
    editPlayer(play, first).contending = false;
    chooseStarter(play, first);
  } else if (next === NOBODY) {
    state.seat = first;
    const tied = players.filter((player) => player.contending).map((player) => player.id);
    events.push({ type: "orderTied", seq: state.seq, players: tied });
  } else state.seat = next;
}

export function throwForOrder(play: CirclePlay, entered?: readonly number[]): void {
  const { state, events } = play;
  const rolled = throwDice(state, 2, entered);
  events.push(rolled);
  editPlayer(play, state.seat).orderThrow = rolled.dice.slice();
  goOn(play, state.seat);
}

/** Rule `forfeit-order`: the player's throw is dropped, and a lone contender left starts. */
export function dropFromOrder(play: CirclePlay, seat: number): void {
  const player = editPlayer(play, seat);
  player.contending = false;
  player.orderThrow = null;
  goOn(play, play.state.seat - 1);
}
