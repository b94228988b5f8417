// Draws the chart and prints the tables of docs/strategy.md, at full size: npm run figures
// It fails if a figure differs from the one that was worked out elsewhere.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { bustOdds, cabezonOdds, dixMille, dueloOdds, heroeOdds, presets, solveGame, solveTurn } from "tavern-dice";
import { bankingChart } from "./chart.js";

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

const counts = [1, 2, 3, 4, 5, 6];
const classicTurn = solveTurn();
const thresholds = counts.map((count) => bankFrom(classicTurn, count));
writeFileSync(
  "docs/when-to-bank.svg",
  bankingChart("When to bank in the classic game, for the best average turn", thresholds),
);
row("Bank from", ...thresholds);
row("Busts", ...counts.map((count) => `${bustOdds(count).busts} in ${bustOdds(count).outcomes}`));

const turns = [
  ["classic", 576.756639],
  ["minimal", 446.57144],
  ["farkle", 542.063244],
  ["zilch", 620.855, 3],
];
for (const [name, reference, digits] of turns)
  row(name, checked(solveTurn(presets[name]).expectedPoints, reference, digits));

const circles = [3, 4].flatMap((players) =>
  [true, false].map((rebuys) => [`cabezon ${players} ${rebuys}`, cabezonOdds({ players, rebuys, bet: 100 })]),
);
for (const [name, odds] of [["duelo", dueloOdds({ bet: 100 })], ...circles, ["heroe", heroeOdds({ bet: 100 })]]) {
  row(
    name,
    odds.wins.map(({ value }) => (100 * value).toFixed(1)).join(", "),
    odds.gains.map(({ value }) => value.toFixed(1)).join(", "),
  );
}

const endings = [
  ["classic", "none", 10_000, 0.530362],
  ["classic", "laterSeats", 10_000, 0.483302],
  ["classic", "everyone", 10_000],
  ["classic", "none", 2000],
  ["classic", "laterSeats", 2000, 0.462338],
  ["classic", "everyone", 2000],
  ["minimal", "none", 10_000, 0.536953],
];
for (const [name, finalRound, target, reference] of endings) {
  row(
    name,
    finalRound,
    target,
    checked(solveGame({ ...presets[name], finalRound, target }).firstPlayerWins, reference),
  );
}
