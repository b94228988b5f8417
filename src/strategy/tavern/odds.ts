import { refuseField } from "../../base/errors.js";
import { MAX_PLAYERS } from "../../base/limits.js";
import { type Fields, flag, list, object, optional, validate, whole } from "../../base/schema.js";
import { givenSchema, type Layer, type RuleSet, withDefaults } from "../../engine/rules.js";
import { commissionOf } from "../../tavern/bank.js";
import { CIRCLE_RULES, rebuyWithinLimit, TABLES } from "../../tavern/duelo-cabezon/rules.js";
import type { CircleId, PartialTavernRules } from "../../tavern/duelo-cabezon/types.js";
import { HEROE_RULES } from "../../tavern/heroe/rules.js";
import type { HeroeRules, PartialHeroeRules } from "../../tavern/heroe/types.js";
import { checkRules } from "../../tavern/setup.js";
import { sumsAt, type Table } from "../../tavern/sums.js";
import type { TavernRules } from "../../tavern/types.js";
import { type ProgressOptions, progressField } from "../progress.js";
import type { Ratio } from "../ratio.js";
import { countPositions, expectBySeat, type Prizes } from "./laps.js";
import { endlessOdds, limitedOdds, type Wager } from "./rounds.js";

/**
 * The result of {@link dueloOdds}, {@link cabezonOdds} or {@link heroeOdds}.
 *
 * @category Odds
 */
export interface TavernOdds {
  /**
   * Each player's chance to win, beginning with the player who starts. In El héroe there are two entries: one for the
   * hero, and one for all the backers together.
   */
  wins: Ratio[];
  /** The expected gains in coins after the bank's commission, in the same order as `wins`. A loss is negative. */
  gains: Ratio[];
  /**
   * It is present, and `true`, if {@link heroeOdds} assumed that nobody ever runs out of coins. It does so if you give no
   * `purses`, and then the odds of a real table can be very different. It also does so if both purses last for over 2,000
   * rounds, where the difference is too small to show in a `value`.
   */
  ignoresPurses?: true;
}

/**
 * The options of {@link dueloOdds}, which the other two games share.
 *
 * @category Odds
 */
export type OddsOptions<Rules = PartialTavernRules> = {
  /** The opening bet, up to 10¹² coins. The default is the minimum bet. */
  readonly bet?: number | undefined;
  /** The rules that differ from the defaults, as in the game's setup. */
  readonly rules?: Rules | undefined;
};

/**
 * The options of {@link cabezonOdds}.
 *
 * @category Odds
 */
export type CabezonOddsOptions = OddsOptions &
  ProgressOptions & {
    /** The number of players, from 3 to 20. */
    readonly players: number;
    /**
     * Whether players re-buy after a losing throw. If `true` (the default), all do when the limit allows it. If `false`,
     * nobody does.
     */
    readonly rebuys?: boolean | undefined;
  };

/**
 * The options of {@link heroeOdds}.
 *
 * @category Odds
 */
export type HeroeOddsOptions = OddsOptions<PartialHeroeRules> & {
  /**
   * Two numbers: the hero's coins, and those of all the backers together. The backers are taken to run out in the same
   * round, as they do if their covers are in proportion to their coins. Items are not counted.
   */
  readonly purses?: readonly number[] | undefined;
};

/** The digits of the exact odds grow with the cube of the players. */
const MOST_PLAYERS = 20;
/** Under any sums, fewer than one game of El héroe in 10²⁴ is longer than this. */
const MOST_ROUNDS = 2000;
/** Keeps the pot of that many rounds exact. */
const MOST_BET = 1e12;

/** What the odds make of each rule. A new rule does not compile until it is here. */
export const TAVERN_ODDS_TREAT = {
  limit: "honoured",
  minimumBet: "honoured",
  commissionPercent: "honoured",
  commissionOn: "honoured",
  winningSums: "honoured",
  losingSums: "honoured",
  // Nobody raises or pays with items, and the backers are one side.
  betCap: "no effect",
  itemTolerancePercent: "no effect",
  itemsMayExceed: "no effect",
  coverThirdOf: "no effect",
} as const satisfies Record<keyof (TavernRules & HeroeRules), "honoured" | "no effect">;

function optionFields<Rules extends TavernRules>(set: RuleSet<Rules>): Fields<OddsOptions<Layer<Rules>>> {
  return { bet: optional(whole()), rules: optional(givenSchema(set)) } as never;
}

function resolve(game: Table["game"], set: RuleSet<Omit<TavernRules, "betCap">>, options: OddsOptions<unknown>): Wager {
  const rules = withDefaults(set, [options.rules]);
  checkRules({ game, rules }, "INVALID_SETUP");
  validate(whole(1, MOST_BET), rules.minimumBet, "INVALID_SETUP", "rules.minimumBet");
  const allowed = whole(rules.minimumBet, Math.min(rules.limit ?? MOST_BET, MOST_BET));
  const bet = validate(allowed, options.bet ?? rules.minimumBet, "INVALID_SETUP", "bet");
  return { bet, rules, sums: sumsAt({ game, rules }) };
}

/** For how many rounds each side of El héroe can pay. */
function roundsPaidBy(purses: readonly number[], bet: number): number[] {
  if (purses.length !== 2) {
    refuseField("INVALID_SETUP", "purses", "must be two numbers: the hero's coins, and the sum of the backers' coins");
  }
  return purses.map((coins, side) => Math.floor(validate(whole(bet), coins, "INVALID_SETUP", `purses[${side}]`) / bet));
}

