// The entry point "tavern-dice/testing": generators of setups and of whole games, for property tests with fast-check.

import type { Arbitrary } from "fast-check";
import { refuseField } from "../base/errors.js";
import { copyJson } from "../base/json.js";
import { MAX_ACTIONS } from "../base/limits.js";
import { anything, object, optional, validate, whole } from "../base/schema.js";
import { checkGame } from "../engine/define.js";
import { FORMAT } from "../engine/saved.js";
import type { AnyGame, MatchRecord, SetupInput, SetupOf } from "../index.js";
import { PlayArbitrary, SetupArbitrary } from "./arbitraries.js";
import type { Setup } from "./setups.js";

/**
 * The options of {@link arbitraryRecord}.
 *
 * @category Property tests
 */
export interface ArbitraryRecordOptions<G extends AnyGame = AnyGame> {
  /** The setups to play from, in place of {@link arbitrarySetup}. Each must be valid. */
  readonly setup?: Arbitrary<SetupInput<G>> | undefined;
  /** The most actions in a record. Default 2,000. */
  readonly maxActions?: number | undefined;
}

function isArbitrary(value: unknown): boolean {
  return typeof (value as Arbitrary<unknown> | undefined)?.generate === "function";
}

/**
 * A fast-check arbitrary of valid setups for a game, under any of its rules. A failure shrinks to a setup with few
 * players, few rules and small numbers.
 *
 * @category Property tests
 */
export function arbitrarySetup<G extends AnyGame>(game: G): Arbitrary<SetupOf<G>> {
  checkGame(game);
  return new SetupArbitrary(game);
}

/**
 * A fast-check arbitrary of records of legal play, which `loadMatch` opens. They include the host's actions. Most of
 * the games are finished, and some are still under way. A failure shrinks to a small setup and few actions.
 *
 * @category Property tests
 */
export function arbitraryRecord<G extends AnyGame>(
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
  const plays = new PlayArbitrary(game, setup as Arbitrary<Setup>, { maxActions });
  return plays.map((play) => copyJson({ format: FORMAT, game: game.id, ...play }) as MatchRecord<G>);
}
