import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { commentsIn, examplesIn, withAssertions } from "../support/examples.js";
import { filesIn, pages, read } from "../support/files.js";
import { node, scratchFolder, TSC, TSX } from "../support/programs.js";

// Inside the project, where "tavern-dice" names the built package.
mkdirSync("reports", { recursive: true });
const scratch = scratchFolder("reports");

/** Writes each example of a Markdown text to a file, as a program with assertions. Returns `[name, file]` for each. */
function writePrograms(prefix, markdown) {
  return examplesIn(markdown).map((code, i) => {
    const file = join(scratch, `${prefix}-${i + 1}.ts`);
    writeFileSync(file, withAssertions(code));
    return [basename(file), file];
  });
}

const inManual = pages.flatMap((page) => writePrograms(basename(page, ".md"), read(page)));
const inComments = filesIn("src", ".ts").flatMap((path) =>
  writePrograms(path.replace(/\.ts$/, "").replaceAll("/", "."), commentsIn(read(path))),
);

test("the code in the manual, the doc comments, the examples and the sample programs compiles", () => {
  const config = {
    extends: "../../docs/examples/tsconfig.json",
    compilerOptions: { noUnusedLocals: false },
    include: [".", "../../docs/examples", "../../test/package/programs"],
    exclude: ["../../docs/examples/host"],
  };
  writeFileSync(join(scratch, "tsconfig.json"), JSON.stringify(config));
  expect(inManual.length).toBeGreaterThan(10);
  expect(inComments.length).toBeGreaterThan(10);
  expect(node([TSC, "-p", scratch])).toBe("");
});

test.each(inManual)("%s runs, and gives the values that it shows", (name, file) => {
  const output = node([...TSX, file]);
  expect(output).toMatch(name === "README-1.ts" ? /wins the game\.\n$/ : /^$/);
});

// These print nothing, so they can run in this process, which is much quicker than starting one for each.
test.each(inComments)("%s, from a doc comment, runs and gives the values that it shows", async (_, file) => {
  // A result that is written in another form would not be checked.
  expect(read(file)).not.toMatch(/\/\/ *=>/);
  await import(file);
});
