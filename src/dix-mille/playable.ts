// A user's rules: filled in, and refused if no game could be played under them.

import { type ErrorCode, refuseField } from "../base/errors.js";
import { validate } from "../base/schema.js";
import { givenSchema, withDefaults } from "../engine/rules.js";
import { type DixMilleRules, RULES } from "./rules.js";
import { handsOfSize } from "./scoring/hand.js";
import { scorerFor } from "./scoring/scorer.js";
import { throwEffect } from "./variations.js";

const OPTIONS = /* @__PURE__ */ givenSchema(RULES);

/** Refuses rules under which nobody could score, or a turn could never end. */
export function checkPlayable(rules: DixMilleRules, code: ErrorCode): void {
  const { keeps } = scorerFor(rules);
  let scores = false;
  let ends = !rules.mustRollHotDice;
  for (const hand of handsOfSize(rules.dice)) {
    const choices = keeps(hand);
    scores ||= choices.length > 0;
    ends ||= !choices.length || !!throwEffect(rules, hand) || choices.some((keep) => keep.dice.length < rules.dice);
    if (scores && ends) return;
  }
  if (!scores) refuseField(code, "rules.scoring", "must let some throw of all the dice score");
  refuseField(code, "rules.mustRollHotDice", "must be false with this table: a turn could never end");
}

/** A user's rules, checked and with the defaults filled in. */
export function checkedRules(given: unknown = {}): DixMilleRules {
  const rules = withDefaults(RULES, [validate(OPTIONS, given, "INVALID_SETUP", "rules")]);
  checkPlayable(rules, "INVALID_SETUP");
  return rules;
}
