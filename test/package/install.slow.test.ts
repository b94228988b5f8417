import { cpSync, existsSync, mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { bots, dixMille } from "../../src/index.js";
import { filesIn, read, readJson } from "../support/files.js";
import { node, run, scratchFolder, TSC } from "../support/programs.js";

const scratch = scratchFolder();
const SLOW = 600_000;
// `npm test` hands its own settings down, and some of them would point a nested npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([key]) => !/^(npm_(package|lifecycle|config_(local_prefix|allow))|GIT_)/.test(key),
  ),
);
const npm = (cwd, ...args) =>
  run("npm", [...args, "--no-audit", "--no-fund"], { cwd, env: { ...env, CC: "false", CXX: "false" } });

const GAME = `
let state = dixMille.create({ players: ["ana", "rui"], seed: "friday" });
while (!dixMille.view(state).result) state = dixMille.apply(state, bots.bankAt(350)(dixMille.view(state), Math.random)).state;
console.log(JSON.stringify(dixMille.view(state)));`;

const TYPED = `
import { type AnyGame, dixMille, games, type StateOf } from "tavern-dice";
const seqOf = <G extends AnyGame>(game: G, state: StateOf<G>): number => game.view(state).seq;
const state = dixMille.create({ players: ["ana"] });
export const sum: number = seqOf(dixMille, state) + games.dixMille.view(state).turn.points;
// @ts-expect-error Dix Mille has no bets.
dixMille.apply(state, { type: "bet", amount: 50 });`;

const TESTING = `
import * as fc from "fast-check";
import { duelo, loadMatch } from "tavern-dice";
import { arbitraryRecord } from "tavern-dice/testing";
const noRefund = fc.property(arbitraryRecord(duelo), (record) =>
  loadMatch(record, duelo).events.every((event) => event.type !== "transfer" || event.reason !== "refund"));
const check = async () => fc.assert(noRefund, { seed: 1, numRuns: 1000 });
check().catch(({ message }) => console.log(message.match(/Counterexample.*/)[0].match(/(?<="type":")[a-z]+/g).join(" ")));`;

function appWith(name, ...sources) {
  const app = join(scratch, name);
  mkdirSync(app);
  writeFileSync(join(app, "package.json"), '{ "private": true }');
  npm(app, "install", "--prefer-offline", ...sources);
  return app;
}

function expectPlays(app) {
  let state = dixMille.create({ players: ["ana", "rui"], seed: "friday" });
  while (!state.result) state = dixMille.apply(state, bots.bankAt(350)(dixMille.view(state))).state;
  writeFileSync(join(app, "game.mjs"), `import { bots, dixMille } from "tavern-dice";${GAME}`);
  writeFileSync(join(app, "game.cjs"), `const { bots, dixMille } = require("tavern-dice");${GAME}`);
  for (const file of ["game.mjs", "game.cjs"]) {
    expect(JSON.parse(node(["--no-experimental-require-module", file], { cwd: app }))).toEqual(dixMille.view(state));
  }
}

/** The project's files as they are now, with nothing built or installed. */
function copyOfProject(name) {
  const copy = join(scratch, name);
  const left = /node_modules$|^(dist|reports|\.git|docs[\\/]reference)$/;
  cpSync(".", copy, { recursive: true, filter: (path) => !left.test(path) });
  return copy;
}

