// The rules of a table: each one's type, values and default.

import type { Options } from "../base/json.js";
import { MAX_POINTS } from "../base/limits.js";
import { flag, oneOf, whole } from "../base/schema.js";
import { group, type RuleSet, rule } from "../engine/rules.js";
import { copyTable, MOST_DICE, type ScoringTable, tableRules } from "./scoring/table.js";

/** The rules of a Dix Mille table, with the defaults filled in. */
export interface DixMilleRules {
  /** How many dice, from 5 to 7. Default 6. */
  dice: number;
  /** Banking this score starts the final round. Default 10,000. */
  target: number;
  /** Who has one more turn once the target is reached. Default `"laterSeats"`. */
  finalRound: "laterSeats" | "everyone" | "none";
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
}

/** Rules as a setup gives them: what is left out has its default, in `scoring` too. */
export interface DixMilleOptions extends Options<Omit<DixMilleRules, "scoring">> {
  /** The entries that differ from the classic table. */
  readonly scoring?: Options<ScoringTable> | undefined;
}

function declareRules(): RuleSet<DixMilleRules> {
  const points = whole(0, MAX_POINTS);
  return {
    dice: rule(whole(5, MOST_DICE), 6),
    target: rule(whole(1, MAX_POINTS), 10_000),
    finalRound: rule(oneOf("laterSeats", "everyone", "none"), "laterSeats"),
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
  };
}

export const RULES = /* @__PURE__ */ declareRules();

/** Every view makes one, so the table, which all rules have, is copied the fast way. */
export function copyRules(rules: DixMilleRules): DixMilleRules {
  const copy = { ...rules };
  copy.scoring = copyTable(rules.scoring);
  return copy;
}
