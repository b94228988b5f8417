// What a keep is called.

import { refuseField } from "../base/errors.js";
import { checkCount, faceAt } from "../dice/faces.js";
import { WILD } from "../dice/special.js";
import { atFirstThrow, scorerAt } from "../dix-mille/allowed-keeps.js";
import { whyNoScore } from "../dix-mille/keep.js";
import { checkedRules } from "../dix-mille/playable.js";
import type { RuleLayer } from "../dix-mille/rules.js";
import { countOf, type Hand, handOf } from "../dix-mille/scoring/hand.js";
import type { CombinationKind, Pattern } from "../dix-mille/scoring/table.js";
import type { Language } from "./language.js";
import { KEEPS } from "./languages/english/actions.js";
import { formatsOf, IN_ENGLISH, speaker } from "./speaker.js";

/** The groups in a hand of dice that score as singles or as so many alike: the largest first, and the wilds last. */
function groupsOf(hand: Hand): { count: number; face: number }[] {
  const faces = [1, 2, 3, 4, 5, 6].sort((a, b) => countOf(hand, b) - countOf(hand, a) || a - b);
  return [...faces, WILD].map((face) => ({ count: countOf(hand, face), face })).filter(({ count }) => count > 0);
}

/** Whether a kind of combination has a name, such as "three pairs". The others are called by their faces. */
export function hasName(kind: CombinationKind): kind is Exclude<CombinationKind & keyof typeof KEEPS, "alike"> {
  return kind !== "alike" && kind in KEEPS;
}

export function nameOfKeep(patterns: readonly Pick<Pattern, "kind" | "hand">[], language: Language): string {
  const say = speaker(language, "keeps", KEEPS);
  const named: string[] = [];
  let rest = 0;
  for (const { kind, hand } of patterns) {
    if (hasName(kind)) named.push(say(kind));
    else rest += hand;
  }
  const parts = [...named, ...groupsOf(rest).map((group) => say("alike", group))];
  return formatsOf(language.keeps ? language : IN_ENGLISH).list(parts);
}

/**
 * Returns the name of a set of scoring dice in Dix Mille, such as "three pairs".
 *
 * @param dice - The faces of the dice, all of which must score. Under `growSets` it is enough that they could join a set.
 * @param rules - The rules of Dix Mille to use, or `undefined` for the classic rules.
 * @param language - The language to write in, such as {@link english}.
 * @throws A {@link RuleError} with the code `INVALID_KEEP` if the list is empty or a die does not score, `INVALID_DICE`
 *   if a face is not valid or there are too many dice, or `INVALID_SETUP` if `rules` or `language` is not valid.
 * @example
 * ```ts
 * import { describeKeep, english } from "tavern-dice";
 *
 * describeKeep([4, 4, 4, 1], undefined, english); // => "three 4s and a 1"
 * describeKeep([2, 2, 3, 3, 6, 6], undefined, english); // => "three pairs"
 * ```
 * @category Showing a game
 */
export function describeKeep(dice: readonly number[], rules: RuleLayer | undefined, language: Language): string {
  const table = checkedRules(rules);
  checkCount(dice, 0, table.dice);
  const hand = handOf(Array.from(dice, (_, i) => faceAt(dice, i, table.wilds ? WILD : 1)));
  const position = atFirstThrow(table);
  const keep = scorerAt(position).keep(hand);
  if (keep) return nameOfKeep(keep.patterns, language);
  const [problem, details] = whyNoScore(position, hand);
  // The other dice may have joined sets from an earlier throw, if the table has three more dice for each of their faces.
  const faces = new Set(details.dice);
  const mayHaveJoined =
    table.growSets && faces.size > 0 && !faces.has(WILD) && dice.length + 3 * faces.size <= table.dice;
  if (!mayHaveJoined) refuseField("INVALID_KEEP", "dice", problem, details);
  return nameOfKeep([{ kind: "grown", hand }], language);
}
