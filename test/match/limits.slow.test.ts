import { expect, test } from "vitest";
import { createMatch, dixMille, loadMatch } from "../../src/index.js";
import { enter } from "../scenarios/steps.js";
import { node } from "../support/programs.js";
import { refusal } from "../support/refusal.js";

/** Runs a script in a heap of 1 GiB, with the built package as `t`. */
const inOneGiB = (script) =>
  JSON.parse(node(["--max-old-space-size=1024", "-e", `const t = require("tavern-dice"); ${script}`]));

test("huge junk is refused within a heap of 1 GiB", () => {
  const paths = inOneGiB(`
    const record = (setup, actions) => '{"format":1,"game":"dixMille","setup":' + setup + ',"actions":[' + actions + "{}]}";
    const players = '{"players":["ana"]}';
    const many = "{},".repeat(22e6);
    const junk = [[players, many], [players, "[" + many + "0],"], ["[" + many + "0]", ""], [players, ("[" + "{},".repeat(30) + "0],").repeat(7e5)]];
    console.log(JSON.stringify(junk.map((parts) => t.verifyRecord(record(...parts), "").error.details.path)));`);
  expect(paths).toEqual(["actions", "actions", "", "actions[0]"]);
});

test("a full match of stamped actions takes no more, but the host can end it, and its record loads in that heap", () => {
  const ended = inOneGiB(`
    const ids = ["é", "b", "c"].map((letter) => letter.repeat(80));
    const match = t.createMatch(t.dixMille, { players: ids });
    const next = (seq) => match.tryPlay({ type: "enterTurn", points: 0, seq, player: ids[seq % 3] });
    for (let seq = 0; seq < 1e6; seq++) next(seq);
    const refused = next(1e6).error.details;
    for (const who of ids.slice(1)) match.play({ type: "forfeit", who }, { asHost: true });
    const { seq, result } = t.loadMatch(Buffer.from(JSON.stringify(match))).view();
    console.log(JSON.stringify([refused.max, seq, result.reason]));`);
  expect(ended).toEqual([1_000_000, 1_000_002, "forfeit"]);
});

test("a long record is read as JSON.parse would read it", () => {
  const match = createMatch(dixMille, { players: ['"actions":[', "],"] });
  for (let seq = 0; seq < 12_000; seq++) match.play({ ...enter(0), seq, player: match.view().actor });
  const { actions, ...head } = match.toJSON();
  const text = JSON.stringify(match);
  for (const same of [text, `\uFEFF${JSON.stringify({ actions, ...head }, null, 1)}`]) {
    expect(JSON.stringify(loadMatch(same))).toBe(text);
  }
  const ends = ["", "]", ",]}", '],"actions":[0]}', "}}", ",1 1]}"];
  for (const end of ends) expect(refusal(() => loadMatch(text.slice(0, -2) + end)).code).toBe("INVALID_RECORD");
});
