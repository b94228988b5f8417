// Whether the dice that a player picks may be kept, and if not, which of them are at fault.

import { type ErrorDetails, noCase, refuseField } from "../base/errors.js";
import { isFace } from "../dice/faces.js";
import { WILD } from "../dice/special.js";
import { allowedKeeps, type KeepPosition, type Narrowing, scorerAt } from "./allowed-keeps.js";
import { keepPosition, keepsNow } from "./legal.js";
import { contains, diceOf, type Hand, handOf } from "./scoring/hand.js";
import type { Scored } from "./scoring/scorer.js";
import { MOST_DICE } from "./scoring/table.js";
import type { DixMilleState } from "./types.js";
import { allNumbers, numbersLeft } from "./variations.js";

function refuse(path: string, problem: string, details: ErrorDetails): never {
  return refuseField("INVALID_KEEP", path, problem, details);
}

/** The picked numbers that some dice do not have. An error's details list no more of them than a throw can hold. */
function notAmong(thrown: readonly number[], picked: readonly number[]): number[] {
  const left = thrown.slice();
  const missing: number[] = [];
  for (const face of picked) {
    const index = left.indexOf(face);
    if (index >= 0) left.splice(index, 1);
    else if (Number.isFinite(face)) missing.push(face);
  }
  return missing.slice(0, MOST_DICE);
}

/** What is wrong with a pick, for an error's message and for its details. */
type Fault = [problem: string, details: ErrorDetails];

/** For a pick that does not score. The dice at fault are those left over once its largest part that scores is taken out. */
export function whyNoScore(position: KeepPosition, pick: Hand): Fault {
  const parts = scorerAt(position).keeps(pick);
  const most = Math.max(...parts.map((part) => part.dice.length));
  const largest = parts.find((part) => part.dice.length === most);
  const dice = diceOf(pick - (largest?.hand ?? 0));
  return ["must be one or more that all score", { rule: "keep", dice, reason: pick ? "no-score" : "no-dice" }];
}

/** Under `must-keep-all`: the dice that the cheapest allowed keep would add to one that leaves some. */
function leftScoring(allowed: readonly Scored[], keep: Scored): number[] {
  const larger = allowed.filter(({ hand, points }) => contains(hand, keep.hand) && points > keep.points);
  return larger.length ? diceOf(larger[larger.length - 1].hand - keep.hand) : [];
}

/** The fewest dice that would make a pick an allowed keep. Of equally few, those that score most. */
function diceToAdd(allowed: readonly Scored[], pick: Hand): Pick<ErrorDetails, "add"> | undefined {
  const larger = allowed.filter(({ hand }) => contains(hand, pick));
  const fewest = Math.min(...larger.map(({ dice }) => dice.length));
  const keep = larger.find(({ dice }) => dice.length === fewest);
  return keep && { add: diceOf(keep.hand - pick) };
}

/** For a pick that no dice can complete: the fewest changes that would make it an allowed keep, and of those the fewest to leave out. */
function nearestKeep(allowed: readonly Scored[], picked: readonly number[]): ErrorDetails {
  const [{ dice, thenAdd }] = allowed
    .map((keep) => ({ dice: notAmong(keep.dice, picked).sort(), thenAdd: notAmong(picked, keep.dice) }))
    .sort(
      (a, b) => a.dice.length + a.thenAdd.length - b.dice.length - b.thenAdd.length || a.dice.length - b.dice.length,
    );
  return thenAdd.length ? { dice, thenAdd } : { dice };
}

/** For a keep that scores, but that a rule forbids. */
function explain({ rule, left }: Narrowing, keep: Scored, { room }: KeepPosition): Fault {
  switch (rule) {
    case "must-keep-all":
      return ["must leave no die that scores", { rule, dice: leftScoring(left, keep) }];
    case "exact-target":
      return [`must score at most ${room}, not to pass the target`, { rule, dice: keep.dice.slice(), max: room }];
    default:
      return noCase(rule);
  }
}

/** Says why a pick is not among the allowed keeps. `hand` is undefined if the pick is not even a list of faces. */
function refuseKeep(state: DixMilleState, picked: readonly number[], hand: Hand | undefined): never {
  const { dice } = state.turn;
  const [position, thrown] = [keepPosition(state), handOf(dice)];
  const steps: Narrowing[] = [];
  const allowed = allowedKeeps(position, thrown, steps);
  const example = `such as ${allowed[0].dice}`;
  if (hand === undefined || !contains(thrown, hand)) {
    const missing = notAmong(dice, picked);
    const details = { rule: "keep", dice: missing, reason: missing.length ? "not-thrown" : "not-a-face" };
    refuse("dice", `must come from the throw ${dice}, ${example}`, details);
  }
  const scored = scorerAt(position).keep(hand);
  const forbidding = steps.find(({ left }) => left.every((keep) => keep.hand !== hand));
  const [problem, details] = scored ? explain(forbidding as Narrowing, scored, position) : whyNoScore(position, hand);
  const remedy = diceToAdd(allowed, hand) ?? (!scored && nearestKeep(allowed, picked));
  return refuse("dice", `${problem}, ${example}`, { ...details, ...remedy });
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
    const details = { rule: "which-kept", dice: [], reason: "no-set" };
    if (named) refuse("which", "must be left out: this table has no dice set", details);
    return undefined;
  }
  if (named) {
    const shown = dice.filter((_, i) => named.includes(which[i]));
    if (shown.length !== named.length || handOf(shown) !== keep.hand) {
      const problem = `must name, once each, dice among ${which} that show ${keep.dice}`;
      refuse("which", problem, { rule: "which-kept", dice: notAmong(shown, keep.dice), allowed: which.slice() });
    }
  }
  const left = named ? which.filter((number) => !named.includes(number)) : numbersLeft(which, dice, keep.hand);
  return left.length ? left : allNumbers(rules);
}
