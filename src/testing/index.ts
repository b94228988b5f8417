// The entry point "tavern-dice/testing": generators of setups and of whole games, for property tests with fast-check.

import type { Arbitrary } from "fast-check";
import { refuseField } from "../base/errors.js";
import { copyJson } from "../base/json.js";
import { MAX_ACTIONS } from "../base/limits.js";
import { anything, object, optional, validate, whole } from "../base/schema.js";
import { checkGame } from "../engine/define.js";
import { recordedSetup } from "../engine/recording.js";
import { FORMAT } from "../engine/saved.js";
import type { AnyGame, MatchRecord, SetupOf } from "../index.js";
import { PlayArbitrary, SetupArbitrary } from "./arbitraries.js";
import type { Setup } from "./setups.js";

/**
 * The options of {@link arbitraryRecord}.
 *
 * @category Property tests
 */
export interface ArbitraryRecordOptions<G extends AnyGame<string> = AnyGame<string>> {
  /** An arbitrary of valid setups to start the games from. The default is {@link arbitrarySetup} for the game. */
  readonly setup?: Arbitrary<SetupOf<G>> | undefined;
  /** The most actions that a record may have. The default is 2,000. */
  readonly maxActions?: number | undefined;
}

function isArbitrary(value: unknown): boolean {
  return typeof (value as Arbitrary<unknown> | undefined)?.generate === "function";
}

/**
 * Returns a fast-check arbitrary that generates valid setups for a game, with random players and rules. Import it from
 * `"tavern-dice/testing"`.
 *
 * When a test fails, fast-check shrinks the setup to one with few players, few rules and small numbers.
 *
 * @param game - One of the four games, such as `dixMille`, or a variant.
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if `game` is not a game.
 * @example
 * ```ts
 * import * as fc from "fast-check";
 * import { createMatch, duelo } from "tavern-dice";
 * import { arbitrarySetup } from "tavern-dice/testing";
 *
 * const startsWithEmptyPot = fc.property(arbitrarySetup(duelo), (setup) => {
 *   return createMatch(duelo, setup).view().pot.coins === 0;
 * });
 * await fc.assert(startsWithEmptyPot);
 * const [setup] = await fc.sample(arbitrarySetup(duelo), 1);
 * setup?.players.length; // => 2
 * ```
 * @category Property tests
 */
export function arbitrarySetup<G extends AnyGame<string>>(game: G): Arbitrary<SetupOf<G>> {
  checkGame(game);
  return new SetupArbitrary(game as AnyGame);
}

/**
 * Returns a fast-check arbitrary that generates records of legally played games, which {@link loadMatch} can load.
 * Import it from `"tavern-dice/testing"`.
 *
 * The records include the host's actions, such as `forfeit`. Most of the games are finished, and some are still in
 * progress. When a test fails, fast-check shrinks the record to a small setup and few actions.
 *
 * @param game - One of the four games, such as `dixMille`, or a variant.
 * @param options - The setups to start from, and the most actions that a record may have.
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if the game or the options are not valid.
 * @example
 * ```ts
 * import * as fc from "fast-check";
 * import { duelo, loadMatch } from "tavern-dice";
 * import { arbitraryRecord } from "tavern-dice/testing";
 *
 * const nobodyIsInDebt = fc.property(arbitraryRecord(duelo), (record) => {
 *   const { players } = loadMatch(record, duelo).view();
 *   return players.every((player) => player.coins >= 0);
 * });
 * await fc.assert(nobodyIsInDebt);
 * const [record] = await fc.sample(arbitraryRecord(duelo), 1);
 * record?.game; // => "duelo"
 * ```
 * @category Property tests
 */
export function arbitraryRecord<G extends AnyGame<string>>(
  game: G,
  options: ArbitraryRecordOptions<G> = {},
): Arbitrary<MatchRecord<G>> {
  checkGame(game);
  if (isArbitrary(options))
    refuseField("INVALID_SETUP", "options", "must be an object: pass an arbitrary as { setup }");
  const schema = object<{ setup?: unknown; maxActions?: number }>({
    setup: optional(anything()),
    maxActions: optional(whole(0, MAX_ACTIONS)),
  });
  const { setup = arbitrarySetup(game), maxActions = 2000 } = validate(schema, options, "INVALID_SETUP", "options");
  if (!isArbitrary(setup)) {
    refuseField("INVALID_SETUP", "options.setup", "must be a fast-check arbitrary, such as fc.constant(setup)");
  }
  const plays = new PlayArbitrary(game as AnyGame, setup as Arbitrary<Setup>, { maxActions });
  return plays.map(
    (play) =>
      copyJson({ format: FORMAT, game: game.id, ...play, setup: recordedSetup(game, play.setup) }) as MatchRecord<G>,
  );
}
