// The property tests prove nothing of a rule or an action that their generators never use.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { games } from "../../src/index.js";
import { arbitraryRecord } from "../../src/testing/index.js";
import { inlineSchemas } from "../tools/schemas.js";

const schemaOf = (game, kind) => inlineSchemas().find(({ id, name }) => id === game.id && name === kind).json;

describe.each(Object.values(games))("the generators of $id", (game) => {
  const records = fc.sample(arbitraryRecord(game, { maxActions: 60 }), 300);
  const firsts = records.map(({ setup }) => game.create(setup));

  test("give each rule several values, and each of its named ones", () => {
    for (const [key, schema] of Object.entries(schemaOf(game, "view").properties.rules.properties)) {
      const values = new Set(firsts.map(({ rules }) => JSON.stringify(rules[key])));
      expect(values.size, key).toBeGreaterThan(1);
      const missing = (schema.enum ?? []).filter((value) => !values.has(JSON.stringify(value)));
      // A later rule is absent while it has its default.
      expect(missing.length, `${key}: ${missing}`).toBeLessThanOrEqual(Number(values.has(undefined)));
    }
  });

  test("play each type of action", () => {
    const played = records.flatMap(({ actions }) => actions.map(({ type }) => type));
    const types = schemaOf(game, "action").oneOf.map(({ properties }) => properties.type.enum[0]);
    expect(new Set(played)).toEqual(new Set(types));
  });
});
