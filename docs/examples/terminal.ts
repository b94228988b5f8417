// Any of the four games at a prompt: npm run play
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import {
  type ActionOf,
  type AnyGame,
  bots,
  createMatch,
  describeEvent,
  english,
  games,
  isGameId,
  isRuleError,
  parseDice,
  printable,
  randomSeed,
  solveGame,
  solveTurn,
  type ViewOf,
} from "tavern-dice";

const USAGE = `npm run play -- [${Object.keys(games).join(" | ")}] [players] [options]
  --seed TEXT       the same dice every time
  --dice            type in the throws of real dice
  --target POINTS   Dix Mille's target
  --perfect         solve the two-player game first, for the best hints and opponent
The computer plays anyone whose name starts with "bot". At the prompt, type a number from the list, or an action such
as "keep 115", "raise 200" or "call ring1".`;

const text = { type: "string" } as const;
const flag = { type: "boolean" } as const;
const options = { seed: text, dice: flag, target: text, perfect: flag, help: flag };
const { values, positionals } = orFail(() => parseArgs({ allowPositionals: true, options }));
const [id = "dixMille", ...given] = positionals;
if (values.help || !isGameId(id)) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 1);
}
if (values.dice && values.seed !== undefined) fail("Pick --seed or --dice, not both.");
if (id !== "dixMille" && (values.target || values.perfect)) fail("--target and --perfect are for dixMille.");

const names = given.length ? given : ["Player", "bot", ...(id === "cabezon" ? ["bot2"] : [])];
const seed = values.dice ? undefined : (values.seed ?? randomSeed());
const rules = { target: values.target === undefined ? undefined : Number(values.target) };
const purse = (name: string, seat: number) => ({
  id: name,
  coins: 500,
  items: [{ id: `ring${seat + 1}`, value: 100 }],
});
const game: AnyGame = games[id];
const match = orFail(() =>
  createMatch(game, id === "dixMille" ? { players: names, seed, rules } : { players: names.map(purse), seed }),
);
const adviser = orFail(() => (values.perfect ? solveGame(rules, { onProgress: showProgress }) : solveTurn(rules)));
const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

function fail(message: string): never {
  console.error(printable(message));
  process.exit(1);
}

function orFail<T>(job: () => T): T {
  try {
    return job();
  } catch (error) {
    fail(error instanceof Error ? error.message : `${error}`);
  }
}

function showProgress({ done, total }: { done: number; total: number }): void {
  process.stderr.write(`\rSolving: ${Math.floor((100 * done) / total)}%${done === total ? "\n" : ""}`);
}

async function ask(prompt: string): Promise<string> {
  process.stdout.write(printable(prompt));
  const { done, value } = await lines.next();
  if (done || value.trim() === "quit") process.exit(0);
  return value.trim();
}

const label = (action: ActionOf<AnyGame>) => Object.values(action).flat().join(" ");

function show(view: ViewOf<AnyGame>): void {
  const table =
    view.game === "dixMille"
      ? [...view.players.map((p) => `${p.id} ${p.score}`), `this turn ${view.turn.points}`]
      : [
          ...view.players.map((p) => [`${p.id} ${p.coins}`, ...p.items.map((item) => item.id)].join(" + ")),
          `pot ${view.pot.coins}`,
          `owed ${view.owed}`,
        ];
  console.log(`\n[${printable(table.join(" | "))}]`);
  if (view.game !== "dixMille" && view.range) console.log(`Amounts from ${view.range.min} to ${view.range.max}.`);
  for (const [i, action] of view.legalActions.entries()) console.log(`  ${i + 1}) ${printable(label(action))}`);
}

function hint(view: ViewOf<AnyGame>): string {
  if (view.game !== "dixMille")
    return `  A cautious player would ${printable(label(bots.cautious(view, Math.random)))}.`;
  const worth = (value: number) =>
    values.perfect ? `${(100 * value).toFixed(1)}% to win` : `${value.toFixed(0)} points on average`;
  return adviser
    .advise(view)
    .map(({ action, value }) => `  ${label(action)}: ${worth(value)}`)
    .join("\n");
}

/** A number from the list, or an action in words: "keep 115", "raise 200", "call ring1". The library judges the rest. */
function parse(line: string, view: ViewOf<AnyGame>): object {
  const [type, ...words] = line.split(/\s+/);
  if (/^\d+$/.test(line)) return view.legalActions[Number(line) - 1] ?? { type };
  const rest = words.join(" ");
  if (!rest) return { type };
  const field = type === "raise" ? "to" : type === "enterTurn" ? "points" : "amount";
  if (["roll", "inherit", "keep"].includes(type)) return { type, dice: parseDice(rest) };
  return { type, ...(type === "call" ? { items: words } : { [field]: Number(rest) }) };
}

/** The best advice, but in the final round never a bank that leaves the computer behind. */
function computer(view: ViewOf<AnyGame>): object {
  if (view.game !== "dixMille") return bots.steady(view, Math.random);
  const total = view.turn.points + (view.players.find((player) => player.id === view.actor)?.score ?? 0);
  const behind = view.finalRound && view.players.some((player) => player.score >= total);
  return adviser.advise(view).filter(({ action }) => !behind || action.type !== "bank")[0].action;
}

async function choose(view: ViewOf<AnyGame>): Promise<object | undefined> {
  if (view.actor?.startsWith("bot")) return orFail(() => computer(view));
  show(view);
  const line = await ask(`${view.actor} (or hint, undo, quit)> `);
  if (line === "hint") console.log(hint(view));
  else if (line === "undo") console.log(match.undo() ? "Taken back." : "That cannot be taken back.");
  else return parse(line, view);
  return undefined;
}

while (match.view().actor !== null) {
  try {
    const action = await choose(match.view());
    if (!action) continue;
    let outcome = match.tryPlay(action);
    if (values.dice && !outcome.ok && outcome.error.code === "INVALID_DICE" && !("dice" in action)) {
      const dice = parseDice(await ask(`The ${outcome.error.details.max} dice that ${match.view().actor} threw> `));
      outcome = match.tryPlay({ ...action, dice });
    }
    if (!outcome.ok) throw outcome.error;
    for (const event of outcome.events) console.log(describeEvent(event, english));
  } catch (error) {
    if (!isRuleError(error)) throw error;
    console.log(printable(error.message));
  }
}
show(match.view());
process.exit(0);
