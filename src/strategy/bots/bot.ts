// What a computer player is. The ready-made ones are in `bots.ts`.

import type { AnyGame } from "../../catalog/games.js";
import type { Random } from "../../dice/random.js";
import type { ActionOf, BaseView, Typed, ViewOf } from "../../engine/types.js";

/**
 * A computer player for one game: a function that takes the current view and returns an action.
 *
 * A bot that needs random numbers takes them from `random`, which is separate from the game's dice. In a game with no
 * seed, the caller must add `dice` to a throw that the bot returns.
 *
 * @category Bots and advice
 */
export type Bot<G extends Typed = AnyGame> = (view: ViewOf<G>, random: Random) => ActionOf<G>;

/**
 * A {@link Bot} that makes no random choices, so you may leave out `random`. It plays the games that have this type of
 * view.
 *
 * @category Bots and advice
 */
export type FixedBot<Shown extends BaseView> = <View extends Shown>(
  view: View,
  random?: Random,
) => View["legalActions"][number];

/**
 * The strength of a bot from {@link Bots.level}.
 *
 * @category Bots and advice
 */
export type LevelName = "easy" | "medium" | "hard";

/**
 * The options of {@link Bots.level}.
 *
 * @category Bots and advice
 */
export type LevelOptions = {
  /**
   * Whether the bot covers the hero's stake in El héroe whenever it can pay, with items if it must, so that the game is
   * not cancelled. The default is `true` for `"easy"` and `"medium"`, and `false` for `"hard"`. Covering a rich hero
   * loses coins on average, so a player can keep winning from a bot that always covers.
   */
  readonly alwaysCovers?: boolean | undefined;
};
