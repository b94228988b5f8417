// The generators as fast-check arbitraries.

import * as fastCheck from "fast-check";
import { Arbitrary, type Random, type Stream, stringify, Value } from "fast-check";
import { isRuleError, RuleError } from "../base/errors.js";
import type { AnyGame } from "../catalog/games.js";
import { baseOf } from "../engine/recording.js";
import { type Chooser, chooserOf } from "./chooser.js";
import { drawActions, type Play, type PlayOptions, type State } from "./play.js";
import { drawSetup, isValidSetup, type Setup } from "./setups.js";
import { withFewerActions, withSetup, withSimplerAction } from "./simpler-plays.js";
import { simplerSetups } from "./simpler-values.js";

/** fast-check 5 has no `nextDouble`, so 53 random bits are drawn in two parts. */
function chooserFrom(random: Random): Chooser {
  return chooserOf(() => (random.nextInt(0, 2 ** 26 - 1) * 2 ** 27 + random.nextInt(0, 2 ** 27 - 1)) / 2 ** 53);
}

/** Simpler values as `shrink` must return them. fast-check 3 and 4 wrap an iterator in their `Stream`, and 5 has none. */
function shrinks<T>(values: Generator<Value<T>>): Stream<Value<T>> {
  const { Stream }: Partial<typeof fastCheck> = fastCheck;
  return Stream ? new Stream(values) : (values as never);
}

export class SetupArbitrary extends Arbitrary<Setup> {
  constructor(private readonly game: AnyGame) {
    super();
  }

  generate(random: Random): Value<Setup> {
    for (;;) {
      const setup = drawSetup(baseOf(this.game), chooserFrom(random));
      if (isValidSetup(this.game, setup)) return new Value(setup, undefined);
    }
  }

  canShrinkWithoutContext(value: unknown): value is Setup {
    return isValidSetup(this.game, value);
  }

  shrink(setup: Setup): Stream<Value<Setup>> {
    return shrinks(this.simpler(setup));
  }

  private *simpler(setup: Setup): Generator<Value<Setup>> {
    for (const simpler of simplerSetups(this.game, setup)) yield new Value(simpler, undefined);
  }
}

/** fast-check prints no value for an error in a generator, so the error itself says which setup was refused. */
function firstState(game: AnyGame, setup: Setup): State {
  try {
    return game.create(setup);
  } catch (error) {
    if (!isRuleError(error)) throw error;
    throw new RuleError(error.code, `${error.message} The generated setup was ${stringify(setup)}.`, error.details);
  }
}

/** The context of each value is its setup as `setups` gave it, which `setups` needs in order to shrink it. */
export class PlayArbitrary extends Arbitrary<Play> {
  constructor(
    private readonly game: AnyGame,
    private readonly setups: Arbitrary<Setup>,
    private readonly options: PlayOptions,
  ) {
    super();
  }

  generate(random: Random, biasFactor: number | undefined): Value<Play> {
    const setup = this.setups.generate(random, biasFactor);
    const choose = chooserFrom(random);
    const { maxActions, mistakes } = this.options;
    // Some games are left under way on purpose.
    const length = choose.chance(0.2) ? choose.below(Math.min(maxActions, 30) + 1) : maxActions;
    const actions = drawActions(this.game, firstState(this.game, setup.value), choose, {
      maxActions: length,
      mistakes,
    });
    return new Value({ setup: setup.value, actions }, setup);
  }

  canShrinkWithoutContext(_value: unknown): _value is Play {
    return false;
  }

  shrink(play: Play, setup: unknown): Stream<Value<Play>> {
    return shrinks(this.simplerPlays(play, setup as Value<Setup>));
  }

  private *simplerPlays(play: Play, setup: Value<Setup>): Generator<Value<Play>> {
    const { game } = this;
    for (const shorter of withFewerActions(game, play)) yield new Value(shorter, setup);
    for (const simpler of this.setups.shrink(setup.value, setup.context)) {
      if (isValidSetup(game, simpler.value)) yield new Value(withSetup(game, play, simpler.value), simpler);
    }
    for (const plainer of withSimplerAction(game, play)) yield new Value(plainer, setup);
  }
}
