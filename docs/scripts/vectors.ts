// The conformance vectors, from the library as it is now.
import fc from "fast-check";
import {
  commitmentOf,
  createDice,
  dixMille,
  games,
  isRuleError,
  presets,
  rollDice,
  scoreKeep,
} from "../../src/index.js";
import { scenarios } from "../../test/scenarios/index.js";
import { runScenario } from "../../test/scenarios/run.js";
import { badSetups } from "../../test/scenarios/setups.js";
import { allHands } from "../../test/support/naive-scorer.js";
import { setups } from "../../test/support/tables.js";
import { walk } from "../../test/support/walk.js";

function diceVector(name, seed, counts = [12], from = 0) {
  let stream = { ...createDice(seed), position: from };
  const throws = counts.map((count) => {
    const roll = rollDice(stream, count);
    stream = roll.stream;
    return { dice: roll.dice, position: stream.position };
  });
  return { name, seed, key: stream.key, commitment: commitmentOf(seed), from, throws };
}

/** The first whole-number seed whose byte at this position is skipped. */
function seedThatSkips(position) {
  for (let seed = 0; ; seed++)
    if (rollDice({ ...createDice(seed), position }, 1).stream.position > position + 1) return seed;
}

function diceVectors() {
  return [
    diceVector("text", "friday", [6, 0, 6]),
    diceVector("a number", 42),
    diceVector("the same number as text", "42"),
    diceVector("zero", 0),
    diceVector("the lowest number", Number.MIN_SAFE_INTEGER),
    diceVector("the highest number", Number.MAX_SAFE_INTEGER),
    diceVector("two-byte UTF-8", "cabezón"),
    diceVector("text is not normalised", "cabezo\u0301n"),
    diceVector("three- and four-byte UTF-8", "骰子🎲"),
    diceVector("a seed longer than a hash's block", "long ".repeat(14)),
    diceVector("the first byte is skipped", seedThatSkips(0), [1, 5]),
    diceVector("a block's last byte is skipped", seedThatSkips(31), [1, 1, 1], 30),
    diceVector("throws across three blocks", "blocks", [30, 7, 30, 7]),
    diceVector("from block 255 to 256", "blocks", [7], 256 * 32 - 3),
    diceVector("from block 2^32 - 1 to 2^32", "blocks", [7], 2 ** 32 * 32 - 3),
  ];
}

/** Each preset as it is, and again with seven dice if it has fewer. */
function scoringVectors() {
  return Object.entries(presets).flatMap(([preset, options]) =>
    [...new Set([options.dice ?? 6, 7])].map((dice) => {
      const { rules } = dixMille.view(dixMille.create({ players: ["ana"], rules: { ...options, dice } }));
      const keeps = allHands(dice).map((hand) => [hand.join(""), scoreKeep(hand, rules)]);
      return { preset, dice, scoring: rules.scoring, keeps: Object.fromEntries(keeps.filter(([, points]) => points)) };
    }),
  );
}

/** A view as the vectors give it: the items in each hand and in the pot are in order of id. */
export function withItemsSorted(view) {
  for (const { items } of view.pot ? [view.pot, ...view.players] : []) items.sort((a, b) => (a.id < b.id ? -1 : 1));
  return view;
}

/** The first view is whole. The others have the pot and the fields that changed, which keeps the files readable. */
function gameVector({ name, rules, game: id, setup }, tried) {
  const game = games[id];
  const first = withItemsSorted(game.view(game.create(setup)));
  let shown = first;
  const steps = tried.map(({ action, outcome }) => {
    if (!outcome.ok) return { action, error: outcome.error.code };
    const view = withItemsSorted(game.view(outcome.state));
    const changed = ([key, value]) => key !== "legalActions" && JSON.stringify(value) !== JSON.stringify(shown[key]);
    const fields = Object.entries(view).filter((entry) => changed(entry) || entry[0] === "pot");
    shown = view;
    return { action, events: outcome.events, view: Object.fromEntries(fields), legal: view.legalActions };
  });
  return {
    name,
    rules,
    game: id,
    setup,
    commitment: first.commitment,
    steps: [{ view: first, legal: first.legalActions }, ...steps],
  };
}

function randomGames(game) {
  return fc.sample(setups[game.id], { seed: 6, numRuns: 8 }).map((setup, i) => {
    const tried = [...walk(game, game.create(setup), i, { mistakes: 0.15, most: 60 })];
    return gameVector({ name: `Random game ${i + 1}`, rules: [], game: game.id, setup }, tried);
  });
}

function setupVectors() {
  return badSetups.map(([id, setup, wellFormed]) => {
    try {
      games[id].create(setup);
    } catch (error) {
      if (isRuleError(error)) return { game: id, setup, wellFormed, error: error.code, path: error.details.path };
    }
    throw new Error(`This setup should be refused: ${JSON.stringify(setup)}`);
  });
}

/** Each file by its path under `docs/conformance`. */
export function vectors() {
  const ofGame = (game) => [
    [
      `games/${game.id}.json`,
      scenarios.filter((one) => one.game === game.id).map((one) => gameVector(one, runScenario(one))),
    ],
    [`games/${game.id}-random.json`, randomGames(game)],
  ];
  return [
    ["dice.json", diceVectors()],
    ["scoring.json", scoringVectors()],
    ["setups.json", setupVectors()],
    ...Object.values(games).flatMap(ofGame),
  ];
}
