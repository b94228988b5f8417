// How the three levels play the tavern games.

import { clamp } from "../../base/math.js";
import { firstOf } from "../../engine/actions.js";
import { refuseGameOver } from "../../engine/define.js";
import { countIn } from "../../engine/seats.js";
import type { HeroeView } from "../../tavern/heroe/types.js";
import type { TavernAction, TavernView } from "../../tavern/types.js";
import { adviseTavern } from "../tavern/advise.js";
import type { LevelName } from "./bot.js";
import { cautious } from "./simple.js";

/** Never raises, and bets the least. It folds only where staying in is worse. */
function playPassively(view: TavernView): TavernAction {
  if (view.phase === "open") return view.legalActions[0] ?? refuseGameOver();
  const [best] = adviseTavern(view).filter(({ action }) => action.type !== "raise");
  return view.legalActions.find(({ type }) => type === best?.action.type) ?? refuseGameOver();
}

/** The part of the hero's stake that a level would like to cover. */
function wantedCover(name: LevelName, view: HeroeView): number {
  if (name === "easy") return 0;
  if (name === "medium") return Math.ceil(view.stake / 2);
  const best = adviseTavern(view).find(({ action }) => action.type !== "check")?.action;
  return best?.type === "cover" ? best.amount : view.unmatched;
}

/** A payment toward the hero's stake, if the actor can make one. It leaves a part open only if they can pay that later. */
function coverToPlay(name: LevelName, view: HeroeView): TavernAction | undefined {
  const { range, unmatched, actor, players, backers } = view;
  const call = firstOf(view.legalActions, ["call"]);
  if (!range) return call;
  if (range.max < unmatched) return call ?? { type: "cover", amount: range.max };
  // By the time that a backer is asked again, all the others have had their chance.
  const yetToCover = countIn(players) - 1 - backers.length;
  const othersMayJoin = yetToCover > 1 && !backers.some(({ player }) => player === actor);
  const amount = othersMayJoin ? clamp(wantedCover(name, view), range.min, range.max) : unmatched;
  return amount < unmatched ? { type: "cover", amount } : call;
}

export function playTavern(name: LevelName, alwaysCovers: boolean, view: TavernView): TavernAction {
  const cover = alwaysCovers && view.phase === "cover" && coverToPlay(name, view as HeroeView);
  if (cover) return cover;
  if (name === "easy") return cautious(view);
  return name === "medium" ? playPassively(view) : (adviseTavern(view)[0]?.action ?? refuseGameOver());
}
