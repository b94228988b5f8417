// Random play for the property tests, from the generators that `tavern-dice/testing` and the checker use.
import { createRandom } from "../../src/dice/random.js";
import { PlayArbitrary } from "../../src/testing/arbitraries.js";
import { chooserOf } from "../../src/testing/chooser.js";
import { arbitrarySetup } from "../../src/testing/index.js";
import { drawActions } from "../../src/testing/play.js";

export const chooser = (name) => chooserOf(createRandom(`${name}`));

/** An arbitrary of `{ setup, actions }`. Unlike `arbitraryRecord`, it can have a share of `mistakes` among its actions. */
export const plays = (game, { setup = arbitrarySetup(game), maxActions = 400, mistakes = 0 } = {}) =>
  new PlayArbitrary(game, setup, { maxActions, mistakes });

/** Each action with its outcome, and with the state and the view before it. */
function* stepsFrom(game, first, actions) {
  let state = first;
  for (const action of actions) {
    const outcome = game.tryApply(state, action, { asHost: true });
    yield { state, view: game.view(state), action, outcome };
    if (outcome.ok) state = outcome.state;
  }
}

export const stepsOf = (game, { setup, actions }) => stepsFrom(game, game.create(setup), actions);

/** The steps of random legal play from any state. */
export const playOn = (game, state, maxActions) =>
  stepsFrom(game, state, drawActions(game, state, chooser(state.seq), { maxActions }));
