// In Duelo and El cabezón, a round of checks and a lap of passes lead back to the position that they started from.
// Backward induction cannot start anywhere in such a loop, so the loop is solved as a whole.

import { addGains, type Gains, isBetter } from "./search.js";

/** A player's turn to speak. They check, or they leave the loop by their best raise or fold, if they have one. */
export interface Say {
  readonly seat: number;
  readonly exit: Gains | undefined;
}

/** The gains before each say, and before each throw. */
export interface LoopGains {
  readonly says: readonly Gains[];
  readonly throws: readonly Gains[];
}

/** The gains before each throw of a lap. `next` is the gains if all of them pass. */
function beforeThrows(decided: readonly Gains[], pass: number, next: Gains): Gains[] {
  const gains = [next];
  for (let i = decided.length - 1; i >= 0; i--) gains.unshift(addGains(decided[i], pass, gains[0]));
  return gains.slice(0, -1);
}

/** The gains if the players in `plan` leave the loop and the rest check, and the most that one of them regrets it. */
function follow(says: readonly Say[], decided: readonly Gains[], pass: number, plan: number): [LoopGains, number] {
  const exits = says.map(({ exit }, i) => (plan & (1 << i) ? exit : undefined));
  const nothing = decided[0].map(() => 0);
  // If nobody leaves, laps follow one another until a throw decides: a geometric series.
  const endless = addGains(nothing, 1 / (1 - pass ** decided.length), beforeThrows(decided, pass, nothing)[0]);
  const throws = beforeThrows(decided, pass, exits.find((exit) => exit) ?? endless);

  const gains: Gains[] = [];
  let regret = 0;
  for (let i = says.length - 1; i >= 0; i--) {
    const { seat, exit } = says[i];
    const checked = gains[0] ?? throws[0];
    const [chosen, other] = exits[i] ? [exits[i] as Gains, checked] : [checked, exit ?? checked];
    if (isBetter(other[seat], chosen[seat])) regret = Math.max(regret, other[seat] - chosen[seat]);
    gains.unshift(chosen);
  }
  return [{ says: gains, throws }, regret];
}

/**
 * `decided` has, for each throw of the lap, the part of its gains that comes from winning and losing, and `pass` is the
 * chance of neither. A plan says who leaves the loop, with one bit for each say. The first plan that nobody regrets is
 * taken. In the rare loop that has none, it is the plan with the least regret.
 */
export function solveLoop(says: readonly Say[], decided: readonly Gains[], pass: number): LoopGains {
  let [best, leastRegret] = follow(says, decided, pass, 0);
  for (let plan = 1; leastRegret > 0 && plan < 2 ** says.length; plan++) {
    const [gains, regret] = follow(says, decided, pass, plan);
    if (regret < leastRegret) [best, leastRegret] = [gains, regret];
  }
  return best;
}
