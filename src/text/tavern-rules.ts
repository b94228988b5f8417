// The rules of one tavern table, in words for its players.

import { type CircleTable, rebuyWithinLimit, TABLES } from "../tavern/duelo-cabezon/rules.js";
import type { CircleView } from "../tavern/duelo-cabezon/types.js";
import type { HeroeRules, HeroeView } from "../tavern/heroe/types.js";
import { type Sums, sumsAt, throwsByVerdict } from "../tavern/sums.js";
import type { TavernRules } from "../tavern/types.js";
import { type RuleSection, type Say, section } from "./rule-sections.js";
import type { Line } from "./speaker.js";

function sumLines(sums: Sums, say: Say): Line[] {
  const [wins, loses] = [sums.wins, sums.loses].map((list) => [...list].sort((a, b) => a - b));
  return [
    say("winningSums", { sums: wins }),
    loses.length > 0 && say("losingSums", { sums: loses }),
    throwsByVerdict(sums).pass.length > 0 && say("otherSums"),
  ];
}

/** What a losing throw leads to in Duelo and El cabezón. A limit can be too low for even the cheapest re-buy. */
function lossLines({ rebuys }: CircleTable, rules: TavernRules, say: Say): Line[] {
  if (!rebuys || !rebuyWithinLimit(rules, rules.minimumBet, rules.minimumBet)) return [say("lossIsFinal")];
  return [say("rebuy"), rules.limit !== null && say("rebuyLimit")];
}

export function tavernSections(view: CircleView | HeroeView, say: Say): RuleSection[] {
  const rules: TavernRules & Partial<HeroeRules> = view.rules;
  const { limit, coverThirdOf, commissionPercent } = rules;
  const table = view.game === "heroe" ? undefined : TABLES[view.game];
  const capped = !!table && limit !== null && rules.betCap !== "limit";
  const sums = sumsAt(view);
  const goal = table
    ? [say("laps"), ...sumLines(sums, say), ...(sums.loses.length ? lossLines(table, rules, say) : [])]
    : [say("hero"), ...sumLines(sums, say), say("heroLoss")];
  const actions = table
    ? [say("answers"), say("fold"), say(table.oneRaiseARound ? "oneRaise" : "firstRound")]
    : [
        say("covers"),
        coverThirdOf && say(coverThirdOf),
        say("allCheck"),
        say("laterRounds"),
        !view.raisingClosed && say("heroRaise"),
        say("fold"),
      ];
  // A new rule does not compile until it has its lines.
  const house: Record<Exclude<keyof typeof rules, "coverThirdOf" | "winningSums" | "losingSums">, Line[]> = {
    minimumBet: [say("minimumBet", rules)],
    limit: [limit === null ? say("noLimit") : say(table ? "limit" : "heroLimit", { limit })],
    betCap: [capped && say("purses")],
    // Where no bet can pass a purse, nobody is ever short.
    itemTolerancePercent: capped
      ? []
      : [
          say("short"),
          say(rules.itemsMayExceed ? "itemsMayExceed" : "items", { percent: rules.itemTolerancePercent }),
          say(table ? "finalBet" : "heroItems"),
        ],
    commissionPercent: commissionPercent
      ? [say(rules.commissionOn ?? "pot", { percent: commissionPercent }), say("unmatched")]
      : [],
    commissionOn: [],
    itemsMayExceed: [],
  };
  return [
    ...section(say("goal"), [...goal, say("lastStanding")]),
    ...section(say("bets"), [...actions, ...Object.values(house).flat()]),
  ];
}
