// Backward induction for the tavern games: each player takes the move that leaves them richest on average.
//
// A position is a state of the real game, and a move is made by the game's own `apply`.
// What a game adds is the amounts that are worth trying, and a way round positions that recur or go on too long.

import { memoize } from "../../base/cache.js";
import { demand } from "../../base/errors.js";
import { takesAmount, withAmount } from "../../catalog/amounts.js";
import type { Step } from "../../engine/types.js";
import { worthOf } from "../../tavern/items.js";
import { sumsAt, type Table, throwsByVerdict } from "../../tavern/sums.js";
import type { Account, TavernAction, TavernEvent, TavernState, Verdict } from "../../tavern/types.js";
import { refinedAround } from "./amounts.js";
import { tableKey } from "./keys.js";

/** Each seat's expected gain over the whole game, in coins, with items at their value. */
export type Gains = readonly number[];

/** A move, and the gains that follow it. */
export interface Option {
  readonly action: TavernAction;
  readonly gains: Gains;
}

/** The part of a game that the search uses. */
export interface Rules<State> {
  restore(saved: unknown): State;
  apply(state: State, action: TavernAction): Step<State, TavernEvent>;
  legalActions(state: State): readonly TavernAction[];
}

/** One throw that stands for all those with the same verdict. If its chance is 0, it cannot be played. */
interface Outcome {
  readonly action: TavernAction;
  readonly chance: number;
}

export type Outcomes = Readonly<Record<Verdict, Outcome>>;

/** The three outcomes of a throw at a table. */
export function outcomesAt(table: Table): Outcomes {
  const throws = throwsByVerdict(sumsAt(table));
  const outcome = (all: number[][]): Outcome => ({ action: { type: "roll", dice: all[0] }, chance: all.length / 36 });
  return { win: outcome(throws.win), lose: outcome(throws.lose), pass: outcome(throws.pass) };
}

/** `base + weight × added`, seat by seat. */
export function addGains(base: Gains, weight: number, added: Gains): Gains {
  return base.map((gain, seat) => gain + weight * added[seat]);
}

/** Whether a value is higher than another by more than rounding. */
export function isBetter(value: number, than: number): boolean {
  return value - than > 1e-9 * Math.max(Math.abs(value), 1);
}

/** The option that is best for a seat, and of equals the first. */
function bestFor<Choice extends Option>(seat: number, options: readonly Choice[]): Choice {
  // In a real game the actor always has a move. A view with a purse that is too small for the opening bet can leave none.
  demand(options.length > 0, "view", "must be of a game that can be played on");
  return options.reduce((best, option) => (isBetter(option.gains[seat], best.gains[seat]) ? option : best));
}

/** A player's gain if they put in nothing more and get nothing back. */
export function gainIfLost({ coins, brought, pledged }: Account): number {
  return coins - brought - worthOf(pledged);
}

/** What a player has gained at the end of the game. `before` is their account at any earlier point. */
function finalGain(before: Account, after: Account): number {
  return after.coins - before.brought + worthOf(after.items) - worthOf(before.items) - worthOf(before.pledged);
}

export abstract class Search<State extends TavernState> {
  protected readonly game: Rules<State>;
  protected readonly outcomes: Outcomes;
  /** Stands for the game and its rules in the key of a position. */
  protected readonly tableKey: string;

  constructor(game: Rules<State>, position: State) {
    this.game = game;
    this.outcomes = outcomesAt(position);
    this.tableKey = tableKey(position);
  }

  /** The gains from a position that is not over, if everyone plays as the search advises. */
  abstract gainsOf(position: State): Gains;

  /** The amounts to try for the actor's bet, raise or cover, in rising order. There is at least one. */
  abstract amountsOf(position: State): number[];

  gainsAfter(position: State, action: TavernAction): Gains {
    const next = this.game.apply(position, action).state;
    if (next.phase !== "over") return this.gainsOf(next);
    return next.players.map((player, seat) => finalGain(position.players[seat], player));
  }

  /** A legal action with its gains. If it takes an amount, it has the best one. */
  optionFor(position: State, action: TavernAction): Option {
    if (action.type === "roll") return { action, gains: this.gainsOf(position) };
    if (!takesAmount(action)) return { action, gains: this.gainsAfter(position, action) };
    const tryAmount = memoize((amount: number): Option & { amount: number } => {
      const sized = withAmount(action, amount);
      return { amount, action: sized, gains: this.gainsAfter(position, sized) };
    });
    let amounts = this.amountsOf(position);
    for (let left = this.refinementsAt(position); ; left--) {
      const options = amounts.map(tryAmount);
      // Of several raises that make the others fold, the largest is safest: a smaller one may only just be enough.
      const best = bestFor(position.seat, action.type === "raise" ? options.reverse() : options);
      if (!left) return best;
      amounts = refinedAround(best.amount, amounts);
    }
  }

  /** How many times the gaps on both sides of the best amount are halved. */
  protected refinementsAt(_position: State): number {
    return 0;
  }

  /** The best of these actions for the actor. */
  protected choose(position: State, actions = this.game.legalActions(position)): Option {
    return bestFor(
      position.seat,
      actions.map((action) => this.optionFor(position, action)),
    );
  }

  /** The part of a throw's average gains that comes from winning and losing. The caller adds the part for a pass. */
  protected gainsUnlessPassed(position: State): Gains {
    const { win, lose } = this.outcomes;
    const won = this.gainsAfter(position, win.action).map((gain) => win.chance * gain);
    return this.withOutcome(won, position, lose);
  }

  /** Adds to some gains the part that comes from one outcome of the throw. */
  protected withOutcome(gains: Gains, position: State, { action, chance }: Outcome): Gains {
    return chance ? addGains(gains, chance, this.gainsAfter(position, action)) : gains;
  }
}
