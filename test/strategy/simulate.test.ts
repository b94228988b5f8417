import fc from "fast-check";
import { expect, test } from "vitest";
import {
  bots,
  cabezon,
  createMatch,
  dixMille,
  duelo,
  games,
  heroe,
  mergeSimulations,
  simulate,
} from "../../src/index.js";
import { Histogram } from "../../src/strategy/simulation/distribution.js";
import { pool, Sample, shareOf } from "../../src/strategy/simulation/estimate.js";
import { Tally } from "../../src/strategy/simulation/tally.js";
import { arbitrarySetup } from "../../src/testing/index.js";
import { enter, keep, purses, roll, seats } from "../scenarios/steps.js";
import { readJson } from "../support/files.js";
import { refusal } from "../support/refusal.js";
import { after } from "../support/tamper.js";

const options = {
  setup: { players: seats(2), rules: { target: 1000 } },
  bots: [bots.bankAt(350), bots.random],
  games: 30,
  seed: "s",
};

test("game i is the real game on the seed `seed/i`", () => {
  const bot = bots.bankAt(350);
  let state = dixMille.create({ ...options.setup, seed: "s/7" });
  while (!state.result) state = dixMille.apply(state, bot(dixMille.view(state))).state;
  const run = simulate(dixMille, { ...options, bots: [bot, bot], from: 7, games: 1 });
  expect([run.length.mean, run.wins.indexOf(1)]).toEqual([state.seq, seats(2).indexOf(state.result.winners[0])]);
  expect(run.turnPoints.map((seat) => Number(seat.sum))).toEqual(state.players.map((player) => player.score));
});

test("turns of 400, a bust and 200 average 200", () => {
  let state = dixMille.create({ players: ["ana"] });
  const tally = new Tally(dixMille.view(state));
  for (const points of [400, 0, 200]) {
    const step = dixMille.apply(state, enter(points));
    tally.countEvents(0, step.events);
    state = step.state;
  }
  expect(tally.report("", 0).pointsPerTurn).toMatchObject({ mean: 200, count: 3, min: 0, max: 400 });
});

test("the intervals are Wilson's for a share, and the normal one for an average", () => {
  expect(shareOf(50, 100)).toEqual({ mean: 0.5, low: expect.closeTo(0.4038, 4), high: expect.closeTo(0.5962, 4) });
  expect([shareOf(0, 0), shareOf(0, 10).high]).toEqual([{ mean: 0, low: 0, high: 1 }, expect.closeTo(0.2775, 4)]);
  const sample = new Sample();
  for (const value of [1, 2, 3]) sample.add(1e15 + value * 100);
  expect(pool([sample.estimate()]).high - 1e15).toBeCloseTo(200 + (1.96 * 100) / Math.sqrt(3), 0);
});

test("a sample's sums stay exact past what a double holds", () => {
  const values = [3, 94_906_265, -94_906_265, 7, Number.MAX_SAFE_INTEGER, 1];
  const sample = new Sample();
  for (const value of values) sample.add(value);
  const total = (power) => `${values.reduce((sum, value) => sum + BigInt(value) ** power, 0n)}`;
  expect(sample.estimate()).toMatchObject({ sum: total(1n), squares: total(2n) });
});

test.each(Object.values(games))(
  "runs of $id over separate ranges merge, in any order, into exactly one run",
  (game) => {
    const players =
      game === dixMille ? [bots.random, bots.bankAt(300)] : [bots.random, bots.steady, bots.cautious, bots.bold];
    fc.assert(
      fc.property(arbitrarySetup(game), fc.nat(3), fc.nat(6), (setup, shift, cut) => {
        const seated = setup.players.map((_, seat) => players[(seat + shift) % players.length]);
        const run = (from, games) =>
          simulate(game, { setup: { ...setup, seed: undefined }, bots: seated, seed: 1, from, games, maxActions: 150 });
        const [a, b, c] = JSON.parse(JSON.stringify([run(0, cut), run(cut, 6 - cut), run(6, 2)]));
        const whole = run(0, 8);
        expect(mergeSimulations([mergeSimulations([c, a]), b])).toEqual(whole);
        expect(whole.net.reduce((sum, seat) => sum + BigInt(seat.sum), BigInt(whole.commission?.sum ?? 0))).toBe(0n);
      }),
      { numRuns: 25 },
    );
  },
);

