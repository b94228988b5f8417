import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { filesIn, read } from "../support/files.js";

const importsOf = (path) =>
  [...read(path).matchAll(/from "(\..*)\.js"/g)].map(([, to]) => posix.join(path, "..", `${to}.ts`));

test("the source reads no clock, and no chance but in randomSeed, the checker's command aside", () => {
  const impure = /\bDate\.|new Date|performance\.|Math\.random\(|getRandomValues|process\.|globalThis/;
  const core = filesIn("src", ".ts").filter((path) => !path.startsWith("src/checker/"));
  expect(core.filter((path) => impure.test(read(path)))).toEqual(["src/dice/stream.ts"]);
});

test("imports point one way", () => {
  const core = ["base", "dice", "engine"];
  const games = [...core, "dix-mille", "tavern"];
  const mayImport = {
    base: [],
    dice: ["base"],
    engine: core,
    "dix-mille": core,
    tavern: core,
    catalog: games,
    match: [...games, "catalog"],
    room: [...games, "catalog", "match"],
    strategy: [...games, "catalog", "match"],
    text: [...games, "catalog", "strategy"],
    commands: [...games, "catalog", "text"],
    testing: [...games, "catalog", "index.ts"],
    checker: [...games, "catalog", "match", "testing"],
  };
  expect(readdirSync("src").sort()).toEqual([...Object.keys(mayImport), "index.ts"].sort());
  for (const [part, others] of Object.entries(mayImport)) {
    for (const path of filesIn(`src/${part}`, ".ts")) {
      const imported = importsOf(path).map((to) => to.split("/")[1]);
      expect(
        imported.filter((name) => name !== part && !others.includes(name)),
        path,
      ).toEqual([]);
    }
  }
});

test("no files import each other in a circle, even for types alone", () => {
  const cleared = new Set();
  function visit(path, trail) {
    expect(trail, [...trail, path].join(" > ")).not.toContain(path);
    if (cleared.has(path)) return;
    for (const next of importsOf(path)) visit(next, [...trail, path]);
    cleared.add(path);
  }
  for (const entry of ["src/index.ts", "src/testing/index.ts", "src/checker/main.ts"]) visit(entry, []);
  expect([...cleared].sort()).toEqual(filesIn("src", ".ts").sort());
});

test("only allowed-keeps.ts asks the scorer, so that nothing scores a keep without its position", () => {
  const callers = filesIn("src", ".ts").filter((path) => /\bscorersFor\b/.test(read(path)));
  expect(callers).toEqual(["src/dix-mille/allowed-keeps.ts", "src/dix-mille/scoring/scorer.ts"]);
});
