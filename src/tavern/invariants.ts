// What makes the money in a saved state add up.

import { demand } from "../base/errors.js";
import { sameJson } from "../base/json.js";
import { sumOf } from "../base/math.js";
import { potOf } from "./bank.js";
import { worthOf } from "./items.js";
import { checkRules, checkWealth } from "./setup.js";
import type { Account, TavernOutcome, TavernState } from "./types.js";

function checkAccount({ coins, bet, brought, paid, pledged }: Account, path: string, rebuy: number): void {
  demand(brought - paid === coins, `${path}.coins`, "must be what the player brought, less what they paid");
  const coinsBet = paid - rebuy;
  const addsUp = pledged.length ? coinsBet >= 0 && coinsBet < bet : coinsBet === bet;
  demand(addsUp, `${path}.bet`, "must agree with what the player paid");
}

function checkItemValues({ format, players }: TavernState, { winners, itemValues }: TavernOutcome): void {
  const path = "result.itemValues";
  if (format === 1) {
    demand(!itemValues, path, "must be left out in format 1");
    return;
  }
  demand(itemValues?.length === players.length, path, "must have a number for each player");
  demand(sumOf(itemValues, (value) => value) === 0, path, "must add up to 0");
  const won = new Set(winners);
  for (const [seat, { id, items }] of players.entries()) {
    const isPossible = itemValues[seat] <= (won.has(id) ? worthOf(items) : 0);
    demand(isPossible, `${path}[${seat}]`, "can be above 0 only for a winner who holds items of that value");
  }
}

function checkSettled({ players }: TavernState, { winners, reason, commission }: TavernOutcome): void {
  const won = new Set(winners);
  const seated = players.filter(({ id, active }) => active && won.has(id)).map(({ id }) => id);
  demand(sameJson(seated, winners), "result.winners", "must be players still in, in seat order");
  demand(
    (reason === "cancelled") === !winners.length,
    "result.reason",
    'must be "cancelled" exactly when there is no winner',
  );
  for (const [seat, { id, coins, brought, paid, pledged }] of players.entries()) {
    demand(!paid && !pledged.length, `players[${seat}].paid`, "must be nothing once the game is over");
    const fair = winners.length ? won.has(id) || coins <= brought : coins === brought;
    demand(
      fair,
      `players[${seat}].coins`,
      "can be above what was brought only for a winner, and must equal it in a cancelled game",
    );
  }
  const lost = sumOf(players, (player) => player.brought) - sumOf(players, (player) => player.coins);
  demand(lost === commission, "result.commission", "must be what the players lost between them");
}

/**
 * Refuses a saved state whose money does not add up. `opened` is whether the first round has closed, and
 * `rebuyOf` is what a seat has paid beside its bet.
 */
export function checkBooks(state: TavernState, opened: boolean, rebuyOf: (seat: number) => number): void {
  const { phase, rules, players, result, openingPot } = state;
  const needed = rules.commissionOn === "laterBets";
  demand((openingPot !== undefined) === needed, "openingPot", 'must be there exactly when commissionOn is "laterBets"');
  if (openingPot !== undefined && !result) {
    const fits = opened ? openingPot >= rules.minimumBet && openingPot <= potOf(state).coins : !openingPot;
    demand(fits, "openingPot", "must be what the pot held when the first round closed");
  }
  const mayLackKey = state.game === "duelo" || state.format === 1;
  demand(mayLackKey || rules.itemsMayExceed !== undefined, "rules.itemsMayExceed", "must be true or false");
  checkRules(state, "INVALID_STATE");
  checkWealth(players, "INVALID_STATE");
  demand((phase === "over") === !!result, "result", 'must be set in the phase "over", and null in any other');
  if (result) {
    checkSettled(state, result);
    checkItemValues(state, result);
  } else for (const [seat, player] of players.entries()) checkAccount(player, `players[${seat}]`, rebuyOf(seat));
}
