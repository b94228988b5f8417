// The amounts that the search tries in El héroe. The game turns on which side runs out first, so they are the amounts at
// which a purse lasts for just so many rounds. They follow from the position alone, as those of the other games do.

import { memoize } from "../../base/cache.js";
import { sumOf } from "../../base/math.js";
import { split } from "../../tavern/arithmetic.js";
import { backerSeats, HERO, legal } from "../../tavern/heroe/rules.js";
import type { HeroeState } from "../../tavern/heroe/types.js";
import { leastPayableBy } from "../../tavern/items.js";
import type { Range } from "../../tavern/types.js";
import { beyondReach, gridOver, itemThresholds, limitsOf, timesPayable, within } from "./amounts.js";

/** With more backers than this, the ways in which some of them can fold are too many to search. */
export const MOST_BACKERS = 3;
/** The first backer tries this many evenly spaced covers, or half as many at a large table. */
const COVER_STEPS = 6;
/** A range is first cut into this many parts. A change that is undone within one part goes unnoticed. */
const PARTS = 8;
/** Purses that last for so many rounds or more are not told apart. */
const MANY_ROUNDS = 4;

export function isCrowded(position: HeroeState): boolean {
  return backerSeats(position).length > MOST_BACKERS;
}

/** Players who did not cover count too, so that the answer stays the same through a game. */
export function isLargeTable({ players }: HeroeState): boolean {
  return players.length > 3;
}

function backersCoins(position: HeroeState): number {
  return sumOf(backerSeats(position), (seat) => position.players[seat].coins);
}

/** Each amount of a range at which `describe` changes, found by bisection. The range is also cut at each `likely` amount. */
function changesIn(range: Range, likely: readonly number[], describe: (amount: number) => string): number[] {
  const describeOnce = memoize(describe);
  function changesAfter(low: number, high: number): number[] {
    if (describeOnce(low) === describeOnce(high)) return [];
    const middle = low + Math.floor((high - low) / 2);
    return middle === low ? [high] : [...changesAfter(low, middle), ...changesAfter(middle, high)];
  }
  const cuts = within(range, [...gridOver(range, PARTS), ...likely, range.max]);
  return cuts.slice(1).flatMap((cut, i) => changesAfter(cuts[i], cut));
}

/** Each backer's seat, with their share of a stake. A coin can matter, so the game's own `split` does the rounding. */
function sharesOf(position: HeroeState, stake: number): { seat: number; share: number }[] {
  const seats = backerSeats(position);
  const covers = seats.map((seat) => position.players[seat].cover);
  return split(stake, covers).map((share, i) => ({ seat: seats[i], share }));
}

/** About the stakes at which a backer's share is one of these debts of theirs. */
function stakesWhere(position: HeroeState, debtsOf: (seat: number) => readonly number[]): number[] {
  const { players } = position;
  const seats = backerSeats(position);
  const covers = sumOf(seats, (seat) => players[seat].cover);
  return seats.flatMap((seat) => debtsOf(seat).map((debt) => Math.ceil((debt * covers) / players[seat].cover)));
}

/** Stakes at which some backer's share is just too much. With items, one that is a little higher may be payable again. */
function backersLimits(position: HeroeState): number[] {
  return stakesWhere(position, (seat) => limitsOf(position, seat));
}

/** The least raise that leaves the hero with no backer who can pay, if there is one. No move can be better. */
export function winningRaise(position: HeroeState): number | undefined {
  const range = legal.range(position);
  if (!range || range.max <= backersCoins(position)) return undefined;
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

/** For how many rounds of a first stake the hero could pay, each backer alone, and all the backers' coins, as text. */
function openingPower(position: HeroeState, stake: number): string {
  const seats = backerSeats(position);
  const together = Math.floor(backersCoins(position) / stake);
  const rounds = [together, ...[HERO, ...seats].map((seat) => timesPayable(position, seat, stake))];
  return `${rounds.map((count) => Math.min(count, MANY_ROUNDS))}`;
}

function withLastBefore(changes: readonly number[]): number[] {
  return changes.flatMap((amount) => [amount - 1, amount]);
}

export function openingAmounts(position: HeroeState): number[] {
  const range = legal.range(position) as Range;
  const forItems = [HERO, ...backerSeats(position)].flatMap((seat) => itemThresholds(position, seat));
  const changes = changesIn(range, forItems, (stake) => openingPower(position, stake));
  return within(range, [range.min, range.max, ...(isLargeTable(position) ? changes : withLastBefore(changes))]);
}

/** Whether the actor would be the first of several possible backers to cover, and so decides how they share the stake. */
export function isFirstCover(position: HeroeState): boolean {
  return position.phase === "cover" && position.unmatched === position.stake && backerSeats(position).length > 1;
}

export function coverAmounts(position: HeroeState): number[] {
  const range = legal.range(position) as Range;
  const { players, seat, stake, unmatched } = position;
  // A second cover, or a third backer's, is of all that can be paid. Otherwise small covers could go round many times.
  if (players[seat].cover || players.filter(({ cover }) => cover).length > 1) return [range.max];
  const leavingEnough = backerSeats(position).map((other) => (other === seat ? 0 : unmatched - players[other].coins));
  if (isLargeTable(position) && unmatched < stake) return within(range, [range.min, range.max, ...leavingEnough]);
  // Covers that the actor can keep up for as many rounds as the hero can, or through the hero's largest raise.
  const heroStakes = [timesPayable(position, HERO, stake), players[HERO].coins / stake];
  const lasting = heroStakes.map((stakes) => Math.floor(players[seat].coins / (1 + stakes)));
  const grid = isFirstCover(position) ? gridOver(range, isLargeTable(position) ? COVER_STEPS / 2 : COVER_STEPS) : [];
  return within(range, [range.min, range.max, ...lasting, ...leavingEnough, ...grid]);
}

export function raiseAmounts(position: HeroeState): number[] {
  const winning = winningRaise(position);
  if (winning) return [winning];
  const range = legal.range(position) as Range;
  const { players, rules } = position;
  const seats = backerSeats(position);
  // Only the first raise of a game is chosen with care. A later one, or one against a crowd, is all in.
  const hasRaised = seats.some((seat) => players[seat].share !== players[seat].cover);
  if (hasRaised || isCrowded(position)) return [range.max];

  const fromCall = { min: range.min - 1, max: range.max };
  const lastTooDear = stakesWhere(position, (seat) => itemThresholds(position, seat).map((debt) => debt - 1));
  const likely = [...backersLimits(position), ...lastTooDear, ...itemThresholds(position, HERO)];
  const changes = changesIn(fromCall, likely, (stake) => stayingPower(position, stake));
  // The largest stake that the hero could put up now and once more, and the least that each of their items fits.
  const twice = Math.floor((beyondReach(position, HERO) - 1) / 2);
  const forItems = players[HERO].items.map(({ value }) => leastPayableBy(value, rules));
  const amounts = within(range, [...changes, twice, ...forItems, range.max]);
  if (isLargeTable(position)) return amounts;
  // Backers who can pay may still fold if the hero could put up the same again, and the more so the higher the stake is.
  const threats = amounts.map((stake) => stake - 1).filter((stake) => timesPayable(position, HERO, stake) > 1);
  return within(range, [...amounts, ...threats]);
}
