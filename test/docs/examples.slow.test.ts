import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { pages, read } from "../support/files.js";
import { node, scratchFolder, TSC, TSX } from "../support/programs.js";

// Inside the project, where "tavern-dice" names the built package.
mkdirSync("reports", { recursive: true });
const scratch = scratchFolder("reports");

/** Each block of TypeScript is a program. A line `expression; // => value` becomes an assertion. */
const programs = pages.flatMap((page) =>
  [...read(page).matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], i) => {
    const file = join(scratch, `${basename(page, ".md")}-${i + 1}.ts`);
    const checked = code.replace(/^(.*); \/\/ => (.*)$/gm, "same($1, $2);");
    const prelude =
      'import { deepStrictEqual } from "node:assert";\nconst same: (a: unknown, b: unknown) => void = deepStrictEqual;';
    writeFileSync(file, `${prelude}\n${checked}`);
    return [basename(file), file];
  }),
);

test("the code in the manual, the examples and the sample programs compiles", () => {
  const config = {
    extends: "../../docs/examples/tsconfig.json",
    compilerOptions: { noUnusedLocals: false },
    include: [".", "../../docs/examples", "../../test/package/programs"],
    exclude: ["../../docs/examples/host"],
  };
  writeFileSync(join(scratch, "tsconfig.json"), JSON.stringify(config));
  expect(programs.length).toBeGreaterThan(10);
  expect(node([TSC, "-p", scratch])).toBe("");
});

test.each(programs)("%s runs, and gives the values that it shows", (name, file) => {
  const output = node([...TSX, file]);
  expect(output).toMatch(name === "README-1.ts" ? /wins the game\.\n$/ : /^$/);
});
