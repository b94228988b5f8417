// From a game in which a port differs, to the shortest such game that can be found.

const omit = (object, key) => Object.fromEntries(Object.entries(object).filter(([own]) => own !== key));

/** Games that are a little simpler: with a run of actions, a rule, a player or an item less. */
function* simpler({ game, setup, actions }) {
  // Whole rounds are of any length, so every short run is tried, and longer ones by halves.
  for (let length = actions.length - 1; length > 0; length = length > 12 ? length >> 1 : length - 1) {
    for (let from = 0; from + length < actions.length; from += length > 12 ? length : 1) {
      yield { game, setup, actions: actions.toSpliced(from, length) };
    }
  }
  const changed = (change) => ({ game, setup: { ...setup, ...change }, actions });
  for (const key of Object.keys(setup.rules ?? {})) yield changed({ rules: omit(setup.rules, key) });
  for (const [seat, player] of setup.players.entries()) {
    yield changed({ players: setup.players.toSpliced(seat, 1) });
    for (const i of player.items?.keys() ?? []) {
      yield changed({ players: setup.players.with(seat, { ...player, items: player.items.toSpliced(i, 1) }) });
    }
  }
}

const MOST_TRIES = 3000;

/** `faultOf(game)` gives the first difference, with its `step`, if there is one. Returns the last game and its fault. */
export async function shrink(first, faultOf) {
  let best;
  let tries = 0;
  for (let candidates = [first]; candidates; ) {
    const pending = candidates;
    candidates = undefined;
    for (const game of pending) {
      const fault = tries++ < MOST_TRIES && (await faultOf(game));
      if (!fault) continue;
      best = { game: { ...game, actions: game.actions.slice(0, fault.step) }, fault };
      candidates = simpler(best.game);
      break;
    }
  }
  return best;
}
