import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import * as library from "../../dist/index.js";
import { plainIteration } from "../support/plain-iteration.js";
import { figure, median, peakMiB, report, seconds } from "./timing.js";

const { bestDice, bots, createAdviser, dixMille, listKeeps, presets, solveGame, solveTurn } = library;

/** Ten loaded dice, no two alike. */
const INVENTORY = [
  [9, 1, 1, 1, 2, 1],
  [5, 1, 1, 1, 5, 2],
  [6, 2, 2, 2, 2, 3],
  [2, 1, 1, 1, 8, 2],
  [4, 1, 4, 1, 3, 1],
  [5, 0, 1, 2, 5, 4],
  [3, 2, 2, 2, 4, 3],
  [1, 4, 1, 1, 6, 1],
  [6, 1, 2, 3, 3, 5],
  [5, 2, 3, 3, 1, 0],
].map((weights) => ({ weights }));
const SIX_UNLIKE = { ...presets.kingdomCome, diceSet: INVENTORY.slice(0, 6) };

export function unlikeDice() {
  const times = [1, 2, 3, 4, 5].map(() => seconds(() => solveTurn(SIX_UNLIKE)));
  report("Time for `solveTurn` with six different dice", "the median of five", median(times), {}, " s");
  const choosing = seconds(() => bestDice(INVENTORY, presets.kingdomCome));
  report("Time for `bestDice` to choose six of ten different dice", "one core", choosing, { atMost: 20 }, " s");
}

/** One hard bot serves tables in turn, each with a target of its own. Its first decision at each is not timed. */
export function manyTables() {
  function msPerDecision(count) {
    const hard = bots.level("hard");
    const create = (_, i) => dixMille.create({ players: ["a", "b"], rules: { target: 20_000 + 50 * i }, seed: i });
    let states = Array.from({ length: count }, create);
    const playRounds = (rounds) => {
      for (let i = 0; i < rounds; i++)
        states = states.map((state) => dixMille.apply(state, hard(dixMille.view(state))).state);
    };
    playRounds(10);
    return (1000 * seconds(() => playRounds(100))) / (100 * count);
  }
  const [few, many] = [8, 100].map(msPerDecision);
  report(
    "Time for one hard bot to decide in 100 games with different rules, compared with 8",
    `${figure(many)} and ${figure(few)} ms a decision`,
    many / few,
    { atMost: 2 },
  );
  report("Peak memory for those 100 games", "the whole process", peakMiB(), {}, " MiB");
}

export function classicGame() {
  report("Time for `solveGame` with the classic rules", "one core", seconds(solveGame), { atMost: 30 }, " s");
  report("Peak memory for that solution", "the whole process", peakMiB(), { atMost: 286 }, " MiB");
}

function fourHardBots(build) {
  const hard = build.bots.level("hard");
  build.simulate(build.dixMille, { setup: { players: [..."abcd"] }, bots: Array(4).fill(hard), games: 200, seed: 1 });
}

/** Compares speeds before and after a change. `OTHER_BUILD` is the path of another build's `dist/index.js`. */
export async function otherBuild() {
  if (!process.env.OTHER_BUILD) return;
  const other = await import(pathToFileURL(process.env.OTHER_BUILD));
  const penalty = (bustsCounted) => ({ target: 2000, threeBustPenalty: 500, bustsCounted, scoreFloor: 0 });
  for (const [name, job] of [
    ["`solveGame`, classic to 10,000", (build) => build.solveGame()],
    ["`solveGame`, with a penalty for any busts", (build) => build.solveGame(penalty("any"))],
    ["`solveGame`, with a penalty for first throws", (build) => build.solveGame(penalty("firstThrow"))],
    ["`simulate`, with four hard bots", fourHardBots],
  ]) {
    const rounds = [1, 2, 3, 4, 5].map(() => [library, other].map((build) => seconds(() => job(build))));
    const [ours, theirs] = rounds.sort((a, b) => a[1] / a[0] - b[1] / b[0])[2];
    report(`Speed of ${name}, against another build`, `${figure(ours)} and ${figure(theirs)} s`, theirs / ours);
  }
}

export function sevenDice() {
  report(
    "Time for `solveGame` with seven dice",
    "one core",
    seconds(() => solveGame(presets.sevenDice)),
    { atMost: 600 },
    " s",
  );
}

