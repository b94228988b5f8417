import { refuseField } from "../../base/errors.js";
import { MAX_EXACT, MAX_PLAYERS } from "../../base/limits.js";
import { sumOf } from "../../base/math.js";
import {
  kind,
  list,
  matching,
  nullable,
  object,
  optional,
  type Schema,
  text,
  tolerant,
  validate,
  whole,
} from "../../base/schema.js";
import { type Estimate, type Interval, pool } from "./estimate.js";
import { type Simulation, withRates } from "./tally.js";

function simulationSchema(): Schema<Simulation> {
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
    game: kind("string") as Schema<Simulation["game"]>,
    seed: kind("string"),
    table: optional(kind("string")),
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

function checkCounts({ ranges, games, unfinished, wins, length }: Simulation, path: string): void {
  if (ranges.some(([from, to]) => from >= to) || sumOf(ranges, ([from, to]) => to - from) !== games) {
    refuseField("INVALID_SETUP", `${path}.ranges`, `must each go upward, and hold the run's ${games} games`);
  }
  if (length.count !== games - unfinished || wins.some((won) => won > length.count)) {
    refuseField("INVALID_SETUP", path, "must have counts that fit its games");
  }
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
 * Joins the results of several calls to {@link simulate}. The result is exactly what one call would have returned for
 * all their games.
 *
 * The runs must have the same game, setup, bots, seed, `maxActions` and `rotateSeats`, and no game may be in two of
 * them. It cannot check that the bots were the same.
 *
 * @param runs - One or more results of `simulate` or of this function, in any order.
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if a run is malformed, or if the runs overlap or do not
 *   belong together.
 * @example
 * ```ts
 * import { bots, duelo, mergeSimulations, simulate } from "tavern-dice";
 *
 * const players = ["ana", "rui"].map((id) => ({ id, coins: 500 }));
 * const options = { setup: { players }, bots: [bots.steady, bots.bold], seed: "demo" };
 * const first = simulate(duelo, { ...options, games: 50 });
 * const second = simulate(duelo, { ...options, games: 50, from: 50 });
 * mergeSimulations([first, second]); // => simulate(duelo, { ...options, games: 100 })
 * ```
 * @category Simulation
 */
export function mergeSimulations(runs: readonly Simulation[]): Simulation {
  const parts = validate(list(tolerant(simulationSchema()), 1), runs, "INVALID_SETUP", "runs");
  const [first] = parts;
  const table = parts.find((part) => part.table)?.table;
  for (const [i, part] of parts.entries()) {
    if (kindOf(part) !== kindOf(first) || (part.table ?? table) !== table) {
      refuseField(
        "INVALID_SETUP",
        `runs[${i}]`,
        "must have the game, seed, setup, maxActions and rotateSeats of the others",
      );
    }
    checkCounts(part, `runs[${i}]`);
  }
  return withRates({
    game: first.game,
    seed: first.seed,
    ...(table && { table }),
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
