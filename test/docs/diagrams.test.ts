import { expect, test } from "vitest";
import { filesIn, read, readJson } from "../support/files.js";

const HOST_ACTIONS = ["forfeit", "cancel", "join", "adjust"];
const vectors = filesIn("docs/conformance/games", ".json").flatMap(readJson);

/** The arrows between different phases in each Mermaid diagram of a page. */
function diagramsIn(page) {
  return [...read(page).matchAll(/^```mermaid\n(.*?)^```/gms)].map(([, diagram]) =>
    [...diagram.matchAll(/(\S+) --> (\w+)/g)].filter(([, from, to]) => from !== to).map(([arrow]) => arrow),
  );
}

/** The changes of phase that a vector's setup and its players' actions make. */
function changesIn({ steps }) {
  const changes = [];
  let phase = "[*]";
  for (const { action, view } of steps) {
    const next = view?.phase ?? phase;
    if (next !== phase && !HOST_ACTIONS.includes(action?.type)) changes.push(`${phase} --> ${next}`);
    phase = next;
  }
  return changes;
}

test.each([
  // No vector ends a game with the second try of a lone die.
  ["dixMille", diagramsIn("docs/dix-mille.md")[0], ["retry --> over"]],
  ["duelo", diagramsIn("docs/tavern.md")[0], []],
  ["cabezon", diagramsIn("docs/tavern.md")[1], []],
  ["heroe", diagramsIn("docs/tavern.md")[2], []],
])("the diagram of %s has the changes of phase that the vectors have", (game, drawn, others) => {
  const played = vectors.filter((vector) => vector.game === game).flatMap(changesIn);
  expect(new Set(drawn)).toEqual(new Set([...played, ...others]));
});
