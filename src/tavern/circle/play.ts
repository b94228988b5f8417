import { firstIn, seatOf } from "../../engine/seats.js";
import type { CabezonAction } from "../actions.js";
import { cancel } from "../bank.js";
import { announceCheck, call, leave, payRebuy, throwForPot, wager } from "../moves.js";
import { editPlayer } from "../state.js";
import { chooseStarter, dropFromOrder, throwForOrder } from "./order.js";
import { endIfOneLeft, moveOn, win } from "./rounds.js";
import type { CirclePlay } from "./state.js";
import { TABLES } from "./tables.js";
import { terms } from "./terms.js";

/** Rules `first-bet` and `betting-round`: after a bet or a raise, each other player still in must answer. */
function betTo(play: CirclePlay, type: "bet" | "raise", total: number): void {
  const { state } = play;
  wager(play, type, total, terms.range(state), state.players[state.seat].bet);
  state.phase = "betting";
  state.stake = total;
  state.lead = state.seat;
  state.raised = type === "raise";
  moveOn(play);
}

/** Rule `final-bet`: a call with items closes raising for the rest of the game. */
function callBet(play: CirclePlay, items?: readonly string[]): void {
  call(play, terms.owed(play.state), items);
  if (items?.length) play.state.raisingClosed = true;
  moveOn(play);
}

function check(play: CirclePlay): void {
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
  const table = TABLES[state.game];
  const verdict = throwForPot(play, table, entered);
  if (verdict === "pass") moveOn(play);
  else if (verdict === "win") win(play, state.seat, "roll");
  else if (!table.rebuys) win(play, firstIn(state.players, state.seat + 1), "roll");
  else if (state.players[state.seat].rebought) takeOut(play, state.seat, "putOut");
  else state.phase = "rebuy";
}

/** Rule `rebuy`: the player pays, and throws again at once. */
function rebuy(play: CirclePlay): void {
  const { state } = play;
  payRebuy(play, terms.owed(state));
  editPlayer(play, state.seat).rebought = true;
  state.phase = "roll";
}

/** Plays an action whose type is allowed now. */
export function playAction(play: CirclePlay, action: CabezonAction): void {
  const { state } = play;
  if (action.type === "roll") (state.phase === "order" ? throwForOrder : throwInLap)(play, action.dice);
  else if (action.type === "check") check(play);
  else if (action.type === "call") callBet(play, action.items);
  else if (action.type === "bet") betTo(play, "bet", action.amount);
  else if (action.type === "raise") betTo(play, "raise", action.to);
  else if (action.type === "rebuy") rebuy(play);
  else if (action.type === "fold") takeOut(play, state.seat, "folded");
  else if (action.type === "forfeit") takeOut(play, seatOf(state.players, action.who), "forfeited");
  else cancel(play);
}
