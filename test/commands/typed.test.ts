import { expect, test } from "vitest";
import {
  cabezon,
  describeError,
  describeKeep,
  dixMille,
  duelo,
  english,
  heroe,
  parseAction,
  presets,
} from "../../src/index.js";
import { bank, bet, call, callWith, enter, keep, purses, raise, roll, seats } from "../scenarios/steps.js";
import { languages } from "../support/languages.js";
import { refusal } from "../support/refusal.js";
import { viewAfter } from "../support/tamper.js";
import { expectReadings, read } from "../support/typed.js";

const duel = (rui, rules, ...actions) =>
  viewAfter(duelo, { players: purses(9000, rui), starter: "ana", rules }, ...actions);
const paper = (...actions) => viewAfter(dixMille, { players: seats(2) }, ...actions);
const shortWith = (items) => duel([50, items], {}, bet(250));
const [fold, check] = [{ type: "fold" }, { type: "check" }];
const cover = (amount) => ({ type: "cover", amount });

const VIEWS = {
  seeded: viewAfter(dixMille, { players: seats(2), seed: 1 }),
  paper: paper(),
  thrown: paper(roll("154441")),
  pairs: paper(roll("223366")),
  straight: paper(roll("123456")),
  wild: viewAfter(dixMille, { players: seats(2), rules: presets.wimpout }, roll("44260")),
  kept: paper(roll("111523"), keep("1115")),
  offer: viewAfter(dixMille, { players: seats(2), rules: { inheritBank: true } }, roll("111523"), keep("1115"), bank),
  opening: duel(9000, {}),
  limited: duel(9000, { limit: 500 }),
  owing: duel(9000, {}, bet(100)),
  raised: duel(9000, {}, bet(100), raise(300)),
  later: duel(9000, {}, bet(100), call, roll("22"), roll("22")),
  throwing: duel(9000, {}, bet(100), call),
  reraising: viewAfter(cabezon, { players: purses(900, 900, 900), starter: "ana" }, bet(100), raise(200), call),
  covering: viewAfter(heroe, { players: purses(900, 200, 900) }, bet(300)),
  heroAgain: viewAfter(heroe, { players: purses(900, 900) }, bet(300), call, roll("22")),
  short: shortWith({ "silver ring": 200, "gold cup": 210, "gold chain": 215, "anneau d'or": 205, "💍": 220 }),
  alike: shortWith({ a: 100, b: 101, ab: 200, "a b": 205, Pin: 210, pin: 215, 250: 220 }),
};

