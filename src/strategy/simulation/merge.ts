import { refuseField } from "../../base/errors.js";
import { MAX_EXACT, MAX_PLAYERS } from "../../base/limits.js";
import { check, kind, list, matching, nullable, object, type Shape, text, whole } from "../../base/shape.js";
import { sumOf } from "../../base/sum.js";
import { type Estimate, type Interval, pool } from "./estimate.js";
import { type Simulation, withRates } from "./tally.js";

function simulationShape(): Shape<Simulation> {
  const interval = { mean: kind("number"), low: kind("number"), high: kind("number") };
  const exact = matching(text(100), /^-?\d+$/, "a whole number in decimal");
  const signed = whole(-MAX_EXACT);
  const estimate = object<Estimate>({
    ...interval,
    count: whole(),
    min: signed,
    max: signed,
    sum: exact,
    squares: exact,
  });
  return object<Simulation>({
    game: kind("string") as Shape<Simulation["game"]>,
    seed: kind("string"),
    ranges: list(list(whole(), 2, 2)),
    games: whole(),
    unfinished: whole(),
    wins: list(whole(), 1, MAX_PLAYERS),
    winRates: list(object<Interval>(interval)),
    length: estimate,
    pointsPerTurn: nullable(estimate),
    turnPoints: list(estimate),
    net: list(estimate),
    commission: nullable(estimate),
  });
}

function kindOf({ game, seed, wins, turnPoints, net, commission }: Simulation): string {
  return JSON.stringify([game, seed, wins.length, turnPoints.length, net.length, !commission]);
}

function joinRanges(ranges: number[][]): number[][] {
  const joined: number[][] = [];
  for (const [from, to] of ranges.sort((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && from < last[1]) refuseField("INVALID_SETUP", "runs", `must not overlap, but game ${from} is in two`);
    if (last?.[1] === from) last[1] = to;
    else joined.push([from, to]);
  }
  return joined;
}

/**
 * Joins runs of the same game, setup, bots and seed over separate ranges, in any order or grouping, into exactly the
 * result of one run. Runs that overlap, or that differ in game, seed or seats, throw `INVALID_SETUP`.
 */
export function mergeSimulations(runs: readonly Simulation[]): Simulation {
  const parts = check(list(simulationShape(), 1), runs, "INVALID_SETUP", "runs");
  const [first] = parts;
  const odd = parts.findIndex((part) => kindOf(part) !== kindOf(first));
  if (odd >= 0) refuseField("INVALID_SETUP", `runs[${odd}]`, "must have the game, seed and seats of the first");
  return withRates({
    game: first.game,
    seed: first.seed,
    ranges: joinRanges(parts.flatMap((part) => part.ranges)),
    games: sumOf(parts, (part) => part.games),
    unfinished: sumOf(parts, (part) => part.unfinished),
    wins: first.wins.map((_, seat) => sumOf(parts, (part) => part.wins[seat])),
    length: pool(parts.map((part) => part.length)),
    turnPoints: first.turnPoints.map((_, seat) => pool(parts.map((part) => part.turnPoints[seat]))),
    net: first.net.map((_, seat) => pool(parts.map((part) => part.net[seat]))),
    commission: first.commission && pool(parts.flatMap((part) => part.commission ?? [])),
  });
}
