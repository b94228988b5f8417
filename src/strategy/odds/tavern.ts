import { refuseField } from "../../base/errors.js";
import type { Options } from "../../base/json.js";
import { MAX_PLAYERS } from "../../base/limits.js";
import { check, type Fields, flag, object, optional, partial, whole } from "../../base/shape.js";
import { commissionOn } from "../../tavern/bank.js";
import { type CircleId, MINIMUM_BET, TABLES } from "../../tavern/circle/tables.js";
import { rebuyWithinLimit } from "../../tavern/circle/terms.js";
import { defaultHeroeRules, HERO_SUMS, type HeroeRules, heroeRuleFields } from "../../tavern/heroe/rules.js";
import { checkLimit, defaultRules, ruleFields, type TavernRules } from "../../tavern/rules.js";
import { expectBySeat, type Stakes } from "./circle.js";
import { type Ratio, ratio } from "./ratio.js";
import { countVerdicts } from "./verdicts.js";

/** The odds of a tavern game in which nobody raises or leaves. */
export interface TavernOdds {
  /** Each player's chance to win, from the starter on. In El héroe: the hero's, then the backers' as one side. */
  wins: Ratio[];
  /** Their expected gain in coins, after commission, in the same order. */
  gains: Ratio[];
}

/** The game that odds are asked for. */
export interface OddsOptions<Rules extends TavernRules = TavernRules> {
  /** The opening bet, up to 10¹². Default: the minimum bet. */
  readonly bet?: number | undefined;
  /** As in the game's setup. */
  readonly rules?: Options<Rules> | undefined;
}

/** The game of El cabezón that odds are asked for. */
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

function optionFields<Rules extends TavernRules>(rules: Fields<Rules>): Fields<OddsOptions<Rules>> {
  return { bet: optional(whole()), rules: optional(object(partial(rules))) } as never;
}

function resolve(defaults: TavernRules, options: OddsOptions): { bet: number; rules: TavernRules } {
  const rules = { ...defaults, ...options.rules };
  checkLimit(rules, "INVALID_SETUP");
  const allowed = whole(rules.minimumBet, Math.min(rules.limit ?? MOST_BET, MOST_BET));
  return { rules, bet: check(allowed, options.bet ?? rules.minimumBet, "INVALID_SETUP", "bet") };
}

function circleOdds(id: CircleId, options: OddsOptions, players: number, willing: boolean): TavernOdds {
  const { bet, rules } = resolve(defaultRules(MINIMUM_BET), options);
  const rebuys = willing && rebuyWithinLimit(rules, bet, bet);
  const expect = (stakes: Stakes): [bigint, bigint][] => expectBySeat(TABLES[id], players, rebuys, stakes);
  const payout = (unspent: number): bigint => {
    const pot = bet * (players + (rebuys ? players - unspent : 0));
    return BigInt(pot - commissionOn(pot, rules));
  };
  return {
    wins: expect({ prize: () => 1n, rebuy: 0n }).map(([value, scale]) => ratio(value, scale)),
    gains: expect({ prize: payout, rebuy: -BigInt(bet) }).map(([value, scale]) =>
      ratio(value - BigInt(bet) * scale, scale),
    ),
  };
}

/** The exact odds of Duelo, played out. The starter wins 8 games in 15. */
export function dueloOdds(options: OddsOptions = {}): TavernOdds {
  return circleOdds("duelo", check(object(optionFields(ruleFields())), options, "INVALID_SETUP"), 2, false);
}

/** The exact odds of El cabezón, played out. More than 20 players throw `UNSUPPORTED_RULES`. */
export function cabezonOdds(options: CabezonOddsOptions): TavernOdds {
  const players = whole(TABLES.cabezon.fewestPlayers, MAX_PLAYERS);
  const shape = object<CabezonOddsOptions>({ ...optionFields(ruleFields()), players, rebuys: optional(flag()) });
  const checked = check(shape, options, "INVALID_SETUP");
  if (checked.players > MOST_PLAYERS) {
    refuseField("UNSUPPORTED_RULES", "players", `must be at most ${MOST_PLAYERS} for exact odds`, {
      max: MOST_PLAYERS,
    });
  }
  return circleOdds("cabezon", checked, checked.players, checked.rebuys ?? true);
}

/** The exact odds of El héroe, played out, with the hero staking the same again after each pass. */
export function heroeOdds(options: OddsOptions<HeroeRules> = {}): TavernOdds {
  const checked = check(object(optionFields(heroeRuleFields())), options, "INVALID_SETUP");
  const { bet, rules } = resolve(defaultHeroeRules(), checked);
  const { win, lose, pass } = countVerdicts(HERO_SUMS);
  const ends = win + lose;
  const commissionAfter = (rounds: bigint): bigint => BigInt(commissionOn(2 * bet * Number(rounds), rules));

  // A percentage rounds alike every hundred rounds, so the endless sum is one hundred terms and a repeat.
  const scale = 36n ** 100n - pass ** 100n;
  let commission = pass ** 100n * commissionAfter(100n);
  for (let round = 1n; round <= 100n; round++) {
    commission += ends * pass ** (round - 1n) * 36n ** (100n - round) * commissionAfter(round);
  }
  // Each side stakes the bet for 36 / ends rounds on average, whoever wins.
  const gain = (mine: bigint, theirs: bigint): Ratio =>
    ratio((mine - theirs) * 36n * BigInt(bet) * scale - mine * ends * commission, ends * ends * scale);
  return { wins: [ratio(win, ends), ratio(lose, ends)], gains: [gain(win, lose), gain(lose, win)] };
}
