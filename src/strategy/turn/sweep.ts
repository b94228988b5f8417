// The value of every point of one turn, worked backward from what each way to end it is worth.
import type { Endings } from "./graph.js";
import { BARRED, pruningOf, type TurnLayout, type TurnNode } from "./layout.js";

/** What is at stake in a turn: a value for each way that it can end. Rows count points in steps. */
export interface Stakes extends Readonly<Endings> {
  /** Banking at a row. */
  bank(row: number): number;
  /** The first row at which banking is allowed. */
  readonly firstBank: number;
  /** Where a bank is offered on: its value, which depends on the dice that it leaves. */
  readonly bankOffered?: ((row: number, node: number) => number) | undefined;
  /** Where a bust is offered on: its value, which is never above `bust`. */
  readonly bustOffered?: ((row: number, node: number) => number) | undefined;
}

/** A value that falls by less than this from one row to the next is taken to rise. */
const NEGLIGIBLE = 1e-10;
const MOST_ROUNDS = 2000;
const NOWHERE = 0x2000_0000;

export class Sweep {
  readonly layout: TurnLayout;
  /** The last row. Those past it are worth the same, or under an exact target are barred. */
  readonly top: number;
  readonly values: Float64Array;
  readonly #exact: boolean;
  readonly #width: number;
  /** What a bank is worth at each row. */
  readonly #banks: Float64Array;
  /**
   * Eight numbers for each row, which say what keeps can be pruned below it. The first is the lowest row from it up where
   * more points are worth less. Then, for each number of dice, the lowest from it up where those are thrown and not banked.
   */
  readonly #lowest: Int32Array;
  /**
   * What is known for as long as only the value of a bust changes: for each cell, up to which such value banking is right;
   * and for each row, up to which it and all above it stay as they are.
   */
  readonly #banksUpTo: Float64Array;
  readonly #holdsUpTo: Float64Array;
  #stakes!: Stakes;
  /** The lowest row that is filled for these stakes, and was open to a bank. */
  #filled = 0;

