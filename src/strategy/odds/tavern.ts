import { refuseField } from "../../base/errors.js";
import type { Options } from "../../base/json.js";
import { MAX_PLAYERS } from "../../base/limits.js";
import { type Fields, flag, object, optional, validate, whole } from "../../base/schema.js";
import { givenSchema, type RuleSet, withDefaults } from "../../engine/rules.js";
import type { WithRulesOff } from "../../engine/types.js";
import { commissionOf } from "../../tavern/bank.js";
import { CIRCLE_RULES, rebuyWithinLimit, TABLES } from "../../tavern/duelo-cabezon/rules.js";
import type { CircleId } from "../../tavern/duelo-cabezon/types.js";
import { HERO_SUMS, HEROE_RULES } from "../../tavern/heroe/rules.js";
import type { HeroeRules } from "../../tavern/heroe/types.js";
import { checkLimit } from "../../tavern/setup.js";
import type { TavernRules } from "../../tavern/types.js";
import { countVerdicts, expectBySeat, type Prizes } from "./laps.js";
import { type Ratio, ratio } from "./ratio.js";

/**
 * The odds of a tavern game in which nobody raises or leaves.
 *
 * @category Odds
 */
export interface TavernOdds {
  /** Each player's chance to win, from the starter on. In El héroe: the hero's, then the backers' as one side. */
  wins: Ratio[];
  /** Their expected gain in coins, after commission, in the same order. */
  gains: Ratio[];
}

/**
 * The game that odds are asked for.
 *
 * @category Odds
 */
export interface OddsOptions<Rules extends TavernRules = TavernRules> {
  /** The opening bet, up to 10¹². Default: the minimum bet. */
  readonly bet?: number | undefined;
  /** As in the game's setup. */
  readonly rules?: Options<Rules> | undefined;
}

/**
 * The game of El cabezón that odds are asked for.
 *
 * @category Odds
 */
export interface CabezonOddsOptions extends OddsOptions {
  /** From 3 to 20. */
  readonly players: number;
  /** Whether everyone buys back in when the limit allows it (the default), or nobody does. */
  readonly rebuys?: boolean | undefined;
}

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
  // Purses never run out, and the backers are one side.
  betCap: "no effect",
  itemTolerancePercent: "no effect",
  itemsMayExceed: "no effect",
  coverThirdOf: "no effect",
} as const satisfies Record<keyof (TavernRules & HeroeRules), "honoured" | "no effect">;

function optionFields<Rules extends TavernRules>(set: RuleSet<Rules>): Fields<OddsOptions<Rules>> {
  return { bet: optional(whole()), rules: optional(givenSchema(set)) } as never;
}

function resolve(set: RuleSet<Omit<TavernRules, "betCap">>, options: OddsOptions): { bet: number; rules: TavernRules } {
  const rules = withDefaults(set, [options.rules]);
  checkLimit(rules, "INVALID_SETUP");
  validate(whole(1, MOST_BET), rules.minimumBet, "INVALID_SETUP", "rules.minimumBet");
  const allowed = whole(rules.minimumBet, Math.min(rules.limit ?? MOST_BET, MOST_BET));
  return { rules, bet: validate(allowed, options.bet ?? rules.minimumBet, "INVALID_SETUP", "bet") };
}

function circleOdds(id: CircleId, options: OddsOptions, players: number, willing: boolean): TavernOdds {
  const { bet, rules } = resolve(CIRCLE_RULES, options);
  const rebuys = willing && rebuyWithinLimit(rules, bet, bet);
  const expect = (stakes: Prizes): [bigint, bigint][] => expectBySeat(TABLES[id], players, rebuys, stakes);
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
 * The exact odds of Duelo, played out. The starter wins 8 games in 15.
 *
 * @category Odds
 */
export function dueloOdds(options: WithRulesOff<OddsOptions, TavernRules> = {}): TavernOdds {
  return circleOdds("duelo", validate(object(optionFields(CIRCLE_RULES)), options, "INVALID_SETUP"), 2, false);
}

/**
 * The exact odds of El cabezón, played out. More than 20 players throw `UNSUPPORTED_RULES`.
 *
 * @category Odds
 */
export function cabezonOdds(options: WithRulesOff<CabezonOddsOptions, TavernRules>): TavernOdds {
  const players = whole(TABLES.cabezon.fewestPlayers, MAX_PLAYERS);
  const schema = object<CabezonOddsOptions>({ ...optionFields(CIRCLE_RULES), players, rebuys: optional(flag()) });
  const checked = validate(schema, options, "INVALID_SETUP");
  if (checked.players > MOST_PLAYERS) {
    refuseField("UNSUPPORTED_RULES", "players", `must be at most ${MOST_PLAYERS} for exact odds`, {
      max: MOST_PLAYERS,
    });
  }
  return circleOdds("cabezon", checked, checked.players, checked.rebuys ?? true);
}

/**
 * The exact odds of El héroe, played out, with the hero staking the same again after each pass.
 *
 * @category Odds
 */
export function heroeOdds(options: WithRulesOff<OddsOptions<HeroeRules>, HeroeRules> = {}): TavernOdds {
  const checked = validate(object(optionFields(HEROE_RULES)), options, "INVALID_SETUP");
  const { bet, rules } = resolve(HEROE_RULES, checked);
  const { win, lose, pass } = countVerdicts(HERO_SUMS);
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
