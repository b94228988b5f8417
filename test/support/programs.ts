import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { afterAll } from "vitest";

/** Node's arguments for running a TypeScript file in one process. */
export const TSX = ["--import", "tsx"];
export const TSC = resolve("node_modules/typescript/bin/tsc");

/** Runs a program to its end, and returns what it printed. It must exit with `status`. */
export function run(command, args, { status = 0, ...options } = {}) {
  const ended = spawnSync(command, args, { encoding: "utf8", timeout: 600_000, maxBuffer: 2 ** 26, ...options });
  const output = `${ended.stdout}${ended.stderr}`;
  if (ended.status !== status)
    throw new Error(`${command} ${args.join(" ")}: ${ended.error ?? ended.status}\n${output}`);
  return output;
}

export const node = (args, options) => run(process.execPath, args, options);

/** An empty folder, which is removed after the tests of the file that asked for it. */
export function scratchFolder(parent = tmpdir()) {
  const folder = realpathSync(mkdtempSync(join(parent, "tavern-dice-")));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The first of these programs on the PATH. With none it says what is skipped, unless NO_SKIPS makes that an error. */
export function optionalProgram(names, purpose) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
  if (found) return found;
  if (process.env.NO_SKIPS) throw new Error(`${purpose} needs ${names[0]}.`);
  process.stderr.write(`Skipped: ${purpose} needs ${names[0]}, which is not on the PATH.\n`);
}
