// Fresh games: random setups and random play with mistakes, within what a port can be asked.

import { type AnyGame, type GameId, games } from "../catalog/games.js";
import { createRandom } from "../dice/random.js";
import { recordedSetup } from "../engine/recording.js";
import { chooserOf } from "../testing/chooser.js";
import { drawActions } from "../testing/play.js";
import { drawSetup, isValidSetup, type Setup } from "../testing/setups.js";
import { type Abilities, hasRules, needsOf } from "./needs.js";
import type { PlayedGame } from "./trial.js";

const PLAY = { maxActions: 150, mistakes: 0.15 };

/** The setup without the optional rules that the port lacks, and without its seed if the port has no seeded dice. */
function within(abilities: Abilities, { seed, players, rules = {}, ...rest }: Setup): Setup {
  const fits = (part: object): boolean => hasRules(abilities, needsOf(part));
  return {
    // Only a player's own dice can need a rule, and a player of Dix Mille may be given as an id alone.
    players: players.map((player) => (typeof player === "string" || fits({ players: [player] }) ? player : player.id)),
    rules: Object.fromEntries(Object.entries(rules).filter(([key, value]) => fits({ rules: { [key]: value } }))),
    ...(abilities.seeds && seed !== undefined && { seed }),
    ...rest,
  } as Setup;
}

/** The same seed gives the same game. A few of the setups are unplayable, and the port must refuse them. */
export function freshGame(id: GameId, seed: string, abilities: Abilities): PlayedGame {
  const game: AnyGame = games[id];
  const choose = chooserOf(createRandom(seed));
  // A port needs no presets.
  const setup = within(abilities, recordedSetup(game, drawSetup(id, choose)));
  const allows = (action: unknown): boolean => hasRules(abilities, needsOf({}, [action]));
  const actions = isValidSetup(game, setup) ? drawActions(game, game.create(setup), choose, PLAY, allows) : [];
  return { game: id, setup, actions, loads: abilities.records };
}
