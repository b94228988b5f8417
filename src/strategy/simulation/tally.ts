import type { AnyGame, GameId } from "../../catalog/games.js";
import type { EventOf, ViewOf } from "../../engine/types.js";
import { type Estimate, type Interval, pool, Sample, shareOf } from "./estimate.js";

/**
 * What a run of games showed, as plain JSON. Lists are in the order of `setup.players`.
 *
 * @category Simulation
 */
export interface Simulation {
  /** The game that was played. */
  game: GameId;
  /** The run's seed, as text. */
  seed: string;
  /** A hash of the table, `maxActions` and `rotateSeats`, by which runs that do not belong together are told. Old results have none. */
  table?: string;
  /** The numbers of the games played, each range from its first up to but not including its second. */
  ranges: number[][];
  /** How many games were played, the unfinished included. */
  games: number;
  /** How many outlasted `maxActions`. */
  unfinished: number;
  /** How many games each seat won. All winning backers in El héroe count. */
  wins: number[];
  /** `wins` as a share of `games`. */
  winRates: Interval[];
  /** The actions in a finished game. */
  length: Estimate;
  /** Dix Mille: what a turn banks, less any penalty, over all seats. A bust counts as 0. Else `null`. */
  pointsPerTurn: Estimate | null;
  /** Dix Mille: the same for each seat. Else empty. */
  turnPoints: Estimate[];
  /** The tavern: each seat's gain in coins from a finished game. Else empty. */
  net: Estimate[];
  /** The tavern: the bank's take from a finished game. Else `null`. */
  commission: Estimate | null;
}

/** A simulation without the figures that follow from the rest. */
export type Counts = Omit<Simulation, "winRates" | "pointsPerTurn">;

export function withRates(counts: Counts): Simulation {
  const winRates = counts.wins.map((wins) => shareOf(wins, counts.games));
  return { ...counts, winRates, pointsPerTurn: counts.turnPoints.length ? pool(counts.turnPoints) : null };
}

/** The counts of a run under way. */
export class Tally {
  readonly #game: GameId;
  readonly #seats: Map<string, number>;
  readonly #wins: number[];
  readonly #length = new Sample();
  readonly #turnPoints: Sample[];
  readonly #net: Sample[];
  readonly #commission = new Sample();
  #games = 0;
  #unfinished = 0;

  constructor({ game, players }: ViewOf<AnyGame>) {
    const samples = players.map(() => new Sample());
    this.#game = game;
    this.#seats = new Map(players.map(({ id }, seat) => [id, seat]));
    this.#wins = players.map(() => 0);
    [this.#turnPoints, this.#net] = game === "dixMille" ? [samples, []] : [[], samples];
  }

  /** `actor` is the player's place in the setup. */
  countEvents(actor: number, events: readonly EventOf<AnyGame>[]): void {
    for (const event of events)
      if (event.type === "turnEnded") this.#turnPoints[actor].add(event.points - event.penalty);
  }

  countGame({ seq, result }: ViewOf<AnyGame>): void {
    this.#games++;
    if (!result) {
      this.#unfinished++;
      return;
    }
    this.#length.add(seq);
    for (const id of result.winners) this.#wins[this.#seats.get(id) as number]++;
    if (!("net" in result)) return;
    this.#commission.add(result.commission);
    for (const { player, coins } of result.net) this.#net[this.#seats.get(player) as number].add(coins);
  }

  report(seed: string, from: number, table?: string): Simulation {
    return withRates({
      game: this.#game,
      seed,
      table,
      ranges: this.#games ? [[from, from + this.#games]] : [],
      games: this.#games,
      unfinished: this.#unfinished,
      wins: this.#wins,
      length: this.#length.estimate(),
      turnPoints: this.#turnPoints.map((sample) => sample.estimate()),
      net: this.#net.map((sample) => sample.estimate()),
      commission: this.#net.length ? this.#commission.estimate() : null,
    });
  }
}
