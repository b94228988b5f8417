// An estimate for a game of El héroe that is too long, or has too many backers, to search. The backers are one side, who
// all pay or all fold. The hero stakes the same again, gives up, or drives them all out with one raise.

import { sumOf } from "../../base/math.js";
import { commissionOf, potOf } from "../../tavern/bank.js";
import { backerSeats, HERO, raisingClosed } from "../../tavern/heroe/rules.js";
import type { HeroeState } from "../../tavern/heroe/types.js";
import { worthOf } from "../../tavern/items.js";
import { creditOf } from "../../tavern/payout.js";
import type { Account } from "../../tavern/types.js";
import { beyondReach, timesPayable } from "./amounts.js";
import { isLargeTable } from "./heroe-amounts.js";
import { type Gains, gainIfLost, type Outcomes } from "./search.js";

/** A game is long if the hero can pay for this many more rounds. */
const LONG = 4;
/** The same, counting rounds paid with items that are worth far more than the stake. A hero may give up instead of those. */
const LONG_AT_ANY_COST = 6;
/** Rounds are followed until the chance that all of them pass is below this. With the game's own sums, that is 64. */
const NEGLIGIBLE = 1e-9;

/** What is expected of the rest of the game: each side's prize, the backers' chance, and the stakes that both will pay. */
interface Outlook {
  readonly heroPrize: number;
  readonly backersPrize: number;
  readonly backersWin: number;
  readonly stakes: number;
}

/** The stake of the rounds to come, if the hero does not raise. */
function nextStake({ phase, stake, players }: HeroeState): number {
  return phase === "cover" ? stake : sumOf(players, (player) => (player.active ? player.share : 0));
}

export function isLong(position: HeroeState): boolean {
  const stake = nextStake(position);
  if (isLargeTable(position)) return timesPayable(position, HERO, stake) >= LONG;
  const withoutLoss = { ...position, rules: { ...position.rules, itemsMayExceed: false } };
  return timesPayable(withoutLoss, HERO, stake) >= LONG || timesPayable(position, HERO, stake) >= LONG_AT_ANY_COST;
}

/** The outlook just before a throw, by backward induction over the rounds. */
function outlookOf(position: HeroeState, { win, lose, pass }: Outcomes): Outlook {
  const { players, rules, openingPot } = position;
  const mostRounds = Math.log(NEGLIGIBLE) / Math.log(pass.chance);
  const seats = backerSeats(position);
  const stake = nextStake(position);
  const pot = potOf(position);
  const heroStakes = timesPayable(position, HERO, stake);
  const backersStakes = Math.max(...seats.map((seat) => timesPayable(position, seat, players[seat].share)));
  const canOutbid = (seat: number): boolean =>
    players[HERO].coins / stake >= beyondReach(position, seat) / players[seat].share;
  const drivesOut = !raisingClosed(position) && seats.every(canOutbid);

  function prizeAfter(stakes: number): number {
    const coins = pot.coins + 2 * stakes * stake;
    return coins - commissionOf(coins, rules, openingPot) + worthOf(pot.items);
  }

  function afterPass(stakes: number): Outlook {
    const backersFold = { heroPrize: prizeAfter(stakes), backersPrize: 0, backersWin: 0, stakes };
    const heroGivesUp = { heroPrize: 0, backersPrize: prizeAfter(stakes), backersWin: 1, stakes };
    if (stakes >= heroStakes) return heroGivesUp;
    if (stakes >= backersStakes || drivesOut || stakes >= mostRounds) return backersFold;
    const bothPay = beforeThrow(stakes + 1);
    const cost = (bothPay.stakes - stakes) * stake;
    if (bothPay.backersPrize < cost) return backersFold;
    return bothPay.heroPrize < cost ? heroGivesUp : bothPay;
  }

  function beforeThrow(stakes: number): Outlook {
    const passed = afterPass(stakes);
    return {
      heroPrize: win.chance * prizeAfter(stakes) + pass.chance * passed.heroPrize,
      backersPrize: lose.chance * prizeAfter(stakes) + pass.chance * passed.backersPrize,
      backersWin: lose.chance + pass.chance * passed.backersWin,
      stakes: (1 - pass.chance) * stakes + pass.chance * passed.stakes,
    };
  }

  return beforeThrow(0);
}

/** What a backer's pledged items are worth above the part of the bet that they paid. That goes back to them, unshared. */
function surplusOf(backer: Account): number {
  return worthOf(backer.pledged) - creditOf(backer);
}

/** The gains just before a throw. The losers' items are shared as if they could be divided. */
export function longGameGains(position: HeroeState, outcomes: Outcomes): Gains {
  const { players } = position;
  const { heroPrize, backersPrize, backersWin, stakes } = outlookOf(position, outcomes);
  const bets = sumOf(backerSeats(position), (seat) => players[seat].bet);
  const shared = backersPrize - backersWin * sumOf(backerSeats(position), (seat) => surplusOf(players[seat]));
  return players.map((player, seat) => {
    if (!player.active) return gainIfLost(player);
    if (seat === HERO) return gainIfLost(player) + heroPrize - stakes * nextStake(position);
    return gainIfLost(player) + (shared * player.bet) / bets + backersWin * surplusOf(player) - stakes * player.share;
  });
}
