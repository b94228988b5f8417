import { refuseField } from "../../base/errors.js";
import { MAX_PLAYERS } from "../../base/limits.js";
import { type Fields, flag, object, optional, validate, whole } from "../../base/schema.js";
import { givenSchema, type Layer, type RuleSet, withDefaults } from "../../engine/rules.js";
import { commissionOf } from "../../tavern/bank.js";
import { CIRCLE_RULES, rebuyWithinLimit, TABLES } from "../../tavern/duelo-cabezon/rules.js";
import type { CircleId, PartialTavernRules } from "../../tavern/duelo-cabezon/types.js";
import { HEROE_RULES } from "../../tavern/heroe/rules.js";
import type { HeroeRules, PartialHeroeRules } from "../../tavern/heroe/types.js";
import { checkRules } from "../../tavern/setup.js";
import { type Sums, sumsAt, type Table } from "../../tavern/sums.js";
import type { TavernRules } from "../../tavern/types.js";
import { type Ratio, ratio } from "../ratio.js";
import { countVerdicts, expectBySeat, type Prizes } from "./laps.js";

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
}

/**
 * The options of {@link dueloOdds} and {@link heroeOdds}.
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
export type CabezonOddsOptions = OddsOptions & {
  /** The number of players, from 3 to 20. */
  readonly players: number;
  /**
   * Whether players re-buy after a losing throw. If `true` (the default), all do when the limit allows it. If `false`,
   * nobody does.
   */
  readonly rebuys?: boolean | undefined;
};

/** The digits of the exact odds grow with the cube of the players. */
const MOST_PLAYERS = 20;
/** Keeps a hundred rounds of El héroe exact. */
const MOST_BET = 1e12;

/** What the odds make of each rule. A new rule does not compile until it is here. */
export const TAVERN_ODDS_TREAT = {
  limit: "honoured",
  minimumBet: "honoured",
  commissionPercent: "honoured",
  commissionOn: "honoured",
  winningSums: "honoured",
  losingSums: "honoured",
  // Purses never run out, and the backers are one side.
  betCap: "no effect",
  itemTolerancePercent: "no effect",
  itemsMayExceed: "no effect",
  coverThirdOf: "no effect",
} as const satisfies Record<keyof (TavernRules & HeroeRules), "honoured" | "no effect">;

function optionFields<Rules extends TavernRules>(set: RuleSet<Rules>): Fields<OddsOptions<Layer<Rules>>> {
  return { bet: optional(whole()), rules: optional(givenSchema(set)) } as never;
}

function resolve(
  game: Table["game"],
  set: RuleSet<Omit<TavernRules, "betCap">>,
  options: OddsOptions<unknown>,
): { bet: number; rules: TavernRules; sums: Sums } {
  const rules = withDefaults(set, [options.rules]);
  checkRules({ game, rules }, "INVALID_SETUP");
  validate(whole(1, MOST_BET), rules.minimumBet, "INVALID_SETUP", "rules.minimumBet");
  const allowed = whole(rules.minimumBet, Math.min(rules.limit ?? MOST_BET, MOST_BET));
  const bet = validate(allowed, options.bet ?? rules.minimumBet, "INVALID_SETUP", "bet");
  return { bet, rules, sums: sumsAt({ game, rules }) };
}

function circleOdds(id: CircleId, options: OddsOptions, players: number, willing: boolean): TavernOdds {
  const { bet, rules, sums } = resolve(id, CIRCLE_RULES[id], options);
  const rebuys = willing && rebuyWithinLimit(rules, bet, bet);
  const expect = (stakes: Prizes): [bigint, bigint][] => expectBySeat(sums, players, rebuys, stakes);
  const payout = (unspent: number): bigint => {
    const pot = bet * (players + (rebuys ? players - unspent : 0));
    return BigInt(pot - commissionOf(pot, rules, bet * players));
  };
  return {
    wins: expect({ prize: () => 1n, rebuy: 0n }).map(([value, scale]) => ratio(value, scale)),
    gains: expect({ prize: payout, rebuy: -BigInt(bet) }).map(([value, scale]) =>
      ratio(value - BigInt(bet) * scale, scale),
    ),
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
 * @param options - The number of players, and optionally the opening bet, the rules and whether players re-buy.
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
 * Computes each side's exact chance to win a game of El héroe, and its expected gain in coins. It assumes that nobody
 * folds or runs out of coins, and that the hero bets the same stake again after each throw that decides nothing.
 *
 * @param options - The hero's stake as `bet`, and the rules. The default is the minimum bet under the default rules.
 * @returns The odds of the hero, followed by those of all the backers together.
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if the options are not valid.
 * @example
 * ```ts
 * import { heroeOdds } from "tavern-dice";
 *
 * const { wins, gains } = heroeOdds({ bet: 100 });
 * wins.map((chance) => chance.value); // => [0.8, 0.2]
 * gains.map((gain) => Math.round(gain.value)); // => [158, -230]
 * ```
 * @category Odds
 */
export function heroeOdds(options: OddsOptions<PartialHeroeRules> = {}): TavernOdds {
  const checked = validate(object(optionFields(HEROE_RULES)), options, "INVALID_SETUP");
  const { bet, rules, sums } = resolve("heroe", HEROE_RULES, checked);
  const { win, lose, pass } = countVerdicts(sums);
  const ends = win + lose;
  const commissionAfter = (rounds: bigint): bigint => BigInt(commissionOf(2 * bet * Number(rounds), rules, 2 * bet));

  // A percentage rounds alike every hundred rounds, so the endless sum is one hundred terms and a repeat.
  const scale = 36n ** 100n - pass ** 100n;
  let commission = pass ** 100n * (commissionAfter(101n) - commissionAfter(1n));
  for (let round = 1n; round <= 100n; round++) {
    commission += ends * pass ** (round - 1n) * 36n ** (100n - round) * commissionAfter(round);
  }
  // Each side stakes the bet for 36 / ends rounds on average, whoever wins.
  const gain = (mine: bigint, theirs: bigint): Ratio =>
    ratio((mine - theirs) * 36n * BigInt(bet) * scale - mine * ends * commission, ends * ends * scale);
  return { wins: [ratio(win, ends), ratio(lose, ends)], gains: [gain(win, lose), gain(lose, win)] };
}