describe("from npm pack", () => {
  let app;
  let tarball;
  beforeAll(() => {
    // Packing rebuilds dist, which other tests are reading, so it is done in a copy.
    const copy = copyOfProject("packed");
    symlinkSync(resolve("node_modules"), join(copy, "node_modules"), "junction");
    npm(copy, "pack");
    tarball = join(
      copy,
      readdirSync(copy).find((name) => name.endsWith(".tgz")),
    );
    app = appWith("from-pack", tarball);
  }, SLOW);

  test("it plays a game by import and by require", () => expectPlays(app));

  test("it brings its schemas, vectors and manual, and no other package", () => {
    const files = ["schemas/duelo/action.json", "conformance/games/heroe.json"];
    const script = `console.log(${JSON.stringify(files)}.every((file) => require("tavern-dice/" + file)))`;
    expect(node(["-e", script], { cwd: app })).toBe("true\n");
    expect(existsSync(join(app, "node_modules/tavern-dice/docs/specification.md"))).toBe(true);
    expect(readdirSync(join(app, "node_modules")).filter((name) => name[0] !== ".")).toEqual(["tavern-dice"]);
  });

  test("it has every file that its manual links to", () => {
    const linked = filesIn(join(app, "node_modules/tavern-dice"), ".md").flatMap((page) =>
      [...read(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, to]) => join(dirname(page), to)),
    );
    expect(linked.length).toBeGreaterThan(50);
    expect(linked.filter((path) => !existsSync(path))).toEqual([]);
  });

  test("it unpacks to under 9 MB", () => {
    const files = readdirSync(join(app, "node_modules/tavern-dice"), { recursive: true, withFileTypes: true });
    const sizes = files.filter((file) => file.isFile()).map((file) => statSync(join(file.parentPath, file.name)).size);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(9e6);
  });

  test.each([
    ["module", 'import { parseDice } from "tavern-dice";'],
    ["commonjs", 'const { parseDice } = require("tavern-dice");'],
  ])("a stack trace in a %s program leads into the source", (type, load) => {
    const options = ["--enable-source-maps", `--input-type=${type}`, "-e", `${load} parseDice("7");`];
    expect(node(options, { cwd: app, status: 1 })).toMatch(/at parseDice \(.*tavern-dice.src.dice.faces\.ts:\d+/);
  });

  test.each(["index.d.ts", "index.d.cts"])("go-to-definition leads from %s into the source", (name) => {
    const declarations = join(app, "node_modules/tavern-dice/dist", name);
    const lines = read(declarations).split("\n");
    const line = lines.findIndex((text) => text.startsWith("declare function createMatch"));
    const map = new SourceMap(readJson(`${declarations}.map`));
    const { originalSource, originalLine } = map.findEntry(line, "declare function ".length);
    const source = read(join(declarations, "..", originalSource)).split("\n");
    expect(source[originalLine]).toMatch(/^export function createMatch/);
    expect(lines).toContain(`//# sourceMappingURL=${name}.map`);
  });

  test("its generators work by import and by require, with their types, once fast-check is installed", () => {
    const tester = appWith("with-fast-check", tarball);
    cpSync("node_modules/fast-check", join(tester, "node_modules/fast-check"), { recursive: true });
    cpSync("node_modules/pure-rand", join(tester, "node_modules/pure-rand"), { recursive: true });
    const files = ["app.mts", "app.cts"];
    for (const file of files) writeFileSync(join(tester, file), TESTING);
    const options = "--strict --target es2022 --module node16";
    expect(node([TSC, ...options.split(" "), ...files], { cwd: tester })).toBe("");
    for (const file of ["app.mjs", "app.cjs"]) expect(node([file], { cwd: tester })).toBe("bet cancel\n");
    const invalid = `const fc = require("fast-check");
      fc.sample(require("tavern-dice/testing").arbitraryRecord(require("tavern-dice").duelo, { setup: fc.constant({}) }));`;
    expect(node(["-e", invalid], { cwd: tester, status: 1 })).toContain("The generated setup was {}.");
  });

  test.each([3, 5])("it installs beside fast-check %i, and its generators shrink a failure there", (version) => {
    const tester = appWith(`with-fast-check-${version}`, `fast-check@${version}`, tarball);
    writeFileSync(join(tester, "app.mts"), TESTING);
    expect(node([TSC, ..."--strict --target esnext --module nodenext app.mts".split(" ")], { cwd: tester })).toBe("");
    // Version 5 is for Node 22, which has the methods of iterators.
    const flags = "Iterator" in globalThis ? [] : ["--harmony-iterator-helpers"];
    expect(node([...flags, "app.mjs"], { cwd: tester })).toBe("bet cancel\n");
  });

  test.each([
    ["from the app", () => [app, "--no", "--"]],
    ["from the tarball, outside any project", () => [scratch, "--yes", `--package=${tarball}`, "--"]],
  ])("its checker runs %s", (_, place) => {
    const [cwd, ...flags] = place();
    const port = [process.execPath, "-e", 'console.log(`{"games":["duelo"]}\\n{}`)'];
    const output = run("npx", [...flags, "tavern-dice-check", "--", ...port], { cwd, env, status: 1 });
    expect(output).toMatch(/differs in dice.json.*reply.key is nothing/s);
  });

  test("each build knows the other's errors", () => {
    const script = `import("tavern-dice").then(({ isRuleError, RuleError }) => {
      try { require("tavern-dice").parseDice("7"); } catch (error) { console.log(isRuleError(error), error instanceof RuleError); }
    })`;
    expect(node(["-e", script], { cwd: app, env: { ...env, NO_COLOR: "1" } })).toBe("true false\n");
  });

  test.each([
    ["node10", "commonjs", ["app.ts"]],
    ["node16", "node16", ["app.mts", "app.cts"]],
    ["nodenext", "nodenext", ["app.mts", "app.cts"]],
    ["bundler", "esnext", ["app.ts"]],
  ])("its types work under moduleResolution %s", (resolution, module, files) => {
    for (const file of files) writeFileSync(join(app, file), TYPED);
    const options = `--strict --noEmit --target es2022 --lib es2022 --module ${module} --moduleResolution ${resolution}`;
    expect(node([TSC, ...options.split(" "), ...files], { cwd: app })).toBe("");
  });

  test("publint and attw find nothing", () => {
    expect(run("npx", ["publint", "run", "--strict", tarball])).toContain("All good");
    expect(run("npx", ["attw", tarball])).toContain("No problems found");
  });
});

test("from a git URL, it builds itself with no compiler, and plays a game by import and by require", {
  timeout: SLOW,
}, () => {
  const cwd = copyOfProject("repository");
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "-A"], [...author, "commit", "-m", "Copy"]]) run("git", args, { cwd, env });
  expectPlays(appWith("from-git", `git+${pathToFileURL(cwd)}`));
});
