// A game of Dix Mille looked back on, as a chess or backgammon program does it.

import { demand, refuseField } from "../base/errors.js";
import { isHostAction } from "../dix-mille/legal.js";
import { handOf } from "../dix-mille/scoring/hand.js";
import type { DixMilleAction, DixMilleTypes, DixMilleView } from "../dix-mille/types.js";
import { countIn, seatOf } from "../engine/seats.js";
import type { Game } from "../engine/types.js";
import { checkMatch, type Match } from "../match/match.js";
import type { Advice, Adviser } from "./advice.js";
import { createAdviser } from "./adviser/adviser.js";

/**
 * A choice that was not the best.
 *
 * @category Bots and advice
 */
export interface Mistake {
  /** The number of the action. */
  seq: number;
  /** What was played, as the record has it. */
  action: DixMilleAction;
  /** What the adviser would have played. */
  best: DixMilleAction;
  /** The chance to win that it gave up. */
  cost: number;
}

/**
 * How one player did.
 *
 * @category Bots and advice
 */
export interface PlayerReview {
  /** Their id. */
  player: string;
  /** The chance to win that their own throws gave them, less what they took. A turn entered as one number is all luck. */
  luck: number;
  /** In the order played. */
  mistakes: Mistake[];
}

/** A smaller loss is rounding. */
const LEAST_COST = 1e-9;

/** A player's chance to win, when it is their turn or theirs has just ended. */
function chanceIn(view: DixMilleView, player: string, adviser: Adviser): number {
  if (view.result) return Number(view.result.winners.includes(player));
  if (view.actor === player) return adviser.advise(view)[0].value;
  if (!view.players[seatOf(view.players, player)].active) return 0;
  if (adviser.chanceOf) return adviser.chanceOf(view, player);
  if (countIn(view.players) > 2)
    refuseField("UNSUPPORTED_RULES", "adviser", "must have chanceOf, to review over two players");
  return 1 - adviser.advise(view)[0].value;
}

/**
 * Whether advice is for an action, which may carry its player, its throw, or its dice in another order. A keep that
 * names its dice, on either side, is valued by the position that it leads to instead.
 */
function isFor({ action: listed }: Advice, action: DixMilleAction): boolean {
  if (listed.type !== "keep" || action.type !== "keep") return listed.type === action.type;
  return !listed.which && !action.which && handOf(listed.dice) === handOf(action.dice);
}

/**
 * Each player's luck and mistakes in a match of Dix Mille, finished or not, in seat order. The adviser's values must be
 * chances to win; by default it is {@link createAdviser}'s. With a solution from {@link solveGame}, a player's result
 * is their starting chance, plus their luck and the other's mistakes, less the other's luck and their own mistakes.
 *
 * @category Bots and advice
 */
export function reviewMatch(match: Match<Game<DixMilleTypes>>, adviser?: Adviser): PlayerReview[] {
  checkMatch(match);
  demand(match.game.id === "dixMille", "match", "must be a match of dixMille");
  const { game } = match;
  // The caller may have changed the object that `match.view()` returns, so this makes a view of its own.
  const { rules, players } = game.view(match.state);
  const judge = adviser ?? createAdviser(rules);
  if (typeof judge.advise !== "function" || "expectedPoints" in judge) {
    refuseField("INVALID_SETUP", "adviser", "must give chances to win, as those of createAdviser and solveGame do");
  }
  const reviews = players.map(({ id }): PlayerReview => ({ player: id, luck: 0, mistakes: [] }));
  const { setup, actions } = match.toJSON();
  let state = game.create(setup);
  for (const action of actions) {
    const [before, review] = [game.view(state), reviews[state.seat]];
    state = game.apply(state, action).state;
    if (isHostAction(action)) continue;
    const advice = judge.advise(before);
    const after = (): number => chanceIn(game.view(state), review.player, judge);
    const entered = action.type === "enterTurn";
    const value = entered ? advice[0].value : (advice.find((one) => isFor(one, action))?.value ?? after());
    const cost = advice[0].value - value;
    if (cost > LEAST_COST) review.mistakes.push({ seq: before.seq, action, best: advice[0].action, cost });
    if (entered || action.type === "roll" || action.type === "inherit") review.luck += after() - value;
  }
  return reviews;
}
