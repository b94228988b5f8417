import type { Random } from "../../dice/random.js";
import type { dixMille } from "../../dix-mille/game.js";
import type { BaseView } from "../../engine/types.js";
import type { AnyBot, Bot, TavernBot } from "../bot.js";
import { type LevelName, level } from "./levels.js";
import { bankAt, bold, cautious, random, steady } from "./simple.js";

/**
 * The ready-made {@link bots}.
 *
 * @category Bots and advice
 */
export interface Bots {
  /** For any game: each legal action is as likely as the next. */
  random<View extends BaseView>(view: View, random: Random): View["legalActions"][number];
  /** For Dix Mille: takes the keep worth most, and banks as soon as it may with this many points in the turn. */
  bankAt(points: number): Bot<typeof dixMille>;
  /** For the tavern: bets the minimum, never raises, and pays whatever it can to stay in. */
  readonly steady: TavernBot;
  /** For the tavern: as `steady`, but pledges no item, and gives way when staying costs over a quarter of its coins. */
  readonly cautious: TavernBot;
  /** For the tavern: bets a tenth of its coins and covers all it can; raises always as the hero, else one time in four. */
  readonly bold: TavernBot;
  /**
   * For all four games and any rules, which it reads from the view. `"hard"` follows {@link createAdviser} and
   * {@link adviseTavern}. Make one bot and keep it: it takes a moment to get ready for new rules.
   */
  level(name: LevelName): AnyBot;
}

/**
 * Ready-made computer players. The solvers have bots of their own.
 *
 * @category Bots and advice
 */
export const bots: Bots = /* @__PURE__ */ Object.freeze({ random, bankAt, steady, cautious, bold, level });
