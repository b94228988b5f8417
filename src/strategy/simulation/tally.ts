import type { AnyGame, GameId } from "../../catalog/games.js";
import type { EventOf, ViewOf } from "../../engine/types.js";
import { type Distribution, Histogram } from "./distribution.js";
import { type Estimate, type Interval, pool, Sample, shareOf } from "./estimate.js";

/**
 * The statistics that {@link simulate} returns, as plain JSON. Each per-player list is in the order of `setup.players`.
 *
 * @category Simulation
 */
export interface Simulation {
  /** The id of the game that was played. */
  game: GameId;
  /** The run's seed, as text. */
  seed: string;
  /**
   * A hash of the setup, `maxActions` and `rotateSeats`. {@link mergeSimulations} uses it to reject runs that do not
   * belong together, and skips that check for a run that has no hash.
   */
  table?: string;
  /** The numbers of the games that were played, as pairs `[from, to]`. A range includes `from` but not `to`. */
  ranges: number[][];
  /** How many games were played, including unfinished ones. */
  games: number;
  /** How many games were stopped because they reached `maxActions`. */
  unfinished: number;
  /** How many games were cancelled, as El héroe is when nobody covers the stake. They count as finished. */
  cancelled: number;
  /** How many games each player won. A game with several winners counts for each of them. */
  wins: number[];
  /** Each player's wins as a fraction of `games`. */
  winRates: Interval[];
  /** The number of actions in a finished game. */
  length: Estimate;
  /**
   * The number of turns in a finished game, counting those of all the players. In the tavern games it is the number of
   * throws, without those that choose the starter. A game that is cancelled before any throw counts as 0.
   */
  turns: Distribution;
  /**
   * In Dix Mille, the points banked in a turn minus any penalty, over all players. A bust banks 0 points. It is `null`
   * in the tavern games.
   */
  pointsPerTurn: Estimate | null;
  /** In Dix Mille, the same figure as `pointsPerTurn` for each player. It is empty in the tavern games. */
  turnPoints: Estimate[];
  /** In the tavern games, each player's gain from a finished game, with items at their value. It is empty in Dix Mille. */
  net: Estimate[];
  /** In the tavern games, the bank's commission from a finished game. It is `null` in Dix Mille. */
  commission: Estimate | null;
  /**
   * In the tavern games, the coins that all the players put into the pot in a finished game. It leaves out items, and
   * coins that went back because nobody matched them or the game was cancelled. It is `null` in Dix Mille.
   */
  staked: Estimate | null;
  /**
   * In the tavern games, the bank's commission as a fraction of the coins that were `staked`, from 0 to 1. It is `null`
   * in Dix Mille, and if nothing was staked.
   */
  houseEdge: number | null;
}

/** The figures that a run which was stored by release 0.1.0 does not have. */
export type GameFigures = Pick<Simulation, "cancelled" | "turns" | "staked" | "houseEdge">;

/** The figures that every run has. */
export type BaseFigures = Omit<Simulation, keyof GameFigures>;

export function houseEdgeOf(commission: Estimate | null, staked: Estimate | null): number | null {
  return commission && staked?.mean ? commission.mean / staked.mean : null;
}

export function withRates(counts: Omit<BaseFigures, "winRates" | "pointsPerTurn">): BaseFigures {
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
  readonly #turns = new Histogram();
  readonly #staked = new Sample();
  #games = 0;
  #unfinished = 0;
  #cancelled = 0;
  #thisGame = { turns: 0, paidOut: 0 };

  constructor({ game, players }: ViewOf<AnyGame>) {
    const samples = players.map(() => new Sample());
    this.#game = game;
    this.#seats = new Map(players.map(({ id }, seat) => [id, seat]));
    this.#wins = players.map(() => 0);
    [this.#turnPoints, this.#net] = game === "dixMille" ? [samples, []] : [[], samples];
  }

  /** `actor` is the player's place in the setup. */
  countEvents(actor: number, events: readonly EventOf<AnyGame>[]): void {
    for (const event of events) {
      if (event.type === "turnEnded") this.#turnPoints[actor].add(event.points - event.penalty);
      if (event.type === "turnEnded" || event.type === "judged") this.#thisGame.turns++;
      if (event.type === "transfer" && event.reason === "payout") this.#thisGame.paidOut += event.coins;
    }
  }

  countGame({ seq, result }: ViewOf<AnyGame>): void {
    const { turns, paidOut } = this.#thisGame;
    this.#thisGame = { turns: 0, paidOut: 0 };
    this.#games++;
    if (!result) {
      this.#unfinished++;
      return;
    }
    this.#length.add(seq);
    this.#turns.add(turns);
    if (result.reason === "cancelled") this.#cancelled++;
    for (const id of result.winners) this.#wins[this.#seats.get(id) as number]++;
    if (!("net" in result)) return;
    this.#commission.add(result.commission);
    this.#staked.add(paidOut + result.commission);
    for (const { player, coins, itemValue = 0 } of result.net)
      this.#net[this.#seats.get(player) as number].add(coins + itemValue);
  }

  report(seed: string, from: number, table?: string): Simulation {
    const [commission, staked] = [this.#commission, this.#staked].map((sample) =>
      this.#net.length ? sample.estimate() : null,
    );
    const base = withRates({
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
      commission,
    });
    const houseEdge = houseEdgeOf(commission, staked);
    return { ...base, cancelled: this.#cancelled, turns: this.#turns.distribution(), staked, houseEdge };
  }
}
