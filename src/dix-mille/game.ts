import { defineGame } from "../engine/define.js";
import type { Game, GameTypes } from "../engine/game.js";
import { actionShape, type DixMilleAction } from "./actions.js";
import type { DixMilleEvent } from "./events.js";
import { barred, legalActions } from "./legal.js";
import { checkSense } from "./sense.js";
import { type DixMilleSetup, setupShape, start } from "./setup.js";
import { stateShape } from "./shapes.js";
import { type DixMilleDraft, type DixMilleState, draftOf } from "./state.js";
import { playAction } from "./turn.js";
import { type DixMilleView, view } from "./view.js";

/** The types of Dix Mille. */
export interface DixMilleTypes extends GameTypes {
  setup: DixMilleSetup;
  state: DixMilleState;
  action: DixMilleAction;
  event: DixMilleEvent;
  view: DixMilleView;
}

/** Dix Mille, and the rest of the Farkle family through its rules. */
export const dixMille: Game<DixMilleTypes> = /* @__PURE__ */ defineGame<DixMilleTypes, DixMilleDraft>({
  id: "dixMille",
  setupShape: /* @__PURE__ */ setupShape(),
  actionShape: /* @__PURE__ */ actionShape(),
  stateShape: /* @__PURE__ */ stateShape(),
  start,
  barred,
  draft: draftOf,
  play: playAction,
  legalActions,
  view,
  checkSense,
});
