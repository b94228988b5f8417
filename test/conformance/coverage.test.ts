import { expect, test } from "vitest";
import { english } from "../../src/index.js";
import { filesIn, manualPages, read, readJson } from "../support/files.js";
import { inlineSchemas } from "../tools/schemas.js";

const vectors = filesIn("docs/conformance/games", ".json")
  .flatMap(readJson)
  .filter((vector) => vector.rules.length);
const sortedSet = (names) => [...new Set(names)].sort();
const matches = (paths, pattern) => paths.flatMap((path) => [...read(path).matchAll(pattern)].map((match) => match[1]));
/** The manual states a rule as **`its-name`**. */
const named = matches(manualPages, /\*\*`([a-z-]+)`\*\*/g);

test("each named rule is stated once, and has a scenario", () => {
  expect(named.length).toBeGreaterThan(80);
  expect([...named].sort()).toEqual(sortedSet(vectors.flatMap((vector) => vector.rules)));
});

test("each named rule is marked in the source", () => {
  const marks = matches(filesIn("src", ".ts"), /Rules? (`.*)/g).flatMap((line) =>
    [...line.matchAll(/`([a-z-]+)`/g)].map((match) => match[1]),
  );
  expect(named.filter((name) => !marks.includes(name))).toEqual([]);
});

test("each error code that an action can get has a scenario", () => {
  const codes = matches(["docs/specification.md"], /^\| \d+ \| `([A-Z_]+)`/gm);
  expect(sortedSet(vectors.flatMap((vector) => vector.steps.flatMap((step) => step.error ?? [])))).toEqual(
    sortedSet(codes),
  );
});

test("the manual lists every event", () => {
  const manual = manualPages.map(read).join("");
  expect(
    Object.keys(english.sentences).filter((type) => !new RegExp(`^\\|[^|]*\`${type}\``, "m").test(manual)),
  ).toEqual([]);
});

test("the manual names each rule's key, and each field of a view", () => {
  const rulePages = ["specification", "dix-mille", "tavern"];
  const manual = rulePages.map((page) => read(`docs/${page}.md`)).join("");
  for (const { json } of inlineSchemas().filter(({ name }) => name === "view")) {
    const { rules, turn } = json.properties;
    const keysOf = (schema, prefix = "") => Object.keys(schema?.properties ?? {}).map((key) => prefix + key);
    const names = [...keysOf(rules), ...keysOf(json), ...keysOf(turn, "turn.")];
    expect(names.filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
    expect(keysOf(rules).filter((key) => !new RegExp(`^\\|[^|]*\`${key}\``, "m").test(manual))).toEqual([]);
  }
});
