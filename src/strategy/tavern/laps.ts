// Duelo and El cabezón played out, seen from one seat. All that matters of the others is how many are still in, and how
// many of those have a re-buy to spare. Every figure is scaled to a whole number, so that nothing is ever rounded.

import { type Sums, throwsByVerdict } from "../../tavern/sums.js";
import type { Verdict } from "../../tavern/types.js";
import { type Ratio, ratio } from "../ratio.js";

/** How many of the 36 throws of two dice have each verdict. */
export function countVerdicts(sums: Sums): Record<Verdict, bigint> {
  const { win, lose, pass } = throwsByVerdict(sums);
  return { win: BigInt(win.length), lose: BigInt(lose.length), pass: BigInt(pass.length) };
}

/** A turn is at most two throws, so its outcomes are counted out of 36². */
const TURN = 1296n;

/** The others who are still in: with a re-buy to spare, and without. */
type Others = readonly [spare: number, spent: number];

/** The ways in which some others can all take a turn without winning, by who is then left. */
type Spread = Map<string, { left: Others; ways: bigint }>;

/** What a game can bring one seat. */
export interface Prizes {
  /** For winning, when so many players (the winner included) still have their re-buy. */
  prize(unspent: number): bigint;
  /** For buying back in. */
  readonly rebuy: bigint;
  /** For taking part. */
  readonly entry: bigint;
}

/** Who plays, and how. */
export interface Circle {
  readonly sums: Sums;
  readonly players: number;
  readonly rebuys: boolean;
}

/** How many positions `expectBySeat` solves. */
export function countPositions({ players, rebuys }: Circle): number {
  return rebuys ? (players - 1) * (players + 2) : players - 1;
}

/** The expected value of the stakes for each seat, from the starter on. */
export function expectBySeat({ sums, players, rebuys }: Circle, stakes: Prizes, afterPosition: () => void): Ratio[] {
  const { win, lose, pass } = countVerdicts(sums);
  const stay = 36n * pass;
  /** The ways in which a lap of so many players changes something. */
  const progress = (count: number): bigint => TURN ** BigInt(count) - stay ** BigInt(count);
  const factors: bigint[] = [];
  for (let count = 2; count <= players; count++) factors.push(...Array(rebuys ? count + 1 : 1).fill(progress(count)));
  const scale = factors.reduce((product, factor) => product * factor);

  const spreads = new Map<string, Spread>([["0,0", new Map([["0,0", { left: [0, 0], ways: 1n }]])]]);
  function spreadOf([spare, spent]: Others): Spread {
    const spread: Spread = spreads.get(`${[spare, spent]}`) ?? new Map();
    if (spread.size) return spread;
    const add = (left: Others, ways: bigint): void => {
      spread.set(`${left}`, { left, ways: ways + (spread.get(`${left}`)?.ways ?? 0n) });
    };
    for (const { left, ways } of spreadOf(spare ? [spare - 1, spent] : [0, spent - 1]).values()) {
      if (spare) add([left[0] + 1, left[1]], ways * stay);
      add([left[0], left[1] + 1], ways * (spare ? lose * pass : stay));
      add(left, ways * lose * (spare ? lose : 36n));
    }
    spreads.set(`${[spare, spent]}`, spread);
    return spread;
  }

  /** The value once `moving` have had their turn while `waiting` have not, times `TURN` for each who moved. */
  function afterOthers(mine: number, moving: Others, waiting: Others, skip?: string): bigint {
    let total = 0n;
    for (const [key, { left, ways }] of spreadOf(moving)) {
      if (key !== skip) total += ways * worth(mine, [left[0] + waiting[0], left[1] + waiting[1]]);
    }
    return total;
  }

  /** The value at this seat's throw, with `mine` (1 or 0) re-buys to spare. A lap that changes nothing is divided out. */
  const known = new Map<string, bigint>();
  function worth(mine: number, others: Others): bigint {
    const count = others[0] + others[1];
    const prize = (spare: number): bigint => scale * stakes.prize(others[0] + spare);
    if (!count) return prize(mine);
    const key = `${mine},${others}`;
    let value = known.get(key);
    if (value === undefined) {
      const lap = TURN ** BigInt(count);
      value = 36n * win * prize(mine) * lap + stay * afterOthers(mine, others, [0, 0], `${others}`);
      if (mine)
        value += lose * ((36n * scale * stakes.rebuy + win * prize(0)) * lap + pass * afterOthers(0, others, [0, 0]));
      value /= progress(count + 1);
      known.set(key, value);
      afterPosition();
    }
    return value;
  }

  const group = (count: number): Others => (rebuys ? [count, 0] : [0, count]);
  return Array.from({ length: players }, (_, seat) => {
    const turnsBefore = TURN ** BigInt(seat);
    const value = afterOthers(Number(rebuys), group(seat), group(players - 1 - seat));
    return ratio(value + stakes.entry * scale * turnsBefore, ...factors, turnsBefore);
  });
}
