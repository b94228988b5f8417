import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { filesIn, read } from "../support/files.js";

test("the source reads no clock, and no chance but in randomSeed", () => {
  const impure = /\bDate\.|new Date|performance\.|Math\.random\(|getRandomValues|process\.|globalThis/;
  expect(filesIn("src", ".ts").filter((path) => impure.test(read(path)))).toEqual(["src/dice/stream.ts"]);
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
    strategy: [...games, "catalog", "match"],
    narration: [...games, "catalog"],
  };
  expect(readdirSync("src").sort()).toEqual([...Object.keys(mayImport), "index.ts"].sort());
  for (const [part, others] of Object.entries(mayImport)) {
    for (const path of filesIn(`src/${part}`, ".ts")) {
      const imported = [...read(path).matchAll(/from "(\..*)"/g)].map(
        ([, to]) => posix.join(path, "..", to).split("/")[1],
      );
      expect(
        imported.filter((name) => name !== part && !others.includes(name)),
        path,
      ).toEqual([]);
    }
  }
});
