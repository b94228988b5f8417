import type { Shape } from "../../base/shape.js";
import { defineGame } from "../../engine/define.js";
import type { Game, GameTypes } from "../../engine/game.js";
import type { TavernEvent } from "../events.js";
import { legalActions } from "../legal.js";
import type { TavernDraft } from "../state.js";
import { playAction } from "./play.js";
import { checkSense } from "./sense.js";
import { type CircleSetup, setupShape, start } from "./setup.js";
import { actionShape, stateShape } from "./shapes.js";
import { type CircleState, copyPlayer, draftOf } from "./state.js";
import type { CircleId } from "./tables.js";
import { terms } from "./terms.js";
import { type CircleAction, type CircleView, view } from "./view.js";

/** The types of Duelo or of El cabezón. */
export interface CircleTypes<Id extends CircleId> extends GameTypes {
  setup: CircleSetup;
  state: CircleState<Id>;
  action: CircleAction<Id>;
  event: TavernEvent;
  view: CircleView<Id>;
}

function defineCircle<Id extends CircleId>(id: Id): Game<CircleTypes<Id>> {
  // The shapes and the terms read the table for `id`, which narrows them further than the compiler can follow.
  return defineGame<CircleTypes<Id>, TavernDraft<CircleState<Id>>>({
    id,
    setupShape: setupShape(id),
    actionShape: actionShape(id) as Shape<CircleAction<Id>>,
    stateShape: stateShape(id) as Shape<CircleState<Id>>,
    start: (setup) => start(id, setup),
    barred: terms.barred,
    draft: draftOf,
    play: ({ state, events }, action) => playAction({ state, events, copyPlayer }, action),
    legalActions: (state) => legalActions(terms, state) as CircleAction<Id>[],
    view,
    checkSense,
  });
}

/** Duelo: two players, one raise a round; 7 or 11 wins, and 2, 3 or 12 loses. */
export const duelo: Game<CircleTypes<"duelo">> = /* @__PURE__ */ defineCircle("duelo");

/** El cabezón: three or more players, one re-buy each; 10 wins, and 2 or 12 loses. */
export const cabezon: Game<CircleTypes<"cabezon">> = /* @__PURE__ */ defineCircle("cabezon");
