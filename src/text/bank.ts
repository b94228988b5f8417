// What a bank would do, where that decides a game of Dix Mille.

import { FIRST_SEAT, winnersOnScore } from "../dix-mille/ending.js";
import type { DixMilleState } from "../dix-mille/types.js";

type BankEffect = "bankWins" | "bankShares" | "bankTies" | "bankLoses" | "bankReaches";

/** The key of the text for the bank that leads from one state to the other, unless play simply goes on. */
export function effectOfBank(before: DixMilleState, after: DixMilleState): BankEffect | undefined {
  const { seat, rules, round, finalRound } = before;
  const { id, score } = after.players[seat];
  if (finalRound === null && after.finalRound !== null) return "bankReaches";
  const isLastTurn = finalRound !== null || (round !== undefined && round === rules.rounds);
  if (!after.result && !isLastTurn) return undefined;
  const leaders =
    after.result?.winners ?? winnersOnScore(after, finalRound ?? FIRST_SEAT).map((leader) => after.players[leader].id);
  if (!leaders.includes(id))
    return after.players.some((player) => player.active && player.score > score) ? "bankLoses" : "bankTies";
  if (leaders.length > 1) return "bankShares";
  return after.result ? "bankWins" : undefined;
}
