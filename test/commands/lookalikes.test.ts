// Messages that look like one move and mean another, by the kind of mistake that a parser could make.

import { describe, expect, test } from "vitest";
import { describeError, dixMille, duelo, english, parseAction, presets } from "../../src/index.js";
import { bank, bet, call, callWith, keep, purses, raise, roll, seats } from "../scenarios/steps.js";
import { languages } from "../support/languages.js";
import { refusal } from "../support/refusal.js";
import { viewAfter } from "../support/tamper.js";
import { expectReadings, read } from "../support/typed.js";

const duel = (setup, ...actions) =>
  viewAfter(duelo, { players: purses(9000, 9000), starter: "ana", ...setup }, ...actions);
const paper = (rules, ...actions) => viewAfter(dixMille, { players: seats(2), rules }, ...actions);

function sentenceFor(text, view, language = english) {
  const { code, message, ...details } = refusal(() => parseAction(text, view, language));
  return describeError({ code, details }, language);
}

describe("a sum is not read as faces", () => {
  const throwing = duel({}, bet(100), call);

  test.each(languages)("no sum is a throw in $locale", (language) => {
    for (let sum = 2; sum <= 12; sum++) {
      for (const number of [sum, language.chat.number[sum - 1] ?? sum]) {
        const [verb] = language.commands.roll;
        for (const text of [`${number}`, ...["", ...language.chat.article].map((word) => `${verb} ${word} ${number}`)])
          expect(read(text, throwing, language), text).toBeNull();
      }
    }
  });

  test("two faces are", () => {
    expectReadings(throwing, [
      [roll("11"), { en: ["roll 1 1", "1,1", "roll 1-1", "roll two ones", "⚀⚀"], es: ["tiro uno uno"] }],
      [roll("26"), { en: ["roll 26", "roll 2-6", "roll two and six", "roll a 2 and a 6"], fr: ["je lance 2 6"] }],
      [roll("56"), { en: ["roll five six"], es: ["tiro cinco seis"], pt: ["rolo cinco seis"] }],
      [roll("66"), { en: ["roll two sixes"], fr: ["je lance deux 6"] }],
      [null, { en: ["roll [12]", "roll 5 6 11"], es: ["tiro dos seis"], pt: ["rolo dois seis"] }],
      [null, { fr: ["je lance deux six", "je lance 2 six"] }],
    ]);
  });

  test.each(["I roll an 11", "7", "roll a five", "I rolled a 3 and a 4"])(
    "%j is told how to enter the throw",
    (text) => {
      const sentence = "Type the face of each die as a digit, with spaces between them, as in “roll 4 5”.";
      expect(sentenceFor(text, throwing)).toBe(sentence);
    },
  );
});

