import { expect, test } from "vitest";
import { describeEvent, english, french, portuguese, printable, spanish } from "../../src/index.js";
import { scenarios } from "../scenarios/index.js";
import { runScenario } from "../scenarios/run.js";
import { languages } from "../support/languages.js";
import { refusal } from "../support/refusal.js";

const events = scenarios.flatMap(runScenario).flatMap(({ outcome }) => outcome.events ?? []);
const banked = (points, player = "Zoë") => ({ type: "banked", seq: 0, player, points });

test("the scenarios have every type of event", () => {
  expect(new Set(events.map((event) => event.type))).toEqual(new Set(Object.keys(english.sentences)));
});

test.each(languages)("every event has a sentence in $locale that names its player", (language) => {
  for (const event of events) {
    const sentence = describeEvent(event, language);
    expect(sentence).toMatch(/^\S.*[.!]$/);
    expect(sentence).not.toMatch(/undefined|NaN|\[object|\s\s/);
    expect(sentence).toContain(event.player ?? event.winners?.[0] ?? "");
  }
});

test("one of each kind of sentence, side by side", async () => {
  const kindOf = (event) =>
    [
      event.type,
      event.reason,
      event.verdict,
      event.lastLicks,
      !!event.bonus,
      !!event.points,
      event.items?.length,
      event.winners?.length,
    ].join();
  // The first of each kind, so that adding a scenario does not change the others.
  const kinds = events.map(kindOf);
  const samples = events.filter((_, i) => kinds.indexOf(kinds[i]) === i);
  const text = samples
    .map((event) => languages.map((language) => `${describeEvent(event, language)}\n`).join(""))
    .sort()
    .join("\n");
  await expect(text).toMatchFileSnapshot("sentences.txt");
});

test.each([
  [english, ["0 points", "1 point", "1,500 points", "1,000,000 points"]],
  [spanish, ["0 puntos", "1 punto", "1500 puntos", "1.000.000 de puntos"]],
  [{ ...portuguese, locale: "pt-PT" }, ["0 pontos", "1 ponto", "1500 pontos", "1\u00A0000\u00A0000 de pontos"]],
  [portuguese, ["0 pontos", "1 ponto", "1.500 pontos", "1.000.000 de pontos"]],
  [french, ["0 point", "1 point", "1\u202F500 points", "1\u202F000\u202F000 de points"]],
])("plurals and numbers, %#", (language, phrases) => {
  expect([0, 1, 1500, 1e6].map((points) => describeEvent(banked(points), language))).toEqual(
    phrases.map((phrase) => expect.stringContaining(` ${phrase}.`)),
  );
});

test("an id stays text, and cannot break the line or steer a terminal", () => {
  expect(describeEvent(banked(50, "<b>$&{player}"), english)).toBe("<b>$&{player} banks 50 points.");
  expect(describeEvent(banked(50, "a\n\u001B[2J\u202E🎲"), english)).toBe(
    "a\\u000a\\u001b[2J\\u202e🎲 banks 50 points.",
  );
});

test("the marks of direction are written out", () => {
  expect(printable("\u200E\u200F\u061C\uD800")).toBe("\\u200e\\u200f\\u061c\\ud800");
});

test("what is no event, or no language, is refused", () => {
  for (const event of [null, { seq: 0 }, { type: "banked", seq: 0 }]) {
    expect(refusal(() => describeEvent(event, english)).code).toBe("INVALID_STATE");
  }
  for (const language of ["en", undefined, { ...english, locale: "not a tag" }]) {
    expect(refusal(() => describeEvent(banked(1), language)).code).toBe("INVALID_SETUP");
  }
});
