import { expect, test } from "vitest";
import {
  describeAction,
  describeError,
  describeEvent,
  describeRules,
  dixMille,
  english,
  french,
  portuguese,
  presets,
  spanish,
} from "../../src/index.js";
import { languages } from "../support/languages.js";

const viewUnder = (rules) => dixMille.view(dixMille.create({ players: ["Ana"], rules }));
const rulesText = (rules, language) =>
  describeRules(viewUnder(rules), language)
    .flatMap(({ lines }) => lines)
    .join("\n");
const event = (type, fields, language) => describeEvent({ type, seq: 0, player: "Ana", ...fields }, language);
const notThrown = (dice, language) =>
  describeError({ code: "INVALID_KEEP", details: { reason: "not-thrown", dice } }, language);

test("words agree with a list", () => {
  expect(notThrown([4], spanish)).toContain("Sobra: 4.");
  expect(notThrown([4, 4], spanish)).toContain("Sobran: 4 y 4.");
  expect(notThrown([4], portuguese)).toContain("Não está na mesa: 4.");
  expect(notThrown([4, 4], portuguese)).toContain("Não estão na mesa: 4 e 4.");
});

test.each([
  [english, "the triple of 2.", "the triples of 2 and 3."],
  [spanish, "el trío de 2.", "los tríos de 2 y 3."],
  [portuguese, "a trinca de 2.", "as trincas de 2 e 3."],
  [french, "le brelan de 2.", "les brelans de 2 et 3."],
])("one triple or two, in an event and in an error, %#", (language, ...phrases) => {
  for (const [i, faces] of [[2], [2, 3]].entries()) {
    expect(event("mustConfirm", { faces }, language)).toContain(phrases[i]);
    expect(
      describeError({ code: "ILLEGAL_ACTION", details: { rule: "confirm-triples", dice: faces } }, language),
    ).toContain(phrases[i]);
  }
});

test.each(languages)("in $locale, one point has no plural before it, and no penalty costs 0", (language) => {
  expect(event("lostTurn", { points: 1 }, language)).not.toMatch(/\b(its|sus|seus|ses) 1\b/);
  for (const type of ["penalized", "fined", "wiped", "busted", "lostTurn"]) {
    expect(event(type, { points: 0 }, language)).not.toMatch(/\b0\b/);
  }
});

test.each(languages)("in $locale, a score that is too high is not told the engine's lower limit", (language) => {
  const state = dixMille.create({ players: ["Ana"], rules: { target: 300 } });
  const { error } = dixMille.tryApply(state, { type: "adjust", who: "Ana", points: 500 }, { asHost: true });
  expect(describeError(error, language).match(/\d+/g)).toEqual(["299"]);
});

test.each([
  ["Ana", "d’Ana"],
  ["Émile", "d’Émile"],
  ["Yves", "d’Yves"],
  ["Yann", "de Yann"],
  ["Rui", "de Rui"],
])("French elides before %s where it should", (who, phrase) => {
  expect(event("adjusted", { player: who, points: 50, score: 50 }, french)).toContain(`Le score ${phrase} `);
  expect(describeAction({ type: "adjust", who, points: 50 }, viewUnder({}), french)).toContain(`le score ${phrase}`);
});

test("French has one word for banking, and another for scoring", () => {
  expect(describeAction({ type: "bank" }, viewUnder({}), french)).toBe("Encaisser 0");
  expect(event("banked", { points: 50 }, french)).not.toMatch(/marqu/);
  const [house] = describeRules(viewUnder({ opening: 500, minimumBank: 300, inheritBank: true }), french).slice(-1);
  expect(house.lines.map((line) => /marqu/.test(line))).toEqual([false, false, false, false]);
});

test("the rules explain the terms that events use, and do not say that forced dice may be thrown", () => {
  expect(rulesText({}, english)).toMatch(/all the dice have scored you have hot dice.*is a bust/s);
  expect(rulesText({}, french)).toMatch(/c’est une main pleine.*chou blanc/s);
  for (const language of languages) expect(language.rules.decide).not.toMatch(/\b(may|puedes|pode|pouvez)\b/);
  expect(rulesText(presets.french, english)).toContain("With hot dice you cannot bank");
});
