import { demand, refuseField } from "../base/errors.js";
import { MAX_PLAYERS } from "../base/limits.js";
import { validate, whole } from "../base/schema.js";
import type { AnyGame } from "../catalog/games.js";
import type { Random } from "../dice/random.js";
import type { dixMille } from "../dix-mille/game.js";
import { refuseGameOver } from "../engine/define.js";
import type { ActionOf, BaseAction, BaseView, Typed, ViewOf } from "../engine/types.js";
import type { TavernView } from "../tavern/types.js";
import { type AnyBot, type LevelName, levelBot } from "./levels.js";

/**
 * A computer player: it sees a view, and picks an action. `random` is seeded, and is not the table's dice. At a table
 * with no seed, the caller adds the dice to a throw.
 */
export type Bot<G extends Typed = AnyGame> = (view: ViewOf<G>, random: Random) => ActionOf<G>;

/** A computer player for all three tavern games. */
export type TavernBot = <View extends TavernView>(view: View, random: Random) => View["legalActions"][number];

/** The ready-made {@link bots}. */
export interface Bots {
  /** For any game: each legal action is as likely as the next. */
  random<View extends BaseView>(view: View, random: Random): View["legalActions"][number];
  /** For Dix Mille: takes the keep worth most, and banks as soon as it may with this many points in the turn. */
  bankAt(points: number): Bot<typeof dixMille>;
  /** For the tavern: bets the minimum, never raises, and pays whatever it can to stay in. */
  readonly steady: TavernBot;
  /** For the tavern: as `steady`, but pledges no item, and gives way when staying costs over a quarter of its coins. */
  readonly cautious: TavernBot;
  /** For the tavern: bets a tenth of its coins and covers all it can; raises always as the hero, else one time in four. */
  readonly bold: TavernBot;
  /**
   * For all four games and any rules, which it reads from the view. `"hard"` follows {@link createAdviser} and
   * {@link adviseTavern}. Make one bot and keep it: it takes a moment to get ready for new rules.
   */
  level(name: LevelName): AnyBot;
}

function choicesIn<Action extends BaseAction>(view: BaseView<Action>): Action[] {
  demand(Array.isArray(view?.legalActions), "view", "must be a game's view");
  for (const action of view.legalActions)
    demand(typeof action?.type === "string", "view.legalActions", "must be actions");
  if (!view.legalActions.length) refuseGameOver();
  return view.legalActions;
}

/** The first of these types that is legal, else the first legal action. */
function prefer<Action extends BaseAction>(view: BaseView<Action>, ...types: string[]): Action {
  const choices = choicesIn(view);
  for (const type of types) for (const action of choices) if (action.type === type) return action;
  return choices[0];
}

function draw(random: Random): number {
  const number = typeof random === "function" ? random() : Number.NaN;
  return number >= 0 && number < 1
    ? number
    : refuseField("INVALID_SETUP", "random", "must give numbers from 0 up to 1");
}

function random(view: BaseView, source: Random): BaseAction {
  const choices = choicesIn(view);
  return choices[Math.floor(draw(source) * choices.length)];
}

function bankAt(points: number): Bot<typeof dixMille> {
  const enough = validate(whole(), points, "INVALID_SETUP", "points");
  return (view) => {
    const points = view?.turn?.points;
    return typeof points === "number" && points >= enough ? prefer(view, "bank") : choicesIn(view)[0];
  };
}

function purseOf(view: TavernView): number {
  const coins =
    Array.isArray(view.players) &&
    view.players.length <= MAX_PLAYERS &&
    view.players.find((player) => player?.id === view.actor)?.coins;
  demand(typeof coins === "number" && typeof view.owed === "number", "view", "must be a tavern game's view");
  return coins;
}

const steady: TavernBot = (view) => prefer(view, "call", "cover", "check", "rebuy");

const cautious: TavernBot = (view) => {
  const action = prefer(view, "cover", "call", "check", "rebuy");
  const purse = purseOf(view);
  const cost = action.type === "cover" ? action.amount : view.owed;
  demand(typeof cost === "number", "view.legalActions", "must have their amounts");
  return 4 * cost > purse ? prefer(view, "check", "fold", action.type) : action;
};

const bold: TavernBot = (view, source) => {
  const action = prefer(view, "bet", "raise", "cover");
  if (!view.range) return steady(view, source);
  const { min, max } = view.range;
  demand(typeof min === "number" && typeof max === "number", "view.range", "must be amounts");
  const tenth = Math.floor(purseOf(view) / 10);
  if (action.type === "cover") return { ...action, amount: max };
  if (action.type === "bet") return { ...action, amount: Math.min(Math.max(tenth, min), max) };
  const raises = view.game === "heroe" || draw(source) < 0.25;
  return raises ? { ...action, to: Math.min(min + tenth, max) } : steady(view, source);
};

function level(name: LevelName): AnyBot {
  return levelBot(name, cautious);
}

/** Ready-made computer players. The solvers have bots of their own. */
export const bots: Bots = /* @__PURE__ */ Object.freeze({ random, bankAt, steady, cautious, bold, level });
