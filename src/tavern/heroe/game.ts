import { defineGame } from "../../engine/define.js";
import type { Game, GameTypes } from "../../engine/game.js";
import type { HeroeAction } from "../actions.js";
import type { TavernEvent } from "../events.js";
import { legalActions } from "../legal.js";
import type { TavernDraft } from "../state.js";
import { playAction } from "./play.js";
import { checkSense } from "./sense.js";
import { type HeroeSetup, setupShape, start } from "./setup.js";
import { actionShape, stateShape } from "./shapes.js";
import { copyPlayer, draftOf, type HeroeState } from "./state.js";
import { terms } from "./terms.js";
import { type HeroeView, view } from "./view.js";

/** The types of El héroe. */
export interface HeroeTypes extends GameTypes {
  setup: HeroeSetup;
  state: HeroeState;
  action: HeroeAction;
  event: TavernEvent;
  view: HeroeView;
}

function defineHeroe(): Game<HeroeTypes> {
  return defineGame<HeroeTypes, TavernDraft<HeroeState>>({
    id: "heroe",
    setupShape: setupShape(),
    actionShape: actionShape(),
    stateShape: stateShape(),
    start,
    barred: terms.barred,
    draft: draftOf,
    play: ({ state, events }, action) => playAction({ state, events, copyPlayer }, action),
    legalActions: (state) => legalActions(terms, state) as HeroeAction[],
    view,
    checkSense,
  });
}

/** El héroe: one player throws against backers; 7 or 11 wins, and 2 or 12 loses, so the hero wins four games in five. */
export const heroe: Game<HeroeTypes> = /* @__PURE__ */ defineHeroe();
