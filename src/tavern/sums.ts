// Which sums of the two dice win, which lose, and which decide nothing.

import { type ErrorCode, refuseField } from "../base/errors.js";
import { distinct, list, type Schema, whole } from "../base/schema.js";
import type { TavernRules, TavernState, Verdict } from "./types.js";

/** The sums that win and that lose a game. All others pass. */
export interface Sums {
  readonly wins: readonly number[];
  readonly loses: readonly number[];
}

/** A game and its rules, as a state or a view has them. */
export interface Table {
  readonly game: TavernState["game"];
  readonly rules: TavernRules;
}

/** Rules `duelo-sums`, `cabezon-sums` and `heroe-sums`. */
const OWN_SUMS: Readonly<Record<Table["game"], Sums>> = {
  duelo: { wins: [7, 11], loses: [2, 3, 12] },
  cabezon: { wins: [10], loses: [2, 12] },
  heroe: { wins: [7, 11], loses: [2, 12] },
};

export function sumsSchema(fewest: number): Schema<number[]> {
  return distinct(list(whole(2, 12), fewest, 11));
}

/** Rule `other-sums`. */
export function sumsAt({ game, rules }: Table): Sums {
  const own = OWN_SUMS[game];
  return { wins: rules.winningSums ?? own.wins, loses: rules.losingSums ?? own.loses };
}

export function checkSums(table: Table, code: ErrorCode): void {
  const { wins, loses } = sumsAt(table);
  const sum = wins.find((winning) => loses.includes(winning));
  if (sum === undefined) return;
  // The list at fault is one that was given. The other may be the game's own.
  const [rule, other, sums] = table.rules.losingSums
    ? ["losingSums", "winningSums", wins]
    : ["winningSums", "losingSums", loses];
  const problem = `cannot have ${sum}, which is also among the ${other} (${sums.join(", ")})`;
  refuseField(code, `rules.${rule}`, problem, { rule, reason: "sum-twice", expected: sum });
}

export function verdictOn({ wins, loses }: Sums, sum: number): Verdict {
  if (wins.includes(sum)) return "win";
  return loses.includes(sum) ? "lose" : "pass";
}

/** The 36 throws of two dice, by their verdict. Some sums leave no throw that loses, or none that passes. */
export function throwsByVerdict(sums: Sums): Record<Verdict, number[][]> {
  const throws: Record<Verdict, number[][]> = { win: [], lose: [], pass: [] };
  for (let a = 1; a <= 6; a++) for (let b = 1; b <= 6; b++) throws[verdictOn(sums, a + b)].push([a, b]);
  return throws;
}
