// The JSON Schemas, from the definitions that check every input and that the compiler holds to the public types.
import { union, whole } from "../../src/base/schema.js";
import { actionSchemaOf, viewSchemaOf } from "../../src/catalog/readers.js";
import * as dixMille from "../../src/dix-mille/schema.js";
import { recordSchema } from "../../src/match/record.js";
import * as circle from "../../src/tavern/duelo-cabezon/schema.js";
import * as heroe from "../../src/tavern/heroe/schema.js";
import { tavernEventCases } from "../../src/tavern/schema.js";

/** Each schema by its path under `docs/schemas`. Each stands alone, with no references. */
export function schemas() {
  return Object.entries({ dixMille, duelo: circle, cabezon: circle, heroe }).flatMap(([id, source]) => {
    const [setup, action] = [source.setupSchema(id), actionSchemaOf(id)];
    const event = union({ seq: whole() }, id === "dixMille" ? dixMille.dixMilleEventCases() : tavernEventCases());
    const all = { setup, action, view: viewSchemaOf(id), event, record: recordSchema([id], setup, action) };
    return Object.entries(all).map(([name, { json }]) => [
      `${id}/${name}.json`,
      { $schema: "https://json-schema.org/draft/2020-12/schema", title: `${id} ${name}`, ...json },
    ]);
  });
}
