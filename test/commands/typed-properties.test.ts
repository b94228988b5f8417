import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { keyOf, tokenize } from "../../src/commands/tokens.js";
import {
  describeAction,
  dixMille,
  duelo,
  english,
  french,
  games,
  parseAction,
  portuguese,
  spanish,
} from "../../src/index.js";
import { bet, purses, seats } from "../scenarios/steps.js";
import { languages } from "../support/languages.js";
import { chooser, plays, stepsOf } from "../support/plays.js";
import { refusal } from "../support/refusal.js";
import { after } from "../support/tamper.js";

/** What follows a verb, for an action that needs more than its verb. */
function argumentOf({ type, ...fields }, language) {
  return fields.items
    ? `${language.commands.with[0]} ${fields.items.join(", ")}`
    : Object.values(fields).flat().join(" ");
}

describe.each(Object.values(games))("$id, under random rules", (game) => {
  test("every label, suggestion and verb that is printed parses back", () => {
    const property = fc.property(
      plays(game, { maxActions: 15 }),
      fc.nat(),
      fc.constantFrom(...languages),
      (play, name, language) => {
        const choose = chooser(name);
        for (const { view } of stepsOf(game, play)) {
          const listed = choose.of(view.legalActions);
          const suggestion = refusal(() => parseAction("?", view, language)).allowed[view.legalActions.indexOf(listed)];
          expect(parseAction(suggestion, view, language)).toEqual(listed);
          // An app also labels amounts other than the least.
          const key = ["amount", "to"].find((field) => field in listed);
          for (const action of key ? [listed, { ...listed, [key]: view.range.max }] : [listed]) {
            const label = describeAction(action, view, language);
            const verbs = [language.verbs[action.type], choose.of(language.commands[action.type])];
            for (const text of [
              label,
              label.toUpperCase(),
              ...verbs.map((verb) => `${verb} ${argumentOf(action, language)}`),
            ]) {
              expect(parseAction(text, view, language), text).toEqual(action);
            }
          }
        }
      },
    );
    fc.assert(property, { numRuns: 16 });
  });
});

const duel = (...actions) => duelo.view(after(duelo, { players: purses(9000, 9000), starter: "ana" }, ...actions));
const VIEWS = { bet: duel(), raise: duel(bet(100)), enterTurn: dixMille.view(dixMille.create({ players: seats(2) })) };

/**
 * The amounts that these figures can be said to be, worked out apart from the parser: the digits alone, digits in
 * groups of three, or thousands. Two numbers side by side, a fraction and a power are none of these.
 */
function amountsTyped(figures) {
  const [, number, k] = /^\s*([\d.,' ]*\d)\s*(k?)[\s.,']*$/.exec(figures) ?? [];
  if (k) return /^\d+([.,]\d\d?)?$/.test(number) ? [Math.round(1000 * Number(number.replace(",", ".")))] : [];
  return /^\d+$|^[1-9]\d{0,2}([.,']| +)\d{3}(\1\d{3})*$/.test(number) ? [Number(number.replace(/\D/g, ""))] : [];
}

test("an accepted amount is always one that was typed, or all", () => {
  const digits = fc.constantFrom("0", "1", "5", "12", "50", "000", "050", "200", "1000");
  const between = fc.constantFrom("", "", " ", " ", ",", ".", "'", ", ", "\n", "-", "/", "k", "²", "e", "x");
  const figures = fc
    .array(fc.tuple(digits, between), { minLength: 1, maxLength: 3 })
    .map((parts) => parts.flat().join(""));
  const cases = fc.record({
    type: fc.constantFrom(...Object.keys(VIEWS)),
    language: fc.constantFrom(...languages),
    figures,
    way: fc.constantFrom("plain", "plain", "by", "all"),
  });
  const seen = new Set();
  const property = fc.property(cases, ({ type, language, figures, way }) => {
    const rest = {
      plain: figures,
      by: `${language.chat.by[0]} ${figures}`,
      all: `${language.chat.all[0]}${figures.length > 4 ? "" : ` ${figures}`}`,
    }[way];
    const text = `${language.commands[type][1] ?? language.commands[type][0]} ${rest}`;
    let action;
    try {
      action = parseAction(text, VIEWS[type], language);
    } catch (error) {
      expect(error.code).toBe("INVALID_ACTION");
      return;
    }
    const typed = amountsTyped(figures).map((amount) => (way === "by" && type === "raise" ? 100 + amount : amount));
    expect(way === "all" ? (figures.length > 4 ? [9000] : []) : typed, text).toContain(
      action.amount ?? action.to ?? action.points,
    );
    seen.add(`${type} ${way}`);
  });
  fc.assert(property, { numRuns: 1500 });
  expect([...seen]).toEqual(
    expect.arrayContaining(["bet plain", "raise plain", "raise by", "enterTurn plain", "bet all"]),
  );
});

test("a word that is not understood is never skipped, wherever it stands", () => {
  const messages = [
    [english, "ok I will bet 100 coins please", ["not", "never", "maybe"]],
    [spanish, "yo apuesto 100 monedas por favor", ["no", "nunca", "quizá"]],
    [portuguese, "eu vou apostar 100 moedas", ["não", "nunca", "talvez"]],
    [french, "je vais miser 100 pièces", ["pas", "ne", "jamais"]],
  ];
  for (const [language, text, strangers] of messages) {
    expect(parseAction(text, VIEWS.bet, language)).toEqual(bet(100));
    const words = text.split(" ");
    for (const stranger of strangers) {
      for (let place = 0; place <= words.length; place++) {
        expect(
          refusal(() => parseAction(words.toSpliced(place, 0, stranger).join(" "), VIEWS.bet, language)).code,
        ).toBe("INVALID_ACTION");
      }
    }
  }
});

test("no character is spelt out as more than three, so the limit on a message's length bounds the work", () => {
  const characters = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code));
  const long = characters.filter((character) => character.normalize("NFKD").length > 3);
  expect(long).toContain("ﷺ");
  expect(long.filter((character) => keyOf(tokenize(character)).length > 3)).toEqual([]);
});
