// The words for a screen that draws the players, the dice and the buttons itself.

import type { AnyTypes } from "../catalog/games.js";
import { readView } from "../catalog/readers.js";
import type { DixMilleView } from "../dix-mille/types.js";
import { mustRollOn } from "../dix-mille/variations.js";
import type { TavernPhase } from "../tavern/types.js";
import type { Language } from "./language.js";
import { type Line, type Names, withoutGaps } from "./speaker.js";
import type { PhraseName } from "./text-names.js";
import { Teller } from "./view.js";

/**
 * What {@link describeSituation} gives.
 *
 * @category Showing a game
 */
export interface Situation {
  /** Whose turn it is, or the result once the game is over. */
  headline: string;
  /** What is at stake: the turn's points and the final round, or the pot. After a tavern game, who gained and lost what. */
  facts: string[];
  /** What the player whose turn it is must do, said to that player. It is empty once the game is over. */
  prompt: string;
}

/** In the final round, this is the best score. Before that it is the target, and is left out once the turn has points. */
function goalOf(teller: Teller, { finalRound, rules, players, turn }: DixMilleView): Line {
  if (!finalRound) return !turn.points && teller.say("target", rules);
  const score = Math.max(...players.filter(({ active }) => active).map((player) => player.score));
  return teller.say(rules.finalRound === "lastLicks" ? "mustPass" : "bestScore", { score });
}

function dixMillePrompt(teller: Teller, view: DixMilleView): string {
  if (view.phase === "roll") return teller.say(view.offer ? "askInherit" : "askRoll");
  if (view.phase === "keep") return teller.say("askKeep");
  if (view.phase === "retry") return teller.say("askRetry");
  const why = teller.bankBar(view);
  // The sentence about hot dice already says that they must be thrown.
  if (why) return mustRollOn(view.rules, view.turn.toRoll) ? why : teller.say("askRollOn", { why });
  // A turn at the limit of 10^15 points can only be banked.
  return view.legalActions.length > 1 ? teller.say("askDecide") : teller.choices(view);
}

const TAVERN_PROMPTS: Readonly<Record<Exclude<TavernPhase, "over">, PhraseName>> = {
  order: "askOrder",
  open: "askOpen",
  cover: "askCover",
  betting: "askBetting",
  roll: "askRoll",
  rebuy: "askRebuy",
};

/**
 * The few sentences that go with a drawn game: whose turn it is, what is at stake, and what to do next. If a rule bars
 * a bank, the prompt says which. Unlike {@link describeView}, it leaves out the scores, the purses and the list of
 * choices.
 *
 * @category Showing a game
 */
export function describeSituation(view: AnyTypes["view"], language: Language, names?: Names): Situation {
  const table = readView(view);
  const teller = new Teller(language, names);
  const headline = teller.headline(table);
  if (table.game !== "dixMille") {
    const prompt = table.phase === "over" ? "" : teller.say(TAVERN_PROMPTS[table.phase], table);
    return { headline, facts: withoutGaps(teller.tavern(table)), prompt };
  }
  if (table.result) return { headline, facts: [], prompt: "" };
  const facts = withoutGaps(teller.progress(table, goalOf(teller, table)));
  return { headline, facts, prompt: dixMillePrompt(teller, table) };
}
