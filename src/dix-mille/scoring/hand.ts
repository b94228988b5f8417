import { type Die, facesOf } from "../../dice/special.js";

/**
 * Up to 15 dice in no order, as one number: each face's count has a hex digit, the wilds lowest.
 * So 1,1,5 is 0x0100020, and hands are added and taken away as numbers.
 */
export type Hand = number;

/** The lowest bit of the digit above each count, which is where that count would borrow from. */
const BORROWS = 0x11111110;

/** The hand of `count` dice of one face. */
export function alike(face: number, count: number): Hand {
  return count << (4 * face);
}

export function handOf(dice: readonly number[]): Hand {
  let hand = 0;
  for (let i = 0; i < dice.length; i++) hand += alike(dice[i], 1);
  return hand;
}

export function countOf(hand: Hand, face: number): number {
  return (hand >> (4 * face)) & 15;
}

/** The hand's dice, ascending. */
export function diceOf(hand: Hand): number[] {
  const dice: number[] = [];
  for (let face = 0; face <= 6; face++) for (let n = countOf(hand, face); n > 0; n--) dice.push(face);
  return dice;
}

/** Whether `part` can be taken from `hand`: the subtraction borrows nowhere. A bit of the XOR is set where it borrowed. */
export function contains(hand: Hand, part: Hand): boolean {
  return (((hand - part) ^ hand ^ part) & BORROWS) === 0;
}

/** Every distinct hand that can be taken from this one, but for the empty one. */
export function partsOf(hand: Hand): Hand[] {
  const parts = [0];
  for (let face = 0; face <= 6; face++) {
    for (const part of parts.slice()) for (let n = countOf(hand, face); n > 0; n--) parts.push(part + alike(face, n));
  }
  return parts.slice(1);
}

/** The hands that `hand` becomes with the dice from `next` on. A part that has been `seen` leads to nothing new. */
function* completions(hand: Hand, set: readonly Die[], next: number, seen: Set<Hand>): Generator<Hand> {
  if (next === set.length) {
    yield hand;
    return;
  }
  for (const [face] of facesOf(set[next])) {
    const longer = hand + alike(face, 1);
    if (seen.has(longer)) continue;
    seen.add(longer);
    yield* completions(longer, set, next + 1, seen);
  }
}

/** Every distinct hand that these dice can show, found only as far as it is asked for. */
export function handsOf(set: readonly Die[]): Generator<Hand> {
  return completions(0, set, 0, new Set());
}
