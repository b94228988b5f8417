// Whether the dice that a player picks may be kept, and if not, which of them are at fault.
import { type ErrorDetails, refuseField } from "../base/errors.js";
import { isFace } from "../dice/faces.js";
import { WILD } from "../dice/special.js";
import { keepsNow, roomToKeep } from "./legal.js";
import { contains, diceOf, type Hand, handOf } from "./scoring/hand.js";
import { type Scored, scorerFor } from "./scoring/scorer.js";
import { MOST_DICE } from "./scoring/table.js";
import type { DixMilleState } from "./types.js";
import { allNumbers, allowedKeeps, numbersLeft } from "./variations.js";

function refuse(path: string, problem: string, rule: string, dice: readonly number[], more?: ErrorDetails): never {
  return refuseField("INVALID_KEEP", path, problem, { rule, dice, ...more });
}

/** The picked numbers that the throw does not have, as many as could have been thrown. */
function notThrown(thrown: readonly number[], picked: readonly number[]): number[] {
  const left = thrown.slice();
  const missing = picked.filter((face) => !left.includes(face) || !left.splice(left.indexOf(face), 1));
  return missing.filter(Number.isFinite).slice(0, MOST_DICE);
}

/** Says why a pick is not among the allowed keeps. */
function refuseKeep(state: DixMilleState, picked: readonly number[], hand: Hand | undefined): never {
  const { rules, turn } = state;
  const thrown = handOf(turn.dice);
  const example = `such as ${keepsNow(state, thrown)[0].dice}`;
  if (hand === undefined || !contains(thrown, hand)) {
    refuse("dice", `must come from the throw ${turn.dice}, ${example}`, "keep", notThrown(turn.dice, picked), {
      reason: "not-thrown",
    });
  }
  const scorer = scorerFor(rules);
  const scored = scorer.keep(hand);
  if (!scored) {
    const [most] = scorer
      .keeps(hand)
      .slice()
      .sort((a, b) => b.dice.length - a.dice.length);
    const reason = hand ? "no-score" : "no-dice";
    refuse("dice", `must be one or more that all score, ${example}`, "keep", diceOf(hand - (most?.hand ?? 0)), {
      reason,
    });
  }
  if (allowedKeeps(rules, thrown).some((keep) => keep.hand === hand)) {
    const max = roomToKeep(state);
    refuse(
      "dice",
      `must score at most ${max}, not to pass the target, ${example}`,
      "exact-target",
      scored.dice.slice(),
      { max },
    );
  }
  const larger = allowedKeeps(rules, thrown).filter((keep) => contains(keep.hand, hand) && keep.points > scored.points);
  const left = diceOf((larger[larger.length - 1] ?? scored).hand - hand);
  return refuse("dice", `must leave no die that scores, ${example}`, "must-keep-all", left);
}

/** Rule `keep`: at least one die, all from the throw, all scoring, and allowed. */
export function checkKeep(state: DixMilleState, picked: readonly number[]): Scored {
  const { turn } = state;
  const hand = picked.length <= turn.toRoll && picked.every((die) => isFace(die, WILD)) ? handOf(picked) : undefined;
  for (const keep of keepsNow(state, handOf(turn.dice))) if (keep.hand === hand) return keep;
  return refuseKeep(state, picked, hand);
}

/** Rule `which-kept`: the numbers of the dice to throw next, at a table that has them. `named` are those that were kept. */
export function whichAfter(
  { rules, turn }: DixMilleState,
  keep: Scored,
  named?: readonly number[],
): number[] | undefined {
  const { which, dice } = turn;
  if (!which) {
    return (
      named && refuse("which", "must be left out: this table has no dice set", "which-kept", [], { reason: "no-set" })
    );
  }
  if (named) {
    const shown = dice.filter((_, i) => named.includes(which[i]));
    if (shown.length !== named.length || handOf(shown) !== keep.hand) {
      const problem = `must name, once each, dice among ${which} that show ${keep.dice}`;
      refuse("which", problem, "which-kept", notThrown(shown, keep.dice), { allowed: which.slice() });
    }
  }
  const left = named ? which.filter((number) => !named.includes(number)) : numbersLeft(which, dice, keep.hand);
  return left.length ? left : allNumbers(rules);
}