export function valueIteration() {
  let solution;
  let plain;
  const ours = seconds(() => {
    solution = solveGame({ target: 2000, finalRound: "none" });
  });
  const theirs = seconds(() => {
    plain = plainIteration(listKeeps, solution.rules, { tolerance: 1e-8 });
  });
  assert.ok(Math.abs(plain - solution.firstPlayerWins) < 1e-6);
  report(
    "Speed of `solveGame` to 2,000, compared with plain value iteration",
    `${figure(ours)} and ${figure(theirs)} s`,
    theirs / ours,
    { atLeast: 20 },
  );
}

/** Each of the seven dice is unlike the others, and has a wild. */
const unlike = [0, 1, 2, 3, 4, 5, 6].map((i) => ({
  weights: [1, 2, 3, 4, 5, 6].map((side) => 1 + ((side * (i + 1)) % 7) + i),
  wild: 1 + (i % 6),
}));
const AWKWARD = [
  { lastDieBonus: 333 },
  { minimumBank: 1e8, target: 1e9, threeBustPenalty: 500, bustsCounted: "any" },
  { dice: 7, diceSet: unlike, confirmTriples: "rethrow", inheritBust: true, lastDieBonus: 333, finalRound: "everyone" },
];

/** The seconds to get ready, and the milliseconds of each decision, in games of two and of eight. */
function timeAdviser(rules) {
  let adviser;
  const ready = seconds(() => {
    adviser = createAdviser(rules);
  });
  const decisions = [];
  for (const players of ["ab", "abcdefgh"]) {
    for (let state = dixMille.create({ players: [...players], rules, seed: 1 }); !state.result && state.seq < 1000; ) {
      const view = dixMille.view(state);
      let [action] = view.legalActions;
      if (view.legalActions.length > 1)
        decisions.push(
          1000 *
            seconds(() => {
              action = adviser.bot(view);
            }),
        );
      state = dixMille.apply(state, action).state;
    }
  }
  return { ready, decisions };
}

export function advisers() {
  for (const [name, tables, atMost] of [
    ["presets", Object.values(presets), 0.5],
    ["awkward rules", AWKWARD, 2],
  ]) {
    const times = tables.map(timeAdviser);
    report(
      `Time for \`createAdviser\` to return, with ${name}`,
      `the slowest of ${tables.length}`,
      Math.max(...times.map(({ ready }) => ready)),
      { atMost },
      " s",
    );
    const all = times.flatMap(({ decisions }) => decisions).sort((a, b) => a - b);
    const [middle, high, slowest] = [0.5, 0.99, 1].map((part) => all[Math.floor(part * (all.length - 1))]);
    report(
      `99th percentile of its time to decide, with ${name}`,
      `median ${figure(middle)}, slowest ${figure(slowest)} ms`,
      high,
      { atMost: 10 },
      " ms",
    );
  }
}

function heldMiB() {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

/** Has a bot play the first moves of a game, and returns the seconds of its slowest decision. */
function slowestOf(bot, setup, moves) {
  let state = dixMille.create(setup);
  const move = () => {
    state = dixMille.apply(state, bot(dixMille.view(state))).state;
  };
  return Math.max(...Array.from({ length: moves }, () => (state.result ? 0 : seconds(move))));
}

/** One hard bot serves tables whose players have chosen costly dice. */
export function costlyTables() {
  const hard = bots.level("hard");
  const held = Array.from({ length: 140 }, (_, seed) => {
    const diceSet = [{ wild: 1 }, { wild: 2 }, { weights: [2 + seed, 2, 3, 2, 1, 2] }, {}, {}, {}, {}];
    const rules = { dice: 7, diceSet, lastDieBonus: 500, confirmTriples: "rethrow" };
    slowestOf(hard, { players: ["a", "b"], rules, seed }, 6);
    return heldMiB();
  });
  const measured = `${figure(held[69])} MiB after 70 tables`;
  report(
    "Memory that one hard bot holds after 140 tables of seven special dice",
    measured,
    held[139],
    { atMost: 110 },
    " MiB",
  );
}

export function ownDice() {
  const players = [..."abcdefghi"].map((id, seat) => ({
    id,
    diceSet: unlike.map((die) => ({ ...die, weights: die.weights.with(1, die.weights[1] + seat) })),
  }));
  const rules = { dice: 7, lastDieBonus: 500, confirmTriples: "rethrow", finalRound: "everyone" };
  const times = [1, 2, 3, 4, 5].map((seed) => slowestOf(bots.level("hard"), { players, rules, seed }, 40));
  report(
    "Slowest decision for nine players with seven wild dice of their own",
    "the median of five games",
    median(times),
    { atMost: 2 },
    " s",
  );
}