describe("a count is not read as a face", () => {
  test("before a face", () => {
    const view = paper({}, roll("115523"));
    expectReadings(view, [
      [keep("15"), { en: ["keep one 1 one 5", "keep 1 one and 1 five", "keep one and five", "keep 1 5"] }],
      [keep("115"), { en: ["keep one one five", "keep 2 ones and 1 five", "keep 1 1 and 5", "keep two 1s and 1 5"] }],
      [keep("55"), { es: ["aparto dos cinco"], pt: ["separo dois cinco"], fr: ["je garde deux cinq"] }],
      [keep("1155"), { en: ["keep one one five five"], fr: ["je garde deux un deux cinq", "je garde deux 1 deux 5"] }],
      [null, { en: ["just keep one one", "keep one five", "keep 1 five", "keep one 1 5"], es: ["aparto 1 cinco"] }],
      [null, { pt: ["separo 1 cinco", "separo um um"], fr: ["je garde 1 cinq", "je garde trois cinq"] }],
    ]);
    expect(sentenceFor("keep one one", view)).toBe(
      "That could mean more than one thing. You can type: keep 1 1; keep 1.",
    );
    expectReadings(paper({}, roll("115234")), [
      [keep("15"), { en: ["keep one five"] }],
      [null, { en: ["keep 1 five"], es: ["aparto 1 cinco"] }],
    ]);
  });

  test("by itself, in a keep", () => {
    expectReadings(paper(presets.kingdomCome, roll("123453")), [
      [keep("5"), { en: ["keep 5", "keep the five"], es: ["aparto el cinco"] }],
      [null, { en: ["keep five", "five", "keep these 5"], es: ["aparto cinco", "aparto los 5"] }],
      [null, { pt: ["separo cinco"], fr: ["je garde cinq", "je garde les 5"] }],
    ]);
  });

  test("a reply suggests only keeps that are allowed, and does not blame dice that were clear", () => {
    const view = paper({}, roll("115234"));
    expect(sentenceFor("keep three", view)).toBe("That could mean more than one thing. You can type: keep 1 1 5.");
    expect(sentenceFor("keep 1 1 5 and roll", view)).toMatch(/^That was not understood. You can type: keep 1 1 5;/);
  });

  test("by itself, in a throw", () => {
    expectReadings(paper({}, roll("111553"), keep("11155")), [
      [roll("1"), { en: ["roll 1", "!roll 1", "1", "I roll a one"], es: ["tiro un uno"], fr: ["je lance 1"] }],
      [roll("5"), { en: ["I roll five"] }],
      [roll(), { en: ["roll one die", "roll this one", "roll 1 🎲"] }],
      [null, { en: ["I'll roll one", "roll one", "I'll roll 1"], es: ["tiro uno", "voy a tirar 1"] }],
      [null, { pt: ["rolo um"], fr: ["je lance un", "je vais lancer 1"] }],
    ]);
    expectReadings(paper({}, roll("115234"), keep("11")), [
      [roll(), { en: ["roll four", "roll 4"], es: ["tiro cuatro"] }],
      [null, { en: ["roll three", "roll 3", "roll four five", "roll 2-5"] }],
    ]);
    expectReadings(duel({ seed: 1 }, bet(100), call), [[roll(), { en: ["roll two", "roll 2"] }]]);
  });
});

test("a range is not read as its two ends", () => {
  expectReadings(paper(presets.kingdomCome, roll("123453")), [
    [keep("12345"), { en: ["keep 1 to 5", "keep 1-2-3-4-5"], fr: ["je garde 1 à 5"] }],
    [keep("51"), { en: ["keep 5-1"] }],
    [null, { en: ["keep 1-5", "1 – 5"], es: ["aparto 1-5"], pt: ["separo 1 a 5"], fr: ["je garde 1-5"] }],
  ]);
  expectReadings(paper({}, roll("115234")), [[keep("15"), { en: ["keep 1-5"] }]]);
  expectReadings(paper({}, roll("654321")), [[keep("123456"), { en: ["keep 1-6"] }]]);
});

test("points are not read as faces and wilds", () => {
  expectReadings(paper(presets.wimpout, roll("12340")), [
    [keep("10"), { en: ["keep 1 0", "keep 1*", "keep the 1 and a wild"] }],
    [null, { en: ["keep the 10", "10", "keep 105", "keep 20"], es: ["aparto el 10"] }],
    [null, { pt: ["separo o 10"], fr: ["je garde le 10"] }],
  ]);
  expectReadings(paper(presets.wimpout), [[roll("12340"), { en: ["roll 12340"] }]]);
  const rules = { inheritBank: true, scoring: { alike: [[10], [], [], [], [5], []] } };
  expectReadings(paper(rules, roll("152234"), keep("15"), bank), [[{ type: "inherit" }, { en: ["take over 15"] }]]);
});

describe("a word for coins does not pledge an item", () => {
  const shortWith = (items) => duel({ players: purses(9000, [50, items]) }, bet(250));

  test.each(languages)("in $locale", (language) => {
    const { nouns, chat, commands } = language;
    const words = [...Object.values(nouns.coin), ...chat.unit, ...chat.money, ...chat.all];
    for (const word of words.filter((word) => !word.includes(" "))) {
      const view = shortWith({ [`old ${word} thing`]: 200 });
      const callFor = (text) => read(`${commands.call[0]} ${commands.with[0]} ${text}`, view, language);
      expect(callFor(`${chat.pluralArticle[0]} ${word}`), word).toBeNull();
      expect(callFor(`${word} thing`), word).toEqual(callWith(`old ${word} thing`));
    }
  });

  test("beside another item, or in the words that players use", () => {
    const items = { "gold ring": 200, "bag of old coins": 5, "collar de plata": 210, "anel de ouro": 215 };
    expectReadings(shortWith({ ...items, "coupe d'argent": 220 }), [
      [null, { en: ["call with all my gold", "call with the ring and my coins"], es: ["pago con mi plata"] }],
      [null, { pt: ["pago com o meu ouro"], fr: ["je suis avec mon argent"] }],
    ]);
  });
});

