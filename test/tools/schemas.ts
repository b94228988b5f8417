// The JSON Schemas, from the definitions that check every input and that the compiler holds to the public types.
import { union, whole } from "../../src/base/schema.js";
import { actionSchemaOf, viewSchemaOf } from "../../src/catalog/readers.js";
import * as dixMille from "../../src/dix-mille/schema.js";
import { recordSchema } from "../../src/match/record.js";
import * as circle from "../../src/tavern/duelo-cabezon/schema.js";
import * as heroe from "../../src/tavern/heroe/schema.js";
import { tavernEventCases } from "../../src/tavern/schema.js";
import { publicTypes, withNames } from "./schema-names.js";

/** The schema of a setup as a record holds it. */
function withoutPreset(setup) {
  const json = structuredClone(setup.json);
  delete json.properties.rules.properties.preset;
  return { ...setup, json };
}

/** Each game's schemas as `{ id, name, json }`, with everything written inline, as the library has them. */
export function inlineSchemas() {
  return Object.entries({ dixMille, duelo: circle, cabezon: circle, heroe }).flatMap(([id, source]) => {
    const [setup, action] = [source.setupSchema(id), actionSchemaOf(id)];
    const event = union({ seq: whole() }, id === "dixMille" ? dixMille.dixMilleEventCases() : tavernEventCases());
    const all = {
      setup,
      action,
      view: viewSchemaOf(id),
      event,
      record: recordSchema([id], withoutPreset(setup), action),
    };
    return Object.entries(all).map(([name, { json }]) => ({ id, name, json }));
  });
}

/** For each kind of schema, the public type that it stands for and what it describes. */
const KINDS = {
  setup: ["SetupOf", "The players, the seed and the rules from which a game is created."],
  action: ["ActionOf", "Something that a player or the host does."],
  view: ["ViewOf", "Everything that players and spectators may see of a game."],
  event: ["EventOf", "One thing that happened as the result of an action."],
  record: ["MatchRecord", "A setup and the actions that were accepted, from which a game can be played again."],
};

/** Each published schema by its path under `docs/schemas`. Each stands alone, and refers only to its own `$defs`. */
export function schemas() {
  const inline = inlineSchemas();
  const { checker, types } = publicTypes(inline.map(({ id, name }) => `${KINDS[name][0]}<typeof ${id}>`));
  return inline.map(({ id, name, json }, i) => [
    `${id}/${name}.json`,
    {
      $schema: "https://json-schema.org/draft/2020-12/schema",
      title: `${id} ${name}`,
      description: KINDS[name][1],
      ...withNames(json, types[i], checker, name),
    },
  ]);
}
