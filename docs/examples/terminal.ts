// Any of the four games at a prompt: npm run play
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import {
  type ActionOf,
  type AnyGame,
  adviseTavern,
  bots,
  createAdviser,
  createMatch,
  type DixMilleView,
  describeAction,
  describeError,
  describeEvents,
  describeKeep,
  describeMistake,
  describePreset,
  describeRules,
  describeView,
  dixMille,
  english,
  french,
  games,
  isGameId,
  isRuleError,
  type LevelName,
  loadMatch,
  type PresetName,
  parseAction,
  portuguese,
  presets,
  printable,
  randomSeed,
  resolveRules,
  reviewMatch,
  solveGame,
  spanish,
  type ViewOf,
} from "tavern-dice";

const USAGE = `npm run play -- [${Object.keys(games).join(" | ")}] [players] [options]
  --seed TEXT       the same dice every time
  --dice            type in the throws of real dice
  --level NAME      easy, medium or hard (the default)
  --language CODE   en, es, pt or fr, for the game's own words
  --preset NAME     Dix Mille's rules. See --presets.
  --presets         list the presets
  --target POINTS   Dix Mille's target
  --perfect         solve the two-player game first, for the best hints and opponent
The computer plays anyone whose name starts with "bot". At the prompt, type a number from the list, or an action such
as "keep 115", "raise to 200" or "call with my ring". With --dice, type a wild as 0.`;

const text = { type: "string" } as const;
const flag = { type: "boolean" } as const;
const options = {
  seed: text,
  level: text,
  language: text,
  preset: text,
  presets: flag,
  dice: flag,
  target: text,
  perfect: flag,
  help: flag,
};
const { values, positionals } = orFail(() => parseArgs({ allowPositionals: true, options }));
const [id = "dixMille", ...given] = positionals;
if (values.help || !isGameId(id)) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 1);
}
if (values.dice && values.seed !== undefined) fail("Pick --seed or --dice, not both.");
if (id !== "dixMille" && (values.preset || values.target || values.perfect))
  fail("--preset, --target and --perfect are for dixMille.");
const preset = (values.preset ?? "classic") as PresetName;
if (!Object.hasOwn(presets, preset)) fail(`The presets are ${Object.keys(presets).join(", ")}.`);
const language =
  [english, spanish, portuguese, french].find(({ locale }) => locale.slice(0, 2) === (values.language ?? "en")) ??
  fail("The languages are en, es, pt and fr.");

if (values.presets) {
  for (const name of Object.keys(presets) as PresetName[]) {
    const { title, summary } = describePreset(name, language);
    console.log(`${name.padEnd(12)} ${title}. ${summary}`);
  }
  process.exit(0);
}

const names = given.length ? given : ["Player", "bot", ...(id === "cabezon" ? ["bot2"] : [])];
const seed = values.dice ? undefined : (values.seed ?? randomSeed());
const rules = orExplain(() =>
  resolveRules(presets[preset], { target: values.target === undefined ? undefined : Number(values.target) }),
);
const purse = (name: string, seat: number) => ({
  id: name,
  coins: 500,
  items: [{ id: `ring${seat + 1}`, value: 100 }],
});
const game: AnyGame = games[id];
const match = orExplain(() =>
  createMatch(game, id === "dixMille" ? { players: names, seed, rules } : { players: names.map(purse), seed }),
);
const adviser = orFail(() => (values.perfect ? solveGame(rules, { onProgress: showProgress }) : createAdviser(rules)));
const computer = orFail(() => bots.level((values.level ?? "hard") as LevelName));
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

/** For what a player can put right, such as too few players. It is told in their language. */
function orExplain<T>(job: () => T): T {
  try {
    return job();
  } catch (error) {
    if (!isRuleError(error)) throw error;
    fail(describeError(error, language));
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

const label = (action: ActionOf<AnyGame>) => describeAction(action, match.view(), language);

function show(view: ViewOf<AnyGame>): void {
  console.log(["", ...describeView(view, language)].join("\n"));
  for (const [i, action] of view.legalActions.entries()) {
    const name =
      view.game === "dixMille" && action.type === "keep" ? ` (${describeKeep(action.dice, view.rules, language)})` : "";
    console.log(`  ${i + 1}) ${label(action)}${name}`);
  }
}

function hint(view: ViewOf<AnyGame>): string[] {
  if (view.game !== "dixMille")
    return adviseTavern(view).map(({ action, value }) => `${label(action)}: ${value.toFixed(0)} coins on average`);
  return adviser.advise(view).map(({ action, value }) => `${label(action)}: ${(100 * value).toFixed(1)}% to win`);
}

/** What people saw when they chose, by its `seq`. A review needs it. */
const shown = new Map<number, DixMilleView>();
let lastShown: ViewOf<AnyGame> | undefined;

/** Each person's costliest mistake. */
function review(): void {
  for (const { mistakes } of reviewMatch(loadMatch(match.toJSON(), dixMille), adviser)) {
    const [worst] = mistakes.sort((a, b) => b.cost - a.cost);
    const view = worst && shown.get(worst.seq);
    if (view) console.log(describeMistake(worst, view, language));
  }
}

/** One digit always means an entry of the list, and never a die, even if the list is shorter. */
function isListNumber(line: string, view: ViewOf<AnyGame>): boolean {
  return /^\d$/.test(line) || (/^\d+$/.test(line) && Number(line) <= view.legalActions.length);
}

async function choose(view: ViewOf<AnyGame>): Promise<object | undefined> {
  if (view.actor?.startsWith("bot"))
    return orFail(() => (values.perfect && view.game === "dixMille" ? adviser.bot(view) : computer(view)));
  if (view !== lastShown) show(view);
  lastShown = view;
  if (view.game === "dixMille") shown.set(view.seq, view);
  const line = await ask(`${view.actor} (or hint, rules, undo, help, quit)> `);
  if (line === "hint") console.log(`  ${hint(view).join("\n  ")}`);
  else if (line === "rules")
    for (const { title, lines } of describeRules(view, language)) console.log([title, ...lines].join("\n  "));
  else if (line === "undo") console.log(match.undo() ? "Taken back." : "That cannot be taken back.");
  else if (line === "help") console.log(USAGE);
  else if (isListNumber(line, view)) return view.legalActions[Number(line) - 1] ?? parseAction("", view, language);
  else return parseAction(line, view, language);
  return undefined;
}

while (match.view().actor !== null) {
  try {
    const action = await choose(match.view());
    if (!action) continue;
    let outcome = match.tryPlay(action);
    if (values.dice && !outcome.ok && outcome.error.code === "INVALID_DICE" && !("dice" in action)) {
      const faces = await ask(`The ${outcome.error.details.max} dice that ${match.view().actor} threw> `);
      // Unlike parseDice, this will not take the sum 11 for two 1s.
      const [verb] = language.commands["type" in action && action.type === "inherit" ? "inherit" : "roll"];
      outcome = match.tryPlay(parseAction(`${verb} ${faces}`, match.view(), language));
    }
    if (!outcome.ok) throw outcome.error;
    console.log(describeEvents(outcome.events, language).join("\n"));
  } catch (error) {
    if (!isRuleError(error)) throw error;
    console.log(describeError(error, language));
  }
}
show(match.view());
if (id === "dixMille") review();
process.exit(0);
