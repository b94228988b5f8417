// Draws the chart and prints the tables of docs/strategy.md, at full size: npm run figures [-- PART...]
// It fails if a figure differs from the one that was worked out elsewhere.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import * as library from "tavern-dice";
import { regret } from "../support/regret.js";
import { solveRounds } from "../support/rounds-solution.js";
import { bankingChart } from "./chart.js";

const {
  bots,
  bustOdds,
  cabezonOdds,
  createAdviser,
  dixMille,
  dueloOdds,
  heroeOdds,
  presets,
  simulate,
  solveGame,
  solveTurn,
} = library;

const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

function checked(value, reference, digits = 6) {
  assert.ok(reference === undefined || Math.abs(value - reference) <= 10 ** -digits, `${value} is not ${reference}`);
  return value.toFixed(6);
}

/** The least turn points at which the best turn banks, with so many dice left. */
function bankFrom(solution, toRoll) {
  const start = dixMille.view(dixMille.create({ players: ["ana"], rules: solution.rules }));
  const legalActions = [{ type: "roll" }, { type: "bank" }];
  for (let points = 50; ; points += 50) {
    const view = { ...start, phase: "decide", legalActions, turn: { ...start.turn, points, toRoll } };
    if (solution.advise(view)[0].action.type === "bank") return points;
  }
}

function turns() {
  const counts = [1, 2, 3, 4, 5, 6];
  const classicTurn = solveTurn();
  const thresholds = counts.map((count) => bankFrom(classicTurn, count));
  writeFileSync(
    "docs/when-to-bank.svg",
    bankingChart("When to bank in the classic game, for the best average turn", thresholds),
  );
  row("Bank from", ...thresholds);
  row("Busts", ...counts.map((count) => `${bustOdds(count).busts} in ${bustOdds(count).outcomes}`));

  const known = [
    ["classic", 576.756639],
    ["minimal", 446.57144],
    ["farkle", 542.063244],
    ["zilch", 620.855, 3],
  ];
  for (const [name, reference, digits] of known)
    row(name, checked(solveTurn(presets[name]).expectedPoints, reference, digits));
}

function odds() {
  const circles = [3, 4].flatMap((players) =>
    [true, false].map((rebuys) => [`cabezon ${players} ${rebuys}`, cabezonOdds({ players, rebuys, bet: 100 })]),
  );
  const heroes = [[300, 300], [400, 300], undefined].map((purses) => [
    `heroe ${purses}`,
    heroeOdds({ bet: 100, purses }),
  ]);
  for (const [name, odds] of [["duelo", dueloOdds({ bet: 100 })], ...circles, ...heroes]) {
    row(
      name,
      odds.wins.map(({ value }) => (100 * value).toFixed(1)).join(", "),
      odds.gains.map(({ value }) => value.toFixed(1)).join(", "),
    );
  }
}

function timedSolution(rules) {
  const start = performance.now();
  const solution = solveGame(rules);
  return { solution, time: performance.now() - start };
}

let classicTime;

/** The first player's chance, the percentage points that the adviser gives up, and the time against the classic game's. */
function solved(name, rules, reference) {
  const { solution, time } = timedSolution(rules);
  classicTime ??= name === "classic" ? time : timedSolution({}).time;
  const times = (time / classicTime).toLocaleString("en", { maximumSignificantDigits: 2 });
  const lost = 100 * regret(library, createAdviser(rules), solution, 200);
  row(name, checked(solution.firstPlayerWins, reference), lost.toFixed(2), `${times}×`);
}

function endings() {
  solved("classic", {}, 0.483302);
  solved("none", { finalRound: "none" }, 0.530362);
  solved("everyone", { finalRound: "everyone" });
  solved("classic, 2,000", { target: 2000 }, 0.462338);
  for (const finalRound of ["none", "everyone"]) solved(`${finalRound}, 2,000`, { finalRound, target: 2000 });
  solved("minimal", presets.minimal, 0.536953);
  for (const name of ["farkle", "sevenDice"]) solved(name, presets[name]);
}

function variations() {
  for (const key of ["sixAlikeWins", "mustKeepAll", "mustRollHotDice", "exactTarget", "fourTwosWipe", "inheritBust"])
    solved(key, { [key]: true });
  for (const rules of [
    { lastDieBonus: 500 },
    { threeBustPenalty: 1000, bustsCounted: "firstThrow" },
    { threeBustPenalty: 1000, bustsCounted: "firstThrow", scoreFloor: 0 },
  ])
    solved(JSON.stringify(rules), rules);
  solved("zilch", presets.zilch);
}

/** The percentage points that the adviser, and a player who only wants points, give up in a game of rounds. */
function rounds() {
  for (const count of [1, 2, 5, 10]) {
    const solution = solveRounds(library, count);
    const lost = [createAdviser(solution.rules), solveTurn()].map(
      (adviser) => 100 * regret(library, adviser, solution, 200),
    );
    row(count, ...lost.map((points) => points.toFixed(2)));
  }
}

function levels() {
  for (const pair of [
    ["medium", "easy"],
    ["hard", "medium"],
  ]) {
    const [better, worse] = pair.map((name) => bots.level(name));
    const wins = [
      [better, worse],
      [worse, better],
    ].map(
      (seated, seat) =>
        simulate(dixMille, { setup: { players: ["ana", "rui"] }, bots: seated, games: 500, seed: seat }).wins[seat],
    );
    row(pair.join(" against "), (wins[0] + wins[1]) / 10);
  }
}

const parts = { turns, odds, levels, endings, variations, rounds };
const asked = process.argv.slice(2);
for (const name of asked.length ? asked : Object.keys(parts)) {
  assert.ok(Object.hasOwn(parts, name), `Pick from: ${Object.keys(parts).join(", ")}`);
  parts[name]();
}
