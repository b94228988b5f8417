// What a computer player is. The ready-made ones are in the folder `bots`.

import type { AnyGame } from "../catalog/games.js";
import type { Random } from "../dice/random.js";
import type { ActionOf, BaseView, Typed, ViewOf } from "../engine/types.js";
import type { TavernView } from "../tavern/types.js";

/**
 * A computer player: it sees a view, and picks an action. `random` is seeded, and is not the table's dice. At a table
 * with no seed, the caller adds the dice to a throw.
 *
 * @category Bots and advice
 */
export type Bot<G extends Typed = AnyGame> = (view: ViewOf<G>, random: Random) => ActionOf<G>;

/**
 * A computer player for all three tavern games.
 *
 * @category Bots and advice
 */
export type TavernBot = <View extends TavernView>(view: View, random: Random) => View["legalActions"][number];

/**
 * A computer player for all four games.
 *
 * @category Bots and advice
 */
export type AnyBot = <View extends BaseView>(view: View, random?: Random) => View["legalActions"][number];
