import fc from "fast-check";
import { expect, test } from "vitest";
import {
  createMatch,
  describeRules,
  dixMille,
  english,
  loadMatch,
  presets,
  publicRecord,
  resolveRules,
  scoreKeep,
} from "../../src/index.js";
import { arbitraryRecord } from "../../src/testing/index.js";
import { filesIn, read } from "../support/files.js";
import { refusal } from "../support/refusal.js";

const scoring = { straight: 2500 };

test.each([
  ["spread", { ...presets.farkle, scoring }],
  ["named", { scoring, preset: "farkle" }],
])("a preset that is %s keeps the scoring that is not changed", (_, rules) => {
  const keeps = [
    [1, 2, 3, 4, 5, 6],
    [1, 1, 1],
    [2, 2, 2, 3, 3, 3],
  ];
  expect(keeps.map((dice) => scoreKeep(dice, rules))).toEqual([2500, 300, 2500]);
  const match = createMatch(dixMille, { players: ["ana"], rules });
  expect(match.view().rules).toEqual(resolveRules(presets.farkle, { scoring }));
  expect(loadMatch(JSON.stringify(match)).state).toEqual(match.state);
});

test.each(Object.keys(presets))("the name %s stands for its preset, and is never stored", (preset) => {
  const { preset: name, ...rules } = presets[preset];
  const setup = { players: ["ana"], rules: { preset } };
  const match = createMatch(dixMille, setup);
  expect([name, match.view().rules]).toEqual([preset, resolveRules(rules)]);
  expect(JSON.stringify([match.state, match.view()])).not.toContain("preset");
  const [generated] = fc.sample(arbitraryRecord(dixMille, { setup: fc.constant(setup), maxActions: 0 }), 1);
  for (const record of [match.toJSON(), publicRecord(match), generated]) expect(record.setup.rules).toEqual(rules);
});

test("a preset lies over earlier layers, and under the other keys of its own", () => {
  const rules = resolveRules(
    { opening: 50, target: 700 },
    { preset: "french", finalRound: "everyone", scoreFloor: false },
  );
  expect(rules).toMatchObject({ opening: 500, target: 700, finalRound: "everyone" });
  expect(rules).not.toHaveProperty("scoreFloor");
  expect(resolveRules({ preset: "zilch", threeBustPenalty: 1000 }).bustsCounted).toBe("any");
});

test("a key that is undefined keeps the preset's value, in the record too", () => {
  const rules = { preset: "farkle", opening: undefined, scoring: { alike: undefined } };
  const match = createMatch(dixMille, { players: ["ana"], rules });
  for (const one of [match, loadMatch(JSON.stringify(match))])
    expect(one.view().rules).toEqual(resolveRules(presets.farkle));
});

test.each(["Farkle", "constructor", "", null, false])(
  "the preset %j is refused, with the names that exist",
  (preset) => {
    expect(refusal(() => resolveRules({ preset }))).toMatchObject({
      path: "rules.preset",
      allowed: Object.keys(presets),
    });
  },
);

test("no vector asks a port for a preset", () => {
  const files = filesIn("docs/conformance", ".json").filter((path) => !path.includes("scoring"));
  expect(files.filter((path) => read(path).includes('"preset"'))).toEqual([]);
});

test("Kingdom Come's joker does not score alone, and its rules mention wilds only if a die has one", () => {
  const diceSet = [{ wild: 1 }, {}, {}, {}, {}, {}];
  expect([[0], [0, 4, 4]].map((dice) => scoreKeep(dice, { ...presets.kingdomCome, diceSet }))).toEqual([null, 400]);
  const textFor = (player) =>
    JSON.stringify(
      describeRules(createMatch(dixMille, { players: [player], rules: presets.kingdomCome }).view(), english),
    );
  expect(textFor("ana")).not.toMatch(/wild/i);
  expect(textFor({ id: "ana", diceSet })).toMatch(/wild/i);
});

test("seven dice are seven, and in the French game six 1s have no price of their own, since they win", () => {
  expect(resolveRules(presets.sevenDice).dice).toBe(7);
  expect(presets.french.scoring.alike.map((row) => row[5])).toEqual([undefined, 2000, 3000, 4000, 5000, 6000]);
});
