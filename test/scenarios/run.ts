import assert from "node:assert/strict";
import { games } from "../../src/index.js";

/** The parts of `actual` that `expected` names. Lists are compared whole. */
function project(actual, expected) {
  if (!actual || !expected || typeof expected !== "object" || Array.isArray(expected)) return actual;
  return Object.fromEntries(Object.keys(expected).map((key) => [key, project(actual[key], expected[key])]));
}

function summary(view, events) {
  const bySeat = (key) => view.players.map((player) => player[key]);
  return {
    ...view,
    scores: bySeat("score"),
    opened: bySeat("opened"),
    streaks: bySeat("bustStreak"),
    coins: bySeat("coins"),
    bets: bySeat("bet"),
    active: bySeat("active"),
    items: bySeat("items").map((items) => items?.map((item) => item.id).join(" ")),
    legal: view.legalActions.map((action) => action.type).join(" "),
    events: events.map((event) => event.type).join(" "),
  };
}

/** Plays a scenario and checks all that it expects. Returns each action tried, with its outcome. */
export function runScenario({ name, game: id, setup, steps }) {
  const game = games[id];
  const tried = [];
  let state = game.create(setup);
  let events = [];
  for (const [i, step] of steps.entries()) {
    const same = (actual, expected) =>
      assert.deepEqual({ name, step: i, is: project(actual, expected) }, { name, step: i, is: expected });
    if (step.sees) {
      same(summary(game.view(state), events), step.sees);
      continue;
    }
    const action = step.error ? step.refused : step;
    const outcome = game.tryApply(state, action, { asHost: true });
    same(outcome.error, step.error && { code: step.error, details: step.details });
    tried.push({ action, outcome });
    if (outcome.ok) ({ state, events } = outcome);
  }
  return tried;
}
