// The words for a screen that draws the players, the dice and the buttons itself.

import type { AnyTypes } from "../catalog/games.js";
import { readView } from "../catalog/readers.js";
import type { DixMilleView } from "../dix-mille/types.js";
import { mustRollOn } from "../dix-mille/variations.js";
import { isHeroStaking } from "./actions.js";
import type { Language } from "./language.js";
import { type Line, type Names, withoutGaps } from "./speaker.js";
import { Teller } from "./view.js";

/**
 * The texts that {@link describeSituation} returns.
 *
 * @category Showing a game
 */
export interface Situation {
  /** Whose turn it is, or the result once the game is over. */
  headline: string;
  /**
   * Sentences about what is at stake, such as the turn's points or the pot. After a tavern game, they say what each
   * player gained or lost.
   */
  facts: string[];
  /** An instruction to the current player. It is empty once the game is over. */
  prompt: string;
}

/** In the final round, this is the best score. Before that it is the target, and is left out once the turn has points. */
function goalOf(teller: Teller, view: DixMilleView): Line {
  return view.finalRound ? teller.scoreToBeat(view) : !view.turn.points && teller.say("target", view.rules);
}

function dixMillePrompt(teller: Teller, view: DixMilleView): string {
  if (view.phase === "roll") return teller.say(view.offer ? "askInherit" : "askRoll");
  if (view.phase === "keep") return withoutGaps([teller.say("askKeep"), teller.losingKeeps(view)]).join(" ");
  if (view.phase === "retry") return teller.say("askRetry");
  const bank = teller.bank(view);
  if (bank && !view.legalActions.some(({ type }) => type === "bank")) {
    // The sentence about hot dice already says that they must be thrown.
    const isHot = !view.variant?.noBank && mustRollOn(view.rules, view.turn.toRoll) === "must-roll-hot-dice";
    return isHot ? bank : teller.say("askRollOn", { why: bank });
  }
  // A variant may allow only a bank, as does the limit of 10^15 points.
  const ask = view.legalActions.length > 1 ? teller.say("askDecide") : teller.choices(view);
  return withoutGaps([bank, teller.rollBar(view), ask]).join(" ");
}

const TAVERN_PROMPTS = {
  order: "askOrder",
  open: "askOpen",
  betting: "askBetting",
  roll: "askRoll",
  rebuy: "askRebuy",
} as const;

function tavernPrompt(teller: Teller, view: Exclude<AnyTypes["view"], DixMilleView>): string {
  if (view.phase === "over") return "";
  // What a call would cost is all that is not yet covered.
  const ask =
    view.phase === "cover"
      ? teller.say("askCover", { unmatched: view.owed })
      : teller.say(isHeroStaking(view) ? "askStake" : TAVERN_PROMPTS[view.phase]);
  return withoutGaps([ask, teller.lastCheck(view), ...teller.payBar(view)]).join(" ");
}

/**
 * Returns the short texts for a screen that draws the game itself: whose turn it is, what is at stake, and what to do
 * next.
 *
 * If the player cannot bank, call or buy back in, the prompt says why, and it says what a bank would do if that could decide the game. Unlike {@link describeView}, it leaves out the
 * list of scores or purses and the list of choices.
 *
 * @param view - A view of any game.
 * @param language - The language to write in, such as {@link english}.
 * @param names - Callbacks that give display names for players and items. By default their ids are shown.
 * @throws A {@link RuleError} with the code `INVALID_STATE` if the view is malformed, or `INVALID_SETUP` if `language`
 *   or `names` is not valid.
 * @example
 * ```ts
 * import { createMatch, describeSituation, dixMille, english } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["Ana", "Rui"] });
 * const { headline, facts, prompt } = describeSituation(match.view(), english);
 * headline; // => "It is Ana's turn."
 * facts; // => ["The target is 10,000 points."]
 * prompt; // => "Throw the dice."
 * ```
 * @category Showing a game
 */
export function describeSituation(view: AnyTypes["view"], language: Language, names?: Names): Situation {
  const table = readView(view);
  const teller = new Teller(language, names);
  const headline = teller.headline(table);
  if (table.game !== "dixMille") {
    return { headline, facts: withoutGaps(teller.tavern(table)), prompt: tavernPrompt(teller, table) };
  }
  if (table.result) return { headline, facts: [], prompt: "" };
  const facts = withoutGaps(teller.progress(table, goalOf(teller, table)));
  return { headline, facts, prompt: dixMillePrompt(teller, table) };
}