function circleOdds(
  id: CircleId,
  options: OddsOptions & ProgressOptions,
  players: number,
  willing: boolean,
): TavernOdds {
  const { bet, rules, sums } = resolve(id, CIRCLE_RULES[id], options);
  const rebuys = willing && rebuyWithinLimit(rules, bet, bet);
  const payout = (unspent: number): bigint => {
    const pot = bet * (players + (rebuys ? players - unspent : 0));
    return BigInt(pot - commissionOf(pot, rules, bet * players));
  };
  const circle = { sums, players, rebuys };
  const total = 2 * countPositions(circle);
  let done = 0;
  const bySeat = (stakes: Prizes): Ratio[] =>
    expectBySeat(circle, stakes, () => options.onProgress?.({ done: ++done, total }));
  return {
    wins: bySeat({ prize: () => 1n, rebuy: 0n, entry: 0n }),
    gains: bySeat({ prize: payout, rebuy: -BigInt(bet), entry: -BigInt(bet) }),
  };
}

/**
 * Computes each player's exact chance to win a game of Duelo, and their expected gain in coins. It assumes that nobody
 * raises, folds or runs out of coins.
 *
 * @param options - The opening bet and the rules. The default is the minimum bet under the default rules.
 * @returns The odds of the player who starts, followed by those of the opponent.
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if the options are not valid.
 * @example
 * ```ts
 * import { dueloOdds } from "tavern-dice";
 *
 * const { wins, gains } = dueloOdds({ bet: 100 });
 * wins.map((chance) => `${chance.numerator}/${chance.denominator}`); // => ["8/15", "7/15"]
 * gains.map((gain) => gain.value); // => [-4, -16]
 * ```
 * @category Odds
 */
export function dueloOdds(options: OddsOptions = {}): TavernOdds {
  return circleOdds("duelo", validate(object(optionFields(CIRCLE_RULES.duelo)), options, "INVALID_SETUP"), 2, false);
}

/**
 * Computes each player's exact chance to win a game of El cabezón, and their expected gain in coins. It assumes that
 * nobody runs out of coins, and that nobody raises or folds in a betting round.
 *
 * @param options - The number of players, and optionally the opening bet, the rules and whether players re-buy. The
 *   largest tables take about a second, so it also takes the callback `onProgress`.
 * @returns The odds of each player in playing order, beginning with the one who starts.
 * @throws A {@link RuleError} with the code `UNSUPPORTED_RULES` for 21 to 1,000 players, or `INVALID_SETUP` if the
 *   options are not valid.
 * @example
 * ```ts
 * import { cabezonOdds } from "tavern-dice";
 *
 * const { wins } = cabezonOdds({ players: 3 });
 * wins.map((chance) => chance.value.toFixed(3)); // => ["0.363", "0.332", "0.305"]
 * ```
 * @category Odds
 */
export function cabezonOdds(options: CabezonOddsOptions): TavernOdds {
  const players = whole(TABLES.cabezon.seats.min, MAX_PLAYERS);
  const schema = object<CabezonOddsOptions>({
    ...optionFields(CIRCLE_RULES.cabezon),
    players,
    rebuys: optional(flag()),
    ...progressField(),
  });
  const checked = validate(schema, options, "INVALID_SETUP");
  if (checked.players > MOST_PLAYERS) {
    refuseField("UNSUPPORTED_RULES", "players", `must be at most ${MOST_PLAYERS} for exact odds`, {
      max: MOST_PLAYERS,
    });
  }
  return circleOdds("cabezon", checked, checked.players, checked.rebuys ?? true);
}

/**
 * Computes each side's exact chance to win a game of El héroe, and its expected gain in coins. It assumes that the hero
 * bets the same stake again after each throw that decides nothing, and that each side pays for as long as its coins last.
 *
 * For the odds of a real table you must give the `purses`, because a hero who runs out of coins loses. Without them the
 * result is for players who never run out, and has `ignoresPurses: true`.
 *
 * @param options - The `purses`, the hero's stake as `bet`, and the rules. The default is the minimum bet under the
 *   default rules.
 * @returns The odds of the hero, followed by those of all the backers together.
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if the options are not valid.
 * @example
 * ```ts
 * import { heroeOdds } from "tavern-dice";
 *
 * const heroGains = (purses: number[]) => heroeOdds({ bet: 100, purses }).gains[0]?.value.toFixed(0);
 * heroGains([300, 300]); // => "-64"
 * heroGains([5000, 5000]); // => "158"
 * ```
 * @category Odds
 */
export function heroeOdds(options: HeroeOddsOptions = {}): TavernOdds {
  const schema = object<HeroeOddsOptions>({ ...optionFields(HEROE_RULES), purses: optional(list(whole())) });
  const checked = validate(schema, options, "INVALID_SETUP");
  const wager = resolve("heroe", HEROE_RULES, checked);
  const [hero, backers] = checked.purses ? roundsPaidBy(checked.purses, wager.bet) : [Infinity, Infinity];
  if (Math.min(hero, backers) > MOST_ROUNDS) return { ...endlessOdds(wager), ignoresPurses: true };
  return limitedOdds(wager, hero, backers);
}
