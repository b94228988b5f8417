// Who will start a game of Duelo or El cabezón, while the players are still throwing for it.

import { sumOf } from "../../base/math.js";
import type { CircleState } from "../../tavern/duelo-cabezon/types.js";

/** The chance that two dice make exactly this sum. */
function chanceOfSum(sum: number): number {
  return Math.max(6 - Math.abs(sum - 7), 0) / 36;
}

/** The chance that one of `leaders` players who have thrown `highest` starts, when `waiting` more have yet to throw. */
function leadersStart(highest: number, leaders: number, waiting: number): number {
  if (!waiting) return 1;
  let lower = 0;
  for (let sum = 2; sum < highest; sum++) lower += chanceOfSum(sum);
  // A player who ties joins the leaders, each of whom is as likely as the next to win the throws that follow.
  const tied = (leadersStart(highest, leaders + 1, waiting - 1) * leaders) / (leaders + 1);
  return lower * leadersStart(highest, leaders, waiting - 1) + chanceOfSum(highest) * tied;
}

/** Each contender's chance to be the starter, by their seat. It takes twice as long for each one who has yet to throw. */
export function chancesToStart({ players, seat: actor }: CircleState): [seat: number, chance: number][] {
  const contenders = [...players.keys()].filter((seat) => players[seat].contending);
  const thrown = contenders.filter((seat) => seat < actor);
  const waiting = contenders.slice(thrown.length);
  const sumBy = (seat: number): number => sumOf(players[seat].orderThrow ?? [], (die) => die);
  const highest = Math.max(...thrown.map(sumBy));
  const leaders = thrown.filter((seat) => sumBy(seat) === highest);
  const leadersChance = leaders.length ? leadersStart(highest, leaders.length, waiting.length) : 0;
  return [
    ...leaders.map((seat): [number, number] => [seat, leadersChance / leaders.length]),
    ...waiting.map((seat): [number, number] => [seat, (1 - leadersChance) / waiting.length]),
  ];
}
