// The conformance vectors, from the library as it is now.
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
import { firstScenarios, laterScenarios } from "../../test/scenarios/index.js";
import { runScenario } from "../../test/scenarios/run.js";
import { badSetups } from "../../test/scenarios/setups.js";
import { readJson } from "../../test/support/files.js";
import { allHands } from "../../test/support/naive-scorer.js";
import { needsOf } from "../checker/needs.js";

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
  return Object.entries(presets)
    .slice(0, 9)
    .flatMap(([preset, options]) =>
      [...new Set([options.dice ?? 6, 7])].map((dice) => {
        const { rules } = dixMille.view(dixMille.create({ players: ["ana"], rules: { ...options, dice } }));
        const keeps = allHands(dice).map((hand) => [hand.join(""), scoreKeep(hand, rules)]);
        return {
          preset,
          dice,
          scoring: rules.scoring,
          keeps: Object.fromEntries(keeps.filter(([, points]) => points)),
        };
      }),
    );
}

/** A view as the vectors give it: the items in each hand and in the pot are in order of id. */
export function withItemsSorted(view) {
  for (const { items } of view.pot ? [view.pot, ...view.players] : []) items.sort((a, b) => (a.id < b.id ? -1 : 1));
  return view;
}

/** The first view is whole. The others have the pot and the fields that changed, which keeps the files readable. */
function gameVector({ name, rules, game: id, setup }, tried, arrange = withItemsSorted) {
  const game = games[id];
  const first = arrange(game.view(game.create(setup)));
  let shown = first;
  const steps = tried.map(({ action, outcome }) => {
    if (!outcome.ok) return { action, error: outcome.error.code };
    const view = arrange(game.view(outcome.state));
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

/** Each action tried in turn, with its outcome. */
function tryEach(game, setup, actions) {
  let state = game.create(setup);
  return actions.map((action) => {
    const outcome = game.tryApply(state, action);
    state = outcome.state ?? state;
    return { action, outcome };
  });
}

/** The first release's random games: their setups and actions stay as they are, whatever becomes of the generators. */
function randomGames(game) {
  return readJson(`docs/conformance/games/${game.id}-random.json`).map((vector) =>
    gameVector(
      vector,
      tryEach(
        game,
        vector.setup,
        vector.steps.slice(1).map((step) => step.action),
      ),
    ),
  );
}

/** A vector that came later says what it needs, and has its items in their order. */
function laterVector(one, tried) {
  const { name, ...rest } = gameVector(one, tried, (view) => view);
  return {
    name,
    needs: needsOf(
      one.setup,
      tried.map(({ action }) => action),
    ),
    ...rest,
  };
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
      firstScenarios.filter((one) => one.game === game.id).map((one) => gameVector(one, runScenario(one))),
    ],
    [`games/${game.id}-random.json`, randomGames(game)],
    [
      `games/${game.id}-more.json`,
      laterScenarios.filter((one) => one.game === game.id).map((one) => laterVector(one, runScenario(one))),
    ],
  ];
  return [
    ["dice.json", diceVectors()],
    ["scoring.json", scoringVectors()],
    ["setups.json", setupVectors()],
    ...Object.values(games).flatMap(ofGame),
  ];
}
