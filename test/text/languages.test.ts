// The catalogue of texts: the library's own languages, and those that users write.
import { describe, expect, test } from "vitest";
import {
  describeAction,
  describeError,
  describeEvent,
  describeKeep,
  describePreset,
  describeRules,
  describeView,
  dixMille,
  duelo,
  english,
  parseAction,
  parseNumber,
  ruleFields,
  spanish,
} from "../../src/index.js";
import { bank, keep, roll, seats } from "../scenarios/steps.js";
import { filesIn, read } from "../support/files.js";
import { languages } from "../support/languages.js";
import { refusal } from "../support/refusal.js";
import { viewAfter } from "../support/tamper.js";

const thrown = viewAfter(dixMille, { players: seats(2) }, roll("154444"));
const banked = (points) => ({ type: "banked", seq: 0, player: "Ana", points });

/** The names of the values that show in a text. Each is a string that can also be joined, as a list can. */
function valuesShownBy(text) {
  if (typeof text !== "function") return [];
  const values = new Proxy({}, { get: (_, name) => Object.assign(Object(`<${name}>`), { join: () => `<${name}>` }) });
  const say = { number: String, count: String, list: String, plural: () => "" };
  return [...new Set(text(values, say).match(/<\w+>/g))].sort();
}

describe.each(languages.slice(1))("$locale", (language) => {
  test.each(["labels", "views", "advice", "errors", "rules"])(
    "shows the same values as English in its %s",
    (subject) => {
      for (const [key, text] of Object.entries(english[subject])) {
        expect(valuesShownBy(language[subject][key]), key).toEqual(valuesShownBy(text));
      }
    },
  );

  test("has a locale that Intl knows, and words for dice in runs of six", () => {
    expect(Intl.PluralRules.supportedLocalesOf(language.locale)).toHaveLength(1);
    for (const words of [language.chat.number, language.chat.faces]) expect(words.length % 6).toBe(0);
  });

  test("has every form of each noun that a count of up to 200 needs", () => {
    const rules = new Intl.PluralRules(language.locale);
    const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
    for (const forms of Object.values(language.nouns)) {
      const given = Array.isArray(forms) ? ["one", "other", "many"].slice(0, forms.length) : Object.keys(forms);
      expect(given).toEqual(expect.arrayContaining([...needed]));
    }
  });
});

test("every reason that the source gives to an error has a text", () => {
  const source = filesIn("src", ".ts")
    .filter((path) => !path.startsWith("src/text/"))
    .map(read)
    .join("");
  const reasons = [...source.matchAll(/(?:reason: |because\(\s*)"([a-z-]+)"(?! \|)/g)].map(([, reason]) => reason);
  expect(reasons.length).toBeGreaterThan(40);
  // A cancelled game has a `reason` too, in its result.
  expect(reasons.filter((reason) => !(reason in english.errors))).toEqual(["cancelled"]);
});

test("a language with nothing but its nouns says everything in English", () => {
  const own = { locale: "es", nouns: spanish.nouns };
  const { error } = dixMille.tryApply(dixMille.create({ players: ["ana"] }), bank);
  const told = (language) => [
    describeEvent(banked(1500), language),
    describeError(error, language),
    describeAction(keep("15"), thrown, language),
    describeKeep([4, 4, 4, 1], {}, language),
    describeRules(thrown, language),
    describeView(thrown, language).slice(2),
    describePreset("short", language),
    ruleFields(duelo, language),
    parseAction("bank", thrown, language),
  ];
  expect(told(own)).toEqual(told(english));
});

test("a text that is missing, or that returns undefined, is English by itself", () => {
  const sentences = { banked: (event, say) => (event.points ? `¡${say.count(event.points, "point")}!` : undefined) };
  const own = { ...spanish, sentences, errors: { instead: spanish.errors.instead } };
  const { error } = dixMille.tryApply(dixMille.create({ players: ["ana"] }), bank);
  expect([50, 0].map((points) => describeEvent(banked(points), own))).toEqual(["¡50 puntos!", "Ana banks 0 points."]);
  expect(describeError(error, own)).toBe("You cannot bank now. Puedes: tirar.");
  expect(describeEvent(banked(50), { ...spanish, nouns: {} })).toBe("Ana se planta con 50 points.");
});

test("each form of a language with three or more is used, for its nouns and for any other word", () => {
  const polish = {
    locale: "pl",
    nouns: { ...english.nouns, point: { one: "punkt", few: "punkty", many: "punktów", other: "punktu" } },
    sentences: { banked: ({ points }, say) => say.count(points, "point") },
    rules: { rounds: ({ rounds }, say) => say.plural(rounds, { one: "runda", few: "rundy", other: "rund" }) },
  };
  const roundsLine = (rounds) =>
    describeRules(viewAfter(dixMille, { players: seats(2), rules: { rounds } }), polish)[0].lines[2];
  expect([1, 2, 5, 12, 22].map((points) => describeEvent(banked(points), polish))).toEqual([
    "1 punkt",
    "2 punkty",
    "5 punktów",
    "12 punktów",
    "22 punkty",
  ]);
  expect([1, 3, 5, 22].map(roundsLine)).toEqual(["runda", "rundy", "rund", "rundy"]);
  expect(["22 punkty", "25 punktów"].map((text) => parseNumber(text, polish))).toEqual([22, 25]);
});

test.each([
  [{ labels: { keep: "Guardar {dice}" } }, "language.labels.keep"],
  [{ nouns: { point: "punto" } }, "language.nouns.point"],
  [{ nouns: { point: { one: "punto" } } }, "language.nouns.point"],
  [{ labels: { keep: ({ points }, say) => say.count(points, "points") } }, "noun"],
  [{ locale: "es_MX" }, "language.locale"],
])("a language with %j is refused, with its path", (parts, path) => {
  expect(refusal(() => describeAction(keep("15"), thrown, { ...spanish, ...parts }))).toMatchObject({
    code: "INVALID_SETUP",
    path,
  });
});
