// The command line.

import { parseArgs } from "node:util";
import { randomSeed } from "../dice/stream.js";
import { KINDS } from "./vectors.js";

export const PARTS = [...KINDS, "fresh"] as const;
export type Part = (typeof PARTS)[number];

export const USAGE = `Usage: tavern-dice-check [options] -- COMMAND [ARGUMENTS]

Checks a port of tavern-dice against the conformance vectors, and then against
the library itself in fresh random games. COMMAND starts your port, which reads
requests and writes replies as lines of JSON. See docs/porting.md in the package.

Options:
  --only PARTS       Check only these parts, separated by commas. The parts are
                     ${PARTS.join(", ")}.
  --no-seeds         Leave out everything that needs seeded dice.
  --keep-going       Go on after a failure, and end with a summary.
  --games N          Play N fresh games of each game. The default is 200.
  --seed TEXT        Repeat the fresh games of the run that printed this seed.
  --timeout SECONDS  Wait this long for each reply. The default is 30.
  -h, --help         Print this help.
  --version          Print the version of tavern-dice.

Exit codes:
  0  Everything that was checked passed.
  1  The port gave a wrong reply, crashed, hung or could not be started, or
     there was nothing to check.
  2  The command line was wrong.`;

export class UsageError extends Error {}

export interface CheckOptions {
  /** The program that starts the port, and its arguments. */
  readonly command: readonly string[];
  /** The parts that were asked for by name, if any were. */
  readonly only: readonly Part[] | undefined;
  readonly seeds: boolean;
  readonly keepGoing: boolean;
  readonly games: number;
  readonly seed: string;
  readonly timeout: number;
}

const FLAGS = {
  only: { type: "string", multiple: true },
  "no-seeds": { type: "boolean" },
  "keep-going": { type: "boolean" },
  games: { type: "string" },
  seed: { type: "string" },
  timeout: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
} as const;

/** Each fresh game's seed is this one with a few more characters, and must stay within the limit for seeds. */
const LONGEST_SEED = 980;

function parseFlags(args: string[]): ReturnType<typeof parseArgs<{ options: typeof FLAGS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    // Node's message goes on to suggest moving an unknown option after --, where it would go to the port.
    throw new UsageError((error as Error).message.replace(/ To specify a positional argument.*/s, ""));
  }
}

function partNamed(name: string): Part {
  const part = PARTS.find((known) => known === name.trim());
  if (!part) throw new UsageError(`There is no part ${JSON.stringify(name)}. The parts are ${PARTS.join(", ")}.`);
  return part;
}

export function readOptions(args: string[]): CheckOptions | "help" | "version" {
  const { values, positionals: command } = parseFlags(args);
  if (values.help) return "help";
  if (values.version) return "version";

  const games = Number(values.games?.trim() === "" ? Number.NaN : (values.games ?? 200));
  const timeout = Number(values.timeout ?? 30);
  const seed = values.seed ?? randomSeed().slice(0, 8);
  if (!Number.isSafeInteger(games) || games < 0) throw new UsageError("--games takes a whole number from 0 up.");
  if (!(timeout > 0 && timeout < 1e6))
    throw new UsageError("--timeout takes a number of seconds, above 0 and below a million.");
  if ([...seed].length > LONGEST_SEED) throw new UsageError(`--seed takes up to ${LONGEST_SEED} characters.`);
  if (!command[0]) throw new UsageError("Name the command that starts your port, after --.");
  const only = values.only?.flatMap((names) => names.split(",")).map(partNamed);
  return { command, only, seeds: !values["no-seeds"], keepGoing: Boolean(values["keep-going"]), games, seed, timeout };
}
