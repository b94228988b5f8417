// The quick tests as one program, in which any of them can be run by itself.
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { expect, vi } from "vitest";
import { filesIn, read } from "../support/files.js";
import { programWith } from "./mutants.js";

/** The vectors have had their turn, and the manual and the package are not made of mutants. */
const LEFT_OUT = /\.slow\.|^test\/(conformance|docs|package)\//;
export const testFiles = filesIn("test", ".test.ts").filter((path) => !LEFT_OUT.test(path));

// Outside Vitest, a matcher fails when it asks for the path of the test, unless one is set.
expect.setState({ testPath: "" });

// Vitest keeps every matcher for good, so one that was made for each file would keep every copy of the library alive.
let loadedFile;
expect.extend({
  toMatchFileSnapshot: (text, name) => ({
    pass: text === read(join(dirname(loadedFile), name)),
    message: () => `${name} differs.`,
  }),
});

/** A stand-in for Vitest that collects a file's tests as functions. */
function collector(file, tests) {
  const [before, after] = [[], []];
  function test(_, body) {
    tests.push(() => {
      for (const hook of before) hook();
      try {
        return body();
      } finally {
        for (const hook of after) hook();
      }
    });
  }
  const describe = (_, body) => body();
  for (const declare of [test, describe]) {
    declare.each = (rows) => (name, body) => {
      for (const row of rows) declare(name, () => (rows.every(Array.isArray) ? body(...row) : body(row)));
    };
  }
  loadedFile = file;
  return { test, describe, expect, vi, beforeEach: (hook) => before.push(hook), afterEach: (hook) => after.push(hook) };
}

/** Returns a function that loads a test file afresh, with one mutant of these files or none, and returns its tests. */
export async function suiteWith(files) {
  const loaders = testFiles.map((file) => `"${file}": () => require("./${file}")`);
  const setup = (plugin) =>
    plugin.onResolve({ filter: /^tavern-dice$|dist\/index\.js$/ }, () => ({ path: resolve("src/index.ts") }));
  const start = await programWith(files, {
    stdin: { contents: `require("./test/support/seed.ts"); module.exports = { ${loaders} };`, resolveDir: "." },
    platform: "node",
    packages: "external",
    logLevel: "error",
    plugins: [{ name: "source for the build", setup }],
  });
  const require = createRequire(import.meta.url);
  return (file, mutant) => {
    // Vitest keeps every mock too, and with it the copy of the library that its test had loaded.
    vi.resetAllMocks();
    const tests = [];
    const vitest = collector(file, tests);
    start(mutant, (name) => (name === "vitest" ? vitest : require(name)))[file]();
    return tests;
  };
}
