// El héroe played out, with the same stake in every round. The backers count as one side.

import { commissionOf } from "../../tavern/bank.js";
import type { Sums } from "../../tavern/sums.js";
import type { TavernRules } from "../../tavern/types.js";
import { type Ratio, ratio } from "../ratio.js";
import { countVerdicts } from "./laps.js";

/** A table, and the stake that each side puts up in a round. */
export interface Wager {
  readonly bet: number;
  readonly rules: TavernRules;
  readonly sums: Sums;
}

/** The hero's figure, and then the backers'. */
type Sides = Record<"wins" | "gains", Ratio[]>;

function commissionAfter({ bet, rules }: Wager, rounds: number): bigint {
  return BigInt(commissionOf(2 * bet * rounds, rules, 2 * bet));
}

/** The odds if both sides can pay for any number of rounds. */
export function endlessOdds(wager: Wager): Sides {
  const { win, lose, pass } = countVerdicts(wager.sums);
  const ends = win + lose;
  // A percentage rounds alike every hundred rounds, so the endless sum is one hundred terms and a repeat.
  const scale = 36n ** 100n - pass ** 100n;
  let commission = pass ** 100n * (commissionAfter(wager, 101) - commissionAfter(wager, 1));
  for (let round = 1; round <= 100; round++) {
    commission += ends * pass ** BigInt(round - 1) * 36n ** BigInt(100 - round) * commissionAfter(wager, round);
  }
  // Each side stakes the bet for 36 / ends rounds on average, whoever wins.
  const gain = (mine: bigint, theirs: bigint): Ratio =>
    ratio((mine - theirs) * 36n * BigInt(wager.bet) * scale - mine * ends * commission, ends * ends * scale);
  return { wins: [ratio(win, ends), ratio(lose, ends)], gains: [gain(win, lose), gain(lose, win)] };
}

/** The odds if the sides can pay for just so many rounds. The hero must pay first, so the hero loses if both run out. */
export function limitedOdds(wager: Wager, heroRounds: number, backersRounds: number): Sides {
  const { win, lose, pass } = countVerdicts(wager.sums);
  const rounds = Math.min(heroRounds, backersRounds);

  /** A side's expected prize, by backward induction. It wins on `mine` of the 36 throws, and loses on `theirs`. */
  function expect(isHero: boolean, prize: (wins: boolean, round: number) => bigint): Ratio {
    const [mine, theirs] = isHero ? [win, lose] : [lose, win];
    let value = prize(isHero === heroRounds > backersRounds, rounds);
    for (let round = rounds, scale = 1n; round > 0; round--, scale *= 36n) {
      value = scale * (mine * prize(true, round) + theirs * prize(false, round)) + pass * value;
    }
    return ratio(value, ...Array<bigint>(rounds).fill(36n));
  }

  const gain = (wins: boolean, round: number): bigint =>
    wins ? BigInt(wager.bet * round) - commissionAfter(wager, round) : -BigInt(wager.bet * round);
  return {
    wins: [true, false].map((isHero) => expect(isHero, (wins) => BigInt(wins))),
    gains: [true, false].map((isHero) => expect(isHero, gain)),
  };
}
