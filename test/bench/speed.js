import assert from "node:assert/strict";
import { bestScore, bots, createDice, dixMille, games, presets, rollDice, simulate } from "../../dist/index.js";
import { plainScore, playPeer, reducer } from "./peer.js";
import { figure, race, report } from "./timing.js";

const banker = bots.bankAt(350);
const range = (length) => Array.from({ length }, (_, i) => i);

/** Games played beforehand, so that the timed job is `apply` alone. */
function record(game, players, bot, rules, count = 200) {
  return range(count).map((seed) => {
    const first = game.create({ players, seed, rules });
    const actions = [];
    for (let state = first; !state.result && state.seq < 4000; state = game.apply(state, actions.at(-1)).state) {
      actions.push(bot(game.view(state)));
    }
    return { first, actions };
  });
}

function replaying(records, next) {
  let turn = 0;
  return () => {
    const { first, actions } = records[turn++ % records.length];
    let state = first;
    for (const action of actions) state = next(state, action);
    return actions.length;
  };
}

const applying = (game, records) => replaying(records, (state, action) => game.apply(state, action).state);
const seated = (game, count) => range(count).map((i) => (game === dixMille ? `p${i}` : { id: `p${i}`, coins: 1e6 }));
const table = (game, count, many) =>
  applying(game, record(game, seated(game, count), game === dixMille ? banker : bots.steady, {}, many));
const tavern = Object.values(games).filter((game) => game !== dixMille);

export function apply() {
  const [ours, theirs] = race(table(dixMille, 2), replaying(range(20).map(playPeer), reducer));
  report(
    "Speed of `apply`, compared with boardgame.io",
    `${figure(ours)} and ${figure(theirs)} moves/s`,
    ours / theirs,
    { atLeast: 100 },
  );
}

export function simulation() {
  let from = 0;
  const setup = { players: ["ana", "rui"] };
  const [ours, theirs] = race(
    () => simulate(dixMille, { setup, bots: [banker, banker], games: 100, seed: from++ }).games,
    () => playPeer(from++) && 1,
  );
  report(
    "Speed of `simulate`, compared with boardgame.io",
    `${figure(ours)} and ${figure(theirs)} games/s`,
    ours / theirs,
    { atLeast: 50 },
  );
}

export function scoring() {
  const { dice } = rollDice(createDice("throws"), 600_000);
  const throws = range(100_000).map((i) => dice.slice(6 * i, 6 * i + 6));
  const total = throws.reduce((sum, thrown) => sum + plainScore(thrown), 0);
  // Two loops, since one shared loop would see two callees and inline neither.
  const [ours, plain] = race(
    () => {
      let sum = 0;
      for (const thrown of throws) sum += bestScore(thrown);
      assert.equal(sum, total);
      return throws.length;
    },
    () => {
      let sum = 0;
      for (const thrown of throws) sum += plainScore(thrown);
      assert.equal(sum, total);
      return throws.length;
    },
  );
  report(
    "Speed of `bestScore`, compared with a simple scorer",
    `${figure(ours)} and ${figure(plain)} throws/s`,
    ours / plain,
    { atLeast: 1.5 },
  );
}

export function throughJson() {
  const cases = [
    ["the classic rules", () => ({})],
    ["the `zilch` preset", () => presets.zilch],
    ["50 scoring tables in turn", (i) => ({ scoring: { straight: 1000 + i } }), 50],
    ["5,000 scoring tables in turn", (i) => ({ scoring: { straight: 1000 + i } }), 5000],
  ];
  for (const [name, rulesOf, tables = 1] of cases) {
    // Each action is of another game than the last, as on a server.
    const steps = range(5000).map((i) => {
      let state = dixMille.create({ players: ["ana", "rui"], seed: i, rules: rulesOf(i % tables) });
      for (let n = i % 40; n > 0; n--) state = dixMille.apply(state, banker(dixMille.view(state))).state;
      return [JSON.stringify(state), dixMille.legalActions(state).at(-1) ?? { type: "forfeit", who: "ana" }];
    });
    const [whole, bare] = race(
      () =>
        steps.filter(([text, action]) =>
          JSON.stringify(dixMille.tryApply(JSON.parse(text), action, { asHost: true }).state),
        ).length,
      () => steps.filter(([text]) => JSON.stringify(JSON.parse(text))).length,
    );
    report(
      `Time to parse, \`apply\` and stringify, compared with the JSON alone: ${name}`,
      `${figure(1e6 / whole)} and ${figure(1e6 / bare)} µs`,
      bare / whole,
      { atMost: 3 },
    );
  }
}

export function tavernGames() {
  const [base, ...rates] = race(
    table(dixMille, 2),
    ...tavern.map((game) => table(game, game.id === "cabezon" ? 3 : 2)),
  );
  for (const [i, { id }] of tavern.entries()) {
    report(
      `Speed of \`${id}.apply\`, compared with \`dixMille.apply\``,
      `${figure(rates[i])} and ${figure(base)} moves/s`,
      rates[i] / base,
      { atLeast: 0.5 },
    );
  }
}

export function specialDice() {
  const withCreate = (rules) => {
    const records = record(dixMille, ["ana", "rui"], banker, rules);
    let turn = 0;
    return () => {
      const seed = turn++ % records.length;
      let state = dixMille.create({ players: ["ana", "rui"], seed, rules });
      for (const action of records[seed].actions) state = dixMille.apply(state, action).state;
      return state.seq;
    };
  };
  const [classic, wimpout] = race(withCreate({}), withCreate(presets.wimpout));
  report(
    "Speed of the `wimpout` preset, compared with `classic`, including `create`",
    `${figure(wimpout)} and ${figure(classic)} moves/s`,
    wimpout / classic,
    { atLeast: 0.5 },
  );
}

export function players() {
  for (const game of [dixMille, games.cabezon, games.heroe]) {
    const rates = race(...[10, 100, 1000].map((count) => table(game, count, game === games.heroe ? 20 : 2)));
    const worst = Math.max(rates[0] / rates[1], rates[1] / rates[2]);
    report(
      `Worst slowdown of \`${game.id}.apply\` for ten times as many players`,
      `${rates.map((rate) => figure(1e9 / rate)).join(", ")} ns for 10, 100 and 1,000`,
      worst,
      { atMost: 10 },
    );
  }
}
