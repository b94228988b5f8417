// The conformance vectors, from the library as it is now.

import { needsOf } from "../../src/checker/needs.js";
import { referencePort } from "../../src/checker/protocol.js";
import { withItemsSorted } from "../../src/checker/trial.js";
import { allHands, recordText } from "../../src/checker/vectors.js";
import { recordedSetup } from "../../src/engine/recording.js";
import * as library from "../../src/index.js";
import { firstScenarios, laterScenarios, scenariosByFile } from "../scenarios/index.js";
import { recordEdges, recordFormats, records } from "../scenarios/records.js";
import { runScenario } from "../scenarios/run.js";
import { badSetups, edges, laterBadSetups, setupEdges, setupPairs } from "../scenarios/setups.js";
import { readJson } from "../support/files.js";

const { commitmentOf, createDice, games, isRuleError, presets, resolveRules, rollDice, scoreKeep } = library;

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

function scoringVector(preset, ...layers) {
  const rules = resolveRules(...layers);
  const { dice, scoring, wilds } = rules;
  const keeps = allHands(dice, wilds ? 0 : 1).map((hand) => [hand.join(""), scoreKeep(hand, rules)]);
  return { preset, dice, scoring, wilds, keeps: Object.fromEntries(keeps.filter(([, points]) => points)) };
}

/** These presets with no wild, and again with seven dice if they have fewer. */
function scoringVectors() {
  const names = ["classic", "short", "fiveDice", "sevenDice", "farkle", "zilch", "kingdomCome", "greed", "minimal"];
  return names.flatMap((name) =>
    [...new Set([presets[name].dice ?? 6, 7])].map((dice) =>
      scoringVector(name, presets[name], { dice, wilds: false }),
    ),
  );
}

function laterScoringVectors() {
  const every = {
    dice: 7,
    scoring: { lowStraight: 500, highStraight: 750, fullHouse: 1250, twoTriples: 2500, nothing: 500 },
  };
  const seven = {
    dice: 7,
    scoring: { alike: [1, 2, 3, 4, 5, 6].map((face) => [0, 10 * face, 0, 0, 0, 0, 1000 + face]) },
  };
  return [
    scoringVector("french", presets.french),
    scoringVector("wimpout", presets.wimpout),
    scoringVector("kingdomCome with wilds", presets.kingdomCome),
    scoringVector("every combination", every),
    scoringVector("pairs and seven alike", seven),
    ...["any", "notAlone", "singlesAndTriples"].map((wilds) =>
      scoringVector(`every combination, wilds ${wilds}`, every, { dice: 6, wilds }),
    ),
  ].map((vector) => ({ needs: vector.wilds ? ["wilds"] : [], ...vector }));
}

function setupVector([game, setup], name) {
  return { name, needs: needsOf(setup), game, setup, ...referencePort()({ do: "create", game, setup }) };
}

function edgeVectors(list, pastTheEdge = "Past the edge") {
  return list.flatMap(([name, within, ...past]) => [
    setupVector(within, name),
    ...past.map((bad) => setupVector(bad, `${pastTheEdge}: ${name}`)),
  ]);
}

function recordVectors(list) {
  return list.map(([name, given]) => {
    const { game, setup, actions } = given.record ?? given;
    return {
      name,
      needs: needsOf(setup, actions),
      game,
      ...given,
      ...referencePort()({ do: "load", text: recordText(given) }),
    };
  });
}

/** The first view is whole. The others have the pot and the fields that changed, which keeps the files readable. */
function gameVector({ name, rules, game: id, setup: given }, tried, arrange = withItemsSorted) {
  const game = games[id];
  const setup = recordedSetup(game, given);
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
    const outcome = game.tryApply(state, action, { asHost: true });
    state = outcome.state ?? state;
    return { action, outcome };
  });
}

/** Random games keep the setups and the actions that they were first drawn with, whatever becomes of the generators. */
function drawnGames(path, vectorOf) {
  const again = (vector) =>
    tryEach(
      games[vector.game],
      vector.setup,
      vector.steps.slice(1).map((step) => step.action),
    );
  return [path, readJson(`docs/conformance/${path}`).map((vector) => vectorOf(vector, again(vector)))];
}

/** A vector that came later says what it needs, and has its items in their order. */
function laterVector(one, tried) {
  const { name, ...rest } = gameVector(one, tried, (view) => view);
  return {
    name,
    needs: needsOf(
      rest.setup,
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
    drawnGames(`games/${game.id}-random.json`, gameVector),
    drawnGames(`games/${game.id}-long.json`, laterVector),
    [
      `games/${game.id}-more.json`,
      laterScenarios.filter((one) => one.game === game.id).map((one) => laterVector(one, runScenario(one))),
    ],
  ];
  return [
    ["dice.json", diceVectors()],
    ["scoring.json", scoringVectors()],
    ["setups.json", setupVectors()],
    ["scoring-more.json", laterScoringVectors()],
    [
      "setups-more.json",
      [...laterBadSetups.map(([bad, path]) => setupVector(bad, `A bad ${path}`)), ...edgeVectors(edges)],
    ],
    ["setups-pairs.json", edgeVectors(setupPairs, "Refused")],
    ["setups-edges.json", edgeVectors(setupEdges)],
    ["records.json", recordVectors(records)],
    ["records-edges.json", recordVectors(recordEdges)],
    ["records-formats.json", recordVectors(recordFormats)],
    ...Object.values(games).flatMap(ofGame),
    ...Object.entries(scenariosByFile).map(([file, scenarios]) => [
      `games/${file}.json`,
      scenarios.map((one) => laterVector(one, runScenario(one))),
    ]),
  ];
}
