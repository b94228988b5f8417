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
import { scenarios } from "../scenarios/index.js";
import { runScenario } from "../scenarios/run.js";
import { bank, keep, roll, seats } from "../scenarios/steps.js";
import { filesIn, read } from "../support/files.js";
import { languages } from "../support/languages.js";
import { refusal } from "../support/refusal.js";
import { viewAfter } from "../support/tamper.js";

const thrown = viewAfter(dixMille, { players: seats(2) }, roll("154444"));
const banked = (points) => ({ type: "banked", seq: 0, player: "Ana", points });

const events = scenarios.flatMap(runScenario).flatMap(({ outcome }) => outcome.events ?? []);
const WITH_VALUES = ["labels", "views", "advice", "errors", "rules"];
const PLAIN = { number: String, count: String, list: String };

/** The names of the values that show in a text. Each is a string that can also be joined, as a list can. */
function valuesShownBy(text, plural = () => "") {
  if (typeof text !== "function") return [];
  const values = new Proxy({}, { get: (_, name) => Object.assign(Object(`<${name}>`), { join: () => `<${name}>` }) });
  return [...new Set(text(values, { ...PLAIN, plural }).match(/<\w+>/g))].sort();
}

describe.each(languages.slice(1))("$locale", (language) => {
  test.each(WITH_VALUES)("shows the same values as English in its %s", (subject) => {
    for (const [key, text] of Object.entries(english[subject])) {
      expect(valuesShownBy(language[subject][key]), key).toEqual(valuesShownBy(text));
    }
  });

  test("shows the same amounts and player as English in its sentences", () => {
    const shown = ({ sentences }, event) => {
      const sentence = sentences[event.type]({ ...event, player: "<player>" }, { ...PLAIN, plural: () => "" });
      return [...new Set(sentence.match(/\d\d+|<player>/g))].sort();
    };
    for (const event of events) expect(shown(language, event), event.type).toEqual(shown(english, event));
  });

  // Spanish and Portuguese share some words, and some texts have no words of their own.
  test.each(Object.keys(english).filter((key) => key !== "locale"))("has translated most of its %s", (subject) => {
    const worded = (text) => JSON.stringify(typeof text === "function" ? `${text}` : text);
    const texts = Object.entries(language[subject]);
    for (const other of languages.filter((other) => other !== language)) {
      const copied = texts.filter(([key, text]) => worded(text) === worded(other[subject][key])).map(([key]) => key);
      expect(copied.length / texts.length, `as in ${other.locale}: ${copied.join(", ")}`).toBeLessThan(0.25);
    }
  });

  test("has a locale that Intl knows, and words for dice in runs of six", () => {
    expect(Intl.PluralRules.supportedLocalesOf(language.locale)).toHaveLength(1);
    for (const words of [language.chat.number, language.chat.face, language.chat.faces])
      expect(words.length % 6).toBe(0);
  });

  test("gives each word after a number every form that a count of up to 200 needs", () => {
    const rules = new Intl.PluralRules(language.locale);
    const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
    const words = Object.values(language.nouns);
    const plural = (_, forms) => words.push(forms);
    for (const subject of WITH_VALUES) for (const text of Object.values(language[subject])) valuesShownBy(text, plural);
    for (const event of events) language.sentences[event.type](event, { ...PLAIN, plural });
    expect(words.length).toBeGreaterThan(3);
    for (const forms of words) {
      const given = Array.isArray(forms) ? ["one", "other", "many"].slice(0, forms.length) : Object.keys(forms);
      expect(given, JSON.stringify(forms)).toEqual(expect.arrayContaining([...needed]));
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
    describeRules(viewAfter(dixMille, { players: seats(2), rules: { rounds } }), polish)[0].lines[3];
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

describe("a language with nouns for one die", () => {
  const czech = {
    ...english,
    commands: { keep: ["beru"], and: ["a"] },
    chat: {
      article: [],
      number: ["jednu", "dvě", "tři", "čtyři", "pět", "šest"],
      face: ["jedničku", "dvojku", "trojku", "čtyřku", "pětku", "šestku"],
      faces: ["jedničky", "dvojky", "trojky", "čtyřky", "pětky", "šestky"],
    },
  };
  const view = viewAfter(dixMille, { players: seats(2) }, roll("111552"));

  test.each([
    ["pětku", "5"],
    ["jednu pětku", "5"],
    ["1 pětku", "5"],
    ["jednu jedničku", "1"],
    ["jedničku a pětku", "15"],
    ["jedničku pětku", "15"],
    ["1 a 1 pětku", "15"],
    ["dvě jedničky a jednu pětku", "115"],
    ["jedničky", "111"],
  ])("reads %s as %s", (text, faces) => {
    expect(parseAction(`beru ${text}`, view, czech)).toEqual(keep(faces));
  });

  test.each(["1 1 pětku", "1, 1 pětku", "1 1 pětky", "trojku jedničky"])("refuses %s, for a die or a count", (text) => {
    expect(refusal(() => parseAction(`beru ${text}`, view, czech)).code).toBe("INVALID_ACTION");
  });
});

test("a letter with a stroke may be typed without it, as an accent may", () => {
  const polish = { ...english, commands: { keep: ["odłóż"] } };
  for (const text of ["ODŁÓŻ 1", "odloz 1"]) expect(parseAction(text, thrown, polish)).toEqual(keep("1"));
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
