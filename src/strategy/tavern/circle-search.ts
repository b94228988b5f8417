// The search for Duelo and El cabezón.

import { cabezon, duelo } from "../../tavern/duelo-cabezon/game.js";
import { legal, TABLES } from "../../tavern/duelo-cabezon/rules.js";
import type { CircleState } from "../../tavern/duelo-cabezon/types.js";
import { circleAmounts } from "./circle-amounts.js";
import { accountKey, positionCache } from "./keys.js";
import { type LoopGains, solveLoop } from "./loop.js";
import { type Gains, Search } from "./search.js";

/** A solved loop, with the seats of its players in the order in which they speak and throw. */
interface Loop extends LoopGains {
  readonly seats: readonly number[];
}

const decisions = /* @__PURE__ */ positionCache<Gains>();
const loops = /* @__PURE__ */ positionCache<Loop>();

function isInLoop(position: CircleState): boolean {
  return position.phase === "roll" || (position.phase === "betting" && legal.owed(position) === 0);
}

export class CircleSearch extends Search<CircleState> {
  constructor(position: CircleState) {
    super(position.game === "duelo" ? duelo : cabezon, position);
  }

  amountsOf(position: CircleState): number[] {
    return circleAmounts(position);
  }

  gainsOf(position: CircleState): Gains {
    // If no sum passes, the first lap decides the game, and there is no loop.
    const hasLoops = this.outcomes.pass.chance > 0;
    if (!hasLoops && position.phase === "roll") return this.gainsUnlessPassed(position);
    if (hasLoops && isInLoop(position)) {
      const { seats, says, throws } = loops.get(this.#moneyKey(position), () => this.#solveLoopAt(position));
      return (position.phase === "roll" ? throws : says)[seats.indexOf(position.seat)];
    }
    // A choice that has no amounts to try is quicker to make again than to look up.
    if (!legal.range(position)) return this.choose(position).gains;
    const key = `${this.#moneyKey(position)} ${position.seat} ${position.lead}`;
    return decisions.get(key, () => this.choose(position).gains);
  }

  /** All that matters of a position, except for whose turn it is. */
  #moneyKey({ game, players, stake, rebuyPrice, openingPot = 0, raisingClosed }: CircleState): string {
    // Where there are no re-buys, the price only says whether the first round has closed.
    const price = TABLES[game].rebuys ? rebuyPrice : Math.sign(rebuyPrice);
    let key = `${this.tableKey} ${stake} ${price} ${openingPot} ${raisingClosed}`;
    for (const player of players) key += ` ${accountKey(player)}${player.rebought ? "r" : ""}`;
    return key;
  }

  /** Walks once round the loop that a position is in, and solves it. */
  #solveLoopAt(entry: CircleState): Loop {
    const { pass } = this.outcomes;
    const steps: CircleState[] = [];
    let step = entry;
    do {
      steps.push(step);
      step = this.game.apply(step, step.phase === "roll" ? pass.action : { type: "check" }).state;
    } while (step.phase !== entry.phase || step.seat !== entry.seat);

    // The starter has seat 0, so the order of the seats is the order of play.
    steps.sort((a, b) => a.seat - b.seat);
    const says = steps
      .filter(({ phase }) => phase === "betting")
      .map((say) => ({ seat: say.seat, exit: this.#exit(say) }));
    const decided = steps.filter(({ phase }) => phase === "roll").map((roll) => this.gainsUnlessPassed(roll));
    return { seats: says.map(({ seat }) => seat), ...solveLoop(says, decided, pass.chance) };
  }

  /** The gains from the actor's best move other than a check. */
  #exit(position: CircleState): Gains | undefined {
    const actions = this.game.legalActions(position).filter(({ type }) => type !== "check");
    return actions.length ? this.choose(position, actions).gains : undefined;
  }
}
