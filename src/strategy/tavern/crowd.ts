// An estimate for El cabezón with too many players to search. It values only the actor's own move, which the others
// answer by a rule of thumb. The laps are then played out with no more raises. The exception is a raise after the first
// lap that would settle the game for the actor: a rival's that drives the actor out, or the actor's that drives out all.

import { sumOf } from "../../base/math.js";
import { takesAmount, withAmount } from "../../catalog/amounts.js";
import { clockwiseFrom } from "../../engine/seats.js";
import { commissionOf, potOf } from "../../tavern/bank.js";
import { legal, rebuyWithinLimit, tableCap } from "../../tavern/duelo-cabezon/rules.js";
import type { CirclePlayer, CircleState } from "../../tavern/duelo-cabezon/types.js";
import { mostPayable, worthOf } from "../../tavern/items.js";
import type { Range, TavernAction } from "../../tavern/types.js";
import { itemsNamedBy, within } from "./amounts.js";
import { gainIfLost, isBetter, type Outcomes, outcomesAt } from "./search.js";

/** Laps are played out until the chance that the game goes on, or that the actor is still in it, is below this. */
const NEGLIGIBLE = 1e-10;
/** The amounts to try between the least and the most, as parts of the most. */
const PARTS = [0.05, 0.08, 0.11, 0.15, 0.2, 0.3, 0.5];
/** The most that a rival can match is tried too, for up to this many rivals, spread from the richest to the poorest. */
const MOST_PURSES = 8;

/**
 * A player in the laps to come: the chances that they are in with a re-buy to spare, in without one, and out. The three
 * add up to less than 1, and the rest is the chance that they have thrown a win.
 */
interface Runner {
  spare: number;
  spent: number;
  out: number;
}

/** One player's chance to win, and how many re-buys they and everyone together are expected to pay. */
interface LapOdds {
  chance: number;
  myRebuys: number;
  rebuys: number;
  /** The chance that they are still in when the laps stop, and that nobody has won. */
  goesOn: number;
}

/** Plays laps from the first runner's throw. Until somebody wins, what happens to one runner does not depend on the others. */
function playLaps(outcomes: Outcomes, runners: readonly Runner[], me: Runner, mostLaps: number): LapOdds {
  const [win, lose, pass] = [outcomes.win.chance, outcomes.lose.chance, outcomes.pass.chance];
  const others = runners.filter((runner) => runner !== me);
  const odds = { chance: 0, myRebuys: 0, rebuys: 0, goesOn: 0 };
  let undecided = 1;
  let wereAllOut = 0;
  for (let lap = 0; lap < mostLaps && Math.min(undecided, me.spare + me.spent) > NEGLIGIBLE; lap++) {
    for (const runner of runners) {
      const { spare, spent, out } = runner;
      odds.rebuys += (undecided * spare * lose) / (spare + spent + out);
      if (runner === me) {
        const noneHasWon = others.reduce((chance, other) => chance * (other.spare + other.spent + other.out), 1);
        const allOut = others.reduce((chance, other) => chance * other.out, 1);
        const myThrow = noneHasWon - allOut;
        // I win if the last of the others has gone out since my last turn. Otherwise I throw, and again after a re-buy.
        odds.chance += (spare + spent) * (allOut - wereAllOut) + myThrow * win * (spare * (1 + lose) + spent);
        odds.myRebuys += myThrow * spare * lose;
        wereAllOut = allOut;
      }
      const throwsWithoutSpare = spent + spare * lose;
      runner.spare = spare * pass;
      runner.spent = throwsWithoutSpare * pass;
      runner.out = out + throwsWithoutSpare * lose;
      undecided *= (runner.spare + runner.spent + runner.out) / (spare + spent + out);
    }
  }
  odds.goesOn = undecided && (undecided * (me.spare + me.spent)) / (me.spare + me.spent + me.out);
  return odds;
}

export class Crowd {
  readonly #position: CircleState;
  readonly #outcomes: Outcomes;
  readonly #actor: CirclePlayer;
  /** Those who are still in, from the next to throw. */
  readonly #players: readonly CirclePlayer[];

  constructor(position: CircleState) {
    const { players, seat, phase } = position;
    const first = phase === "roll" || phase === "rebuy" ? seat : 0;
    this.#position = position;
    this.#outcomes = outcomesAt(position);
    this.#actor = players[seat];
    this.#players = clockwiseFrom(players, first).filter(({ active }) => active);
  }

