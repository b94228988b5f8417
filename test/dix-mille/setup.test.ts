import { expect, test } from "vitest";
import {
  bustOdds,
  createAdviser,
  dixMille,
  games,
  presets,
  resolveRules,
  scoreKeep,
  solveGame,
  solveTurn,
} from "../../src/index.js";
import { badSetups, edges, setupPairs } from "../scenarios/setups.js";
import { refusal } from "../support/refusal.js";
import { scribble } from "../support/spoil.js";

const NO_COMBINATIONS = { alike: [[], [], [], [], [], []], straight: 0, threePairs: 0, fourAndPair: 0 };
const ONLY_WHOLE_THROWS = { ...NO_COMBINATIONS, nothing: 500 };
const many = (count) => Array.from({ length: count }, (_, i) => `p${i}`);

test("the defaults are the classic game", () => {
  const { scoring, ...rules } = dixMille.view(dixMille.create({ players: ["ana"] })).rules;
  expect(rules).toEqual({
    dice: 6,
    target: 10_000,
    finalRound: "laterSeats",
    opening: 0,
    minimumBank: 0,
    inheritBust: false,
    threeBustPenalty: 0,
    bustsCounted: "firstThrow",
    lastDieBonus: 0,
    fourTwosWipe: false,
    sixAlikeWins: false,
    mustRollHotDice: false,
  });
  expect(scoring).toMatchObject({ straight: 3000, threePairs: 1500, fourAndPair: 1500, twoTriples: 0, nothing: 0 });
});

test.each([
  [{ players: [] }, "players must have 1 to 1000 entries."],
  [{ players: many(1001) }, "players must have 1 to 1000 entries."],
  [{ players: ["ana", { id: "ana" }] }, "players[1].id must be unique at the table."],
  [{ players: [""] }, "players[0] must be text of 1 to 200 code points."],
  [{ players: ["🎲".repeat(201)] }, "players[0] must be text of 1 to 200 code points."],
  [{ players: [{ id: "ana", score: 10_000 }] }, "players[0].score must be below the target, 10000."],
  [
    { players: [{ id: "ana", score: -1e9 - 1 }] },
    "players[0].score must be a whole number from -1000000000 to 1000000000.",
  ],
  [{ starter: "ana" }, "starter is not one of the keys players, seed, rules."],
  [{ rules: { dice: 2 } }, "rules.dice must be a whole number from 3 to 10."],
  [{ rules: { target: 0 } }, "rules.target must be a whole number from 1 to 1000000000."],
  [{ rules: { inheritBust: 1 } }, "rules.inheritBust must be true or false."],
  [{ rules: new Map() }, "rules must be an object."],
  [{ rules: { scoring: { alike: [[100]] } } }, "rules.scoring.alike must have 6 to 6 entries."],
  [{ rules: { scoring: NO_COMBINATIONS } }, "rules.scoring must let some throw of all the dice score."],
  [
    { rules: { dice: 5, scoring: { ...NO_COMBINATIONS, straight: 100 } } },
    "rules.scoring must let some throw of all the dice score.",
  ],
  [
    { rules: { mustRollHotDice: true, scoring: ONLY_WHOLE_THROWS } },
    "rules.mustRollHotDice must be false with this table: a turn could never end.",
  ],
])("bad setup %# is refused", (setup, message) => {
  expect(refusal(() => dixMille.create({ players: ["ana"], ...setup }))).toMatchObject({
    code: "INVALID_SETUP",
    message,
  });
});

test("a score at the target is refused with the most that is allowed", () => {
  expect(refusal(() => dixMille.create({ players: [{ id: "ana", score: 10_000 }] })).max).toBe(9999);
});

test.each(["openning", "__proto__", "constructor"])("the unknown rule %s is named", (key) => {
  const rules = JSON.parse(`{ "${key}": 500 }`);
  expect(refusal(() => dixMille.create({ players: ["ana"], rules })).path).toBe(`rules.${key}`);
});

test.each([
  { players: many(1000) },
  { players: ["🎲".repeat(200), "__proto__", " "] },
  { players: [{ id: "ana", score: undefined }], seed: undefined, misspelt: undefined, rules: { target: undefined } },
  { rules: { scoring: ONLY_WHOLE_THROWS } },
  { rules: { scoring: ONLY_WHOLE_THROWS, mustRollHotDice: true, sixAlikeWins: true } },
  { rules: { scoring: { ...NO_COMBINATIONS, straight: 100 }, mustRollHotDice: true } },
  { rules: { scoring: { alike: [[1], [1], [1], [1], [1], [1]] }, mustRollHotDice: true } },
])("setup %# is at an edge, and is played", (setup) => {
  expect(dixMille.legalActions(dixMille.create({ players: ["ana"], ...setup }))).toEqual([{ type: "roll" }]);
});