describe("what carries the meaning is not dropped", () => {
  const raised = duel({}, bet(100), raise(200));

  test.each(languages)("no verb is joined across an emoji, a mention or a line in $locale", (language) => {
    const view = duel({}, bet(100));
    const plain = (text) => JSON.stringify(read(text, view, language));
    for (const verb of Object.values(language.commands).flat()) {
      const [head, ...tail] = verb.split(" ");
      if (!tail.length || [tail.join(" "), head].map(plain).includes(plain(verb))) continue;
      for (const gap of [" 😂 ", " @Bot ", "\n"])
        expect(plain(head + gap + tail.join(" ")), verb).not.toBe(plain(verb));
    }
  });

  test("an emoji", () => {
    expectReadings(raised, [
      [null, { es: ["no 😂 voy", "no😂voy", "no\nvoy", "no 😂 lo veo"], en: ["give 🍺 up"] }],
      [{ type: "fold" }, { es: ["😂 no voy 😂"], en: ["I 😂 fold"] }],
    ]);
    expectReadings(duel({}, bet(100)), [[null, { en: ["raise ⬆️ 200"] }]]);
    expectReadings(paper(presets.wimpout, roll("12340")), [[null, { en: ["keep 1 🃏", "keep 1 ☀️", "keep 1 ➡️ 4"] }]]);
  });

  test("an accent that makes another word", () => {
    expectReadings(raised, [
      [null, { es: ["si abandono...", "Si me retiro", "pues si voy", "si 😂 abandono", "abandonó", "lo pagó"] }],
      [null, { en: ["if I fold"], pt: ["se eu desisto"], fr: ["si je me couche"] }],
      [{ type: "fold" }, { es: ["sí, abandono", "si, abandono", "SÍ ABANDONO"] }],
    ]);
  });
});

test("a raise with an object is not taken for a total", () => {
  const owing = duel({}, bet(100));
  const unclear = {
    en: ["raise them 200", "raise your bet 200", "raise it 200"],
    es: ["subo la apuesta 200", "la subo 200"],
    pt: ["aumento a aposta 200"],
    fr: ["je relance la mise 200", "je les relance 200"],
  };
  expectReadings(owing, [
    [null, unclear],
    [raise(200), { en: ["raise them to 200", "make it 200", "I raise 200"], es: ["la subo a 200"] }],
    [raise(300), { en: ["raise them by 200", "raise it 200 more"], fr: ["je les relance de 200"] }],
  ]);
  expectReadings(duel({}, bet(100), raise(200)), [[null, unclear]]);
  expect(sentenceFor("raise them 200", owing)).toBe(
    "That could mean more than one thing. You can type: raise to 200; raise to 300.",
  );
});

test("the dice to pick up are not read as their new faces", () => {
  expectReadings(paper({}, roll("111534"), keep("1115")), [
    [null, { en: ["reroll 3 and 4", "roll the 4 and the 3", "reroll 34"], es: ["tiro el 3 y el 4"] }],
    [null, { pt: ["jogo o 3 e o 4"], fr: ["je relance le 3 et le 4"] }],
    [roll("34"), { en: ["roll 3 4", "!roll 3, 4", "3 4"], fr: ["je lance 3 4"] }],
    [roll("35"), { en: ["I roll a 3 and a 5"] }],
  ]);
  const missed = paper({ lastDieBonus: 500 }, roll("111553"), keep("11155"), roll("2"));
  expectReadings(missed, [[null, { en: ["reroll the 2"] }]]);
});
