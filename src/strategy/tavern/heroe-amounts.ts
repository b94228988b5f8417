// The amounts that the search tries in El héroe. The game turns on which side runs out first, so they are the amounts at
// which a purse lasts for just so many rounds. They follow from the position alone, as those of the other games do.

import { memoize } from "../../base/cache.js";
import { sumOf } from "../../base/math.js";
import { split } from "../../tavern/arithmetic.js";
import { backerSeats, HERO, legal } from "../../tavern/heroe/rules.js";
import type { HeroeState } from "../../tavern/heroe/types.js";
import { leastPayableBy } from "../../tavern/items.js";
import type { Range } from "../../tavern/types.js";
import { beyondReach, timesPayable, within } from "./amounts.js";

/** With more backers than this, the ways in which some of them can fold are too many to search. */
export const MOST_BACKERS = 3;
/** A range is first cut into this many parts. A change that is undone within one part goes unnoticed. */
const PARTS = 8;
/** Purses that last for so many rounds or more are not told apart. */
const BACKERS_ROUNDS = 2;
const HERO_ROUNDS = 4;

/** Each amount of a range at which `describe` changes, found by bisection. */
function changesIn({ min, max }: Range, describe: (amount: number) => string): number[] {
  const describeOnce = memoize(describe);
  function changesAfter(low: number, high: number): number[] {
    if (describeOnce(low) === describeOnce(high)) return [];
    const middle = low + Math.floor((high - low) / 2);
    return middle === low ? [high] : [...changesAfter(low, middle), ...changesAfter(middle, high)];
  }
  const cut = (part: number): number => (part === PARTS ? max : min + Math.floor(((max - min) / PARTS) * part));
  return Array.from({ length: PARTS }, (_, part) => changesAfter(cut(part), cut(part + 1))).flat();
}

/** For each backer, how many rounds they could pay for at this stake. A coin can matter, so `split` gives the shares. */
function backersRounds(position: HeroeState, stake: number): number[] {
  const seats = backerSeats(position);
  const shares = split(
    stake,
    seats.map((seat) => position.players[seat].cover),
  );
  return seats.map((seat, i) => Math.min(timesPayable(position, seat, shares[i]), BACKERS_ROUNDS));
}

/** The least raise that leaves the hero with no backer who can pay, if there is one. No move can be better. */
export function winningRaise(position: HeroeState): number | undefined {
  const range = legal.range(position);
  const wins = (stake: number): boolean => backersRounds(position, stake).every((rounds) => !rounds);
  return range ? [range.min, ...changesIn(range, (stake) => `${wins(stake)}`)].find(wins) : undefined;
}

export function openingAmounts(position: HeroeState): number[] {
  const range = legal.range(position) as Range;
  const { players } = position;
  const tooMuchToCover = sumOf(backerSeats(position), (seat) => players[seat].coins) + 1;
  const parts = [2, 3, 4].map((rounds) => Math.floor(players[HERO].coins / rounds));
  return within(range, [range.min, range.max, tooMuchToCover, ...parts]);
}

export function coverAmounts(position: HeroeState): number[] {
  const range = legal.range(position) as Range;
  const { players, seat, stake, unmatched } = position;
  // A second cover, or a third backer's, is of all that can be paid. Otherwise small covers could go round many times.
  if (players[seat].cover || players.filter(({ cover }) => cover).length > 1) return [range.max];
  // Covers that the actor can keep up for as many rounds as the hero can, or through the hero's largest raise.
  const heroStakes = [timesPayable(position, HERO, stake), players[HERO].coins / stake];
  const lasting = heroStakes.map((stakes) => Math.floor(players[seat].coins / (1 + stakes)));
  const leavingEnough = backerSeats(position).map((other) => (other === seat ? 0 : unmatched - players[other].coins));
  return within(range, [range.min, range.max, ...lasting, ...leavingEnough]);
}

export function raiseAmounts(position: HeroeState): number[] {
  const winning = winningRaise(position);
  if (winning) return [winning];
  const range = legal.range(position) as Range;
  const { players } = position;
  const seats = backerSeats(position);
  // Only the first raise of a game is chosen with care. A later one, or one against a crowd, is all in.
  const hasRaised = seats.some((seat) => players[seat].share !== players[seat].cover);
  if (hasRaised || seats.length > MOST_BACKERS) return [range.max];

  const heroRounds = (stake: number): number => Math.min(timesPayable(position, HERO, stake), HERO_ROUNDS);
  const fromCall = { min: range.min - 1, max: range.max };
  const changes = changesIn(fromCall, (stake) => `${heroRounds(stake)} ${backersRounds(position, stake)}`);
  // The largest stake that the hero could put up now and once more, and the least that each of the hero's items could pay for later.
  const twice = Math.floor((beyondReach(position, HERO) - 1) / 2);
  const forItems = players[HERO].items.map(({ value }) => leastPayableBy(value, position.rules));
  return within(range, [...changes, twice, ...forItems, range.max]);
}
