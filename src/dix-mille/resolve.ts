import { type ErrorCode, refuseField } from "../base/errors.js";
import { check } from "../base/shape.js";
import { type DixMilleRules, optionsShape } from "./rules.js";
import { scorerFor } from "./scoring/cache.js";
import { handsOfSize } from "./scoring/hand.js";
import { classicTable } from "./scoring/table.js";
import { upset } from "./variations.js";

const OPTIONS = /* @__PURE__ */ optionsShape();

/** Refuses rules under which nobody could score, or a turn could never end. */
export function checkPlayable(rules: DixMilleRules, code: ErrorCode): void {
  const { keeps } = scorerFor(rules);
  let scores = false;
  let ends = !rules.mustRollHotDice;
  for (const hand of handsOfSize(rules.dice)) {
    const choices = keeps(hand);
    scores ||= choices.length > 0;
    ends ||= !choices.length || !!upset(rules, hand) || choices.some((keep) => keep.dice.length < rules.dice);
    if (scores && ends) return;
  }
  if (!scores) refuseField(code, "rules.scoring", "must let some throw of all the dice score");
  refuseField(code, "rules.mustRollHotDice", "must be false with this table: a turn could never end");
}

/** A user's rules, checked and with the defaults filled in. */
export function resolveRules(given: unknown = {}): DixMilleRules {
  const options = check(OPTIONS, given, "INVALID_SETUP", "rules") as Partial<DixMilleRules>;
  const rules: DixMilleRules = {
    dice: 6,
    target: 10_000,
    finalRound: "laterSeats",
    opening: 0,
    minimumBank: 0,
    inheritBust: false,
    threeBustPenalty: 0,
    bustsCounted: "firstThrow",
    lastDieBonus: 0,
    fourTwosWipe: false,
    sixAlikeWins: false,
    mustRollHotDice: false,
    ...options,
    scoring: { ...classicTable(), ...options.scoring },
  };
  checkPlayable(rules, "INVALID_SETUP");
  return rules;
}
