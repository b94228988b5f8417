/**
 * Up to seven dice in no order, as one number: each face's count has a hex digit, the 1s lowest.
 * So 1,1,5 is 0x010002, and hands are added and taken away as numbers.
 */
export type Hand = number;

/** The top bit of each digit, which no count uses. */
const GUARDS = 0x888888;

/** The hand of `count` dice of one face. */
export function alike(face: number, count: number): Hand {
  return count << (4 * (face - 1));
}

export function handOf(dice: readonly number[]): Hand {
  let hand = 0;
  for (let i = 0; i < dice.length; i++) hand += alike(dice[i], 1);
  return hand;
}

export function countOf(hand: Hand, face: number): number {
  return (hand >> (4 * (face - 1))) & 7;
}

/** The hand's dice, ascending. */
export function diceOf(hand: Hand): number[] {
  const dice: number[] = [];
  for (let face = 1; face <= 6; face++) for (let n = countOf(hand, face); n > 0; n--) dice.push(face);
  return dice;
}

/** How many hands there are, the empty one included. */
export const HANDS = 1716;

/** How many hands of fewer than `size` dice show no face above `face`. */
function handsBelow(face: number, size: number): number {
  return face ? (handsBelow(face - 1, size) * (size + face - 1)) / face : Math.sign(size);
}

const BELOW = /* @__PURE__ */ Uint16Array.from({ length: 7 * 8 }, (_, i) => handsBelow(i >> 3, i & 7));

/** Numbers the hands from 0 with no gaps, so that answers about them fit in a short list. */
export function indexOf(hand: Hand): number {
  // Each digit becomes the count of the dice up to its face.
  const sizes = Math.imul(hand, 0x111111);
  const below = (face: number): number => BELOW[8 * face + countOf(sizes, face)];
  return below(1) + below(2) + below(3) + below(4) + below(5) + below(6);
}

/** Whether `part` can be taken from `hand`: a digit that is too small borrows from its guard. */
export function contains(hand: Hand, part: Hand): boolean {
  return (((hand | GUARDS) - part) & GUARDS) === GUARDS;
}

/** Every distinct hand that can be taken from this one, but for the empty one. */
export function partsOf(hand: Hand): Hand[] {
  const parts = [0];
  for (let face = 1; face <= 6; face++) {
    for (const part of parts.slice()) for (let n = countOf(hand, face); n > 0; n--) parts.push(part + alike(face, n));
  }
  return parts.slice(1);
}

/** Every distinct throw of `count` dice, with no face below `lowest`. */
export function* handsOfSize(count: number, lowest = 1): Generator<Hand> {
  if (count === 0) yield 0;
  for (let face = lowest; count > 0 && face <= 6; face++) {
    for (const rest of handsOfSize(count - 1, face)) yield rest + alike(face, 1);
  }
}
