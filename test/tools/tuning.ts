// Prints a table that shows how much the adviser's play depends on each of its numbers.
// npm run tuning [-- NAME...]
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import * as library from "tavern-dice";
import * as tuning from "../../src/strategy/dix-mille/adviser/tuning.js";
import { regret } from "../support/regret.js";

const GAMES = 200;
const TUNING = fileURLToPath(new URL("../../src/strategy/dix-mille/adviser/tuning.ts", import.meta.url));

/** The library, built with other values for some of the adviser's numbers. */
async function libraryWith(changes) {
  const contents = Object.entries({ ...tuning, ...changes })
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join("\n");
  const replace = {
    name: "tuning",
    setup: ({ onLoad }) => onLoad({ filter: /\.ts$/ }, ({ path }) => (path === TUNING ? { contents } : undefined)),
  };
  const options = { entryPoints: ["src/index.ts"], bundle: true, format: "esm", write: false } as const;
  const { outputFiles } = await build({ ...options, plugins: [replace] });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}

const scaled = (numbers, factor) => numbers.map((number) => number * factor);
const classic = {};
const everyone = { target: 5000, finalRound: "everyone" };
const penalties = { target: 3000, finalRound: "none", threeBustPenalty: 500, bustsCounted: "any", scoreFloor: 0 };

/** For each number: rules under which it matters, a lower value, and a higher one. */
const TRIALS = {
  PATIENCE: [classic, 0.96, 0.99],
  TURNS_PER_ROW: [classic, 0.05, 0.2],
  FINISHING_LEADS: [classic, scaled(tuning.FINISHING_LEADS, 0.5), scaled(tuning.FINISHING_LEADS, 2)],
  NEAR: [classic, 50, 200],
  TURNS: [classic, 48, 192],
  ROWS_PAST_LEADER: [classic, 75, 300],
  STANDOFF: [everyone, 45, 180],
  PLANS: [
    everyone,
    tuning.PLANS.filter((_, i) => i % 2 === 0),
    [...tuning.PLANS, ...tuning.PLANS.map(({ bankFrom, bustCost }) => ({ bankFrom: bankFrom + 1, bustCost }))],
  ],
  STREAK_CARE: [penalties, scaled(tuning.STREAK_CARE, 0.5), [1, 1]],
  PENALTY_RATE: [penalties, 0.25, 1],
  FULL_THROWS: [{ target: 3000, exactTarget: true, sixAlikeWins: true }, 1, 2.6],
};

const solutions = new Map();
const asked = process.argv.slice(2);
for (const name of asked.length ? asked : Object.keys(TRIALS)) {
  const [rules, lower, higher] = TRIALS[name];
  if (!solutions.has(rules)) solutions.set(rules, library.solveGame(rules));
  const lost = [];
  for (const changes of [{ [name]: lower }, {}, { [name]: higher }]) {
    const { createAdviser } = await libraryWith(changes);
    lost.push(100 * regret(library, createAdviser(rules), solutions.get(rules), GAMES));
  }
  console.log(`| ${name} | ${lost.map((points) => points.toFixed(3)).join(" | ")} |`);
}
