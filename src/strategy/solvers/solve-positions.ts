// A bank only raises a score, and a bust only passes the dice. So a pair of scores depends on higher pairs, and on itself
// with the other player to throw: going down from the top, each pair is one equation in one unknown. A wipe or a penalty
// sends a score down, and then the pass is repeated until the table stops moving.

import { refuseField } from "../../base/errors.js";
import { bustCounts } from "../../dix-mille/variations.js";
import { checkWork, type ProgressOptions } from "../progress.js";
import type { Sweep } from "../turn/sweep.js";
import { type Positions, type SolvedTurn, solveWithOffers } from "./positions.js";
import { findRoot } from "./root.js";

/** A root is taken once its last step is this short, and a table once a pass moves no chance by more than `SETTLED`: the next would move it by a fifth of that at most. */
const TOLERANCE = 1e-6;
const SETTLED = 2e-6;
/** Lines may take a step this many times as long. Their slopes are good to about 1%. */
const CLOSE = 4;
const MOST_PASSES = 200;
const CORNER = 16;
const CORNER_ROUNDS = 4;

function asChance(value: number): number {
  return Math.min(Math.max(value, 0), 1);
}

/** A player's chance to win, as a straight line in the value of their bust. */
interface Line {
  readonly bust: number;
  readonly value: number;
  readonly slope: number;
}

/** Both players' chances, where a bust is worth what the other's chance leaves. */
function crossing([a, b]: readonly Line[]): number[] {
  const [atA, atB] = [a.value + a.slope * (1 - a.bust), b.value + b.slope * (1 - b.bust)];
  const x = (atA - a.slope * atB) / (1 - a.slope * b.slope);
  return [x, atB - b.slope * x];
}

/** One pass over the table, from the top down. */
class Pass {
  /** The most that a chance has moved. */
  change = 0;
  readonly #positions: Positions;
  readonly #tolerance: number;
  /** How far this pass has moved each chance; `NaN` for those that it has yet to solve. */
  readonly #moved: Float64Array;
  /** By the position of a seat's standing 0 against the other's standing. */
  readonly #sweeps = new Map<number, Sweep>();
  /** By seat: the last slope from a free point to the first one swept, and how much steeper a line last proved there. */
  #chords = [0.5, 0.5];
  #bends = [0, 0];

  constructor(positions: Positions, tolerance: number) {
    this.#positions = positions;
    this.#tolerance = tolerance;
    this.#moved = new Float64Array(positions.count).fill(Number.NaN);
  }

  #set(seat: number, mine: number, theirs: number, value: number): void {
    const { wins } = this.#positions;
    const index = this.#positions.indexOf(seat, mine, theirs);
    this.#moved[index] = (this.#moved[index] || 0) + asChance(value) - wins[index];
    this.change = Math.max(this.change, Math.abs(this.#moved[index]));
    wins[index] = asChance(value);
  }

  /** `NaN` off the table, too. */
  #movedAt(seat: number, mine: number, theirs: number): number {
    const { count } = this.#positions.standings;
    return mine < count && theirs < count ? this.#moved[this.#positions.indexOf(seat, mine, theirs)] : Number.NaN;
  }

