// Random play of a whole game.

import type { AnyGame, AnyTypes } from "../catalog/games.js";
import { AS_HOST } from "../engine/actions.js";
import { drawListed, drawMistake, proposeUnlisted } from "./actions.js";
import type { Chooser } from "./chooser.js";
import type { Setup } from "./setups.js";

export type State = AnyTypes["state"];

/** A setup and what was tried from it, in order. Unlike a record, it may hold actions that the game refused. */
export interface Play {
  readonly setup: Setup;
  readonly actions: readonly unknown[];
}

export interface PlayOptions {
  /** Play stops after this many actions, if the game has not ended. */
  readonly maxActions: number;
  /** The share of actions that are mistakes. With any above 0, one more is made after the game has ended. */
  readonly mistakes?: number | undefined;
}

/**
 * What `tryApply` returns, or `undefined` if a bug in the game made it throw. The generators then end the play with
 * that action, so that the test which replays it meets the same error, and can shrink it.
 */
export function outcomeOf(game: AnyGame, state: State, action: unknown): ReturnType<AnyGame["tryApply"]> | undefined {
  try {
    return game.tryApply(state, action, AS_HOST);
  } catch {
    return undefined;
  }
}

export function isRefused(game: AnyGame, state: State, action: unknown): boolean {
  return outcomeOf(game, state, action)?.ok === false;
}

/** Random actions from this state on. `allows` may rule some out, and others are then drawn in their place. */
export function drawActions(
  game: AnyGame,
  first: State,
  choose: Chooser,
  { maxActions, mistakes = 0 }: PlayOptions,
  allows: (action: unknown) => boolean = () => true,
): unknown[] {
  // Each game has a style of its own. Otherwise hardly any long game would end without the host.
  const patient = choose.chance(0.5);
  const unlistedShare = choose.of(first.game === "dixMille" ? [0, 0.05, 0.25] : [0, 0.02, 0.06]);

  function drawAction(state: State): unknown {
    const view = game.view(state);
    if (view.result || choose.chance(mistakes)) return drawMistake(view, choose);
    const unlisted = choose.chance(unlistedShare) && proposeUnlisted(view, choose);
    return unlisted && !isRefused(game, state, unlisted) ? unlisted : drawListed(view, choose, patient);
  }

  const actions: unknown[] = [];
  let state = first;
  while (actions.length < maxActions && (state.phase !== "over" || mistakes > 0)) {
    const action = drawAction(state);
    if (!allows(action)) continue;
    actions.push(action);
    const outcome = outcomeOf(game, state, action);
    const cameAfterTheEnd = state.phase === "over";
    if (!outcome || cameAfterTheEnd) break;
    if (outcome.ok) state = outcome.state;
  }
  return actions;
}
