import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, test } from "vitest";
import { createMatch, games } from "../../src/index.js";
import { badSetups } from "../scenarios/setups.js";
import { filesIn, readJson } from "../support/files.js";
import { pathsIn, replaced } from "../support/spoil.js";
import { inlineSchemas, schemas } from "../tools/schemas.js";

const generated = schemas();

test("the committed schemas are those that `npm run generate` writes", () => {
  for (const [path, schema] of generated) expect(readJson(`docs/schemas/${path}`), path).toEqual(schema);
});

test.each(generated)(
  "%s names and describes its shapes, and has no list limit past 32 bits",
  (_, { $defs, ...root }) => {
    for (const shape of [root, ...Object.values($defs)]) {
      const fields = Object.values(shape.properties ?? {});
      expect(fields.filter(({ description }) => !description)).toEqual([]);
      expect(JSON.stringify([fields, shape.oneOf])).not.toContain('"type":"object"');
    }
    // A new action or event that shares an interface needs its own entry in schema-descriptions.ts.
    const descriptions = Object.values($defs).map(({ description }) => description);
    expect(new Set(descriptions).size).toBe(descriptions.length);
    expect(descriptions.join()).not.toMatch(/What every|An event about/);
    expect(JSON.stringify([root, $defs])).not.toMatch(/"maxItems":\d{10}/);
  },
);

describe.each(Object.values(games))("Ajv, on the vectors of $id", (game) => {
  const ajv = new Ajv2020({ strict: true });
  const valid = Object.fromEntries(
    ["setup", "action", "view", "event", "record"].map((name) => [
      name,
      ajv.compile(readJson(`docs/schemas/${game.id}/${name}.json`)),
    ]),
  );
  const errorsOf = (kind, value) => (valid[kind](value) ? [] : valid[kind].errors);
  const vectors = filesIn("docs/conformance/games", ".json")
    .filter((path) => path.includes(`/${game.id}`))
    .flatMap(readJson);

  test("accepts every setup, view, event and record, and an action just when it is well formed", () => {
    for (const { name, setup, steps } of vectors) {
      const match = createMatch(game, setup);
      expect(errorsOf("setup", setup), name).toEqual([]);
      expect(errorsOf("view", steps[0].view), name).toEqual([]);
      for (const { action, error, events = [] } of steps.slice(1)) {
        match.tryPlay(action, { asHost: true });
        expect(valid.action(action), JSON.stringify(action)).toBe(error !== "INVALID_ACTION");
        expect(errorsOf("view", match.view()), name).toEqual([]);
        expect(
          events.flatMap((event) => errorsOf("event", event)),
          name,
        ).toEqual([]);
      }
      expect(errorsOf("record", match.toJSON()), name).toEqual([]);
    }
  });

  test("accepts a bad setup just when only a rule can catch it", () => {
    const bad = badSetups.map(([entry]) => entry).filter(([id]) => id === game.id);
    expect(bad.map(([, setup]) => valid.setup(setup))).toEqual(bad.map(([, , wellFormed]) => wellFormed));
  });

  test("refuses a view, an event or a record with a field too many or too few", () => {
    const [{ setup, steps }] = readJson(`docs/conformance/games/${game.id}.json`);
    const samples = {
      view: steps[0].view,
      event: steps.find((step) => step.events).events[0],
      record: createMatch(game, setup).toJSON(),
    };
    for (const [name, sample] of Object.entries(samples)) {
      const broken = [{ ...sample, extra: 1 }, ...Object.keys(sample).map((key) => ({ ...sample, [key]: undefined }))];
      expect(broken.filter((value) => valid[name](value))).toEqual([]);
    }
  });

  test("accepts the same spoiled values under the published schemas as under the library's own", () => {
    const values = [undefined, null, true, false, "", "x", -1, 0, 1, 1.5, 2 ** 53, [], [1], {}];
    const { setup, steps } = vectors.findLast((vector) => vector.steps.at(-1).view?.result);
    const samples = {
      setup: [setup],
      view: [steps[0].view],
      event: steps.flatMap(({ events = [] }) => events),
      record: [{ format: 2, game: game.id, setup, actions: [steps[1].action] }],
    };
    for (const { name, json } of inlineSchemas().filter(({ id, name }) => id === game.id && name in samples)) {
      const inline = ajv.compile(json);
      const spoiled = samples[name].flatMap((one) =>
        pathsIn(one).flatMap((path) => values.map((value) => replaced(one, path, () => value))),
      );
      expect(spoiled.filter((value) => valid[name](value) !== inline(value))).toEqual([]);
      expect(new Set(spoiled.map((value) => inline(value)))).toEqual(new Set([true, false]));
    }
  });

  test("agrees with the library on which spoiled actions are well formed", () => {
    const state = game.create(vectors[0].setup);
    const actions = vectors.flatMap(({ steps }) => steps.slice(1, 10).map((step) => step.action));
    const values = [null, true, "", "roll", -1, 0, 1.5, 1e9 + 1, 2 ** 53, [], [1], ["1"], {}];
    for (const action of actions.flatMap((one) =>
      pathsIn(one).flatMap((path) => values.map((value) => replaced(one, path, () => value))),
    )) {
      expect(valid.action(action)).toBe(
        game.tryApply(state, action, { asHost: true }).error?.code !== "INVALID_ACTION",
      );
    }
  });
});

test("patterns use only what RE2 and PCRE2 share with JavaScript: no \\u, \\p or look-around", () => {
  const patterns = new Set();
  JSON.stringify(generated, (key, value) => (key === "pattern" ? void patterns.add(value) : value));
  expect(patterns.size).toBe(3);
  expect([...patterns].filter((pattern) => /\\[^x]|\(\?/.test(pattern) || !pattern.isWellFormed())).toEqual([]);
});
