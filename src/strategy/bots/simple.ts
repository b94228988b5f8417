// Computer players that follow a fixed habit. The `Bots` interface describes each of them.
// They run in tight loops, so they check only the parts of a view that they compute with. `apply` checks the action.

import { demand, refuseField } from "../../base/errors.js";
import { MAX_PLAYERS } from "../../base/limits.js";
import { validate, whole } from "../../base/schema.js";
import type { Random } from "../../dice/random.js";
import type { DixMilleView } from "../../dix-mille/types.js";
import { firstOf } from "../../engine/actions.js";
import { refuseGameOver } from "../../engine/define.js";
import type { BaseAction, BaseView } from "../../engine/types.js";
import type { TavernAction, TavernView } from "../../tavern/types.js";
import type { FixedBot } from "./bot.js";

function choicesIn<Action extends BaseAction>(view: BaseView<Action>): Action[] {
  demand(Array.isArray(view?.legalActions), "view", "must be a game's view");
  for (const action of view.legalActions)
    demand(typeof action?.type === "string", "view.legalActions", "must be actions");
  if (!view.legalActions.length) refuseGameOver();
  return view.legalActions;
}

/** The first of these types that is legal, else the first legal action. It is a copy, so that a caller can add `dice`. */
function prefer<Action extends BaseAction>(view: BaseView<Action>, ...types: string[]): Action {
  const choices = choicesIn(view);
  return { ...(firstOf(choices, types) ?? choices[0]) };
}

function isWhole(value: unknown): value is number {
  return Number.isSafeInteger(value);
}

function draw(random: Random): number {
  const number = typeof random === "function" ? random() : Number.NaN;
  return number >= 0 && number < 1
    ? number
    : refuseField("INVALID_SETUP", "random", "must give numbers from 0 up to 1");
}

export function random(view: BaseView, source: Random): BaseAction {
  const choices = choicesIn(view);
  return { ...choices[Math.floor(draw(source) * choices.length)] };
}

export function bankAt(points: number): FixedBot<DixMilleView> {
  const enough = validate(whole(), points, "INVALID_SETUP", "points");
  return (view) => {
    // A tavern game has no turn, and there the bot takes the first action.
    if (view?.turn === undefined) return prefer(view);
    demand(isWhole(view.turn?.points), "view.turn.points", "must be a whole number");
    return view.turn.points >= enough ? prefer(view, "bank") : prefer(view);
  };
}

function purseOf(view: TavernView): number {
  const coins =
    Array.isArray(view.players) &&
    view.players.length <= MAX_PLAYERS &&
    view.players.find((player) => player?.id === view.actor)?.coins;
  demand(isWhole(coins) && isWhole(view.owed), "view", "must be a tavern game's view");
  return coins;
}

export const steady: FixedBot<TavernView> = (view) => prefer(view, "call", "cover", "check", "rebuy");

export const cautious: FixedBot<TavernView> = (view) => {
  const action = prefer(view, "cover", "call", "check", "rebuy");
  const purse = purseOf(view);
  const cost = action.type === "cover" ? action.amount : view.owed;
  demand(isWhole(cost), "view.legalActions", "must have their amounts");
  return 4 * cost > purse ? prefer(view, "check", "fold", action.type) : action;
};

export function bold(view: TavernView, source: Random): TavernAction {
  const action = prefer(view, "bet", "raise", "cover");
  if (view.range === null || view.range === undefined) return steady(view);
  const { min, max } = view.range;
  demand(isWhole(min) && isWhole(max), "view.range", "must be amounts");
  const tenth = Math.floor(purseOf(view) / 10);
  if (action.type === "cover") return { ...action, amount: max };
  if (action.type === "bet") return { ...action, amount: Math.min(Math.max(tenth, min), max) };
  const raises = view.game === "heroe" || draw(source) < 0.25;
  return raises ? { type: "raise", to: Math.min(min + tenth, max) } : steady(view);
}
