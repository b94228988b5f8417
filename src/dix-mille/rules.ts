// The rules of a table: each one's type, values and default.

import { copyJson } from "../base/json.js";
import { MAX_POINTS } from "../base/limits.js";
import { flag, list, object, oneOf, optional, type Schema, whole } from "../base/schema.js";
import { type Die, dieSchema } from "../dice/special.js";
import { group, type Layer, optionalRule, type RuleSet, rule } from "../engine/rules.js";
import { copyTable, FEWEST_DICE, MOST_DICE, type ScoringTable, tableRules, type WildRule } from "./scoring/table.js";

/**
 * The rules of a game of Dix Mille, with the defaults filled in. In a setup, give only the rules that you want to
 * change.
 *
 * The optional rules are off by default, and their keys are absent while they are off.
 *
 * @category Dix Mille scoring and rules
 */
export interface DixMilleRules {
  /** The number of dice, from 3 to 10. The default is 6. */
  dice: number;
  /** The score that starts the final round when a player banks enough to reach it. The default is 10,000. */
  target: number;
  /**
   * Who still plays after a player reaches the target. With `"laterSeats"` (the default), the players in later seats
   * have one more turn. With `"everyone"`, all the others do. With `"none"`, the game ends at once. With `"lastLicks"`,
   * each player in turn must take the lead or is out, until one is left.
   */
  finalRound: "laterSeats" | "everyone" | "none" | "lastLicks";
  /** The fewest points that a player may bank the first time, which is called their opening bank. The default is 0. */
  opening: number;
  /** The fewest points that a player may bank in any turn. The default is 0. */
  minimumBank: number;
  /**
   * Whether, after a bust, the next player may take over the lost points and throw the same dice. The default is
   * `false`.
   */
  inheritBust: boolean;
  /** The points that a player loses for three busts in a row. The default is 0. Above 0, it needs `bustsCounted`. */
  threeBustPenalty: number;
  /**
   * Which busts count toward `threeBustPenalty`: all of them (`"any"`), as most people play, or only those on a turn's
   * first throw (`"firstThrow"`), as in the traditional game. A setup that has the penalty must give this.
   */
  bustsCounted: "firstThrow" | "any";
  /**
   * A bonus for scoring with a throw of one die. Above 0, it also gives that die a second try. The bonus is paid once
   * for the first such die of a turn, twice for the second, and so on. The default is 0.
   */
  lastDieBonus: number;
  /** Whether a throw with four or more 2s ends the turn and resets a positive score to 0. The default is `false`. */
  fourTwosWipe: boolean;
  /** Whether a throw in which six dice show the same face wins the game at once. The default is `false`. */
  sixAlikeWins: boolean;
  /**
   * Whether a player who has scored with all the dice (hot dice) must throw again instead of banking. The default is
   * `false`.
   */
  mustRollHotDice: boolean;
  /** The scoring table, which gives the points for each combination. The default is the classic scoring table. */
  scoring: ScoringTable;
  /** Whether a player must reach the target exactly. A keep that would pass it is not allowed. */
  exactTarget?: boolean;
  /** Whether a player must keep all the dice of a throw that score. */
  mustKeepAll?: boolean;
  /**
   * Makes a player who keeps a triple throw and score again before they may bank. `"score"` requires only that. With
   * `"rethrow"`, a throw that shows the triple's face also does not count, and must be repeated.
   */
  confirmTriples?: "score" | "rethrow";
  /**
   * Whether dice from a later throw may join three or more alike that were kept together, until all the dice are thrown
   * again. They score what they add to the set's value, so `scoring.alike` needs a price for four alike.
   */
  growSets?: boolean;
  /** Up to 16 kinds of throw that have an immediate effect instead of a score. The first one that matches applies. */
  instant?: Instant[];
  /**
   * Whether, after a bank, the next player may start from the banked points and throw the remaining dice. The player
   * who banked keeps the points too.
   */
  inheritBank?: boolean;
  /** The points that a player loses if nothing scores in the first throw of their turn. */
  firstThrowPenalty?: number;
  /** The lowest score to which a penalty can take a player. It must be 0 or less. */
  scoreFloor?: number;
  /** Special dice, for every player who does not bring their own. The list must have exactly `dice` entries. */
  diceSet?: Die[];
  /**
   * Which combinations may contain a wild: all (`"any"`), all that have two or more dice (`"notAlone"`), or only single
   * dice and triples (`"singlesAndTriples"`). If any die has a wild side, the default is `"any"`.
   */
  wilds?: WildRule;
  /**
   * The most rounds that the game lasts, from 1 to 1,000. In a round, each player has one turn. Reaching the target
   * still starts the final round.
   */
  rounds?: number;
  /** Whether all the players who are tied for the highest score at the end win. Otherwise only one of them does. */
  sharedWins?: boolean;
}