  /** With `exact`, the top row is the target. Only a sweep that is `reused` keeps notes on its cells. */
  constructor(layout: TurnLayout, top: number, exact = false, reused = false) {
    this.layout = layout;
    this.top = top;
    this.#exact = exact;
    this.#width = layout.nodes.length;
    this.values = new Float64Array((top + layout.graph.longest + 2) * this.#width);
    if (exact) this.values.fill(BARRED);
    this.#banks = new Float64Array(top + 1);
    this.#lowest = new Int32Array(8 * (top + 2)).fill(NOWHERE);
    this.#banksUpTo = new Float64Array(reused ? (top + 1) * this.#width : 0).fill(-Infinity);
    this.#holdsUpTo = new Float64Array(top + 2).fill(-Infinity);
  }

  /** Works out every row above `from`. A later call must have the same value for each bank. */
  solve(stakes: Stakes, from = 0): this {
    for (let row = this.begin(stakes); row > from; row--) this.fill(row);
    return this;
  }

  /** What a bust was worth in the last call, if there was one. To solve for the same value again costs next to nothing. */
  get lastBust(): number | undefined {
    return this.#stakes?.bust;
  }

  /** Takes the stakes, and returns the highest row that must be filled again. */
  begin(stakes: Stakes): number {
    const last: Stakes | undefined = this.#stakes;
    this.#stakes = stakes;
    if (last && stakes.wipe !== last.wipe) {
      this.#banksUpTo.fill(-Infinity);
      this.#holdsUpTo.fill(-Infinity);
    } else if (last?.bust === stakes.bust && !stakes.bustOffered) {
      return Math.min(Math.max(this.#filled, stakes.firstBank), this.top) - 1;
    }
    if (this.#holdsUpTo[this.top] < stakes.bust) this.#fillTop();
    let row = this.top;
    while (row > stakes.firstBank && this.#holdsUpTo[row - 1] >= stakes.bust) row--;
    this.#filled = row;
    return row - 1;
  }

  /** At the top more points change nothing, so each value is a fixed point of the row itself. */
  #fillTop(): void {
    const { values, top } = this;
    const width = this.#width;
    const { bust } = this.#stakes;
    const bank = this.#stakes.bank(top);
    const start = top * width;
    values.fill(bank, start, start + width);
    let holds = Infinity;
    for (let round = 0, change = 1; change > 1e-13 && round < MOST_ROUNDS; round++) {
      change = 0;
      holds = Infinity;
      for (const [index, node] of this.layout.nodes.entries()) {
        const roll = this.#exact
          ? this.roll(top, index, bust)
          : this.#throwValue(node, node.trees.level.bestKeeps(values, start + node.nextLayer), 0, bust, 2);
        const forced = node.forced && !this.#exact;
        const value = forced ? roll : Math.max(bank, roll);
        change = Math.max(change, Math.abs(value - values[start + index]) / (1 + Math.abs(bank)));
        values[start + index] = value;
        if (this.#exact || node.risky) holds = Math.min(holds, forced || roll > bank ? -Infinity : bust + bank - roll);
      }
    }
    this.#holdsUpTo[top] = holds;
    this.#banks[top] = bank;
    this.#lowest.fill(NOWHERE, 8 * top);
    for (const [index, { cup }] of this.layout.nodes.entries()) {
      if (values[start + index] !== bank) this.#lowest[8 * top + cup.size] = this.#lowest[8 * top + 8 + cup.size] = top;
    }
    for (let cell = start + width; !this.#exact && cell < values.length; cell++) values[cell] = values[cell - width];
  }

  /** Works out one row below the top, from those above it. */
  fill(row: number): void {
    const { values } = this;
    const { nodes } = this.layout;
    const { bust, bankOffered, bustOffered, firstBank } = this.#stakes;
    const banksUpTo = this.#banksUpTo;
    const width = this.#width;
    const open = row >= firstBank;
    const banked = open ? this.#stakes.bank(row) : -Infinity;
    let holds = open ? this.#holdsUpTo[row + 1] : -Infinity;
    // An offer lowers a bust's value, so notes are taken only where none has had any effect yet.
    const noting = banksUpTo.length > 0 && (!bustOffered || holds > -Infinity);
    const lowest = this.#lowest;
    const pruning = this.#pruningAt(row);
    for (let i = 8 * row; i < 8 * row + 8; i++) lowest[i] = lowest[i + 8];
    this.#banks[row] = banked;
    this.#filled = open ? row : firstBank;
    let dips = banked > this.#banks[row + 1] + NEGLIGIBLE;
    for (let index = 0, cell = row * width; index < width; index++, cell++) {
      const node = nodes[index];
      let value = node.forced ? -Infinity : open && bankOffered ? bankOffered(row, index) : banked;
      if (value > -Infinity && cell < banksUpTo.length && banksUpTo[cell] >= bust) {
        holds = Math.min(holds, banksUpTo[cell]);
      } else {
        const roll = this.#roll(row, node, pruning, bust, 2);
        if (value >= roll) {
          // A throw gains no more than a bust does, so banking stays right until a bust has gained the whole margin.
          if (noting) banksUpTo[cell] = bust + value - roll;
          if (this.#exact || node.risky) holds = Math.min(holds, bust + value - roll);
        } else if (this.#exact || node.risky) {
          value = bustOffered
            ? Math.max(value, roll - this.bustChance(index) * (bust - bustOffered(row, index)))
            : roll;
          holds = -Infinity;
        } else value = roll;
      }
      values[cell] = value;
      if (value !== banked) lowest[8 * row + node.cup.size] = row;
      dips ||= value > values[cell + width] + NEGLIGIBLE;
    }
    this.#holdsUpTo[row] = holds;
    if (dips) lowest[8 * row] = row;
  }

  /** What keeps from this row can be pruned. */
  #pruningAt(row: number): number {
    const { longestTo, graph } = this.layout;
    const above = 8 * (Math.min(row, this.top) + 1);
    let rolling = 0;
    for (let size = 1; size < 8; size++) if (this.#lowest[above + size] <= row + longestTo[size]) rolling |= 1 << size;
    const rising = Math.min(this.#lowest[above], this.#exact ? this.top : NOWHERE) - row;
    return pruningOf(rolling, rising < graph.longest ? rising : Infinity);
  }

  /** The chance that a node's dice bust, far from any exact target. */
  bustChance(index: number): number {
    const { lone, miss } = this.layout.nodes[index];
    return lone ? miss ** 2 : miss;
  }

  /** The value of throwing a node's dice from a row, when a bust is worth `bust` and a lone die has so many tries. */
  roll(row: number, index: number, bust: number, tries = 2): number {
    return this.#roll(row, this.layout.nodes[index], this.#pruningAt(row), bust, tries);
  }

  #roll(row: number, node: TurnNode, pruning: number, bust: number, tries: number): number {
    const start = Math.min(row + node.bonus, this.top + Number(this.#exact)) * this.#width + node.nextLayer;
    const tree = node.trees.pruned(pruning);
    if (!this.#exact) return this.#throwValue(node, tree.bestKeeps(this.values, start), 0, bust, tries);
    const kept = tree.bestAllowed(this.values, start);
    return this.#throwValue(node, kept, tree.blocked, bust, tries);
  }

  #throwValue(node: TurnNode, kept: number, blocked: number, bust: number, tries: number): number {
    let hit = kept;
    if (node.effects) {
      const { loseTurn, wipe, win, out } = node.cup.endings;
      const stakes = this.#stakes;
      hit += loseTurn * stakes.loseTurn + wipe * stakes.wipe + win * stakes.win + out * stakes.out;
    }
    const miss = node.miss + blocked;
    return hit + miss * (node.lone && tries > 1 ? hit + miss * bust : bust);
  }
}

/** The stakes of a turn whose values are chances to win, where a lost turn is as a bust. */
export function toWin(bank: Stakes["bank"], firstBank: number, bust: number, wipe = bust): Stakes {
  return {
    bank,
    firstBank,
    bust,
    loseTurn: bust,
    wipe,
    win: 1,
    out: 0,
    bankOffered: undefined,
    bustOffered: undefined,
  };
}

/** A turn in which all that counts is to bank at the top row. From `top - n` it must make n rows. */
export function mustReach(layout: TurnLayout, top: number): Sweep {
  return new Sweep(layout, top).solve(toWin(() => 1, top, 0));
}