/** For each view: an action, and then messages that mean it, by language. `null` stands for a refusal. */
const MESSAGES = {
  opening: [
    [
      bet(100),
      {
        en: [
          "bet100",
          "BET 100 coins!",
          "@Bot bet 100",
          "@dice_bot, I'll bet 100 please",
          "/bet@Dice_Bot 100",
          "<@12345> bet: $100",
          "bet 100 🍺👍🏽",
          "ｂｅｔ １００",
          "ok i bet 100 chips...",
          "b e t 1️⃣0️⃣0️⃣",
        ],
        es: ["¡Yo apuesto 100 monedas!", "voy a apostar 100", "voy con 100"],
        pt: ["eu aposto 100 moedas", "vou apostar 100"],
        fr: ["je vais miser 100 pièces", "!mise 100"],
      },
    ],
    [
      bet(1200),
      {
        en: ["bet 1,200", "bet 1 200", "bet 1.2k", "bet 1'200"],
        es: ["apuesto 1.200", "apuesto 1,2 mil"],
        pt: ["aposto 1.200", "aposto 1\u00A0200"],
        fr: ["je mise 1\u202F200", "je mise 1.200"],
      },
    ],
    [bet(12_500), { pt: ["aposto 12 500"] }],
    [
      bet(1_500_000),
      {
        en: ["bet 1.5m", "bet 1.5 million coins"],
        es: ["apuesto 1,5 millones de monedas"],
        pt: ["aposto 1,5 milhão"],
        fr: ["je mise 1,5M"],
      },
    ],
    [
      bet(200),
      {
        en: ["bet 200 copper coins"],
        es: ["apuesto 200 monedas de cobre"],
        pt: ["aposto 200 moedas de cobre"],
        fr: ["je mise 200 pièces de cuivre"],
      },
    ],
    [
      bet(9000),
      {
        en: ["All-in!", "I'm all in", "bet all my coins", "bet everything", "bet 9 K"],
        es: ["voy con todo", "apuesto mi resto"],
        pt: ["vou com tudo"],
        fr: ["je fais tapis", "je mise tout"],
      },
    ],
    [
      null,
      {
        en: [
          "",
          "bet",
          "all",
          "5k",
          "bet 1.200",
          "bet 1,20",
          "bet 5 0",
          "bet 50 100",
          "bet 100 200",
          "bet 1\n000",
          "bet 1🎲000",
          "bet 1 @Bot 000",
          "bet 1_000",
          "bet -5",
          "bet .5",
          "bet 1e3",
          "bet 1/2",
          "bet 10½",
          "bet 1①",
          "bet 5mm",
          "bet 1.500m",
          "bet 1k5",
          "bet 1.500k",
          "bet 5 k k",
          "bet 1,000 000",
          "bet 100%",
          "bet 100?",
          "bet 100 or 200",
          "bet 5 💯",
          "❌ bet 100",
          "don't bet 100",
          "beta 100",
          "not all in",
          "bet 9007199254740993",
          "fold now",
          "cancel",
          "forfeit rui",
          "keep 1",
          "call cloak",
        ],
        es: ["no apuesto 100", "apuesto 5m", "apuesto 1,200", "apuesto 1'500", "apuesto 100 200", "apostaría 100"],
        pt: ["não aposto 100", "aposto 5m", "aposto 1,50"],
        fr: ["je ne mise pas 100", "je mise 1 20"],
      },
    ],
  ],
  limited: [[bet(500), { en: ["all in"] }]],
  owing: [
    [
      call,
      {
        en: ["I call", "call it", "call the bet", "call the 100", "call 100 coins"],
        es: ["lo veo", "voy", "igualo la apuesta", "veo tus 100"],
        pt: ["pago 100", "eu pago pra ver"],
        fr: ["je suis", "suivre pour 100"],
      },
    ],
    [
      raise(150),
      {
        en: [
          "raiseto150",
          "raise it to 150",
          "raise 50 more",
          "raise you 50",
          "make it 150",
          "raise +50",
          "raise the bet by 50 coins",
        ],
        es: ["subo la apuesta a 150", "subo otros 50", "subo en 50"],
        pt: ["aumento pra 150", "aumento 50 a mais", "aumento mais 50"],
        fr: ["je relance 150", "relance de 50"],
      },
    ],
    [raise(9000), { en: ["raise all in", "bet all"] }],
    [fold, { en: ["I fold."], es: ["no voy"], pt: ["eu desisto"], fr: ["je me couche"] }],
    [
      null,
      {
        en: [
          "raise to 50 more",
          "raise to by 50",
          "raise 50 to 150",
          "call 99",
          "call and raise 200",
          "I would call",
          "@Rui fold",
          "<@ana> all in",
          "> all in",
          '"all in"',
          "all in 🤔",
        ],
        es: ["subo a 50 más", "me voy", "te subo 300"],
        fr: ["je relance de 100 à 200", "je ne suis pas", "je suis là", "je vais me coucher"],
      },
    ],
  ],
  raised: [
    [call, { en: ["all in", "call 200"] }],
    [null, { en: ["raise by 50", "call 300"] }],
  ],
  later: [
    [raise(150), { en: ["raise by 50"] }],
    [check, { en: ["check"], pt: ["mesa"] }],
    [null, { es: ["voy 100"] }],
  ],
  reraising: [[raise(250), { en: ["raise by 50"] }]],
  heroAgain: [[raise(350), { en: ["raise by 50"] }]],
  covering: [
    [cover(200), { en: ["all in", "cover all", "cover 200"], es: ["igualo parcialmente 200 monedas de cobre"] }],
    [call, { en: ["match the pot"], es: ["igualo bote", "igualar el bote"], pt: ["igualo o pote"] }],
  ],
  throwing: [
    [roll("34"), { en: ["3 4", "roll 3-4"] }],
    [roll(), { fr: ["je relance"] }],
    [null, { en: ["all in", "3"] }],
  ],
  short: [
    [callWith("silver ring"), { en: ["call ring", "call 250 with my Silver Ring!", "callwithsilverring"] }],
    [
      callWith("gold cup", "silver ring"),
      { en: ["call with the cup and my ring", "call gold cup silver ring", "call cup, ring"] },
    ],
    [callWith("anneau d'or"), { fr: ["je suis avec l’anneau", "je suis avec mon anneau d’or"] }],
    [callWith("💍"), { en: ["call with 💍 🎲"] }],
    [call, { en: ["all in", "call 250"] }],
    [
      null,
      {
        en: [
          "call with gold",
          "call with gold ring",
          "call with the",
          "call with rin",
          "call without the ring",
          "call 200 with the ring",
          "call with ring and ring",
        ],
      },
    ],
  ],
  alike: [
    [callWith("ab"), { en: ["call with ab"] }],
    [callWith("a b"), { en: ["call with a b"] }],
    [callWith("a", "b"), { en: ["call with a, b"] }],
    [callWith("Pin"), { en: ["call with Pin"] }],
    [callWith("250"), { en: ["call with 250"] }],
    [null, { en: ["call with PIN", "call 250"] }],
  ],
  seeded: [
    [
      roll(),
      {
        en: [".roll", "let's roll", "roll 'em", "throw six dice", "roll 6", "keep going", "roll the dice again"],
        es: ["tiro los 6 dados"],
        pt: ["vou jogar os dados"],
        fr: ["je lance les dés"],
      },
    ],
    [null, { en: ["roll 5 dice", "nice roll", "farkle", "1 1 5 2 3 4", "🎲"], pt: ["bom jogo"], fr: ["bon lancer"] }],
  ],
  paper: [
    [roll("115234"), { en: ["1 1 5 2 3 4", "115234", "roll [1, 1, 5, 2, 3, 4]"], pt: ["rolo ⚀⚀⚄⚁⚂⚃"] }],
    [enter(1500), { en: ["enter 1,500 points", "score 1.5k"], es: ["anoto 1500"] }],
    [enter(0), { en: ["I farkled!", "bust"], es: ["fallé"], pt: ["falhei"], fr: ["chou blanc"] }],
    [null, { en: ["350", "115", "bank 350", "score 350 500"] }],
  ],
  thrown: [
    [
      keep("15"),
      {
        en: ["15", "⚀ ⚄", "keep the 1 and the 5", "keep 1 and 5 for 150", "keep dice 1, 5"],
        es: ["me quedo con el uno y el cinco"],
        pt: ["separo um e cinco"],
        fr: ["je garde un 1 et un 5"],
      },
    ],
    [
      keep("11"),
      { en: ["keep the ones", "keep two 1s", "keep both 1's"], es: ["guardo los unos"], fr: ["je garde les 1"] },
    ],
    [keep("4441"), { en: ["keep three 4s and a 1", "keep 3 fours, 1"], fr: ["je garde trois 4 et un 1"] }],
    [
      keep("114445"),
      {
        en: ["keep them all", "keep all the dice"],
        es: ["aparto todos"],
        pt: ["fico com tudo"],
        fr: ["je garde tout"],
      },
    ],
    [bank, { es: ["¡Me planto!", "meplanto"], fr: ["je m’arrete"] }],
    [
      null,
      {
        en: ["keep", "keep 3 dice", "+1", "keep 1 for 150", "keep 1 not 5", "keep 7", "keep 1¹"],
        fr: ["je garde un cinq"],
      },
    ],
  ],
  pairs: [[keep("223366"), { en: ["keep three pairs"] }]],
  straight: [[keep("123456"), { en: ["keep the straight"], es: ["guardo la escalera"] }]],
  wild: [[keep("440"), { en: ["keep 4 4 w", "keep two 4s and a wild", "44*"] }]],
  kept: [
    [
      bank,
      {
        en: ["bank it", "bank my 1,050 points", "bank all"],
        es: ["me planto con 1050"],
        fr: ["je marque", "j’encaisse 1 050"],
      },
    ],
    [null, { en: ["bank 1000", "bank 1050 1050", "keep all"] }],
  ],
  offer: [
    [{ type: "inherit" }, { en: ["takeover", "take over 1,050 points", "I take over the points"] }],
    [null, { en: ["take over 900"] }],
  ],
};

