// The amounts that the search tries in Duelo and El cabezón. They follow from the position alone, so the search expects
// of each player just what it would advise them. Most are the same all through a game, so its positions are met again.

import { legal, tableCap } from "../../tavern/duelo-cabezon/rules.js";
import type { CircleState } from "../../tavern/duelo-cabezon/types.js";
import { worthOf } from "../../tavern/items.js";
import type { Range } from "../../tavern/types.js";
import { limitsOf, within } from "./amounts.js";

// These were found by trial. More amounts leave a best response less to gain, but take longer. See docs/solvers.md.

/** Duelo's opening bets divide the top stake into this many steps. */
const DUELO_STEPS = 80;
/** A raise in Duelo's first round is to every so many of those steps. */
const STEPS_PER_RAISE = 8;
/** Later raises in Duelo that may make a rival fold and still leave coins for the next round, as parts of the most. */
const NEARLY_ALL = [0.65, 0.75, 0.85, 0.95];
/** The first round's amounts in El cabezón, as parts of the top stake: for three players, and for more. */
const THREE_PLAYERS = [0.07, 0.1, 0.13, 0.17, 0.22, 0.28, 0.35, 0.45, 0.55, 0.65, 0.8];
const MORE_PLAYERS = [0.08, 0.16];

/** The price of a re-buy is set when the first round closes, even in Duelo, where nobody pays it. */
function isFirstRound({ rebuyPrice }: CircleState): boolean {
  return rebuyPrice === 0;
}

/** Those who have left count too. Otherwise each way for one of four to fold would bring in the larger search for three. */
function isLargeTable({ players }: CircleState): boolean {
  return players.length > 3;
}

/** The highest stake that two players could match. */
function topStake(position: CircleState): number {
  const wealth = position.players.map(({ active, brought, items }) => (active ? brought + worthOf(items) : 0));
  return Math.min(wealth.sort((a, b) => b - a)[1], tableCap({ ...position, rebuyPrice: 0 }));
}

function dueloGrid(position: CircleState): number[] {
  const { phase, seat, stake, rules } = position;
  const step = Math.ceil(topStake(position) / DUELO_STEPS);
  if (isFirstRound(position)) {
    const stride = phase === "open" ? 1 : STEPS_PER_RAISE;
    return Array.from({ length: DUELO_STEPS / stride }, (_, i) => i * stride * step);
  }
  // A round of Duelo has only one raise, so a starter who fears a large one can block it by making a small one first.
  // A single coin would do, but then every amount would be a position to solve. So the stake goes up to the next multiple
  // of `rung`, or by a quarter if that is less. Under `later-bets` every opening leads to positions of its own, since it
  // sets the commission, so there the rungs are further apart.
  const rung = rules.commissionOn === "laterBets" ? STEPS_PER_RAISE * step : step;
  const block = seat === 0 ? [Math.min(stake - (stake % rung) + rung, Math.ceil(1.25 * stake))] : [];
  const { max } = legal.range(position) as Range;
  return [...block, ...NEARLY_ALL.map((part) => Math.round(part * max))];
}

/** Only the first round needs a grid, since nobody may fold in it. Later raises are made to drive players out. */
function cabezonGrid(position: CircleState): number[] {
  if (!isFirstRound(position)) return [];
  const top = topStake(position);
  if (isLargeTable(position)) return MORE_PLAYERS.map((part) => Math.round(part * top));
  // A stake of over half a purse leaves its owner no re-buy.
  const halves = position.players.map(({ bet, coins }) => Math.floor((bet + coins) / 2) + 1);
  return [...THREE_PLAYERS.map((part) => Math.round(part * top)), ...halves];
}

export function circleAmounts(position: CircleState): number[] {
  const { game, phase, players, seat } = position;
  const range = legal.range(position) as Range;
  const amounts = game === "duelo" ? dueloGrid(position) : cabezonGrid(position);
  if (phase === "open") amounts.push(range.min);
  let drivesAllOut = range.min;
  for (const [other, { active, bet, coins }] of players.entries()) {
    if (other === seat || !active) continue;
    const drivesOut = limitsOf(position, other).map((debt) => bet + debt);
    // The most that a rival can pay and one coin more, in coins alone and with items. A larger table tries fewer.
    if (isLargeTable(position)) amounts.push(isFirstRound(position) ? bet + coins : drivesOut[0]);
    else amounts.push(bet + coins, bet + coins + 1, drivesOut[0] - 1, ...drivesOut);
    drivesAllOut = Math.max(drivesAllOut, ...drivesOut);
  }
  const max = Math.min(range.max, drivesAllOut);
  return within({ min: range.min, max }, [...amounts, max]);
}