  /** Carries the moves of the three neighbours above on to this position. */
  #guess(seat: number, mine: number, theirs: number): number {
    const up = this.#positions.standings.streaks;
    const [a, b] = [this.#movedAt(seat, mine + up, theirs), this.#movedAt(seat, mine, theirs + up)];
    const move = a + b - this.#movedAt(seat, mine + up, theirs + up) || a || b || 0;
    return asChance(this.#positions.wins[this.#positions.indexOf(seat, mine, theirs)] + move);
  }

  /** A bust's value. Where it leads to a position that is not yet solved, that is taken to move as its like just above did. */
  #bustValue(seat: number, mine: number, theirs: number, firstThrow: boolean): number {
    const { standings, wins } = this.#positions;
    const after = standings.afterBust(mine, firstThrow);
    const above = mine - (mine % standings.streaks) + standings.streaks + (after % standings.streaks);
    const pending = Number.isNaN(this.#movedAt(1 - seat, theirs, after));
    const beside = this.#movedAt(1 - seat, theirs + standings.streaks, above - standings.streaks);
    const near = above < standings.count ? this.#movedAt(1 - seat, theirs, above) : beside;
    // After a penalty, the trend over as many levels above is carried on down.
    const trend = near - this.#movedAt(1 - seat, theirs, 2 * above - after) || 0;
    const drift = (pending && near + trend) || 0;
    return 1 - asChance(wins[this.#positions.indexOf(1 - seat, theirs, after)] + drift);
  }

  #sweep(seat: number, theirs: number): Sweep {
    const key = this.#positions.indexOf(seat, 0, theirs);
    const sweep = this.#sweeps.get(key) ?? this.#positions.sweepAgainst(seat, theirs, true);
    this.#sweeps.set(key, sweep);
    return sweep;
  }

  #turn(seat: number, mine: number, theirs: number, bust: number): SolvedTurn {
    return this.#positions.turnOf(this.#sweep(seat, theirs), seat, mine, theirs, bust);
  }

  /** The chance to win at a turn's start, when a bust after a keep is worth `bust`. */
  #value(seat: number, mine: number, theirs: number, bust: number): number {
    const { sweep, stakes, from } = this.#turn(seat, mine, theirs, bust);
    const apart = this.#positions.standings.afterBust(mine, true) !== this.#positions.standings.afterBust(mine, false);
    return sweep.solve(stakes, from).roll(from, 0, apart ? this.#bustValue(seat, mine, theirs, true) : bust);
  }

  /**
   * Solves two positions that each lead to the other by a bust, mostly in one sweep each. The sweeps still hold the turns
   * of the pairs just above, which gives a point on each player's line for free, and with the last slopes a close guess.
   */
  #solveCycle(first: number, second: number): void {
    const sides = [
      [0, first, second],
      [1, second, first],
    ];
    const measure = (busts: readonly number[], before?: readonly Line[]): Line[] =>
      sides.map(([seat, mine, theirs]) => {
        const bust = busts[seat];
        const value = this.#value(seat, mine, theirs, bust);
        const slope = before ? (value - before[seat].value) / (bust - before[seat].bust) : -1;
        return { bust, value, slope: slope >= 0 && slope < 1 ? slope : (before?.[seat].slope ?? this.#chords[seat]) };
      });
    const bustsAt = (lines: readonly Line[]): number[] =>
      crossing(lines)
        .map((chance) => 1 - asChance(chance))
        .reverse();
    const settled = (lines: readonly Line[], within: number): boolean =>
      bustsAt(lines).every(
        (bust, seat) => Math.abs(bust - lines[seat].bust) < within * (1 - lines[0].slope * lines[1].slope),
      );

    const free = measure(sides.map(([seat, , theirs]) => this.#sweep(seat, theirs).lastBust ?? 0.5));
    const chords = measure(bustsAt(free), free);
    this.#chords = chords.map(({ slope }) => slope);
    let lines = chords.map((line, seat) => ({ ...line, slope: Math.min(line.slope + this.#bends[seat], 0.999) }));
    if (!settled(lines, CLOSE * this.#tolerance)) {
      lines = measure(bustsAt(lines), lines);
      this.#bends = lines.map(({ slope }, seat) => slope - chords[seat].slope);
      if (!settled(lines, this.#tolerance)) {
        this.#searchCycle(first, second, lines);
        return;
      }
    }
    const [x, y] = crossing(lines);
    this.#set(1, second, first, y);
    this.#set(0, first, second, x);
  }

  /** The same by a search, which always finds it. */
  #searchCycle(first: number, second: number, lines: readonly Line[]): void {
    const tried: [x: number, reply: number][] = [];
    /** If the first player wins with chance x, the second's turn follows, and from that the first's again. */
    const gap = (x: number): number => {
      const reply = this.#value(1, second, first, 1 - x);
      tried.unshift([x, reply]);
      return this.#value(0, first, second, 1 - reply) - x;
    };
    const guess = { at: asChance(crossing(lines)[0]), slope: lines[0].slope * lines[1].slope - 1 };
    const root = findRoot(gap, { low: 0, high: 1, guess, tolerance: this.#tolerance });
    // The last secant step was not tried, so the reply is carried along the same line.
    const [[x, reply], before] = tried;
    this.#set(1, second, first, reply + (root.at === x ? 0 : ((root.at - x) * (reply - before[1])) / (x - before[0])));
    this.#set(0, first, second, root.at);
  }

  /** The same, where each turn also depends on the other's offers. The two values are put back in until they agree. */
  #solveOffers(first: number, second: number): void {
    let [x, y] = [this.#guess(0, first, second), this.#guess(1, second, first)];
    for (let change = 1; change > (TOLERANCE / 20) * this.#positions.bankChance; ) {
      const turns = solveWithOffers([this.#turn(0, first, second, 1 - y), this.#turn(1, second, first, 1 - x)]);
      const [nextX, nextY] = turns.map(({ sweep, stakes, from }) => sweep.roll(from, 0, stakes.bust));
      change = Math.max(Math.abs(nextX - x), Math.abs(nextY - y));
      [x, y] = [nextX, nextY];
    }
    this.#set(1, second, first, y);
    this.#set(0, first, second, x);
  }

  /** Where every bust counts, each leads to a higher streak or a lower score, so the highest streaks come first. */
  #solveCounted(first: number, second: number): void {
    for (let sum = 4; sum >= 0; sum--) {
      for (let streak = Math.max(sum - 2, 0); streak <= Math.min(sum, 2); streak++) {
        const [a, b] = [first + streak, second + sum - streak];
        this.#set(0, a, b, this.#value(0, a, b, this.#bustValue(0, a, b, false)));
        this.#set(1, b, a, this.#value(1, b, a, this.#bustValue(1, b, a, false)));
      }
    }
  }

  /** Where only a first throw's bust counts, one sweep serves all three of the thrower's streaks. */
  #solveFirstThrows(first: number, second: number): void {
    this.#solveCycle(first, second);
    for (let streak = 0; streak < 3; streak++) {
      for (const [seat, mine, theirs] of [
        [0, first, second + streak],
        [1, second, first + streak],
      ]) {
        const { sweep, stakes, from } = this.#turn(seat, mine, theirs, this.#bustValue(seat, mine, theirs, false));
        sweep.solve(stakes, from);
        for (let own = mine + 2; own >= mine + Number(!streak); own--) {
          this.#set(seat, own, theirs, sweep.roll(from, 0, this.#bustValue(seat, own, theirs, true)));
        }
      }
    }
  }

  /** Where both are near the target they take risks, and penalties matter most. Settling that corner first saves passes. */
  settleCorner(): void {
    const { length } = this.#positions.standings.levels;
    const lowest = Math.max(length - CORNER, 0);
    for (let round = 0; round < CORNER_ROUNDS; round++) {
      for (let level = length - 1; level >= lowest; level--) this.solveLevel(level, lowest);
      this.#sweeps.clear();
    }
  }

  /** Solves one level of the first seat against each level of the second. Returns how many pairs that was. */
  solveLevel(level: number, lowest = 0): number {
    const { rules, standings, symmetric } = this.#positions;
    const { levels, streaks } = standings;
    const first = level * streaks;
    const last = symmetric ? level : lowest;
    for (let second = (levels.length - 1) * streaks; second >= last * streaks; second -= streaks) {
      if (rules.inheritBust) this.#solveOffers(first, second);
      else if (bustCounts(rules, false)) this.#solveCounted(first, second);
      else if (bustCounts(rules, true)) this.#solveFirstThrows(first, second);
      else this.#solveCycle(first, second);
    }
    for (let streak = 0; !symmetric && streak < streaks; streak++)
      this.#sweeps.delete(this.#positions.indexOf(1, 0, first + streak));
    return levels.length - last;
  }
}

/** About how many passes these rules take, and how many sweeps each position takes in one. */
function effortOf({ rules, bankChance }: Positions): { passes: number; sweeps: number; path: string } {
  if (rules.inheritBust) return { passes: 1, sweeps: 20 / bankChance, path: "rules.inheritBust" };
  if (bustCounts(rules, false)) return { passes: 6, sweeps: 1, path: "rules.threeBustPenalty" };
  if (bustCounts(rules, true)) return { passes: 6, sweeps: 0.5, path: "rules.threeBustPenalty" };
  if (rules.fourTwosWipe) return { passes: 8, sweeps: 2, path: "rules.fourTwosWipe" };
  return rules.lastDieBonus
    ? { passes: 1, sweeps: 4, path: "rules.lastDieBonus" }
    : { passes: 1, sweeps: 2, path: "rules.target" };
}

/** Fills `positions.wins`. Progress counts pairs of scores, over as many passes as are expected. */
export function solvePositions(positions: Positions, { onProgress }: ProgressOptions): void {
  const { rules, layout, standings, symmetric, count } = positions;
  const { length } = standings.levels;
  const { passes, sweeps, path } = effortOf(positions);
  const top = positions.topAgainst(0, standings.count - 1);
  // A sweep skips the rows where banking is known to be right, unless some dice must be thrown even there.
  const rows = layout.nodes.some((node) => node.forced)
    ? top / 3
    : rules.exactTarget
      ? length
      : Math.max(length / 3, top / 12);
  const doubles = 2 * count + standings.count * (2 * top + layout.graph.longest) * layout.nodes.length;
  checkWork("solveGame", path, passes * count * sweeps * rows * layout.cost, doubles);

  const total = passes * (symmetric ? (length * (length + 1)) / 2 : length * length);
  let done = 0;
  positions.wins.fill(0.5);
  for (let number = 1, change = 1; change > SETTLED; number++) {
    if (number > MOST_PASSES)
      refuseField("UNSUPPORTED_RULES", path, "sends scores down so often that the game hardly ends");
    // While the table is still far from settled, a rough root will do.
    const pass = new Pass(positions, passes > 1 ? Math.max(TOLERANCE, change / 100) : TOLERANCE);
    if (bustCounts(rules, false)) pass.settleCorner();
    for (let level = length - 1; level >= 0; level--) {
      done = Math.min(done + pass.solveLevel(level), passes > 1 ? total - 1 : total);
      onProgress?.({ done, total });
    }
    change = rules.threeBustPenalty || rules.fourTwosWipe ? pass.change : 0;
  }
  if (passes > 1) onProgress?.({ done: total, total });
}
