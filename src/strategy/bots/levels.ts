// Computer players of three strengths, for all four games and any rules.

import { BoundedCache } from "../../base/cache.js";
import { sameJson } from "../../base/json.js";
import { sumOf } from "../../base/math.js";
import { flag, object, oneOf, optional, validate } from "../../base/schema.js";
import { defaultAction } from "../../catalog/default-action.js";
import { readView } from "../../catalog/readers.js";
import { checkedRules } from "../../dix-mille/playable.js";
import type { DixMilleAction, DixMilleView } from "../../dix-mille/types.js";
import { diceSetOf, plainDice } from "../../dix-mille/variations.js";
import { stateBehind } from "../../dix-mille/view.js";
import { refuseGameOver } from "../../engine/define.js";
import type { BaseAction, BaseView } from "../../engine/types.js";
import { type Advice, adviceOn } from "../dix-mille/advice.js";
import { AdviserMemory } from "../dix-mille/adviser/memory.js";
import { Table } from "../dix-mille/adviser/table.js";
import { oddsOfNextThrow } from "../dix-mille/odds.js";
import type { FixedBot, LevelName, LevelOptions } from "./bot.js";
import { playTavern } from "./tavern-levels.js";

/** A `Table` is small, since its work is in the bot's one `AdviserMemory`. Keeping it only saves checking its rules again. */
const KEPT_TABLES = 256;

/** How much of a throw's average gain a player thinks that its risk may cost. A perfect turn has over 1, for the throws after. */
const NERVE = { easy: 0.15, medium: 0.9 };

/** Whether a player with this nerve throws on: they weigh the points at risk against what one more throw brings. */
function throwsOn(view: DixMilleView, nerve: number): boolean {
  const { scores, outcomes } = oddsOfNextThrow(stateBehind(view));
  // Even dice that cannot bust are not thrown for ever.
  const risk = Math.max(scores[0].points ? 0 : scores[0].throws / outcomes, 0.02);
  return risk * view.turn.points < (nerve * sumOf(scores, ({ points, throws }) => points * throws)) / outcomes;
}

/** Takes the keep that is worth most and stops early. The adviser only steps in where that would be absurd. */
function playByHabit(view: DixMilleView, advice: readonly Advice[], nerve: number): DixMilleAction {
  const [best] = advice;
  const isLastRound = (view.round ?? 0) >= (view.rules.rounds ?? Infinity);
  if (best.value === 1 || view.finalRound || isLastRound) return best.action;
  const sane = advice.filter(({ value }) => value >= best.value / 2).map(({ action }) => action);
  const habit = view.phase === "decide" && !throwsOn(view, nerve) ? "bank" : "roll";
  const order = view.phase === "keep" ? [defaultAction(view), ...view.legalActions] : [{ type: habit }];
  return order.flatMap((wanted) => sane.filter((action) => sameJson(action, wanted)))[0] ?? best.action;
}

export function level(name: LevelName, options: LevelOptions = {}): FixedBot<BaseView> {
  validate(oneOf("easy", "medium", "hard"), name, "INVALID_SETUP", "name");
  const schema = object<LevelOptions>({ alwaysCovers: optional(flag()) });
  const { alwaysCovers = name !== "hard" } = validate(schema, options, "INVALID_SETUP", "options");
  const tables = new BoundedCache<string, Table>(KEPT_TABLES);
  const memory = new AdviserMemory();
  // A habit needs only rough advice, so plain dice stand in for all others. That saves getting ready for each set.
  const diceOf = name === "hard" ? diceSetOf : plainDice;
  const tableOf = ({ rules }: DixMilleView): Table =>
    tables.get(JSON.stringify(rules), () => new Table(memory, checkedRules(rules), diceOf));

  return (given): BaseAction => {
    const view = readView(given);
    if (view.legalActions.length < 2 && view.phase !== "open") return view.legalActions[0] ?? refuseGameOver();
    if (view.game !== "dixMille") return playTavern(name, alwaysCovers, view);
    const advice = adviceOn(view, tableOf(view).valuerFor);
    if (!advice.length) refuseGameOver();
    return name === "hard" ? advice[0].action : playByHabit(view, advice, NERVE[name]);
  };
}
