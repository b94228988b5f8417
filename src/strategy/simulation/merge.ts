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
import { type Distribution, poolDistributions } from "./distribution.js";
import { type Estimate, type Interval, pool } from "./estimate.js";
import { type BaseFigures, type GameFigures, houseEdgeOf, type Simulation, withRates } from "./tally.js";

type StoredRun = BaseFigures & Partial<GameFigures>;

function runSchema(): Schema<StoredRun> {
  const interval = { mean: kind("number"), low: kind("number"), high: kind("number") };
  const exact = matching(text(100), /^-?\d+$/, "a whole number in decimal");
  const signed = whole(-MAX_EXACT);
  const estimateFields = { ...interval, count: whole(), min: signed, max: signed, sum: exact, squares: exact };
  const estimate = object<Estimate>(estimateFields);
  const histogram = list(list(whole(), 2, 2));
  return object<StoredRun>({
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
    cancelled: optional(whole()),
    turns: optional(object<Distribution>({ ...estimateFields, median: whole(), p90: whole(), histogram })),
    staked: optional(nullable(estimate)),
    houseEdge: optional(nullable(kind("number"))),
  });
}

function kindOf({ game, seed, wins, turnPoints, net, commission }: StoredRun): string {
  return JSON.stringify([game, seed, wins.length, turnPoints.length, net.length, !commission]);
}

function checkCounts(run: StoredRun, path: string): void {
  const { ranges, games, unfinished, cancelled = 0, wins, length, turns, staked } = run;
  if (ranges.some(([from, to]) => from >= to) || sumOf(ranges, ([from, to]) => to - from) !== games) {
    refuseField("INVALID_SETUP", `${path}.ranges`, `must each go upward, and hold the run's ${games} games`);
  }
  const finished = games - unfinished;
  const sizes = [
    length.count,
    turns ? sumOf(turns.histogram, ([, times]) => times) : finished,
    staked?.count ?? finished,
  ];
  if (sizes.some((size) => size !== finished) || [cancelled, ...wins].some((count) => count > finished)) {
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

function hasGameFigures(run: StoredRun): run is Simulation {
  return run.cancelled !== undefined && run.turns !== undefined && run.staked !== undefined;
}

function joinGameFigures(parts: readonly Simulation[], commission: Estimate | null): GameFigures {
  const staked = commission && pool(parts.flatMap((part) => part.staked ?? []));
  return {
    cancelled: sumOf(parts, (part) => part.cancelled),
    turns: poolDistributions(parts.map((part) => part.turns)),
    staked,
    houseEdge: houseEdgeOf(commission, staked),
  };
}

/**
 * Joins the results of several calls to {@link simulate}. The result is exactly what one call would have returned for
 * all their games.
 *
 * The runs must have the same game, setup, bots, seed, `maxActions` and `rotateSeats`, and no game may be in two of
 * them. It cannot check that the bots were the same. A run that was stored by release 0.1.0 has no `cancelled`,
 * `turns`, `staked` or `houseEdge`. If you include one, the result does not have them either.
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
  const parts = validate(list(tolerant(runSchema()), 1), runs, "INVALID_SETUP", "runs");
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
  const base = withRates({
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
  return parts.every(hasGameFigures) ? { ...base, ...joinGameFigures(parts, base.commission) } : (base as Simulation);
}
