// A hint in words.

import { demand } from "../base/errors.js";
import { clamp } from "../base/math.js";
import { kind, object, tolerant, validate } from "../base/schema.js";
import type { AnyTypes } from "../catalog/games.js";
import { actionSchemaOf, readView } from "../catalog/readers.js";
import type { Advice } from "../strategy/dix-mille/advice.js";
import type { TavernAdvice } from "../strategy/tavern/advise.js";
import type { HeroeView } from "../tavern/heroe/types.js";
import { labelOf } from "./actions.js";
import type { Language } from "./language.js";
import { ADVICE } from "./languages/english/views.js";
import { type Line, type Names, speaker, withoutGaps } from "./speaker.js";
import { Teller } from "./view.js";

/** A chance that is this near to 0 or 1 differs from it only by the solvers' rounding. */
const ROUNDING = 1e-9;

/** A chance to a tenth of a percent. Only a certainty is 0% or 100%. */
function shownPercent(chance: number): number {
  const percent = Math.round(1000 * chance) / 10;
  demand(percent >= 0 && percent <= 100, "advice.value", "must be a chance from 0 to 1");
  return chance > ROUNDING && chance < 1 - ROUNDING ? clamp(percent, 0.1, 99.9) : percent;
}

/** What a hint adds while the hero's stake is open, since a gain of 0 may then mean that there is no game at all. */
function cancellingOf({ action, value }: TavernAdvice, view: HeroeView, language: Language): Line {
  const say = speaker(language, "advice", ADVICE);
  if (action.type === "check") return new Teller(language, undefined).lastCheck(view) || say("checkCancels");
  const leavesOpen = action.type === "bet" || (action.type === "cover" && action.amount < view.unmatched);
  return leavesOpen && value === 0 && say("assumesCancelled");
}

/**
 * Returns a hint for a player: a sentence that names an action and its chance to win, or its average gain in coins. In
 * El héroe it also says when the action may lead to a cancelled game.
 *
 * @param advice - One piece of advice from {@link createAdviser}, {@link solveGame} or {@link adviseTavern}. Do not
 *   pass advice from {@link solveTurn}, whose values are points rather than chances.
 * @param view - The view that the advice was given for.
 * @param language - The language to write in, such as {@link english}.
 * @param names - Callbacks that give display names for players and items. By default their ids are shown.
 * @throws A {@link RuleError} with the code `INVALID_STATE` if the advice or the view is malformed, or `INVALID_SETUP`
 *   if `language` or `names` is not valid.
 * @example
 * ```ts
 * import { adviseTavern, createMatch, describeAdvice, duelo, english } from "tavern-dice";
 *
 * const players = ["ana", "rui"].map((id) => ({ id, coins: 500 }));
 * const match = createMatch(duelo, { players, starter: "ana", rules: { limit: 100 } });
 * match.play({ type: "bet", amount: 100 });
 * const [best] = adviseTavern(match.view());
 * best && describeAdvice(best, match.view(), english); // => "With “Call 100”, you end the game 16 coins down on average."
 * ```
 * @category Showing a game
 */
export function describeAdvice(
  advice: Advice | TavernAdvice,
  view: AnyTypes["view"],
  language: Language,
  names?: Names,
): string {
  const table = readView(view);
  const schema = object<{ action: AnyTypes["action"]; value: number }>({
    action: actionSchemaOf(table.game),
    value: kind("number"),
  });
  const { action, value } = validate(tolerant(schema), advice, "INVALID_STATE", "advice");
  const say = speaker(language, "advice", ADVICE);
  const label = labelOf(action, table, language, names);
  if (table.game === "dixMille") {
    const chance = say("chance", { action: label, percent: shownPercent(value) });
    return table.variant ? `${chance} ${say("ignoresVariant")}` : chance;
  }
  demand(Number.isFinite(value), "advice.value", "must be a number of coins");
  const coins = Math.round(Math.abs(value));
  const gain = coins
    ? say(value > 0 ? "averageGain" : "averageLoss", { action: label, coins })
    : say("averageEven", { action: label });
  if (table.game !== "heroe") return gain;
  return withoutGaps([gain, cancellingOf({ action, value } as TavernAdvice, table, language)]).join(" ");
}
