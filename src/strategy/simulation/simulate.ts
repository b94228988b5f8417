import { hashOf } from "../../base/digest.js";
import { attempt, refuseField } from "../../base/errors.js";
import { MAX_COUNT, MAX_SEED_LENGTH } from "../../base/limits.js";
import { anything, callable, flag, isObject, list, object, optional, validate, whole } from "../../base/schema.js";
import type { AnyGame } from "../../catalog/games.js";
import { type Random, randomNamed } from "../../dice/random.js";
import { commitmentOf, type Seed, seedSchema } from "../../dice/stream.js";
import { checkGame } from "../../engine/define.js";
import { clockwiseFrom } from "../../engine/seats.js";
import type { ActionOf, BaseAction, SetupOf, ViewOf } from "../../engine/types.js";
import { type ProgressOptions, progressField } from "../progress.js";
import { type Simulation, Tally } from "./tally.js";

/**
 * The options of {@link simulate}.
 *
 * @category Simulation
 */
export type SimulateOptions<G extends AnyGame<string>> = ProgressOptions & {
  /** The setup of every game. It must not have a `seed`, because each game gets its own. */
  readonly setup: SetupOf<G>;
  /** One {@link Bot} for each player, in the order of `setup.players`. */
  readonly bots: readonly ((view: ViewOf<G>, random: Random) => BaseAction)[];
  /** How many games to play. */
  readonly games: number;
  /**
   * The seed of the whole run. Game number `i` has the seed `` `${seed}/${i}` ``, and its bots share the generator
   * `` createRandom(`${seed}/${i}/bots`) ``. If the game's seed would be too long, `commitmentOf(seed)` is used in
   * place of `seed`.
   */
  readonly seed: Seed;
  /** The number of the first game. The default is 0. */
  readonly from?: number | undefined;
  /** A game that is not over after this many actions counts as unfinished. The default is 100,000. */
  readonly maxActions?: number | undefined;
  /**
   * Whether the players take turns to have the first seat, so that it favours nobody. The players and their bots move
   * by one seat for each game. Results stay in the order of `setup.players`. If the setup names a `starter`, that
   * player still starts every game.
   */
  readonly rotateSeats?: boolean | undefined;
};

const REPORTS = 100;
/** However long the run, progress is reported at least once in this many games. */
const REPORT_EVERY = 1000;

/** The setup with the player at `shift` in the first seat. */
function rotated<Setup extends SetupOf<AnyGame>>(setup: Setup, shift: number): Setup {
  return { ...setup, players: clockwiseFrom<Setup["players"][number]>(setup.players, shift) };
}

function checkOptions<G extends AnyGame<string>>(game: G, given: unknown): SimulateOptions<G> {
  checkGame(game);
  const fields = {
    setup: anything(),
    bots: list(callable()),
    games: whole(0, MAX_COUNT),
    seed: seedSchema(),
    from: optional(whole(0, MAX_COUNT)),
    maxActions: optional(whole(1)),
    rotateSeats: optional(flag()),
    ...progressField(),
  };
  const options = validate(object<SimulateOptions<G>>(fields as never), given, "INVALID_SETUP");
  if (isObject(options.setup) && options.setup.seed !== undefined) {
    refuseField("INVALID_SETUP", "setup.seed", "must be left out: each game gets its own");
  }
  const seats = game.create(options.setup).players.length;
  if (options.bots.length !== seats) {
    refuseField("INVALID_SETUP", "bots", `must be one for each of the ${seats} seats`, { expected: seats });
  }
  // Only El héroe asks more of its first seat than of the others.
  for (let shift = 1; options.rotateSeats && game.id === "heroe" && shift < seats; shift++) {
    if (!attempt(() => void game.create(rotated(options.setup, shift)))) continue;
    refuseField("INVALID_SETUP", `setup.players[${shift}]`, "must bring enough to be the hero, under rotateSeats");
  }
  return options;
}

/**
 * All of a setup that play depends on, however it was written. If nobody has an item, the results are the same as in
 * format 1, so the hash is too, and stored runs still merge. With items the results differ, and so must the hash.
 */
function tableHash(first: ViewOf<AnyGame>, maxActions: number, rotates?: boolean): string {
  const { rules, players, actor, phase } = first;
  const hasItems = players.some((player) => "items" in player && player.items.length);
  const marks = [...(rotates ? ["rotateSeats"] : []), ...(hasItems ? ["itemValue"] : [])];
  if ("variant" in first) marks.push(`variant ${first.variant?.id}`);
  const inUse = hasItems ? rules : { ...rules, itemsMayExceed: undefined };
  const seated = players.map((player) => ({ ...player, paid: undefined, pledged: undefined }));
  const table = JSON.stringify([inUse, seated, actor, phase, maxActions, ...marks]);
  return hashOf(table).slice(0, 16);
}

/**
 * Plays many seeded games between bots, and returns statistics such as each player's win rate. Use it to compare
 * strategies or rules.
 *
 * The same options give the same result, provided that the bots use no other source of chance. Memory use does not grow
 * with the number of games. To share the work between threads, give each a different `from` and join the results with
 * {@link mergeSimulations}.
 *
 * @param game - One of {@link dixMille}, {@link duelo}, {@link cabezon} and {@link heroe}, or a {@link Variant}.
 * @param options - The setup, one bot for each player, the number of games and a seed. See {@link SimulateOptions}.
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if the game or the options are not valid. If a bot returns
 *   an illegal action, the error for that action is thrown.
 * @example
 * ```ts
 * import { bots, dixMille, simulate } from "tavern-dice";
 *
 * const result = simulate(dixMille, {
 *   setup: { players: ["careful", "greedy"] },
 *   bots: [bots.bankAt(300), bots.bankAt(2000)],
 *   games: 100,
 *   seed: "demo",
 * });
 * result.wins; // => [93, 7]
 * ```
 * @category Simulation
 */
export function simulate<G extends AnyGame<string>>(game: G, options: SimulateOptions<G>): Simulation {
  const {
    setup,
    bots,
    games,
    seed,
    from = 0,
    maxActions = 100_000,
    rotateSeats,
    onProgress,
  } = checkOptions(game, options);
  const first = game.view(game.create(setup));
  const tally = new Tally(first);
  const room = MAX_SEED_LENGTH - [...`${seed}`].length;
  const every = Math.min(Math.ceil(games / REPORTS), REPORT_EVERY);
  for (let done = 1; done <= games; done++) {
    const number = `/${from + done - 1}`;
    const gameSeed = (number.length > room ? commitmentOf(seed) : seed) + number;
    const random = randomNamed(`${gameSeed}/bots`);
    const shift = rotateSeats ? (from + done - 1) % bots.length : 0;
    let state = game.create({ ...rotated(setup, shift), seed: gameSeed });
    while (state.phase !== "over" && state.seq < maxActions) {
      const player = (state.seat + shift) % bots.length;
      const step = game.apply(state, bots[player](game.view(state), random) as ActionOf<G>);
      tally.countEvents(player, step.events);
      state = step.state;
    }
    tally.countGame(game.view(state));
    if (done % every === 0 || done === games) onProgress?.({ done, total: games });
  }
  return tally.report(`${seed}`, from, tableHash(first, maxActions, rotateSeats));
}
