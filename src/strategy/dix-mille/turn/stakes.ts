// What a turn is played for. The same recurrence finds the most points or the best chance to win, given the right stakes.

import type { Endings } from "./throw-reader.js";

/** A value for each way that a turn can end. A row counts the turn's points in steps, from any fixed origin. */
export interface Stakes extends Readonly<Endings> {
  /** The value of banking at a row. */
  readonly bank: (row: number) => number;
  /** The lowest row at which banking is allowed. */
  readonly firstBank: number;
  /** Under `inheritBank`, this replaces `bank`: the value then also depends on the dice that the next player is offered. */
  readonly bankOffered?: ((row: number, node: number) => number) | undefined;
  /** Under `inheritBust`, this replaces `bust`. It is never more than `bust`, since the next player may decline. */
  readonly bustOffered?: ((row: number, node: number) => number) | undefined;
}

/** Stakes that are chances to win the game. A lost turn is worth the same as a bust, and by default so is a wipe. */
export function winStakes(bank: Stakes["bank"], firstBank: number, bust: number, wipe = bust): Stakes {
  return { bank, firstBank, bust, loseTurn: bust, wipe, win: 1, out: 0 };
}

/** Stakes that are points. A bust may cost some, and every other ending without a bank is worth nothing. */
export function pointStakes(bank: Stakes["bank"], firstBank: number, bust: number): Stakes {
  return { bank, firstBank, bust, loseTurn: 0, wipe: 0, win: 0, out: 0 };
}
