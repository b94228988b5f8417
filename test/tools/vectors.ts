// The conformance vectors, from the library as it is now.

import { needsOf } from "../../src/checker/needs.js";
import { referencePort } from "../../src/checker/protocol.js";
import { allHands, recordText } from "../../src/checker/vectors.js";
import { recordedSetup } from "../../src/engine/recording.js";
import * as library from "../../src/index.js";
import { scenarios } from "../scenarios/index.js";
import { records } from "../scenarios/records.js";
import { runScenario } from "../scenarios/run.js";
import { badSetups, edges, setupPairs } from "../scenarios/setups.js";
import { readJson } from "../support/files.js";

const { commitmentOf, createDice, games, presets, resolveRules, rollDice, scoreKeep } = library;

function diceVector(name, seed, counts = [12], from = 0) {
  let stream = { ...createDice(seed), position: from };
  const throws = counts.map((count) => {
    const roll = rollDice(stream, count);
    stream = roll.stream;
    return { dice: roll.dice, position: stream.position };
  });
  return { name, needs: [], seed, key: stream.key, commitment: commitmentOf(seed), from, throws };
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

function scoringVector(name, ...layers) {
  const rules = resolveRules(...layers);
  const { dice, scoring, wilds } = rules;
  const keeps = allHands(dice, wilds ? 0 : 1).map((hand) => [hand.join(""), scoreKeep(hand, rules)]);
  return {
    name: `${name}, with ${dice} dice`,
    needs: needsOf({ rules: { dice, scoring, wilds } }),
    dice,
    scoring,
    wilds,
    keeps: Object.fromEntries(keeps.filter(([, points]) => points)),
  };
}

/** A preset with no wild, again with seven dice if it has fewer, and as it is if it has wilds. */
function presetVectors([name, preset]) {
  const plain = { wilds: false, diceSet: false };
  return [
    ...[...new Set([preset.dice ?? 6, 7])].map((dice) => scoringVector(name, preset, plain, { dice })),
    ...(preset.wilds ? [scoringVector(`${name} and its wilds`, preset)] : []),
  ];
}

const NO_OTHERS = { straight: 0, threePairs: 0, fourAndPair: 0 };

function scoringVectors() {
  const every = { scoring: { lowStraight: 500, highStraight: 750, fullHouse: 1250, twoTriples: 2500, nothing: 500 } };
  const custom = [
    { dice: [5, 3], points: 200 },
    { dice: [4], points: 125 },
    { dice: [2, 2, 2], points: 650 },
  ];
  const tenOnes = [[1, 0, 30, 0, 0, 0, 0, 800, 9000, 100_000], [0, 0, 20], [], [], [], []];
  const seven = { scoring: { alike: [1, 2, 3, 4, 5, 6].map((face) => [0, 10 * face, 0, 0, 0, 0, 1000 + face]) } };
  return [
    ...Object.entries(presets).flatMap(presetVectors),
    scoringVector("every combination", every, { dice: 7 }),
    scoringVector("pairs and seven alike", seven, { dice: 7 }),
    scoringVector("every combination", every, { dice: 3 }),
    ...[undefined, "any", "notAlone", "singlesAndTriples"].map((wilds) =>
      scoringVector(`custom combinations${wilds ? ` and wilds ${wilds}` : ""}`, {
        scoring: { custom },
        wilds,
        dice: 5,
      }),
    ),
    scoringVector("1s up to ten alike, and three 2s", { scoring: { ...NO_OTHERS, alike: tenOnes }, dice: 10 }),
    ...["any", "notAlone", "singlesAndTriples"].map((wilds) =>
      scoringVector(`every combination and wilds ${wilds}`, every, { wilds }),
    ),
  ];
}

function setupVector([game, setup], name) {
  return { name, needs: needsOf(setup), game, setup, ...referencePort()({ do: "create", game, setup }) };
}

/** A setup that is accepted, and then those like it that are refused. */
function acceptedAndRefused([name, accepted, ...refused]) {
  return [setupVector(accepted, name), ...refused.map((bad) => setupVector(bad, `Refused: ${name}`))];
}

function setupVectors() {
  return [
    ...badSetups.map(([bad, path]) => setupVector(bad, `A bad ${path}`)),
    ...[...edges, ...setupPairs].flatMap(acceptedAndRefused),
  ];
}

function recordVector([name, given]) {
  const { game, setup, actions } = given.record ?? given;
  const verdict = referencePort()({ do: "load", text: recordText(given) });
  return { name, needs: needsOf(setup, actions), game, ...given, ...verdict };
}

function changedFields(before, after) {
  const changed = ([key, value]) => JSON.stringify(value) !== JSON.stringify(before?.[key]);
  return Object.fromEntries(Object.entries(after).filter(changed));
}

/** The first view is whole. The others have only the fields that changed, which keeps the files small and readable. */
function gameVector({ name, rules, game, setup: given }, actions) {
  const setup = recordedSetup(games[game], given);
  const port = referencePort();
  const { view: first } = port({ do: "create", game, setup });
  let shown = first;
  const steps = actions.map((action) => {
    const { error, events, view } = port({ do: "apply", action });
    if (error) return { action, error };
    const { legalActions, ...fields } = changedFields(shown, view);
    fields.players &&= view.players.map((player, seat) => changedFields(shown.players[seat], player));
    shown = view;
    return { action, events, view: fields, legal: view.legalActions };
  });
  return {
    name,
    needs: needsOf(setup, actions),
    rules,
    game,
    setup,
    commitment: first.commitment,
    steps: [{ view: first, legal: first.legalActions }, ...steps],
  };
}

const actionsOf = (steps) => steps.filter((step) => "action" in step).map((step) => step.action);

/** The end of the name of a scenario's file. */
function subjectOf({ needs }) {
  if (needs.includes("diceSet") || needs.includes("wilds")) return "-special-dice";
  return needs.length ? "-optional-rules" : "";
}

function scenarioFiles() {
  const files = new Map();
  for (const scenario of scenarios) {
    const vector = gameVector(scenario, actionsOf(runScenario(scenario)));
    const path = `games/${vector.game}${subjectOf(vector)}.json`;
    files.set(path, [...(files.get(path) ?? []), vector]);
  }
  return [...files];
}

/** Random games keep the setups and the actions that they were first drawn with, whatever becomes of the generators. */
function randomFile(id) {
  const path = `games/${id}-random.json`;
  return [path, readJson(`docs/conformance/${path}`).map((vector) => gameVector(vector, actionsOf(vector.steps)))];
}

/** Each file by its path under `docs/conformance`. */
export function vectors() {
  return [
    ["dice.json", diceVectors()],
    ["scoring.json", scoringVectors()],
    ["setups.json", setupVectors()],
    ...scenarioFiles(),
    ...Object.keys(games).map(randomFile),
    ["records.json", records.map(recordVector)],
  ];
}