test("only an object's own keys are read", () => {
  const rules = Object.assign(Object.create({ target: 500, openning: 1 }), { opening: 300 });
  const plain = dixMille.create({ players: ["ana"], rules: { opening: 300 } });
  expect(dixMille.create({ players: ["ana"], rules })).toEqual(plain);
});

test.each(badSetups)("bad setup %# is refused, with its path", ([id, setup], path) => {
  expect(refusal(() => games[id].create(setup))).toMatchObject({ code: "INVALID_SETUP", path });
});

test("an optional rule that is off leaves no trace", () => {
  const off = {
    exactTarget: false,
    confirmTriples: false,
    instant: [],
    firstThrowPenalty: 0,
    scoreFloor: false,
    diceSet: false,
  };
  expect(JSON.stringify(dixMille.create({ players: ["ana"], rules: off }))).toBe(
    JSON.stringify(dixMille.create({ players: ["ana"] })),
  );
});

test("resolveRules merges layers, the table key by key, and freezes the result", () => {
  const rules = resolveRules(
    presets.farkle,
    undefined,
    { scoring: { straight: 2500 }, target: 5000 },
    { target: 4000 },
  );
  expect(rules).toMatchObject({ target: 4000, opening: 500, scoring: { straight: 2500, twoTriples: 2500 } });
  expect(rules.scoring.alike[0][2]).toBe(300);
  expect(() => rules.scoring.alike[0].push(1)).toThrow(TypeError);
  expect("scoreFloor" in resolveRules(presets.french, { scoreFloor: false })).toBe(false);
  expect(refusal(() => resolveRules(presets.wimpout, { dice: 6 })).path).toBe("rules.dice");
});

test.each([...edges, ...setupPairs])("at the edge, and past it: %s", (_, [id, within], ...past) => {
  expect(games[id].create(within).seq).toBe(0);
  for (const [game, setup] of past) expect(refusal(() => games[game].create(setup)).code).toBe("INVALID_SETUP");
});

test("whatever takes rules demands to know which busts a penalty counts, and any layer may say", () => {
  const rules = { threeBustPenalty: 1000 };
  const uses = [
    () => dixMille.create({ players: ["ana"], rules }),
    () => resolveRules(presets.farkle, rules),
    () => scoreKeep([1], rules),
    () => bustOdds(6, rules),
    ...[createAdviser, solveTurn, solveGame].map((use) => () => use(rules)),
  ];
  for (const { code, path, message } of uses.map(refusal)) {
    expect([code, path]).toEqual(["INVALID_SETUP", "rules.bustsCounted"]);
    expect(message).toMatch(/"any".*"firstThrow"/);
  }
  expect(resolveRules({ bustsCounted: "any" }, rules).bustsCounted).toBe("any");
  expect(resolveRules(presets.zilch, rules).bustsCounted).toBe("any");
  expect(resolveRules(rules, { threeBustPenalty: 0 }).bustsCounted).toBe("firstThrow");
});

test.each([
  [{ growSets: true }, "growSets", "no-four-alike"],
  [{ preset: "wimpout", dice: 6 }, "dice", "preset-dice"],
  [{ diceSet: [{}] }, "diceSet", "bad-rule"],
  [{ scoring: NO_COMBINATIONS }, "scoring", "never-scores"],
])("the rules %j are refused with the rule at fault, and a reason", (rules, rule, reason) => {
  expect(refusal(() => resolveRules(rules))).toMatchObject({
    code: "INVALID_SETUP",
    path: `rules.${rule}`,
    rule,
    reason,
  });
});

test.each([
  [[{}], "bad-dice"],
  [Array(6).fill({ weights: [0, 0, 1, 0, 0, 0] }), "never-scores", { alike: [[100], [], [], [], [], []] }],
  [Array(6).fill({ weights: [1, 0, 0, 0, 0, 0] }), "endless"],
])("a player's dice that cannot be played are refused with a reason: %#", (diceSet, reason, scoring) => {
  const rules = { mustRollHotDice: true, mustKeepAll: true, scoring: scoring && { ...NO_COMBINATIONS, ...scoring } };
  expect(refusal(() => dixMille.create({ players: [{ id: "ana", diceSet }], rules })).reason).toBe(reason);
});

test("a view's rules are a copy, down to their lists", () => {
  const custom = [{ dice: [1, 2], points: 50 }];
  const state = dixMille.create({
    players: ["ana"],
    rules: { ...presets.wimpout, scoring: { ...presets.wimpout.scoring, custom } },
  });
  const before = JSON.stringify(state);
  scribble(dixMille.view(state).rules);
  expect(JSON.stringify(state)).toBe(before);
});
