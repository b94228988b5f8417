import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { createMatch, dixMille } from "../../src/index.js";
import { commentsIn, examplesIn, withAssertions } from "../support/examples.js";
import { filesIn, pages, read } from "../support/files.js";
import { node, scratchFolder, TSC, TSX } from "../support/programs.js";

// Inside the project, where "tavern-dice" names the built package.
mkdirSync("reports", { recursive: true });
const scratch = scratchFolder("reports");

/** A result that is still in a program was written in another form, and did not become an assertion. */
const UNCHECKED_RESULT = /\/\/ *=>/;

/** Writes each example of a Markdown text to a file, as a program with assertions. Returns `[name, file]` for each. */
function writePrograms(prefix, markdown) {
  return examplesIn(markdown).map((code, i) => {
    const file = join(scratch, `${prefix}-${i + 1}.ts`);
    writeFileSync(file, withAssertions(code));
    return [basename(file), file];
  });
}

const manual = pages.map((page) => [basename(page, ".md"), read(page)]);
const comments = filesIn("src", ".ts").map((path) => [path.slice(0, -3).replaceAll("/", "."), commentsIn(read(path))]);
const inManual = manual.flatMap(([name, markdown]) => writePrograms(name, markdown));
const inComments = comments.flatMap(([name, markdown]) => writePrograms(name, markdown));

test("the code in the manual, the doc comments, the examples and the sample programs compiles", () => {
  const config = {
    extends: "../../docs/examples/tsconfig.json",
    compilerOptions: { noUnusedLocals: false, declaration: true },
    include: [".", "../../docs/examples", "../../test/package/programs"],
    exclude: ["../../docs/examples/host"],
  };
  writeFileSync(join(scratch, "tsconfig.json"), JSON.stringify(config));
  expect(inManual.length).toBeGreaterThan(10);
  expect(inComments.length).toBeGreaterThan(10);
  expect(node([TSC, "-p", scratch])).toBe("");
});

// Node's types would reach every program from any that brings them in, so those that need only the library are apart.
const needsOnlyLibrary = (code) => !/from "(?!tavern-dice")/.test(code);
test.each([true, false])("the examples compile under the settings of `tsc --init`: only the library, %s", (only) => {
  const cwd = join(scratch, `init-${only}`);
  mkdirSync(cwd);
  for (const [name, markdown] of [...manual, ...comments]) {
    for (const [i, code] of examplesIn(markdown).entries()) {
      if (needsOnlyLibrary(code) === only) writeFileSync(join(cwd, `${name}-${i + 1}.mts`), code);
    }
  }
  node([TSC, "--init"], { cwd });
  expect(node([TSC, "--noEmit"], { cwd })).toBe("");
});

const [terminalName, terminalGame] = inManual.find(([, file]) => read(file).includes("process.stdin"));

/** What a program of the manual prints when it has no input. The others print nothing. */
const OUTPUTS = { "README-1.ts": /wins the game\.\n$/, [terminalName]: /It is Ana's turn\./ };

test.each(inManual)("%s runs, and gives the values that it shows", (name, file) => {
  expect(read(file)).not.toMatch(UNCHECKED_RESULT);
  expect(node([...TSX, file], { cwd: scratch })).toMatch(OUTPUTS[name] ?? /^$/);
});

test("the guide's terminal game explains a mistake, resumes where it stopped, and can be played to its end", () => {
  const cwd = join(scratch, "terminal");
  mkdirSync(cwd);
  const save = join(cwd, "game.json");
  const type = (input) => node([...TSX, terminalGame], { cwd, input });
  const setup = { players: ["Ana", "Computer"], seed: "friday", rules: { target: 2000 } };
  writeFileSync(save, JSON.stringify(createMatch(dixMille, setup)));

  expect(type("roll\nkeep 1 3\n")).toContain("Leave out 3.");
  expect(type("keep 1 5\nbank\n")).toMatch(/Ana banks 150 points.*Computer throws/s);
  expect(type("roll\nkeep all\nbank\n".repeat(50))).toMatch(/wins the game\.\n$/);
  expect(existsSync(save)).toBe(false);
});

// These print nothing, so they can run in this process, which is much quicker than starting one for each.
test.each(inComments)("%s, from a doc comment, runs and gives the values that it shows", async (_, file) => {
  expect(read(file)).not.toMatch(UNCHECKED_RESULT);
  await import(file);
});