test("runs that overlap or do not belong together are not merged", () => {
  const run = simulate(dixMille, options);
  for (const runs of [[], [run, run], [run, simulate(dixMille, { ...options, from: 30, seed: "other" })], [{}]]) {
    expect(refusal(() => mergeSimulations(runs)).code).toBe("INVALID_SETUP");
  }
});

test("a game that outlasts maxActions is unfinished, and progress is reported", () => {
  const reports = [];
  const run = simulate(dixMille, {
    ...options,
    games: 3,
    maxActions: 2,
    onProgress: ({ done, total }) => reports.push(`${done}/${total}`),
  });
  expect([run.games, run.unfinished, run.wins, reports]).toEqual([3, 3, [0, 0], ["1/3", "2/3", "3/3"]]);
});

test.each([
  [{ setup: { ...options.setup, seed: 1 } }, "setup.seed"],
  [{ bots: [bots.random] }, "bots"],
  [{ bots: [bots.random, "random"] }, "bots[1]"],
  [{ games: -1 }, "games"],
  [{ seed: undefined }, "seed"],
  [{ game: 1 }, "game"],
])("bad options %# are refused", (change, path) => {
  expect(refusal(() => simulate(dixMille, { ...options, ...change }))).toMatchObject({ code: "INVALID_SETUP", path });
});

test("bankAt takes the best keep, and banks from its number on", () => {
  const choice = (points, ...actions) =>
    bots.bankAt(points)(dixMille.view(after(dixMille, { players: seats(2) }, ...actions)));
  expect(choice(300, roll("115346"))).toEqual(keep("115"));
  expect([250, 251].map((points) => choice(points, roll("115346"), keep("115")).type)).toEqual(["bank", "roll"]);
});

test("the tavern bots play in character", () => {
  const choices = (game, setup, ...actions) => {
    const view = game.view(after(game, setup, ...actions));
    return [bots.steady, bots.cautious, bots.bold].map((bot) => Object.values(bot(view, () => 0)).join(" "));
  };
  const duel = { players: purses(1000, 1000), starter: "ana" };
  expect(choices(duelo, duel)).toEqual(["bet 50", "bet 50", "bet 100"]);
  expect(choices(duelo, duel, { type: "bet", amount: 50 }, { type: "raise", to: 500 })).toEqual([
    "call",
    "fold",
    "call",
  ]);
  expect(choices(heroe, { players: duel.players }, { type: "bet", amount: 300 })).toEqual([
    "call",
    "cover 100",
    "cover 300",
  ]);
  expect(choices(cabezon, { ...duel, players: purses(1000, 1000, 1000) }, { type: "bet", amount: 50 })).toEqual([
    "call",
    "call",
    "raise 151",
  ]);
  expect(refusal(() => choices(duelo, duel, { type: "cancel" })).code).toBe("GAME_OVER");
});

test.each([
  [{ setup: { players: seats(2), rules: { target: 2000 } } }],
  [{ setup: { ...options.setup, players: seats([0, 500]) } }],
  [{ maxActions: 50 }],
])("a run with %j is not merged with the others", (change) => {
  const runs = [simulate(dixMille, options), simulate(dixMille, { ...options, from: 30, ...change })];
  expect(refusal(() => mergeSimulations(runs)).path).toBe("runs[1]");
});

test.each([[[[9, 2]]], [[[0, 29]]], [[]]])("the ranges %j of 30 games are refused", (ranges) => {
  expect(refusal(() => mergeSimulations([{ ...simulate(dixMille, options), ranges }])).path).toBe("runs[0].ranges");
});

