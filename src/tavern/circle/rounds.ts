import { countIn, firstIn, NOBODY, nextBefore } from "../../engine/seats.js";
import { giveBack, payOut } from "../bank.js";
import { begin } from "../moves.js";
import type { TavernOutcome } from "../state.js";
import type { CirclePlay } from "./state.js";

/** Rule `unmatched-bet`: the part of the winner's bet that nobody matched goes back, and then the pot is paid. */
export function win(play: CirclePlay, seat: number, reason: TavernOutcome["reason"]): void {
  const { players } = play.state;
  const matched = Math.max(...players.map((player, other) => (other === seat ? 0 : player.bet)));
  giveBack(play, seat, Math.max(players[seat].bet - matched, 0), "unmatched");
  payOut(play, [seat], reason);
}

/** Rule `last-standing`: the last player left in takes the pot. Returns whether that ended the game. */
export function endIfOneLeft(play: CirclePlay): boolean {
  const { players } = play.state;
  if (countIn(players) > 1) return false;
  win(play, firstIn(players, 0), "lastStanding");
  return true;
}

/** Rules `betting-round`, `lap` and `later-rounds`: on to the next player, or from bets to a lap and back. */
export function moveOn(play: CirclePlay): void {
  const { state } = play;
  const wasBetting = state.phase === "betting";
  const next = nextBefore(state.players, state.seat, state.lead);
  if (next !== NOBODY) {
    state.seat = next;
    state.phase = wasBetting ? "betting" : "roll";
    return;
  }
  state.rebuyPrice ||= state.stake;
  state.raised = false;
  state.lead = state.starter as number;
  begin(play, wasBetting ? "roll" : "betting", firstIn(state.players, state.lead));
}