/**
 * A kind of throw that has an immediate effect instead of a score, for the rule `instant`.
 *
 * @category Dix Mille scoring and rules
 */
export type Instant = {
  /** The throw must have at least this many dice with the same face. It is from 1 to the game's number of dice. */
  count: number;
  /** The face that those dice must show. If it is left out, any face counts. */
  face?: number;
  /**
   * What happens to the player: they win the game (`"win"`), are put out of it (`"out"`), or end their turn and lose
   * its points (`"loseTurn"`).
   */
  effect: "win" | "out" | "loseTurn";
};

/**
 * The name of one of the {@link presets}. A preset can set any rule, and {@link describePreset} summarizes each.
 *
 * @category Dix Mille scoring and rules
 */
export type PresetName =
  | "classic"
  | "short"
  | "fiveDice"
  | "sevenDice"
  | "farkle"
  | "zilch"
  | "kingdomCome"
  | "greed"
  | "minimal"
  | "french"
  | "wimpout";

/**
 * Rules of Dix Mille, as you give them in a setup or pass them to a function. Any that you leave out has its default.
 *
 * An optional rule may also be `false`, which turns it off. For example, `{ preset: "french", scoreFloor: false }`
 * removes that preset's `scoreFloor`.
 *
 * @category Dix Mille scoring and rules
 */
export interface RuleLayer extends Layer<Omit<DixMilleRules, "scoring">> {
  /**
   * The name of a preset to start from. The other keys override its rules, and `scoring` does so entry by entry. A game's
   * state, view and record hold the rules that the preset stood for, and not its name.
   */
  readonly preset?: PresetName | undefined;
  /** The entries that differ from the preset's scoring table, or from the classic one. */
  readonly scoring?: Layer<ScoringTable> | undefined;
}

const MOST_ROUNDS = 1000;

export function diceSetSchema(): Schema<Die[]> {
  return list(dieSchema(), FEWEST_DICE, MOST_DICE);
}

function declareRules(): RuleSet<DixMilleRules> {
  const points = whole(0, MAX_POINTS);
  const effect = oneOf("win", "out", "loseTurn");
  const instant = object<Instant>({ count: whole(1, MOST_DICE), face: optional(whole(1, 6)), effect });
  return {
    dice: rule(whole(FEWEST_DICE, MOST_DICE), 6),
    target: rule(whole(1, MAX_POINTS), 10_000),
    finalRound: rule(oneOf("laterSeats", "everyone", "none", "lastLicks"), "laterSeats"),
    opening: rule(points, 0),
    minimumBank: rule(points, 0),
    inheritBust: rule(flag(), false),
    threeBustPenalty: rule(points, 0),
    bustsCounted: rule(oneOf("firstThrow", "any"), "firstThrow"),
    lastDieBonus: rule(points, 0),
    fourTwosWipe: rule(flag(), false),
    sixAlikeWins: rule(flag(), false),
    mustRollHotDice: rule(flag(), false),
    scoring: group(tableRules()),
    exactTarget: optionalRule(flag()),
    mustKeepAll: optionalRule(flag()),
    confirmTriples: optionalRule(oneOf("score", "rethrow")),
    instant: optionalRule(list(instant, 0, 16), []),
    inheritBank: optionalRule(flag()),
    firstThrowPenalty: optionalRule(points, 0),
    scoreFloor: optionalRule(whole(-MAX_POINTS, 0)),
    diceSet: optionalRule(diceSetSchema()),
    wilds: optionalRule(oneOf("any", "notAlone", "singlesAndTriples")),
    rounds: optionalRule(whole(1, MOST_ROUNDS)),
    sharedWins: optionalRule(flag()),
    growSets: optionalRule(flag()),
  };
}

export const RULES = /* @__PURE__ */ declareRules();

/** Every view makes one, so the table, which all rules have, is copied the fast way. */
export function copyRules(rules: DixMilleRules): DixMilleRules {
  const copy = { ...rules };
  copy.scoring = copyTable(rules.scoring);
  if (rules.instant) copy.instant = rules.instant.map((entry) => ({ ...entry }));
  if (rules.diceSet) copy.diceSet = copyJson(rules.diceSet);
  return copy;
}