/** The figures of a run that a result of format 1 also has. */
const oldFigures = ({ cancelled, turns, staked, houseEdge, ...rest }) => rest;

test("a result of format 1 merges with a new one, without the figures that it lacks", () => {
  const runs = [readJson("test/fixtures/format-1/simulation.txt"), simulate(dixMille, { ...options, from: 30 })];
  expect(mergeSimulations(runs)).toEqual(oldFigures(simulate(dixMille, { ...options, games: 60 })));
});

test("a tavern result of format 1 opens, and merges with a new one unless it left out items", () => {
  const { withoutItems, withItems } = readJson("test/fixtures/format-1/corrected-rules/simulations.txt");
  const run = (items, from, games) =>
    simulate(heroe, {
      setup: { players: purses([300, items], 300) },
      bots: [bots.steady, bots.steady],
      seed: "s",
      from,
      games,
    });
  expect(mergeSimulations([withoutItems, run({}, 30, 30)])).toEqual(oldFigures(run({}, 0, 60)));
  expect(mergeSimulations([withItems])).toEqual(withItems);
  expect(refusal(() => mergeSimulations([withItems, run({ ring: 100 }, 30, 30)])).path).toBe("runs[1]");
});

test("a player's gain counts the items that they win or lose", () => {
  const setup = { players: purses(500, [0, { ring: 100 }]) };
  const { wins, net } = simulate(heroe, { setup, bots: [bots.steady, bots.steady], seed: "s", games: 50 });
  // Rui covers with the ring, which he loses or takes back with 90 coins.
  expect(Number(net[1].sum)).toBe(90 * wins[1] - 100 * wins[0]);
});

test("any valid seed lasts for any number of games", () => {
  for (const length of [998, 1000])
    expect(simulate(dixMille, { ...options, seed: "🎲".repeat(length) }).games).toBe(30);
});

test("with rotateSeats, game i is the game with players and bots rotated by i, reported in the setup's order", () => {
  const players = purses(500, 400, 300);
  const three = { setup: { players }, bots: [bots.bold, bots.steady, bots.cautious], seed: "s" };
  const rotated = (list, by) => [...list.slice(by % 3), ...list.slice(0, by % 3)];
  for (let from = 0; from < 12; from++) {
    const run = simulate(heroe, { ...three, from, games: 1, rotateSeats: true });
    const setup = { players: rotated(players, from) };
    const byHand = simulate(heroe, { setup, bots: rotated(three.bots, from), seed: "s", from, games: 1 });
    expect([rotated(run.wins, from), rotated(run.net, from)]).toEqual([byHand.wins, byHand.net]);
  }
});

test("rotated runs follow each player's turns, merge exactly, and do not merge with runs that are not rotated", () => {
  const loaded = { id: "ana", diceSet: Array(6).fill({ weights: [20, 1, 1, 1, 1, 1] }) };
  const rotating = { ...options, setup: { ...options.setup, players: [loaded, "rui"] }, rotateSeats: true };
  const whole = simulate(dixMille, rotating);
  expect(whole.turnPoints[0].low).toBeGreaterThan(2 * whole.turnPoints[1].high);
  const [first, rest] = [{ games: 7 }, { from: 7, games: 23 }].map((range) => ({ ...rotating, ...range }));
  expect(mergeSimulations([simulate(dixMille, first), simulate(dixMille, rest)])).toEqual(whole);
  const fixed = simulate(dixMille, { ...rest, rotateSeats: false });
  expect(refusal(() => mergeSimulations([simulate(dixMille, first), fixed])).code).toBe("INVALID_SETUP");
});

test("a player who could not be the hero is named before a rotated run starts", () => {
  const run = { setup: { players: purses(500, 60) }, bots: [bots.steady, bots.steady], games: 1, seed: 1 };
  expect(refusal(() => simulate(heroe, { ...run, rotateSeats: true })).path).toBe("setup.players[1]");
});

