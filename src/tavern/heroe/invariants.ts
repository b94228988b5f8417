// What makes a saved state of El héroe sound.

import { demand } from "../../base/errors.js";
import { sumOf } from "../../base/math.js";
import { checkBooks } from "../invariants.js";
import { backerSeats, HERO, isCovered } from "./rules.js";
import type { HeroeState } from "./types.js";

function checkFirstRound(state: HeroeState): void {
  const { phase, rules, players, seat, stake, unmatched, refundable, checks } = state;
  const covering = phase === "cover";
  demand(
    covering === (seat !== HERO),
    "seat",
    "must be a backer's while the stake is being covered, and the hero's before",
  );
  demand(players[HERO].brought >= rules.minimumBet, "players[0].brought", "must be at least the minimum bet");
  if (covering) demand(stake >= rules.minimumBet, "stake", "must be at least the minimum bet");
  else demand(!stake, "stake", "must be 0 before the opening bet");
  for (const [i, { active, bet, cover, share, pledged }] of players.entries()) {
    const fits = bet === (i === HERO ? stake : cover) && share === cover && (active || !bet) && !pledged.length;
    demand(fits, `players[${i}].bet`, "must be the stake or a cover, in coins");
  }
  const left = stake - sumOf(players, (player) => player.cover);
  demand(unmatched === left && covering === left > 0, "unmatched", "must be what the covers leave of the stake");
  demand(!refundable, "refundable", "must be 0 in the first round");
  demand(
    checks < (covering ? backerSeats(state).length : 1),
    "checks",
    "must be 0 before the opening bet, and then fewer than the backers",
  );
}

function checkLaterRound(state: HeroeState): void {
  const { phase, players, seat, stake, unmatched, refundable, checks } = state;
  const [hero, ...others] = players;
  const answering = seat !== HERO;
  demand(phase === "betting" || !answering, "seat", "must be the hero's outside a betting round");
  for (const i of backerSeats(state)) {
    const { bet, cover, share } = players[i];
    demand(
      cover > 0 && cover <= share && cover <= bet,
      `players[${i}].cover`,
      "must be above 0, and at most the backer's share and bet",
    );
  }
  demand(sumOf(players, (player) => player.share) === stake, "stake", "must be the sum of the shares");
  const due = sumOf(players.slice(seat), (player) => (player.active ? player.share : 0));
  demand(
    answering ? unmatched >= due && unmatched <= stake : !unmatched,
    "unmatched",
    "must be from the shares still due up to the stake, or 0 when no backer is answering",
  );
  demand(refundable <= Math.min(answering ? stake : 0, hero.paid), "refundable", "must be coins that the hero paid");
  demand(
    sumOf(others, (player) => player.bet) <= hero.bet - unmatched,
    "players[0].bet",
    "must be at least the backers'",
  );
  demand(!checks, "checks", "must be 0 once the stake is covered");
}

export function checkInvariants(state: HeroeState): void {
  const { rules, players, stake, result } = state;
  const hero = players[HERO];
  checkBooks(state, isCovered(state), () => 0);
  demand(!hero.cover && !hero.share, "players[0].cover", "must be 0 for the hero, as must the share");
  demand(stake <= (rules.limit ?? stake), "stake", "must be within the limit");
  if (result) {
    demand(result.winners[0] !== hero.id || result.winners.length === 1, "result.winners", "must be of one side");
    return;
  }
  checkUnderWay(state);
}

/** For a game that is not over: refuses a turn or bets that make no sense. */
function checkUnderWay(state: HeroeState): void {
  demand(
    state.players[HERO].active && backerSeats(state).length,
    "players",
    "must have the hero and one other still in",
  );
  if (isCovered(state)) checkLaterRound(state);
  else checkFirstRound(state);
}
