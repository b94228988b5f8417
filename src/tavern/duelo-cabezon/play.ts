// How Duelo and El cabezón are played: the throw for order, then bets and laps in turn, to the end.

import { noCase } from "../../base/errors.js";
import { sumOf } from "../../base/math.js";
import { countIn, firstIn, NOBODY, nextBefore, seatOf } from "../../engine/seats.js";
import { throwDice } from "../../engine/table.js";
import { cancel, editPlayer, giveBack, noteOpeningPot, payOut } from "../bank.js";
import { announceCheck, begin, call, leave, payRebuy, throwForPot, wager } from "../betting.js";
import type { CabezonAction, TavernOutcome } from "../types.js";
import { legal, TABLES } from "./rules.js";
import type { CirclePlay, CirclePlayer } from "./types.js";

/** Plays an action whose type is allowed now. */
export function playAction(play: CirclePlay, action: CabezonAction): void {
  const { state } = play;
  switch (action.type) {
    case "roll":
      (state.phase === "order" ? throwForOrder : throwInLap)(play, action.dice);
      break;
    case "bet":
      betTo(play, "bet", action.amount);
      break;
    case "raise":
      betTo(play, "raise", action.to);
      break;
    case "call":
      callBet(play, action.items);
      break;
    case "check":
      checkBet(play);
      break;
    case "rebuy":
      rebuy(play);
      break;
    case "fold":
      takeOut(play, state.seat, "folded");
      break;
    case "forfeit":
      takeOut(play, seatOf(state.players, action.who), "forfeited");
      break;
    case "cancel":
      cancel(play);
      break;
    default:
      noCase(action);
  }
}

function chooseStarter({ state, events }: CirclePlay, seat: number): void {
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
function continueOrder(play: CirclePlay, after: number): void {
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

function throwForOrder(play: CirclePlay, entered?: readonly number[]): void {
  const { state, events } = play;
  const rolled = throwDice(state, 2, entered);
  events.push(rolled);
  editPlayer(play, state.seat).orderThrow = rolled.dice.slice();
  continueOrder(play, state.seat);
}

/** Rule `forfeit-order`: the player's throw is dropped, and a lone contender left starts. */
function dropFromOrder(play: CirclePlay, seat: number): void {
  const player = editPlayer(play, seat);
  player.contending = false;
  player.orderThrow = null;
  continueOrder(play, play.state.seat - 1);
}

/** Rules `first-bet` and `betting-round`: after a bet or a raise, each other player still in must answer. */
function betTo(play: CirclePlay, type: "bet" | "raise", total: number): void {
  const { state } = play;
  const range = legal.range(state);
  const cap = state.rules.limit === null ? "no-limit" : "limit";
  wager(play, type, total, range, range && total < range.min ? "amounts" : cap, state.players[state.seat].bet);
  state.phase = "betting";
  state.stake = total;
  state.lead = state.seat;
  state.raised = type === "raise";
  moveOn(play);
}

/** Rule `final-bet`: a call with items closes raising for the rest of the game. */
function callBet(play: CirclePlay, items?: readonly string[]): void {
  call(play, legal.owed(play.state), items);
  if (items?.length) play.state.raisingClosed = true;
  moveOn(play);
}

function checkBet(play: CirclePlay): void {
  announceCheck(play);
  moveOn(play);
}

/** Rules `forfeit-starter` and `raise-stands`: the stake and the order of play stay as they are. */
function takeOut(play: CirclePlay, seat: number, how: "folded" | "forfeited" | "putOut"): void {
  const { state } = play;
  leave(play, seat, how);
  if (endIfOneLeft(play)) return;
  if (state.phase === "order") dropFromOrder(play, seat);
  else if (seat !== state.seat) return;
  else if (state.phase === "open") chooseStarter(play, firstIn(state.players, seat));
  else moveOn(play);
}

/** Rules `lap` and `second-loss`. */
function throwInLap(play: CirclePlay, entered?: readonly number[]): void {
  const { state } = play;
  const verdict = throwForPot(play, entered);
  if (verdict === "pass") moveOn(play);
  else if (verdict === "win") win(play, state.seat, "roll");
  else if (!TABLES[state.game].rebuys) win(play, firstIn(state.players, state.seat + 1), "roll");
  else if (state.players[state.seat].rebought) takeOut(play, state.seat, "putOut");
  else state.phase = "rebuy";
}

/** Rule `rebuy`: the player pays, and throws again at once. */
function rebuy(play: CirclePlay): void {
  const { state } = play;
  payRebuy(play, legal.owed(state));
  editPlayer(play, state.seat).rebought = true;
  state.phase = "roll";
}

/** Rule `unmatched-bet`: the part of the winner's bet that nobody matched goes back, and then the pot is paid. */
function win(play: CirclePlay, seat: number, reason: TavernOutcome["reason"]): void {
  const { players } = play.state;
  const matched = Math.max(...players.map((player, other) => (other === seat ? 0 : player.bet)));
  giveBack(play, seat, Math.max(players[seat].bet - matched, 0), "unmatched");
  payOut(play, [seat], reason);
}

/** Rule `last-standing`: the last player left in takes the pot. Returns whether that ended the game. */
function endIfOneLeft(play: CirclePlay): boolean {
  const { players } = play.state;
  if (countIn(players) > 1) return false;
  win(play, firstIn(players, 0), "lastStanding");
  return true;
}

/** Rules `betting-round`, `lap` and `later-rounds`: on to the next player, or from bets to a lap and back. */
function moveOn(play: CirclePlay): void {
  const { state } = play;
  const wasBetting = state.phase === "betting";
  const next = nextBefore(state.players, state.seat, state.lead);
  if (next !== NOBODY) {
    state.seat = next;
    state.phase = wasBetting ? "betting" : "roll";
    return;
  }
  state.rebuyPrice ||= state.stake;
  noteOpeningPot(play);
  state.raised = false;
  state.lead = state.starter as number;
  begin(play, wasBetting ? "roll" : "betting", firstIn(state.players, state.lead));
}
