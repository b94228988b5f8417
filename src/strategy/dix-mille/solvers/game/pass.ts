// One pass over all positions. A bank only raises a score, so pairs of levels are taken from the top down, and the value
// of every bank is known by the time it is needed. What remains unknown in a pair is the value of a bust.

import { bustCounts, LONGEST_STREAK } from "../../../../dix-mille/variations.js";
import { FULL_CUP } from "../../turn/layout.js";
import type { SolvedTurn } from "../../turn/recurrence.js";
import { ReusedGrid } from "../../turn/speed/reused-grid.js";
import type { Stakes } from "../../turn/stakes.js";
import { CycleSolver, type Side } from "./cycle.js";
import { type PendingTurn, solveWithOffers } from "./offers.js";
import { afterTurn, asChance, type Position, type Positions } from "./positions.js";
import type { Setbacks } from "./setbacks.js";

/**
 * Turns with offers are repeated until they change by less than this, times the chance of a bank that ends the cycle.
 * The error can be several times the last change, so this is a twentieth of the promised accuracy.
 */
const OFFERS_SETTLED = 5e-8;

/** What all the turns against one status of the other player share. */
interface SharedRows {
  readonly grid: ReusedGrid;
  readonly bank: Stakes["bank"];
}

export class Pass {
  /** The most that any chance has moved so far. */
  largestMove = 0;
  readonly #positions: Positions;
  readonly #setbacks: Setbacks | undefined;
  readonly #cycles = new CycleSolver();
  /** The slope of the chord of each position that was solved in a cycle. Its neighbours start from it. */
  readonly #chordSlopes: Float64Array;
  /** A row is first filled after the position that its bank leads to is solved, so its bank value stays as it was. */
  readonly #shared = new Map<number, SharedRows>();

  /** It reports each solved position to `setbacks`. Without them, it solves the game as if there were no penalty. */
  constructor(positions: Positions, setbacks?: Setbacks) {
    this.#positions = positions;
    this.#setbacks = setbacks;
    this.#chordSlopes = new Float64Array(positions.count);
  }

  /** Solves every pair of levels. It calls `afterPair` as it finishes each. */
  solve(afterPair: () => void): void {
    const { levels, streaks } = this.#positions.statuses;
    const { symmetric } = this.#positions;
    for (let first = levels.length - 1; first >= 0; first--) {
      // Where the seats are alike, a pair and its mirror image are the same.
      const last = symmetric ? first : 0;
      for (let second = levels.length - 1; second >= last; second--) {
        this.#solvePair({ seat: 0, mine: first * streaks, theirs: second * streaks });
        afterPair();
      }
      // The second seat has now played all its turns against this level, which frees their memory.
      for (let streak = 0; !symmetric && streak < streaks; streak++) {
        this.#shared.delete(this.#keyOf({ seat: 1, mine: 0, theirs: first * streaks + streak }));
      }
    }
  }

  /** Solves all the positions that have the same two levels as this one, in which neither player has a streak. */
  #solvePair(position: Position): void {
    const { rules } = this.#positions;
    if (rules.inheritBust) this.#solveOffers(position);
    else if (!this.#setbacks) this.#solveWithoutPenalty(position);
    else if (bustCounts(rules, false)) this.#solveStreaksOfAnyBusts(position);
    else {
      this.#solveCycle(position);
      if (bustCounts(rules, true)) this.#solveStreaksOfFirstThrows(position);
    }
  }

