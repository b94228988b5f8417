import type { Random } from "../../dice/random.js";
import type { DixMilleView } from "../../dix-mille/types.js";
import type { BaseView } from "../../engine/types.js";
import type { TavernView } from "../../tavern/types.js";
import type { FixedBot, LevelName, LevelOptions } from "./bot.js";
import { level } from "./levels.js";
import { bankAt, bold, cautious, random, steady } from "./simple.js";

/**
 * The computer players in {@link bots}. `level` and `bankAt` return a bot, and the other members are bots themselves.
 *
 * A bot throws a {@link RuleError} with the code `GAME_OVER` if you call it when the game is over.
 *
 * @category Bots and advice
 */
export interface Bots {
  /**
   * Plays any game by choosing one of the legal actions at random. Each is equally likely.
   *
   * @param view - The current view of the game.
   * @param random - The source of random numbers, such as the result of {@link createRandom}.
   */
  random<View extends BaseView>(view: View, random: Random): View["legalActions"][number];
  /**
   * Returns a Dix Mille bot that always takes the keep with the most points. It banks as soon as the turn is worth at
   * least `points` and the rules allow it.
   *
   * @throws A {@link RuleError} with the code `INVALID_SETUP` if `points` is not a whole number of 0 or more.
   * @example
   * ```ts
   * import { bots, createMatch, dixMille } from "tavern-dice";
   *
   * const match = createMatch(dixMille, { players: ["ana", "rui"] });
   * match.play({ type: "roll", dice: [4, 4, 4, 2, 3, 6] });
   * match.play({ type: "keep", dice: [4, 4, 4] });
   * bots.bankAt(300)(match.view()); // => { type: "bank" }
   * bots.bankAt(500)(match.view()); // => { type: "roll" }
   * ```
   */
  bankAt(points: number): FixedBot<DixMilleView>;
  /** This tavern bot bets the minimum, never raises, and pays whatever it can to stay in the game. */
  readonly steady: FixedBot<TavernView>;
  /**
   * This tavern bot bets the minimum and never raises. If staying in would cost more than a quarter of its purse, it
   * checks or folds where the rules allow that. It never pays with items.
   */
  readonly cautious: FixedBot<TavernView>;
  /**
   * This tavern bot opens with a tenth of its purse, within the allowed range, and covers as much as it can. As the
   * hero it raises whenever it can. In Duelo and El cabezón, each time that it may raise, it does so with a
   * probability of 25%.
   */
  bold<View extends TavernView>(view: View, random: Random): View["legalActions"][number];
  /**
   * Returns a bot of the given strength that plays all four games under any rules. The `"hard"` bot follows the advice
   * of {@link createAdviser} and {@link adviseTavern}. The `"medium"` and `"easy"` bots take the highest keep and bank
   * too early, and never raise.
   *
   * In El héroe, easy and medium bots cover the hero's stake whenever they can pay. The hard bot covers only when that
   * pays, so it lets most games be cancelled. To give a human hero a game against it, pass `{ alwaysCovers: true }`.
   *
   * Create the bot once and reuse it, because it caches the work that it does for each set of rules.
   *
   * @throws A {@link RuleError} with the code `INVALID_SETUP` if `name` is not `"easy"`, `"medium"` or `"hard"`, or if
   *   the options are not valid.
   * @example
   * ```ts
   * import { bots, createMatch, dixMille } from "tavern-dice";
   *
   * const match = createMatch(dixMille, { players: ["ana", "rui"] });
   * match.play({ type: "roll", dice: [1, 1, 1, 2, 3, 4] });
   * bots.level("hard")(match.view()); // => { type: "keep", dice: [1, 1, 1] }
   * ```
   */
  level(name: LevelName, options?: LevelOptions): FixedBot<BaseView>;
}

/**
 * Ready-made computer players. A bot is a function that takes a view and returns the action to play.
 *
 * Start with `bots.level`, which plays all four games at three strengths. {@link Bots} describes each of the bots.
 *
 * @example
 * ```ts
 * import { bots, createMatch, dixMille } from "tavern-dice";
 *
 * const bot = bots.level("medium");
 * const match = createMatch(dixMille, { players: ["ana", "rui"], seed: "demo", rules: { target: 2000 } });
 * while (!match.view().result) match.play(bot(match.view()));
 * match.view().result?.reason; // => "target"
 * ```
 * @category Bots and advice
 */
export const bots: Bots = /* @__PURE__ */ Object.freeze({ random, bankAt, steady, cautious, bold, level });
