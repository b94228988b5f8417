// Visits every state of a small table through the real `apply`, and checks each one.
import assert from "node:assert/strict";

/**
 * States count as the same if they differ only in what no later action depends on: the number of actions, the last
 * throw, and the throws for order (of which only the sums matter, and only until the starter is chosen).
 */
function keyOf({ seq: _seq, lastThrow: _lastThrow, rules: _rules, players, ...rest }) {
  const sumOf = (dice) => (dice && rest.phase === "order" ? dice[0] + dice[1] : undefined);
  return JSON.stringify([rest, players.map((player) => ({ ...player, orderThrow: sumOf(player.orderThrow) }))]);
}

/** The actions that lead from the first state to this node. */
function pathTo(node) {
  const actions = [];
  for (let at = node; at.parent; at = at.parent) actions.unshift(at.action);
  return actions;
}

function failAt(node, setup, problem) {
  throw new Error(`${problem}\nSetup: ${JSON.stringify(setup)}\nActions: ${JSON.stringify(pathTo(node))}`);
}

/** Checks one state, and returns each accepted action with the state that it leads to. */
function movesFrom(game, state, model) {
  const view = game.view(state);
  assert.equal(JSON.stringify(game.restore(state)), JSON.stringify(state), "restore changes the state");
  assert.equal(view.legalActions.length === 0, view.result !== null, "actions are listed just until the end");
  model.checkState(view);

  const moves = [];
  for (const { action, isAllowed, isListed = false } of model.candidates(view)) {
    const outcome = game.tryApply(state, action, { asHost: true });
    if (outcome.ok !== isAllowed) {
      assert.fail(`${JSON.stringify(action)} is ${outcome.ok ? "accepted" : `refused: ${outcome.error.message}`}`);
    }
    if (!outcome.ok) continue;
    model.checkStep(state, outcome);
    moves.push({ action, isListed, next: outcome.state });
  }
  return moves;
}

/** The nodes from which no listed actions lead to one that `canEnd`. It goes backwards from those, along `sources`. */
function stuckAmong(nodes) {
  const ending = new Set(nodes.filter(({ canEnd }) => canEnd));
  for (const node of ending) for (const earlier of node.sources) ending.add(earlier);
  return nodes.filter((node) => !ending.has(node));
}

/**
 * Explores a table, and throws at the first fault with the shortest game that leads to it. `model` is what the manual
 * says of this kind of game:
 * - `candidates(view)`: the actions to try, each with whether it `isAllowed` and whether it `isListed`;
 * - `checkState(view)` and `checkStep(state, outcome)`, which throw if coins, items or points go astray;
 * - `isWithinBounds(state)`: states outside are checked, but the states that follow them are not visited;
 * - `endsFrom(state)`: whether play from a state outside the bounds can end;
 * - `mayBeStuck(state)`: whether the manual allows that the players cannot end the game from here.
 */
export function explore(game, setup, model) {
  const first = { state: game.create(setup), sources: [] };
  const nodes = new Map([[keyOf(first.state), first]]);
  let outside = 0;
  // A Map's iterator also yields the entries that are added on the way, so this is a breadth-first search.
  for (const node of nodes.values()) {
    const { state } = node;
    // There may be a million nodes, so none keeps its state once it has been visited.
    node.state = undefined;
    let moves;
    try {
      moves = movesFrom(game, state, model);
    } catch (error) {
      failAt(node, setup, error.message);
    }
    const isInside = model.isWithinBounds(state);
    node.canEnd = isInside ? state.result !== null : model.endsFrom(state);
    node.mayBeStuck = model.mayBeStuck(state);
    if (!isInside) outside++;
    for (const { action, isListed, next } of isInside ? moves : []) {
      const key = keyOf(next);
      if (!nodes.has(key)) nodes.set(key, { state: next, parent: node, action, sources: [] });
      if (isListed) nodes.get(key).sources.push(node);
    }
  }

  const stuck = stuckAmong([...nodes.values()]);
  const unexcused = stuck.find(({ mayBeStuck }) => !mayBeStuck);
  if (unexcused) failAt(unexcused, setup, "The players cannot end the game");
  return { states: nodes.size, outside, stuck: stuck.length };
}