  /** A bust leads to the same statuses with the other player to throw, and their bust leads back. */
  #solveCycle(position: Position): void {
    const reply = afterTurn(position);
    const both = [position, reply];
    const { chances, chordSlopes } = this.#cycles.solve([this.#sideOf(position), this.#sideOf(reply)]);
    for (const [side, one] of both.entries()) {
      this.#set(one, chances[side]);
      this.#chordSlopes[this.#positions.indexOf(one)] = chordSlopes[side];
    }
    for (const one of both) this.#setbacks?.note(one, () => this.#latestTurn(one));
  }

  /** With no penalty a streak makes no difference, so one cycle gives the chances for all the streaks. */
  #solveWithoutPenalty(pair: Position): void {
    const positions = this.#positions;
    this.#solveCycle(pair);
    for (const position of [pair, afterTurn(pair)]) {
      for (let streak = 0; streak < positions.statuses.streaks; streak++) {
        const start = positions.indexOf({ ...position, mine: position.mine + streak });
        positions.wins.fill(positions.chance(position), start, start + positions.statuses.streaks);
      }
    }
  }

  #set(position: Position, value: number): void {
    this.largestMove = Math.max(this.largestMove, this.#positions.update(position, value));
  }

  #sideOf(position: Position): Side {
    // A bust on the first throw leaves the cycle if it counts toward a penalty.
    const leavesCycle = this.#setbacks && bustCounts(this.#positions.rules, true);
    const firstThrowBust = leavesCycle ? this.#positions.bustValue(position, true) : undefined;
    return {
      cheapBust: this.#sharedBy(position).grid.lastBust,
      chordSlope: this.#positions.extrapolate(this.#chordSlopes, position),
      valueAt: (bust) => this.#chance(position, this.#solveTurn(position, bust), firstThrowBust ?? bust),
    };
  }

  /** The same cycle under `inheritBust`. Each result is put back in as the other's bust, until the two agree. */
  #solveOffers(position: Position): void {
    const reply = afterTurn(position);
    let [mine, theirs] = [position, reply].map((one) =>
      asChance(this.#positions.extrapolate(this.#positions.wins, one) ?? 0.5),
    );
    let change = Infinity;
    while (change > OFFERS_SETTLED * this.#positions.bankChance) {
      const [myTurn, theirTurn] = solveWithOffers(this.#turn(position, 1 - theirs), this.#turn(reply, 1 - mine));
      const next = [this.#chance(position, myTurn), this.#chance(reply, theirTurn)];
      change = Math.max(Math.abs(next[0] - mine), Math.abs(next[1] - theirs));
      [mine, theirs] = next;
    }
    this.#set(reply, theirs);
    this.#set(position, mine);
  }

  /** Where every bust counts, each leads to a longer streak or a lower score. There is no cycle: longer streaks go first. */
  #solveStreaksOfAnyBusts({ mine, theirs }: Position): void {
    for (let total = 2 * LONGEST_STREAK; total >= 0; total--) {
      for (let streak = Math.max(total - LONGEST_STREAK, 0); streak <= Math.min(total, LONGEST_STREAK); streak++) {
        const first: Position = { seat: 0, mine: mine + streak, theirs: theirs + total - streak };
        for (const position of [first, afterTurn(first)]) {
          const turn = this.#solveTurn(position, this.#positions.bustValue(position, false));
          this.#set(position, this.#chance(position, turn));
          this.#setbacks?.note(position, () => turn);
        }
      }
    }
  }

  /** Where only a bust on the first throw counts, any keep ends a streak. So one turn serves all of a player's streaks. */
  #solveStreaksOfFirstThrows(pair: Position): void {
    const positions = this.#positions;
    for (let theirStreak = 0; theirStreak <= LONGEST_STREAK; theirStreak++) {
      for (const { seat, mine, theirs } of [pair, afterTurn(pair)]) {
        const noStreak: Position = { seat, mine, theirs: theirs + theirStreak };
        // The position in which neither has a streak was solved as a cycle.
        const turn = theirStreak
          ? this.#solveTurn(noStreak, positions.bustValue(noStreak, false))
          : this.#latestTurn(noStreak);
        const chanceOf = (position: Position): number =>
          this.#chance(position, turn, positions.bustValue(position, true));
        // The cycle's latest turn is only near its solution. That makes the same difference to every streak.
        const offBy = theirStreak ? 0 : positions.chance(noStreak) - chanceOf(noStreak);
        for (let streak = LONGEST_STREAK; streak >= (theirStreak ? 0 : 1); streak--) {
          const position = { ...noStreak, mine: mine + streak };
          this.#set(position, chanceOf(position) + offBy);
          this.#setbacks?.note(position, () => turn);
        }
      }
    }
  }

  #keyOf({ seat, theirs }: Position): number {
    return this.#positions.indexOf({ seat, mine: 0, theirs });
  }

  #sharedBy(position: Position): SharedRows {
    const positions = this.#positions;
    const key = this.#keyOf(position);
    const shared = this.#shared.get(key) ?? {
      grid: new ReusedGrid(positions.layout, positions.extentOf(position)),
      bank: positions.bankValues(position),
    };
    this.#shared.set(key, shared);
    return shared;
  }

  /** A position's turn, when a bust that comes after a keep is worth `bust`. */
  #turn(position: Position, bust: number): PendingTurn {
    const { grid, bank } = this.#sharedBy(position);
    return { grid, stakes: this.#positions.stakesOf(position, bank, bust), from: this.#positions.startRow(position) };
  }

  #solveTurn(position: Position, bust: number): SolvedTurn {
    const { grid, stakes, from } = this.#turn(position, bust);
    return grid.solve(stakes, from);
  }

  /** A position's turn, for the bust that its grid was last filled for. */
  #latestTurn(position: Position): SolvedTurn {
    return this.#solveTurn(position, this.#sharedBy(position).grid.lastBust as number);
  }

  /** The chance to win at the start of a solved turn. */
  #chance(position: Position, turn: SolvedTurn, firstThrowBust = turn.stakes.bust): number {
    return turn.throwValue(this.#positions.startRow(position), FULL_CUP, firstThrowBust);
  }
}
