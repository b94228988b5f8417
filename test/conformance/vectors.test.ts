import { expect, test } from "vitest";
import { OPTIONAL } from "../../src/checker/needs.js";
import { referencePort } from "../../src/checker/protocol.js";
import { faultIn } from "../../src/checker/trial.js";
import { recordText, vectorTrials } from "../../src/checker/vectors.js";
import { records } from "../scenarios/records.js";
import { filesIn, read, readJson } from "../support/files.js";
import { inlineSchemas } from "../tools/schemas.js";
import { vectors } from "../tools/vectors.js";

const trials = vectorTrials();
const faultsOf = (port, trial) => trial.steps.flatMap((step) => faultIn(step, port(step.request)) ?? []);

test("the library passes every vector, as a port would", () => {
  for (const trial of trials) expect(faultsOf(referencePort(), trial), trial.name).toEqual([]);
  expect(trials.length).toBeGreaterThan(300);
});

test("the committed vectors are those that `npm run generate` writes", () => {
  const fresh = vectors().map(([path, list]) => [`docs/conformance/${path}`, JSON.stringify(list)]);
  expect(filesIn("docs/conformance", ".json")).toEqual(fresh.map(([path]) => path).sort());
  const stale = fresh.filter(([path, text]) => JSON.stringify(readJson(path)) !== text).map(([path]) => path);
  expect(stale).toEqual([]);
});

test("each optional rule can be declared, is listed for ports, and has vectors that need it alone or with few others", () => {
  const rules = inlineSchemas()
    .filter(({ name }) => name === "view")
    .map(({ json }) => json.properties.rules);
  const optional = rules.flatMap(({ properties, required }) =>
    Object.keys(properties).filter((key) => !required.includes(key)),
  );
  expect(optional.filter((key) => !OPTIONAL.includes(key))).toEqual([]);
  expect(OPTIONAL.filter((key) => !read("docs/porting.md").includes(`\`${key}\``))).toEqual([]);
  const games = trials.filter(({ steps, needs }) => steps.length > 1 && needs.length < 3);
  expect(new Set(games.flatMap(({ needs }) => needs))).toEqual(new Set(OPTIONAL));
});

test.each(records)("the record: %s", (_, given, expected) => {
  const reply = referencePort()({ do: "load", text: recordText(given) });
  expect(reply).toMatchObject(typeof expected === "string" ? { error: expected } : { view: expected });
});

test("the checker takes the files in the order of the manual's table", () => {
  const [, table] = read("docs/porting.md").split("| File |");
  const listed = [...table.matchAll(/`([\w/<>-]+\.json)`/g)].map(([, file]) => file.replace(/\/[^-.]+/, "/"));
  const taken = trials.map(({ name }) => name.split(",")[0].replace(/\/[^-.]+/, "/"));
  expect([...new Set(taken)]).toEqual(listed);
});
