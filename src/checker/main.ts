#!/usr/bin/env node
// The command `tavern-dice-check`. This folder is the only one in `src` that uses Node.

import { checkPort } from "./check.js";
import { readInstalled } from "./installed.js";
import { readOptions, USAGE, UsageError } from "./options.js";

/** Returns the exit code. */
async function main(args: string[]): Promise<number> {
  try {
    const options = readOptions(args);
    if (options === "help") console.log(USAGE);
    else if (options === "version") console.log(readInstalled<{ version: string }>("package.json").version);
    else if (!(await checkPort(options))) return 1;
    return 0;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    console.error(`${error.message}\nUse --help to see the options.`);
    return 2;
  }
}

main(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
