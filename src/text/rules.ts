// The rules of one table, in words for its players. Those of the tavern games are in `tavern-rules.ts`.

import type { AnyTypes } from "../catalog/games.js";
import { readView } from "../catalog/readers.js";
import { atFirstThrow, scorerAt } from "../dix-mille/allowed-keeps.js";
import { hasWildDie } from "../dix-mille/playable.js";
import type { DixMilleRules } from "../dix-mille/rules.js";
import { alike, diceOf, type Hand, handsOf } from "../dix-mille/scoring/hand.js";
import { type CombinationKind, patternsOf } from "../dix-mille/scoring/table.js";
import type { DixMilleView } from "../dix-mille/types.js";
import { allNumbers, bustCounts, inheritsBank, throwEffect } from "../dix-mille/variations.js";
import type { CircleView } from "../tavern/duelo-cabezon/types.js";
import type { HeroeView } from "../tavern/heroe/types.js";
import type { Language } from "./language.js";
import { RULES } from "./languages/english/rules.js";
import { type RuleSection, type Say, section } from "./rule-sections.js";
import { type Line, type Names, nameOf, speaker } from "./speaker.js";
import { tavernSections } from "./tavern-rules.js";
import { inLanguage } from "./variant-texts.js";

/** What so many alike are really paid. Where most faces pay the same, they share a line. */
function alikeLines(rules: DixMilleRules, count: number, say: Say): string[] {
  const { keep } = scorerAt(atFirstThrow(rules));
  const hands = [1, 2, 3, 4, 5, 6].map((face) => alike(face, count));
  // A throw that has an effect at once is never scored, and an entry of 0 is only its parts.
  const paid = hands.filter((hand, i) => rules.scoring.alike[i][count - 1] && !throwEffect(rules, hand));
  const pointsOf = (hand: Hand): number => keep(hand)?.points ?? 0;
  const usual = paid.map(pointsOf).find((points, _, all) => all.filter((other) => other === points).length > 3);
  const shared = count > 1 && usual && hands.every((hand) => paid.includes(hand) || throwEffect(rules, hand));
  const apart = paid.filter((hand) => !shared || pointsOf(hand) !== usual);
  const lines = apart.map((hand) => say("pays", { name: diceOf(hand).join("-"), points: pointsOf(hand) }));
  const name = say(apart.length || paid.length < 6 ? "otherAlike" : "anyAlike", { count });
  return shared ? [...lines, say("pays", { name, points: usual })] : lines;
}

/** A straight or a custom combination has no name, and is shown by its faces. */
function isNamed(kind: CombinationKind): kind is CombinationKind & keyof typeof RULES {
  return kind in RULES;
}

/** What the other combinations are really paid, of those that these dice can make. */
function combinationLines(rules: DixMilleRules, say: Say): Line[] {
  const { keep, keeps } = scorerAt(atFirstThrow(rules));
  const patterns = patternsOf(rules.scoring).filter(
    ({ kind, hand }) => kind !== "alike" && diceOf(hand).length <= rules.dice && !throwEffect(rules, hand),
  );
  const handsOfKind = (kind: CombinationKind): Hand[] => [
    ...new Set(patterns.filter((pattern) => pattern.kind === kind).map(({ hand }) => hand)),
  ];
  const pointsOf = (hand: Hand): number => keep(hand)?.points ?? 0;
  const byFaces = (hand: Hand): string => say("pays", { name: diceOf(hand).join("-"), points: pointsOf(hand) });
  const lines = [...new Set(patterns.map(({ kind }) => kind))].flatMap((kind) => {
    if (!isNamed(kind)) return handsOfKind(kind).map(byFaces);
    const paid = handsOfKind(kind).map(pointsOf);
    return say(new Set(paid).size > 1 ? "paysAtLeast" : "pays", { name: say(kind), points: Math.min(...paid) });
  });
  const { nothing } = rules.scoring;
  const barren =
    nothing &&
    [...handsOf(allNumbers(rules).map(() => ({})))].some((hand) => keeps(hand)[0]?.patterns[0].kind === "nothing");
  return [...lines, barren && say("pays", { name: say("nothing"), points: nothing })];
}

