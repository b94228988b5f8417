// npm run exhaustive [-- SIZE [GAME…]]. Explores the small tables, and prints their numbers of states.
import { games } from "../../dist/index.js";
import { tablesOf } from "./tables.js";

// Most of the actions that are tried are refused, and capturing their stack traces would take most of the time.
Error.stackTraceLimit = 0;

const [size = "large", ...chosen] = process.argv.slice(2);

for (const { game, name, exploreWith } of tablesOf(size).filter(
  ({ game }) => !chosen.length || chosen.includes(game),
)) {
  const began = performance.now();
  const { states, outside, stuck } = exploreWith(games[game]);
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  console.log(`${game}, ${name}: ${states} states, ${outside} outside the bounds, ${stuck} stuck (${seconds} s)`);
}
