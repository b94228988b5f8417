import { createContext, runInContext } from "node:vm";
import { expect, test } from "vitest";
import * as library from "../../src/index.js";
import { read } from "../support/files.js";

/** Runs `job(library)` in a realm that has the language's own built-ins alone, less what `prelude` takes away. */
function inBareRealm(prelude, job, globals = {}) {
  const realm = createContext({ ...globals });
  runInContext(`${prelude}; var module = { exports: {} }; ${read("dist/index.cjs")}`, realm);
  return JSON.parse(runInContext(`JSON.stringify((${job})(module.exports))`, realm));
}

function playAndTell(t) {
  const match = t.createMatch(t.dixMille, { players: ["Zoë 🎲", "rui"], seed: "cabezón 🎲" });
  const random = t.createRandom("骰子");
  while (!match.view().result) match.play(t.bots.bankAt(300)(match.view(), random));
  const text = JSON.stringify(match);
  const utf8 = Uint8Array.from(unescape(encodeURIComponent(text)), (byte) => byte.charCodeAt(0));
  const utf16 = Uint16Array.from(`\uFEFF${text}`.split(""), (unit) => unit.charCodeAt(0));
  const banks = [0, 1, 1500, 15_000, 2e6].map((points) => ({ type: "banked", seq: 0, player: "a", points }));
  const languages = [t.english, t.spanish, t.portuguese, t.french];
  return {
    views: [text, utf8, utf16].map((saved) => t.loadMatch(saved).view()),
    told: languages.map((language) => [...banks, ...match.events].map((event) => t.describeEvent(event, language))),
    solved: t.loadSolution(t.solveGame({ target: 200 }).toBytes()).firstPlayerWins,
    number: random(),
  };
}

test("seeded play, saved bytes and the texts are the same in a bare realm", () => {
  expect(inBareRealm("", playAndTell)).toEqual(playAndTell(library));
});

function playWithoutWords(t) {
  const match = t.createMatch(t.dixMille, { players: ["ana", "rui"], seed: 1, rules: { target: 1000 } });
  const bot = t.bots.level("hard");
  while (!match.view().result) match.play(bot(match.view(), Math.random));
  return t.loadMatch(JSON.stringify(match)).view();
}

test("only the texts need Intl", () => {
  expect(inBareRealm("delete globalThis.Intl", playWithoutWords)).toEqual(playWithoutWords(library));
  expect(() => inBareRealm("delete Intl.ListFormat", playAndTell)).toThrow("Intl.ListFormat");
});

class Utf8OnlyDecoder extends TextDecoder {
  constructor(label = "utf-8", options = {}) {
    if (label !== "utf-8" || options.fatal) throw new RangeError("Not supported.");
    super();
  }
}

test.each([
  ["from another realm", { Buffer, TextEncoder, TextDecoder }],
  ["that know only UTF-8", { Buffer, TextEncoder, TextDecoder: Utf8OnlyDecoder }],
])("they are also the same beside text codecs %s", (_, globals) => {
  expect(inBareRealm("", playAndTell, globals)).toEqual(playAndTell(library));
});

function openMalformed(t) {
  const utf8 = [[0x80], [0xc0, 0x80], [0xe2, 0x82], [0xed, 0xa0, 0x80], [0xf4, 0x90, 0x80, 0x80]];
  const utf16 = [
    [0xff, 0xfe, 0x41],
    [0xff, 0xfe, 0x00, 0xd8],
    [0xfe, 0xff, 0xdc, 0x00, 0x00, 0x41],
  ];
  return [...utf8, ...utf16].map((bytes) => t.verifyRecord(Uint8Array.from(bytes), "").error.message);
}

test("malformed bytes are rejected, in a bare realm too", () => {
  const encodings = [...Array(5).fill("utf-8"), "utf-16le", "utf-16le", "utf-16be"];
  const messages = encodings.map((encoding) => `The input is not ${encoding} text.`);
  expect(openMalformed(library)).toEqual(messages);
  expect(inBareRealm("", openMalformed)).toEqual(messages);
});

function hugeFigures(t) {
  const players = ["ana", "rui"].map((id) => ({ id, coins: 4e15 }));
  const run = t.simulate(t.duelo, { setup: { players }, bots: [t.bots.bold, t.bots.bold], games: 20, seed: 1 });
  const odds = [t.dueloOdds(), t.cabezonOdds({ players: 3 }), t.heroeOdds()];
  return { run, values: odds.flatMap(({ wins, gains }) => [...wins, ...gains].map(({ value }) => value)) };
}

test("odds and simulations are right where Number(bigint) wraps at 64 bits, as it does in Hermes", () => {
  const wrapping = `Number = new Proxy(Number, {
    apply: (convert, _, [value]) => convert(typeof value === "bigint" ? BigInt.asIntN(64, value) : value),
  })`;
  const figures = inBareRealm(wrapping, hugeFigures);
  expect(figures.values[0]).toBe(8 / 15);
  expect(figures).toEqual(hugeFigures(library));
});

test("randomSeed names the global that it lacks", () => {
  const error = inBareRealm("", (t) => {
    try {
      return t.randomSeed();
    } catch (error) {
      return error;
    }
  });
  expect(error).toMatchObject({ code: "INVALID_SETUP", message: expect.stringContaining("crypto.getRandomValues") });
});

test("an ArrayBuffer from another realm opens", () => {
  const state = library.dixMille.create({ players: ["ana"] });
  const bytes = [...Buffer.from(JSON.stringify(state))];
  expect(library.dixMille.restore(runInContext(`Uint8Array.from([${bytes}]).buffer`, createContext({})))).toEqual(
    state,
  );
});
