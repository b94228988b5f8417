import type { Options } from "../base/json.js";
import { MAX_POINTS } from "../base/limits.js";
import { type Fields, flag, object, oneOf, partial, type Shape, whole } from "../base/shape.js";
import { copyTable, MOST_DICE, type ScoringTable, tableFields } from "./scoring/table.js";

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

/** Field by field: every view makes one, and a spread would cost more than the rest of the view. */
export function copyRules(rules: DixMilleRules): DixMilleRules {
  return {
    dice: rules.dice,
    target: rules.target,
    finalRound: rules.finalRound,
    opening: rules.opening,
    minimumBank: rules.minimumBank,
    inheritBust: rules.inheritBust,
    threeBustPenalty: rules.threeBustPenalty,
    bustsCounted: rules.bustsCounted,
    lastDieBonus: rules.lastDieBonus,
    fourTwosWipe: rules.fourTwosWipe,
    sixAlikeWins: rules.sixAlikeWins,
    mustRollHotDice: rules.mustRollHotDice,
    scoring: copyTable(rules.scoring),
  };
}

function ruleFields(): Fields<Omit<DixMilleRules, "scoring">> {
  const points = whole(0, MAX_POINTS);
  return {
    dice: whole(5, MOST_DICE),
    target: whole(1, MAX_POINTS),
    finalRound: oneOf("laterSeats", "everyone", "none"),
    opening: points,
    minimumBank: points,
    inheritBust: flag(),
    threeBustPenalty: points,
    bustsCounted: oneOf("firstThrow", "any"),
    lastDieBonus: points,
    fourTwosWipe: flag(),
    sixAlikeWins: flag(),
    mustRollHotDice: flag(),
  };
}

export function rulesShape(): Shape<DixMilleRules> {
  return object<DixMilleRules>({ ...ruleFields(), scoring: object(tableFields()) });
}

export function optionsShape(): Shape<DixMilleOptions> {
  return object(partial({ ...ruleFields(), scoring: object(partial(tableFields())) }));
}
