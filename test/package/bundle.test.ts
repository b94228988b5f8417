import { expect, test } from "vitest";
import { bundle, bundleSize } from "../support/bundle.js";
import { read } from "../support/files.js";
import { apiReport } from "../tools/api-report.js";

/** A text that only this part of the library holds. */
const MARKS = {
  codecs: "utf-16le",
  tavern: "must be at least the minimum bet",
  solvers: "UNSUPPORTED_RULES",
  simulation: "winRates",
  variants: "whyNoBank",
  bots: "bankAt",
  adviser: "chanceOf",
  english: "has hot dice",
  spanish: 'locale:"es',
  portuguese: 'locale:"pt',
  french: 'locale:"fr',
};

async function partsIn(names) {
  const code = await bundle(names);
  return Object.keys(MARKS).filter((part) => code.includes(MARKS[part]));
}

// These catch accidents. If a new rule passes one, raise it here and in test/bench/scale.js, and update the manual's figure.
test.each([
  ["dixMille", 25_000],
  ["bestScore", 8000],
])("an app that imports only %s is at most %i bytes, minified and gzipped", async (name, most) => {
  expect(await bundleSize(name)).toBeLessThanOrEqual(most);
});

test("an app ships only the parts that it imports", async () => {
  const languages = ["english", "spanish", "portuguese", "french"];
  expect(await partsIn(`duelo, defineVariant, solveGame, createAdviser, simulate, bots, ${languages}`)).toEqual(
    Object.keys(MARKS),
  );
  expect(await partsIn("dixMille")).toEqual(["codecs"]);
  expect(await partsIn("bestScore")).toEqual([]);
  for (const language of languages)
    expect(await partsIn(`describeEvent, ${language}`)).toEqual([...new Set(["english", language])]);
  expect(await bundle("describeEvent, spanish")).not.toContain("Every die that you keep must score");
});

test("the report of the public types is the one that `npm run generate` writes", () => {
  expect(read("docs/api-report.d.ts")).toBe(apiReport());
});

// A user's declarations can spell out an alias, but not an interface that has no public name (error TS4023).
test("every public type that is not exported is an alias", () => {
  const [declarations, exported] = read("docs/api-report.d.ts").split("\nexport {");
  const interfaces = [...declarations.matchAll(/^interface (\w+)/gm)].map(([, name]) => name);
  expect(interfaces).toContain("Match");
  expect(interfaces.filter((name) => !exported.includes(` ${name},`))).toEqual([]);
});

test("a minified bundle keeps the licences of the libraries that it holds", async () => {
  const code = await bundle("dixMille");
  for (const name of ["@noble/hashes", "@exodus/bytes", "@kayahr/text-encoding"]) {
    expect(code).toMatch(new RegExp(`${name}\\s[^*]*Copyright[^*]*Permission is hereby granted`));
  }
  expect(await bundle("bestScore")).not.toContain("Permission");
  expect(read("dist/check.cjs")).toMatch(/\/\*! cross-spawn\s[^*]*Copyright/);
});
