// Stryker makes the mutants. They are run here in one process, since starting a test runner for each would take hours.
import { createRequire } from "node:module";
import { relative } from "node:path";
import { createContext, Script } from "node:vm";
import { Instrumenter } from "@stryker-mutator/instrumenter";
import { build } from "esbuild";
import { filesIn, read } from "../support/files.js";

/** The source files whose paths match, the same files with every mutant in them behind a switch, and those mutants. */
export async function mutate(pattern) {
  const sources = filesIn("src", ".ts")
    .filter((path) => pattern.test(path))
    .map((name) => ({ name, content: read(name), mutate: true }));
  const quiet = new Proxy({}, { get: () => () => false });
  const options = { plugins: null, excludedMutations: [], ignorers: [] };
  return { sources, ...(await new Instrumenter(quiet).instrument(sources, options)) };
}

/** Counting coverage is what makes instrumented code slow. */
export const withoutCoverage = ({ name, content }) => ({
  name,
  content: content.replace(/function stryCov_\w+\(\) \{/, "$& return;"),
});

/** Bundles a program with these instrumented files. Returns a function that starts it afresh with one mutant, or none. */
export async function programWith(files, options) {
  const setup = (plugin) =>
    plugin.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const file = files.find(({ name }) => name === relative(".", path).replaceAll("\\", "/"));
      return file && { contents: file.content, loader: "ts" };
    });
  const plugins = [{ name: "mutants", setup }, ...(options.plugins ?? [])];
  const { outputFiles } = await build({ ...options, bundle: true, format: "cjs", write: false, plugins });
  const start = new Function("module", "require", outputFiles[0].text);
  return (activeMutant, require = createRequire(import.meta.url)) => {
    globalThis.__stryker__ = { activeMutant };
    const module = { exports: {} };
    start(module, require);
    return module.exports;
  };
}

const call = new Script("work()");
const context = createContext();
/** Throws if the work takes a second more than ten times its usual milliseconds. */
export const limited = (usual, work) =>
  call.runInContext(Object.assign(context, { work }), { timeout: Math.ceil(1000 + 10 * usual) });

/** Where a mutant is, and what it changes. No two mutants have the same name. */
export function nameOf({ fileName, location: { start, end }, replacement }) {
  const place = `${fileName}:${start.line + 1}:${start.column}-${end.line + 1}:${end.column}`;
  return `${place} → ${replacement.replace(/\s+/g, " ")}`;
}