  /** A legal action, with its best amount if it takes one, and what the actor expects to gain. */
  advise(action: TavernAction): { action: TavernAction; value: number } {
    const position = this.#position;
    if (action.type === "fold") return { action, value: gainIfLost(this.#actor) };
    if (!takesAmount(action)) return { action, value: this.#valueAt(position.stake, action) };
    const range = legal.range(position) as Range;
    const reaches = [...new Set(this.#rivals().map((rival) => this.#reachOf(rival)))].sort((a, b) => b - a);
    const keepsIn = reaches.filter((_, rank) => rank % Math.ceil(reaches.length / MOST_PURSES) === 0);
    const parts = PARTS.map((part) => Math.round(part * range.max));
    return within(range, [range.min, range.max, reaches[0] + 1, ...keepsIn, ...parts])
      .map((amount) => ({ action: withAmount(action, amount), value: this.#valueAt(amount, action) }))
      .reduce((best, next) => (isBetter(next.value, best.value) ? next : best));
  }

  #rivals(): CirclePlayer[] {
    return this.#players.filter((player) => player !== this.#actor);
  }

  /** About the highest stake that a player can match. */
  #reachOf({ bet, coins, items }: CirclePlayer): number {
    return bet + mostPayable(coins, worthOf(items), this.#position.rules);
  }

  /** What the winner takes if these players all match a stake, and `rebuys` more coins are paid for re-buys. */
  #prize(players: readonly CirclePlayer[], stake: number, rebuys = 0): number {
    const { rules, openingPot } = this.#position;
    const pot = potOf(this.#position);
    const matched = pot.coins + sumOf(players, ({ bet }) => stake - bet);
    return matched + rebuys - commissionOf(matched + rebuys, rules, openingPot || matched) + worthOf(pot.items);
  }

  /** The rule of thumb: a player who may fold does so if a call costs more than an equal share of the prize. */
  #stayingAt(stake: number): CirclePlayer[] {
    const share = this.#prize(this.#players, stake) / this.#players.length;
    const stays = (player: CirclePlayer): boolean =>
      this.#reachOf(player) >= stake && (!this.#position.rebuyPrice || stake - player.bet <= share);
    return this.#players.filter((player) => player === this.#actor || stays(player));
  }

  /** Whether a rival could raise after the next lap to a stake that the actor would fold to. */
  #canBeDrivenOut(players: readonly CirclePlayer[], stake: number): boolean {
    const position = this.#position;
    const most = Math.min(Math.max(...this.#rivals().map(({ bet, coins }) => bet + coins)), tableCap(position));
    if (position.raisingClosed || most <= stake) return false;
    return most > this.#reachOf(this.#actor) || most - stake > this.#prize(players, most) / players.length;
  }

  /** Whether the actor could raise after the next lap to a stake that none of these players can match. */
  #canDriveOut(players: readonly CirclePlayer[]): boolean {
    const actor = this.#actor;
    const most = Math.min(actor.bet + actor.coins, tableCap(this.#position));
    return !this.#position.raisingClosed && players.every((one) => one === actor || this.#reachOf(one) < most);
  }

  /** The actor's gain if they take this action and the round closes at this stake. */
  #valueAt(stake: number, action: TavernAction): number {
    const { rules, rebuyPrice } = this.#position;
    const actor = this.#actor;
    const staying = this.#stayingAt(stake);
    if (staying.length === 1) {
      const matched = Math.min(stake, Math.max(...this.#position.players.map((one) => (one === actor ? 0 : one.bet))));
      return gainIfLost(actor) - (matched - actor.bet) + this.#prize(staying, matched);
    }
    const price = rebuyPrice || stake;
    const rebuyNow = action.type === "rebuy" ? price : 0;
    const runners = staying.map((player): Runner => {
      const isUsed = player.rebought || (player === actor && rebuyNow > 0);
      const spare = !isUsed && rebuyWithinLimit(rules, stake, price) && player.coins + player.bet - stake >= price;
      return { spare: Number(spare), spent: Number(!spare), out: 0 };
    });
    const drivesOut = this.#canDriveOut(staying);
    const mostLaps = drivesOut || this.#canBeDrivenOut(staying, stake) ? 1 : Infinity;
    const { myRebuys, rebuys, ...odds } = playLaps(this.#outcomes, runners, runners[staying.indexOf(actor)], mostLaps);
    const chance = odds.chance + (drivesOut ? odds.goesOn : 0);

    // What a call's items are worth above the debt comes back with a win, and is otherwise lost.
    const named = itemsNamedBy(action);
    const excess = Math.max(worthOf(actor.items.filter(({ id }) => named.includes(id))) - (stake - actor.bet), 0);
    const prize = this.#prize(staying, stake, rebuyNow + Math.round(rebuys * price)) + excess;
    return gainIfLost(actor) - (stake - actor.bet + excess + rebuyNow + myRebuys * price) + chance * prize;
  }
}
