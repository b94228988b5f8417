// The package's own files, wherever it is installed.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The full path of a file or a folder, given from the package's root. */
export function installedPath(path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve("tavern-dice/package.json")), path);
}

export function readInstalled<T>(path: string): T {
  return JSON.parse(readFileSync(installedPath(path), "utf8"));
}
