import fc from "fast-check";
import { expect, test } from "vitest";
import {
  createMatch,
  describeAction,
  describeGame,
  describeKeep,
  describeMistake,
  describePreset,
  describeView,
  dixMille,
  duelo,
  english,
  french,
  games,
  portuguese,
  presets,
  resolveRules,
  reviewMatch,
  ruleFields,
  spanish,
} from "../../src/index.js";
import { bank, bet, call, enter, keep, purses, roll, seats } from "../scenarios/steps.js";
import { languages } from "../support/languages.js";
import { plays, stepsOf } from "../support/plays.js";
import { refusal } from "../support/refusal.js";
import { viewAfter } from "../support/tamper.js";
import { inlineSchemas } from "../tools/schemas.js";

const BROKEN = /undefined|NaN|\[object|[{}]|\s\s|^\s|\s$|^$/;
const names = { player: (id) => id.toUpperCase(), item: (id) => `a ${id}` };

test("a view of Dix Mille gives the scores, the turn, the choices, and the rule that bars a bank", () => {
  const setup = { players: seats([0, 1500]), rules: { opening: 500 } };
  expect(describeView(viewAfter(dixMille, setup, roll("115234"), keep("11")), english, names)).toEqual([
    "ANA: 0 points",
    "RUI: 1,500 points",
    "The target is 10,000 points.",
    "This turn is worth 200 points so far.",
    "It is ANA's turn.",
    "Choices: Throw 4 dice.",
    "Your first bank must be at least 500 points.",
  ]);
  const hot = viewAfter(
    dixMille,
    { players: seats(1), rules: { mustRollHotDice: true } },
    roll("123456"),
    keep("123456"),
  );
  expect(describeView(hot, english).at(-1)).toBe("All the dice have scored, so you must throw them again.");
  expect(describeView(viewAfter(dixMille, setup, enter(10_000)), english)).toContain(
    "This is the final round, since ana reached the target.",
  );
  expect(describeView(viewAfter(dixMille, setup, enter(10_000), enter(0)), english)).toEqual([
    "ana: 10,000 points",
    "rui: 1,500 points",
    "ana wins the game.",
  ]);
});

test("a view of a game of rounds gives the round, unless a final round has gone past the last", () => {
  const setup = { players: seats(2), rules: { rounds: 1, finalRound: "everyone" } };
  const told = (...actions) => describeView(viewAfter(dixMille, setup, ...actions), english);
  expect(told(enter(0))).toContain("This is round 1 of 1.");
  expect(told(enter(0), enter(10_000)).join()).not.toContain("of 1.");
  expect(told(enter(0), enter(50)).at(-1)).toBe("The last round is over: rui wins the game.");
});

test("a view of a duel gives the purses and the pot, and then who gained what", () => {
  const setup = { players: purses(500, [500, { ring: 100 }]), starter: "ana" };
  expect(describeView(viewAfter(duelo, setup, bet(75)), english, names)).toEqual([
    "ANA: 425 coins, after betting 75",
    "RUI: 500 coins and a ring (100 coins)",
    "The pot holds 75 coins.",
    "Staying in costs 75 coins.",
    "It is RUI's turn.",
    "Choices: Call 75; Raise to 76.",
    "Any amount is allowed from “Raise to 76” to “Raise to 500”.",
  ]);
  expect(describeView(viewAfter(duelo, setup, bet(75), call, roll("34")), english)).toEqual([
    "ana: 560 coins",
    "rui: 425 coins and ring (100 coins)",
    "ana is up 60 coins.",
    "rui is down 75 coins.",
    "The bank took 15 coins.",
    "ana wins the game.",
  ]);
});

test("a gain or a loss counts the items that changed hands", () => {
  const setup = { players: purses(500, [50, { cup: 150 }]), starter: "ana" };
  const view = viewAfter(duelo, setup, bet(150), { type: "call", items: ["cup"] }, roll("34"));
  expect(describeView(view, english).slice(2, 4)).toEqual([
    "ana is up 135 coins, counting items at their value.",
    "rui is down 150 coins, counting items at their value.",
  ]);
});

test.each(Object.values(games))("every view of $id is told whole, with each legal action", (game) => {
  const property = fc.property(plays(game, { maxActions: 20 }), fc.constantFrom(...languages), (play, language) => {
    for (const { outcome } of stepsOf(game, play)) {
      const view = game.view(outcome.state);
      const lines = describeView(view, language);
      expect(lines.filter((line) => BROKEN.test(line))).toEqual([]);
      for (const action of view.legalActions)
        expect(lines.join("\n")).toContain(describeAction(action, view, language));
      for (const { dice } of view.legalActions.filter(({ type }) => type === "keep")) {
        expect(describeKeep(dice, view.rules, language)).not.toMatch(BROKEN);
      }
    }
  });
  fc.assert(property, { numRuns: 20 });
});

test.each([
  ["223366", undefined, ["three pairs", "tres parejas", "três pares", "trois paires"]],
  ["1444", undefined, ["three 4s and a 1", "tres cuatros y un uno", "três dados no 4 e um 1", "trois 4 et un 1"]],
  ["515", {}, ["two 5s and a 1", "dos cincos y un uno", "dois dados no 5 e um 1", "deux 5 et un 1"]],
  [
    "123455",
    presets.kingdomCome,
    [
      "a low straight and a 5",
      "una escalera baja y un cinco",
      "uma sequência baixa e um 5",
      "une petite suite et un 5",
    ],
  ],
  [
    "044",
    presets.wimpout,
    ["two 4s and a wild", "dos cuatros y un comodín", "dois dados no 4 e um curinga", "deux 4 et un joker"],
  ],
  [
    "222333",
    undefined,
    ["three 2s and three 3s", "tres doses y tres treses", "três dados no 2 e três dados no 3", "trois 2 et trois 3"],
  ],
  ["222333", presets.farkle, ["two triples", "dos tríos", "duas trincas", "deux brelans"]],
])("the keep %s has a name, %#", (dice, rules, expected) => {
  expect(
    [english, spanish, portuguese, french].map((language) => describeKeep(keep(dice).dice, rules, language)),
  ).toEqual(expected);
});

test("dice that are no keep have no name", () => {
  expect(refusal(() => describeKeep([1, 3], {}, english))).toMatchObject({ code: "INVALID_KEEP", dice: [3] });
  expect(refusal(() => describeKeep([7], {}, english)).code).toBe("INVALID_DICE");
});

test("a mistake is told with its scores, its dice, both plays and its cost", () => {
  const match = createMatch(dixMille, { players: seats([2000, 3500]) });
  const views = [roll("123456"), keep("5"), bank].map((action) => {
    const before = match.view();
    match.play(action);
    return before;
  });
  const [first, second] = reviewMatch(match)[0].mistakes;
  expect(describeMistake({ ...first, cost: 0.3264 }, views[1], english, names)).toBe(
    "ANA had 2,000 points to RUI's 3,500, with 0 in the turn and a throw of 1, 2, 3, 4, 5, and 6, and chose “Keep 5 for 50” when “Keep 1, 2, 3, 4, 5, and 6 for 3,000” was better, which cost 32.6% in chance to win.",
  );
  expect(describeMistake({ ...second, cost: 1e-5 }, views[2], spanish)).toBe(
    "ana tenía 2000 puntos frente a 3500 de rui, con 50 en el turno y 5 dados por tirar, y eligió «Plantarse con 50» cuando era mejor «Tirar 5 dados», lo que le costó menos de 0,1 % de probabilidad de ganar.",
  );
  expect(refusal(() => describeMistake(first, match.view(), english))).toMatchObject({
    code: "INVALID_STATE",
    path: "view",
  });
  expect(refusal(() => describeMistake({ ...first, cost: Number.NaN }, views[1], english)).path).toBe("mistake.cost");
});

test.each(languages)("each preset has a title and a summary of its own in $locale", (language) => {
  const texts = Object.keys(presets).flatMap((name) => Object.values(describePreset(name, language)));
  expect(new Set(texts).size).toBe(2 * Object.keys(presets).length);
  expect(refusal(() => describePreset("yahtzee", language)).code).toBe("INVALID_SETUP");
});

test.each(languages)("each game has a title and a summary of its own in $locale", (language) => {
  const texts = Object.values(games).flatMap(({ id }) => Object.values(describeGame(id, language)));
  expect(new Set(texts).size).toBe(8);
  for (const id of ["farkle", "toString", dixMille]) expect(refusal(() => describeGame(id, language)).path).toBe("id");
});

test.each(languages)(
  "a summary gives no figure that its preset lacks, and any target but the usual in $locale",
  (language) => {
    for (const name of Object.keys(presets)) {
      const rules = resolveRules({ preset: name });
      const { summary } = describePreset(name, language);
      const figures = (summary.replace(/(?<=\d)[.,\u202F](?=\d)/g, "").match(/\d{3,}/g) ?? []).map(Number);
      expect([...Object.values(rules), ...Object.values(rules.scoring)], name).toEqual(expect.arrayContaining(figures));
      if (rules.target !== 10_000) expect(figures, name).toContain(rules.target);
    }
  },
);

const rulesWith = (path, value) => path.split(".").reduceRight((inner, key) => ({ [key]: inner }), value);
const pathsIn = ({ properties }) =>
  Object.entries(properties).flatMap(([key, field]) =>
    key === "scoring" ? pathsIn(field).map((path) => `${key}.${path}`) : key,
  );

test.each(Object.values(games))("each rule of $id but the lists has a field, whose values `create` accepts", (game) => {
  const players = game === dixMille ? seats(2) : purses(500, 500, 500).slice(game === duelo ? 1 : 0);
  // Sets cannot grow under the classic scoring.
  const presetFor = (path, value) => path === "growSets" && value && { preset: "zilch" };
  const create = (path, value) =>
    game.create({ players, rules: { ...presetFor(path, value), ...rulesWith(path, value) } });
  const fields = ruleFields(game, english);
  const setup = inlineSchemas().find(({ id, name }) => id === game.id && name === "setup");
  const paths = pathsIn(setup.json.properties.rules);
  expect(fields.map(({ path }) => path)).toEqual(
    paths.filter(
      (path) =>
        !["preset", "winningSums", "losingSums", "instant", "diceSet", "scoring.custom", "scoring.alike"].includes(
          path,
        ),
    ),
  );
  for (const field of fields) {
    expect(create(field.path, field.default), field.path).toEqual(game.create({ players }));
    const values = { flag: [true, false], number: [], choice: field.choices?.map(({ value }) => value) }[field.kind];
    if (field.kind !== "number") expect(values).toContain(field.default);
    for (const value of values) create(field.path, value);
    for (const value of field.kind === "number" ? [field.min - 1, field.max + 1] : []) {
      expect(refusal(() => create(field.path, value)).path).toBe(`rules.${field.path}`);
    }
  }
});

test.each(languages)("each field and each choice has a label of its own in $locale", (language) => {
  for (const game of Object.values(games)) {
    const fields = ruleFields(game, language);
    expect(new Set(fields.map(({ label }) => label)).size).toBe(fields.length);
    for (const { path, choices = [] } of fields) {
      expect(Object.fromEntries(choices.map(({ value, label }) => [value, label]))).toEqual(
        language.settings[path][2] ?? {},
      );
    }
  }
});

test("a keep's label says where its dice lie, if they are not the ones that its faces alone would take", () => {
  const view = viewAfter(dixMille, { players: seats(2), rules: { diceSet: Array(6).fill({}) } }, roll("121346"));
  const label = (which, language = english) => describeAction(keep("1", which), view, language);
  expect([label(undefined), label([0]), label([2])]).toEqual([
    "Keep 1 for 100",
    "Keep 1 for 100",
    "Keep 1 for 100 (position 3)",
  ]);
  expect(label([2], spanish)).toBe("Apartar 1 por 100 (posición 3)");
});
