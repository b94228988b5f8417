// What makes a saved state of Duelo or El cabezón sound.

import { demand } from "../../base/errors.js";
import { countIn } from "../../engine/seats.js";
import { checkBooks } from "../invariants.js";
import { rebuyPaid, tableCap } from "./rules.js";
import type { CircleState } from "./types.js";

function checkOrder({ phase, players, seat, starter }: CircleState): void {
  const ordering = phase === "order";
  demand(ordering === (starter === null), "starter", "must be null during the throw for order, and a seat after it");
  for (const [i, { active, contending, orderThrow }] of players.entries()) {
    demand(
      !contending || (ordering && active),
      `players[${i}].contending`,
      "can be true only for a player still in the throw for order",
    );
    demand(
      !contending || i >= seat || orderThrow,
      `players[${i}].orderThrow`,
      "must be there once the player has thrown",
    );
  }
  const contenders = players.filter((player) => player.contending);
  demand(
    !ordering || (players[seat].contending && contenders.length > 1),
    "seat",
    "must be of one of several contenders",
  );
}

function checkRound({ phase, rules, players, seat, starter, lead, stake, raised, rebuyPrice }: CircleState): void {
  const opened = phase !== "order" && phase !== "open";
  const betting = phase === "betting";
  const firstRound = betting && !rebuyPrice;
  if (opened) demand(stake >= rules.minimumBet, "stake", "must be at least the minimum bet");
  else demand(!stake, "stake", "must be 0 before the opening bet");
  if (!opened) demand(!rebuyPrice, "rebuyPrice", "must be 0 before the opening bet");
  else if (!firstRound) {
    demand(
      rebuyPrice >= rules.minimumBet && rebuyPrice <= stake,
      "rebuyPrice",
      "must be from the minimum bet to the stake",
    );
  }
  demand(betting || !raised, "raised", "must be false outside a betting round");
  if (raised || firstRound) demand(lead !== seat, "lead", "cannot be the actor, who has a bet to answer");
  else demand(lead === (starter ?? 0), "lead", "must be the starter's seat while nobody has raised");
  demand(phase !== "open" || seat === starter, "seat", "must be the starter's");
  demand(phase !== "rebuy" || !players[seat].rebought, "phase", "cannot offer a second re-buy");
}

function checkBets(state: CircleState): void {
  const { phase, rules, players, seat, lead, stake, raised, raisingClosed, rebuyPrice } = state;
  const answering = phase === "betting" && (raised || !rebuyPrice);
  const afterLead = (i: number): number => (i - lead + players.length) % players.length;
  for (const [i, player] of players.entries()) {
    const owes = answering && afterLead(i) >= afterLead(seat);
    const path = `players[${i}].bet`;
    if (!player.active) demand(player.bet <= stake, path, "must be at most the stake");
    else if (owes) demand(player.bet < stake, path, "must be below the stake until the player has answered it");
    else demand(player.bet === stake, path, "must equal the stake for a player who owes nothing");
    demand(player.brought >= rules.minimumBet, `players[${i}].brought`, "must be at least the minimum bet");
    demand(rebuyPrice || !player.rebought, `players[${i}].rebought`, "must be false until the first round has closed");
  }
  demand(
    players.some((player) => player.bet === stake && !player.pledged.length),
    "stake",
    "must be a bet made in coins",
  );
  demand(
    raisingClosed === players.some((player) => player.pledged.length),
    "raisingClosed",
    "must be true exactly when someone has paid with items",
  );
  demand(stake <= tableCap(state), "stake", "must be within the limit for every player");
}

export function checkInvariants(state: CircleState): void {
  const { players, starter, lead, result } = state;
  checkBooks(state, state.rebuyPrice > 0, (seat) => rebuyPaid(state, players[seat]));
  demand(players[starter ?? 0], "starter", "must be a seat");
  demand(players[lead], "lead", "must be a seat");
  if (result) {
    demand(result.winners.length < 2, "result.winners", "must be one player at most");
    return;
  }
  checkUnderWay(state);
}

/** For a game that is not over: refuses a turn or bets that make no sense. */
function checkUnderWay(state: CircleState): void {
  demand(countIn(state.players) > 1, "players", "must have two still in");
  checkOrder(state);
  checkRound(state);
  checkBets(state);
}
