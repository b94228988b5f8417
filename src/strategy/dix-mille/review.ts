// A game of Dix Mille looked back on, as a chess or backgammon program does it.

import { demand, refuseField } from "../../base/errors.js";
import { handOf } from "../../dix-mille/scoring/hand.js";
import type { DixMilleAction, DixMilleTypes, DixMilleView } from "../../dix-mille/types.js";
import { AS_HOST, isHostAction } from "../../engine/actions.js";
import { firstStateOf } from "../../engine/recording.js";
import { countIn, seatOf } from "../../engine/seats.js";
import type { Game } from "../../engine/types.js";
import { checkMatch, type Match } from "../../match/match.js";
import { type Advice, type Adviser, checkNoVariant } from "./advice.js";
import { createAdviser } from "./adviser/adviser.js";

/**
 * An action that {@link reviewMatch} found to be worse than the best one. {@link describeMistake} puts it into words.
 *
 * @category Bots and advice
 */
export interface Mistake {
  /** The index of the action in the match, counted from 0. */
  seq: number;
  /** The action that was played. */
  action: DixMilleAction;
  /** The action that the adviser would have played. */
  best: DixMilleAction;
  /** How much the mistake lowered the player's chance to win, from 0 to 1. */
  cost: number;
}

/**
 * One player's luck and mistakes, as {@link reviewMatch} returns them.
 *
 * @category Bots and advice
 */
export interface PlayerReview {
  /** The player's id. */
  player: string;
  /**
   * How much the player's own throws changed their chance to win, in total. Bad luck is negative. A turn that was
   * entered with `enterTurn` counts entirely as luck.
   */
  luck: number;
  /** The player's mistakes, in the order in which they were made. */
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
 * Reviews a match of Dix Mille, and reports each player's luck and mistakes. The match does not have to be over.
 *
 * Luck and mistakes are measured as changes in the chance to win. With a solution from {@link solveGame} they add up
 * exactly: a player's result (1 or 0) is their starting chance, plus their luck and the opponent's mistakes, minus their
 * own mistakes and the opponent's luck.
 *
 * @param match - The match to review.
 * @param adviser - The adviser that judges the actions. The default is {@link createAdviser} for the match's rules.
 * @returns One review for each player, in seat order.
 * @throws A {@link RuleError} with the code `INVALID_STATE` if `match` is not a match of Dix Mille, `INVALID_SETUP` if
 *   the adviser does not give chances to win (as with {@link solveTurn}), or `UNSUPPORTED_RULES` if the adviser does
 *   not fit the game, or the game is a variant.
 * @example
 * ```ts
 * import { createMatch, dixMille, reviewMatch } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["ana", "rui"] });
 * match.play({ type: "roll", dice: [1, 1, 1, 2, 3, 4] });
 * match.play({ type: "keep", dice: [1] });
 * const [ana] = reviewMatch(match);
 * ana && ana.luck > 0; // => true
 * ana?.mistakes[0]?.best; // => { type: "keep", dice: [1, 1, 1] }
 * ```
 * @category Bots and advice
 */
export function reviewMatch(match: Match<Game<DixMilleTypes, string>>, adviser?: Adviser): PlayerReview[] {
  checkMatch(match);
  demand(match.state.game === "dixMille", "match", "must be a match of dixMille");
  checkNoVariant(match.state);
  const { game } = match;
  const { rules, players } = match.view();
  const judge = adviser ?? createAdviser(rules);
  if (typeof judge.advise !== "function" || "expectedPoints" in judge) {
    refuseField("INVALID_SETUP", "adviser", "must give chances to win, as those of createAdviser and solveGame do");
  }
  const reviews = players.map(({ id }): PlayerReview => ({ player: id, luck: 0, mistakes: [] }));
  const { actions, ...head } = match.toJSON();
  let state = firstStateOf(game, head);
  for (const action of actions) {
    const [before, review] = [game.view(state), reviews[state.seat]];
    state = game.apply(state, action, AS_HOST).state;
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
