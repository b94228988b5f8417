// The JSON Schemas, from the shapes that check every input and that the compiler holds to the public types.
import { union, whole } from "../../src/base/shape.js";
import * as dixMilleActions from "../../src/dix-mille/actions.js";
import * as dixMilleOutput from "../../src/dix-mille/output-shapes.js";
import * as dixMilleSetup from "../../src/dix-mille/setup.js";
import { recordShape } from "../../src/engine/record.js";
import { viewShapeOf } from "../../src/output.js";
import * as circleSetup from "../../src/tavern/circle/setup.js";
import * as circleShapes from "../../src/tavern/circle/shapes.js";
import * as heroeSetup from "../../src/tavern/heroe/setup.js";
import * as heroeShapes from "../../src/tavern/heroe/shapes.js";
import * as tavernOutput from "../../src/tavern/output-shapes.js";

const sources = {
  dixMille: { ...dixMilleSetup, ...dixMilleActions, ...dixMilleOutput },
  duelo: { ...circleSetup, ...circleShapes, ...tavernOutput },
  cabezon: { ...circleSetup, ...circleShapes, ...tavernOutput },
  heroe: { ...heroeSetup, ...heroeShapes, ...tavernOutput },
};

/** Each schema by its path under `docs/schemas`. Each stands alone, with no references. */
export function schemas() {
  return Object.entries(sources).flatMap(([id, source]) => {
    const [setup, action] = [source.setupShape(id), source.actionShape(id)];
    const event = union({ seq: whole() }, (source.dixMilleEventCases ?? source.tavernEventCases)());
    const shapes = { setup, action, view: viewShapeOf(id), event, record: recordShape([id], setup, action) };
    return Object.entries(shapes).map(([name, { schema }]) => [
      `${id}/${name}.json`,
      { $schema: "https://json-schema.org/draft/2020-12/schema", title: `${id} ${name}`, ...schema },
    ]);
  });
}
