// The rules of a table: each one's type, values and default.

import { copyJson, type Options } from "../base/json.js";
import { MAX_POINTS } from "../base/limits.js";
import { flag, list, object, oneOf, optional, type Schema, whole } from "../base/schema.js";
import { type Die, dieSchema } from "../dice/special.js";
import { group, optionalRule, type RuleSet, rule } from "../engine/rules.js";
import { copyTable, MOST_DICE, type ScoringTable, tableRules, type WildRule } from "./scoring/table.js";

/**
 * The rules of a Dix Mille table, with the defaults filled in.
 *
 * @category Dix Mille scoring and rules
 */
export interface DixMilleRules {
  /** How many dice, from 5 to 7. Default 6. */
  dice: number;
  /** Banking this score starts the final round. Default 10,000. */
  target: number;
  /** Who has one more turn once the target is reached. Default `"laterSeats"`. */
  finalRound: "laterSeats" | "everyone" | "none" | "lastLicks";
  /** The least for a player's first bank. Default 0. */
  opening: number;
  /** The least for every bank. Default 0. */
  minimumBank: number;
  /** Whether the next player may take over the points and dice of a bust. Default `false`. */
  inheritBust: boolean;
  /** What three busts in a row cost. Default 0. */
  threeBustPenalty: number;
  /** Which busts count toward the penalty. Default `"firstThrow"`. */
  bustsCounted: "firstThrow" | "any";
  /** Gives a lone die two tries, and this bonus times the lone dice kept in the turn. Default 0. */
  lastDieBonus: number;
  /** Whether four 2s end the turn and wipe a positive score. Default `false`. */
  fourTwosWipe: boolean;
  /** Whether six alike win at once. Default `false`. */
  sixAlikeWins: boolean;
  /** Whether banking on hot dice is barred. Default `false`. */
  mustRollHotDice: boolean;
  /** What each combination is worth. Default: the classic table. */
  scoring: ScoringTable;
  /** The target must be hit exactly. This key and those after it are absent while their rule is off. */
  exactTarget?: boolean;
  /** No scoring die may be left. */
  mustKeepAll?: boolean;
  /** A triple cannot be banked until the next keep. With `"rethrow"`, a throw that shows its face is void meanwhile. */
  confirmTriples?: "score" | "rethrow";
  /** Up to 16 kinds of throw that take effect at once. The first that fits applies. */
  instant?: Instant[];
  /** The next player may build on the points and dice of a bank. */
  inheritBank?: boolean;
  /** What it costs if a turn's first throw holds nothing that scores. */
  firstThrowPenalty?: number;
  /** No penalty takes a score below this, which is 0 or less. */
  scoreFloor?: number;
  /** The table's dice, numbered from 0: exactly `dice` of them. */
  diceSet?: Die[];
  /** Which combinations may hold a wild. It is `"any"` where a die is wild and nothing else was said. */
  wilds?: WildRule;
  /** The game lasts at most this many rounds, from 1 to 1,000. The target still applies. */
  rounds?: number;
  /** Players who are tied for the highest score at the end all win. */
  sharedWins?: boolean;
}

/**
 * A kind of throw that takes effect at once.
 *
 * @category Dix Mille scoring and rules
 */
export interface Instant {
  /** At least so many dice of one face, from 1 to the table's number. */
  count: number;
  /** That face. If it is left out, any will do. */
  face?: number;
  /** The thrower wins the game, is put out of it, or loses the turn's points. */
  effect: "win" | "out" | "loseTurn";
}

/**
 * Rules as a setup gives them: what is left out has its default, in `scoring` too.
 *
 * @category Dix Mille scoring and rules
 */
export interface DixMilleOptions extends Options<Omit<DixMilleRules, "scoring">> {
  /** The entries that differ from the classic table. */
  readonly scoring?: Options<ScoringTable> | undefined;
}

const MOST_ROUNDS = 1000;

export function diceSetSchema(): Schema<Die[]> {
  return list(dieSchema(), 5, MOST_DICE);
}

function declareRules(): RuleSet<DixMilleRules> {
  const points = whole(0, MAX_POINTS);
  const effect = oneOf("win", "out", "loseTurn");
  const instant = object<Instant>({ count: whole(1, MOST_DICE), face: optional(whole(1, 6)), effect });
  return {
    dice: rule(whole(5, MOST_DICE), 6),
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