test.each(Object.entries(MESSAGES))("messages at the view %s", (name, groups) => {
  expectReadings(VIEWS[name], groups);
});

test.each([
  ["opening", "hello", "not-understood", "That was not understood. You can type: bet 50."],
  ["opening", 5, "not-understood", "That was not understood. You can type: bet 50."],
  ["opening", "bet 1000 200", "unclear-amount", "That needs one whole number as its amount. You can type: bet 50."],
  [
    "owing",
    "call 300",
    "wrong-amount",
    "That comes to 100, not the amount that you typed. You can type: call; raise to 101.",
  ],
  [
    "alike",
    "call with PIN",
    "ambiguous",
    "That could mean more than one thing. You can type: call with Pin; call with pin.",
  ],
])("at the view %s, %j is refused as %s", (name, text, reason, sentence) => {
  const { code, message, ...details } = refusal(() => parseAction(text, VIEWS[name], english));
  expect(details.reason).toBe(reason);
  expect(describeError({ code, details }, english)).toBe(sentence);
});

test("items with one display name are told apart by their ids, unless they are worth the same", () => {
  const names = { item: () => "ring" };
  expect(read("call with my ring", shortWith({ r1: 200, r2: 200 }), english, names)).toEqual(callWith("r1"));
  const unlike = shortWith({ r1: 200, r2: 215 });
  expect(refusal(() => parseAction("call with my ring", unlike, english, names)).allowed).toEqual([
    "call with r1",
    "call with r2",
  ]);
  expect(read("call with r2", unlike, english, names)).toEqual(callWith("r2"));
});

