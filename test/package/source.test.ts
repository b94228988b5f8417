import { posix } from "node:path";
import { expect, test } from "vitest";
import { filesIn, read } from "../support/files.js";

test("the source reads no clock, and no chance but in randomSeed", () => {
  const impure = /\bDate\.|new Date|performance\.|Math\.random\(|getRandomValues|process\.|globalThis/;
  expect(filesIn("src", ".ts").filter((path) => impure.test(read(path)))).toEqual(["src/dice/stream.ts"]);
});

test("imports point one way", () => {
  const core = ["base", "dice", "engine"];
  const all = [...core, "dix-mille", "tavern", "games.js", "output.js"];
  const mayImport = {
    base: [],
    dice: ["base"],
    engine: core,
    "dix-mille": core,
    tavern: core,
    strategy: all,
    narration: all,
  };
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
