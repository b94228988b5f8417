// A hint in words.

import { demand } from "../base/errors.js";
import { kind, object, tolerant, validate } from "../base/schema.js";
import type { AnyTypes } from "../catalog/games.js";
import { actionSchemaOf, readView } from "../catalog/readers.js";
import type { Advice } from "../strategy/advice.js";
import type { TavernAdvice } from "../strategy/tavern/advise.js";
import { labelOf } from "./actions.js";
import type { Language } from "./language.js";
import { PHRASES } from "./languages/english/play.js";
import { type Names, speaker } from "./speaker.js";

/**
 * A sentence about one piece of advice for this view: the action, and the chance to win or the average gain that it
 * brings. It takes the advice of {@link createAdviser}, {@link solveGame} and {@link adviseTavern}. Do not pass it the
 * advice of {@link solveTurn}, whose values are points and not chances.
 *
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
  const say = speaker(language, language?.phrases, PHRASES);
  const label = labelOf(action, table, language, names);
  if (table.game === "dixMille") {
    const percent = Math.round(1000 * value) / 10;
    demand(percent >= 0 && percent <= 100, "advice.value", "must be a chance from 0 to 1");
    return say("chance", { action: label, percent });
  }
  demand(Number.isFinite(value), "advice.value", "must be a number of coins");
  const coins = Math.round(Math.abs(value));
  if (coins === 0) return say("averageEven", { action: label });
  return say(value > 0 ? "averageGain" : "averageLoss", { action: label, coins });
}