test("a language of one's own may have no spaces, or commands that are marks or emoji", () => {
  const own = { ...english, commands: { call: ["跟注"], with: ["用"], bet: ["!b"], roll: ["🎲"] } };
  expect(read("跟注用戒指", shortWith({ 戒指: 200 }), own)).toEqual(callWith("戒指"));
  expect(read("!b 100", VIEWS.opening, own)).toEqual(bet(100));
  expect(read("🎲", VIEWS.seeded, own)).toEqual(roll());
});

test("names that run into each other in very many ways are refused, not searched for ever", () => {
  const view = shortWith(Object.fromEntries(Array.from({ length: 16 }, (_, i) => ["a".repeat(i + 1), 13])));
  expect(read(`call with ${"a".repeat(130)}`, view, english)).toBeNull();
});

test("an emote is read as its command, and an asterisk beside a die is still a wild", () => {
  const emotes = { en: ["*rolls the dice*", "/me throws", "@Bot **roll** 🎲"], es: ["*tira los dados*", "_lanza_"] };
  expectReadings(VIEWS.seeded, [
    [roll(), { ...emotes, pt: ["*joga os dados*"], fr: ["*lance les dés*."] }],
    [null, { en: ["*roll", "*sighs* roll", "**roll*"], es: ["no *tira los dados*"] }],
  ]);
  expectReadings(VIEWS.owing, [
    [fold, { en: ["*folds*"], es: ["*se retira*"], pt: ["*desiste*"], fr: ["*se couche*"] }],
    [raise(300), { en: ["*raises to 300*"], es: ["*sube a 300 monedas de cobre*"] }],
    [null, { es: ["*si abandono*"], en: ["raise 2*100*"] }],
  ]);
  expectReadings(VIEWS.wild, [
    [keep("44"), { en: ["*keeps 4 4*"] }],
    [keep("0440"), { en: ["keep *44*"] }],
  ]);
});

test.each(languages)("a keep of seven or more alike can be typed by its name in $locale", (language) => {
  const rules = { dice: 10 };
  const view = viewAfter(dixMille, { players: ["ana"], rules }, roll("1111111152"));
  for (const action of [keep("1111111"), keep("111111115")]) {
    const text = `${language.commands.keep[0]} ${describeKeep(action.dice, rules, language)}`;
    expect(parseAction(text, view, language), text).toEqual(action);
  }
});