function dixMilleSections({ rules, players }: DixMilleView, say: Say, names?: Names): RuleSection[] {
  const { rounds, scoreFloor, finalRound } = rules;
  const hasWild = hasWildDie(rules, players);
  // With no final round there is no tie, and under last licks a tie always loses.
  const hasLastTurns = finalRound === "laterSeats" || finalRound === "everyone";
  const on = (key: keyof DixMilleRules & keyof typeof RULES): Line =>
    !!rules[key] && say(key, rules as Required<DixMilleRules>);
  const owners = players.filter((player) => player.diceSet).map(({ id }) => nameOf(names, "player", id));
  // A new rule does not compile until it has its lines, here or in the first three sections.
  const house: Record<
    Exclude<
      keyof DixMilleRules,
      "dice" | "target" | "finalRound" | "scoring" | "bustsCounted" | "rounds" | "sharedWins"
    >,
    Line[]
  > = {
    opening: [on("opening")],
    minimumBank: [on("minimumBank")],
    exactTarget: [on("exactTarget")],
    mustKeepAll: [on("mustKeepAll"), hasWild && rules.wilds !== "notAlone" && rules.mustKeepAll && say("wildMayStay")],
    growSets: [rules.dice >= 4 && on("growSets")],
    mustRollHotDice: [on("mustRollHotDice")],
    confirmTriples: [on("confirmTriples"), rules.confirmTriples === "rethrow" && say("rethrow")],
    lastDieBonus: [on("lastDieBonus")],
    inheritBust: [on("inheritBust")],
    inheritBank: [on("inheritBank"), !!rules.inheritBank && !inheritsBank(rules, false) && say("heirOpened")],
    firstThrowPenalty: [on("firstThrowPenalty")],
    threeBustPenalty: [
      rules.threeBustPenalty ? say(bustCounts(rules, false) ? "threeBusts" : "threeFirstBusts", rules) : false,
    ],
    scoreFloor: [scoreFloor !== undefined && say("scoreFloor", { scoreFloor })],
    instant: (rules.instant ?? []).map(({ count, face, effect }) =>
      say(effect, { name: face ? diceOf(alike(face, count)).join("-") : say("anyAlike", { count }) }),
    ),
    sixAlikeWins: [rules.dice >= 6 && on("sixAlikeWins")],
    fourTwosWipe: [rules.dice >= 4 && on("fourTwosWipe")],
    diceSet: [
      ...(rules.diceSet ?? []).flatMap(({ weights, wild }, i) => [
        weights && say("weighted", { number: i + 1, weights: weights.join(":") }),
        !!wild && say("wildSide", { number: i + 1, wild }),
      ]),
      owners.length > 0 && say("ownDice", { players: owners }),
    ],
    wilds: [hasWild && rules.wilds && say(rules.wilds)],
  };
  const scoring = [...allNumbers(rules).flatMap((i) => alikeLines(rules, i + 1, say)), ...combinationLines(rules, say)];
  return [
    ...section(say("goal"), [
      say("target", rules),
      say(finalRound),
      (hasLastTurns ? !rules.sharedWins : finalRound === "lastLicks") && say("tieLoses"),
      rounds && say("rounds", { rounds }),
      rules.sharedWins ? (hasLastTurns || rounds) && say("sharedWins") : rounds && say("earliestWins"),
    ]),
    ...section(say("turn"), [say("throw", rules), say("decide"), say("bust"), !rules.growSets && say("throwsApart")]),
    // A custom combination may have the same dice as another line, and is then listed once.
    ...section(say("scoring"), [...new Set(scoring)]),
    ...section(say("house"), Object.values(house).flat()),
  ];
}

function variantSection({ variant }: DixMilleView, say: Say, language: Language): RuleSection[] {
  if (!variant) return [];
  const { description } = variant;
  const lines = description ? [inLanguage(description, language), say("overrides")] : [say("undescribed", variant)];
  return section(say("variant"), lines);
}

/**
 * Explains the rules of a game to its players, as a list of sections with a title and lines of plain text.
 *
 * The text follows the rules that this game was set up with. It covers the goal, what scores or what wins and loses,
 * and each house rule that is turned on.
 *
 * @param view - A view of any game.
 * @param language - The language to write in, such as {@link english}.
 * @param names - Callbacks that give display names for players and items. By default their ids are shown.
 * @throws A {@link RuleError} with the code `INVALID_STATE` if the view is malformed, or `INVALID_SETUP` if `language`
 *   or `names` is not valid.
 * @example
 * ```ts
 * import { createMatch, describeRules, dixMille, english } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["ana", "rui"], rules: { opening: 500 } });
 * const sections = describeRules(match.view(), english);
 * sections.map((section) => section.title); // => ["The goal", "A turn", "What scores", "At this table"]
 * sections[3]?.lines; // => ["Your first bank must be at least 500 points."]
 * ```
 * @category Showing a game
 */
export function describeRules(view: AnyTypes["view"], language: Language, names?: Names): RuleSection[] {
  const table = readView(view);
  const say = speaker(language, "rules", RULES);
  return table.game === "dixMille"
    ? [...dixMilleSections(table, say, names), ...variantSection(table, say, language)]
    : tavernSections(table as CircleView | HeroeView, say);
}
