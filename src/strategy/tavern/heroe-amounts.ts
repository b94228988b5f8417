// The amounts that the search tries in El héroe. The game turns on which side runs out first, so they are the amounts at
// which a purse lasts for just so many rounds. They follow from the position alone, as those of the other games do.

import { memoize } from "../../base/cache.js";
import { sumOf } from "../../base/math.js";
import { split } from "../../tavern/arithmetic.js";
import { backerSeats, HERO, legal } from "../../tavern/heroe/rules.js";
import type { HeroeState } from "../../tavern/heroe/types.js";
import { leastPayableBy } from "../../tavern/items.js";
import type { Range } from "../../tavern/types.js";
import { beyondReach, limitsOf, timesPayable, within } from "./amounts.js";

/** With more backers than this, the ways in which some of them can fold are too many to search. */
export const MOST_BACKERS = 3;
/** A range is first cut into this many parts. A change that is undone within one part goes unnoticed. */
const PARTS = 8;
/** Purses that last for so many rounds or more are not told apart. */
const MANY_ROUNDS = 4;

export function isCrowded(position: HeroeState): boolean {
  return backerSeats(position).length > MOST_BACKERS;
}

/** Each amount of a range at which `describe` changes, found by bisection. The range is also cut at each `likely` amount. */
function changesIn(range: Range, likely: readonly number[], describe: (amount: number) => string): number[] {
  const describeOnce = memoize(describe);
  function changesAfter(low: number, high: number): number[] {
    if (describeOnce(low) === describeOnce(high)) return [];
    const middle = low + Math.floor((high - low) / 2);
    return middle === low ? [high] : [...changesAfter(low, middle), ...changesAfter(middle, high)];
  }
  const { min, max } = range;
  const even = Array.from({ length: PARTS }, (_, part) => min + Math.floor(((max - min) / PARTS) * part));
  const cuts = within(range, [...even, ...likely, max]);
  return cuts.slice(1).flatMap((cut, i) => changesAfter(cuts[i], cut));
}

/** Each backer's seat, with their share of a stake. A coin can matter, so the game's own `split` does the rounding. */
function sharesOf(position: HeroeState, stake: number): { seat: number; share: number }[] {
  const seats = backerSeats(position);
  const covers = seats.map((seat) => position.players[seat].cover);
  return split(stake, covers).map((share, i) => ({ seat: seats[i], share }));
}

/** Stakes at which some backer's share is just too much. With items, one that is a little higher may be payable again. */
function backersLimits(position: HeroeState): number[] {
  const { players } = position;
  const seats = backerSeats(position);
  const covers = sumOf(seats, (seat) => players[seat].cover);
  return seats.flatMap((seat) =>
    limitsOf(position, seat).map((debt) => Math.ceil((debt * covers) / players[seat].cover)),
  );
}

/** The least raise that leaves the hero with no backer who can pay, if there is one. No move can be better. */
export function winningRaise(position: HeroeState): number | undefined {
  const range = legal.range(position);
  if (!range) return undefined;
  const wins = (stake: number): boolean =>
    sharesOf(position, stake).every(({ seat, share }) => !timesPayable(position, seat, share));
  return [range.min, ...changesIn(range, backersLimits(position), (stake) => `${wins(stake)}`)].find(wins);
}

/** How many rounds each player could pay for at this stake, and which backers would need an item at once, as text. */
function stayingPower(position: HeroeState, stake: number): string {
  const backers = sharesOf(position, stake).map(({ seat, share }) => [
    Math.min(timesPayable(position, seat, share), MANY_ROUNDS),
    position.players[seat].coins < share,
  ]);
  return `${Math.min(timesPayable(position, HERO, stake), MANY_ROUNDS)} ${backers}`;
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
  // Only the first raise of a game is chosen with care. A later one, or one against a crowd, is all in.
  const hasRaised = backerSeats(position).some((seat) => players[seat].share !== players[seat].cover);
  if (hasRaised || isCrowded(position)) return [range.max];

  const fromCall = { min: range.min - 1, max: range.max };
  const changes = changesIn(fromCall, backersLimits(position), (stake) => stayingPower(position, stake));
  // The largest stake that the hero could put up now and once more, and the least that each of their items fits.
  const twice = Math.floor((beyondReach(position, HERO) - 1) / 2);
  const forItems = players[HERO].items.map(({ value }) => leastPayableBy(value, position.rules));
  return within(range, [...changes, twice, ...forItems, range.max]);
}