test("the median and the 90th percentile are values of the sample", () => {
  const histogram = new Histogram();
  expect(histogram.distribution()).toMatchObject({ mean: 0, median: 0, p90: 0, histogram: [] });
  for (const value of [100, 9, 2, 2, 2, 2, 2, 30, 30, 30]) histogram.add(value);
  expect(histogram.distribution()).toMatchObject({ mean: 20.9, count: 10, median: 2, p90: 30, max: 100 });
  histogram.add(100);
  expect(histogram.distribution()).toMatchObject({ median: 9, p90: 100 });
});

test.each([{}, { sixAlikeWins: true, diceSet: Array(6).fill({ weights: [9, 1, 1, 1, 1, 1] }) }])(
  "turns counts every turn that was begun in a finished game under %j",
  (more) => {
    const setup = { players: seats(3), rules: { target: 2000, ...more } };
    const bot = bots.bankAt(350);
    for (let from = 0; from < 10; from++) {
      const match = createMatch(dixMille, { ...setup, seed: `s/${from}` });
      while (!match.view().result) match.play(bot(match.view()));
      const run = simulate(dixMille, { setup, bots: [bot, bot, bot], seed: "s", from, games: 1 });
      expect(run.turns.mean).toBe(1 + match.events.filter(({ type }) => type === "turnStarted").length);
      expect(run).toMatchObject({ cancelled: 0, staked: null, houseEdge: null });
    }
  },
);

test("the turns of an unfinished game count for no game", () => {
  const maxActions = simulate(dixMille, options).length.mean | 0;
  const single = (from) => simulate(dixMille, { ...options, maxActions, from, games: 1 });
  const run = simulate(dixMille, { ...options, maxActions });
  expect([run.unfinished > 0, run.turns.count]).toEqual([true, 30 - run.unfinished]);
  expect(run.turns).toEqual(mergeSimulations([...Array(30).keys()].map(single)).turns);
});

test("in the tavern, turns are throws for the pot, and staked is the coins that stayed in it", () => {
  const play = (game, setup, ...seated) => simulate(game, { setup, bots: seated, games: 40, seed: "s" });
  const oneThrow = {
    players: purses(500, 500),
    rules: { losingSums: [2, 3, 4, 5, 6], winningSums: [7, 8, 9, 10, 11, 12] },
  };
  expect(play(duelo, oneThrow, bots.steady, bots.steady)).toMatchObject({
    cancelled: 0,
    turns: { histogram: [[1, 40]] },
    staked: { mean: 100 },
    houseEdge: 0.1,
  });
  // The backer can pay for one round only, so the hero's second stake goes back.
  expect(play(heroe, { players: purses(500, 100) }, bots.steady, bots.steady).staked.max).toBe(200);
  expect(play(heroe, { players: purses(500, 500) }, bots.steady, () => ({ type: "check" }))).toMatchObject({
    cancelled: 40,
    turns: { mean: 0 },
    staked: { mean: 0 },
    houseEdge: null,
  });
});

test("a run whose turns or cancelled games do not fit its games is refused", () => {
  const run = simulate(dixMille, options);
  for (const change of [{ cancelled: 31 }, { turns: { ...run.turns, histogram: [[5, 29]] } }])
    expect(refusal(() => mergeSimulations([{ ...run, ...change }])).path).toBe("runs[0]");
});

test("every bot returns a throw to which a caller can add the dice, although a match's view is frozen", () => {
  const levels = ["easy", "medium", "hard"].map((name) => bots.level(name));
  const players = ["ana", "rui"].map((id) => ({ id, coins: 500 }));
  const tables = [
    [createMatch(dixMille, { players: ["ana"] }), [bots.bankAt(0), bots.bankAt(300)]],
    [createMatch(duelo, { players }), [bots.steady, bots.cautious, bots.bold, bots.bankAt(0)]],
  ];
  for (const [match, own] of tables) {
    for (const bot of [bots.random, ...levels, ...own])
      expect(
        Object.assign(
          bot(match.view(), () => 0),
          { dice: [1] },
        ),
      ).toEqual({ type: "roll", dice: [1] });
  }
});
