// The words for a screen that draws the game itself: situations, events with their causes, hints and typed numbers.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  adviseTavern,
  cabezon,
  createMatch,
  describeAdvice,
  describeError,
  describeEvent,
  describeEvents,
  describeSituation,
  describeView,
  dixMille,
  duelo,
  english,
  french,
  games,
  heroe,
  parseNumber,
  presets,
  spanish,
} from "../../src/index.js";
import { bank, bet, call, cover, enter, keep, purses, rebuy, roll, seats } from "../scenarios/steps.js";
import { languages } from "../support/languages.js";
import { plays, stepsOf } from "../support/plays.js";
import { refusal } from "../support/refusal.js";

function played(game, setup, ...actions) {
  const match = createMatch(game, setup);
  const events = actions.map((action) => match.play(action)).at(-1);
  return { view: match.view(), events };
}

const farkle = (rules, ...actions) => played(dixMille, { players: seats(3), rules }, ...actions);
const duel = (...actions) => played(duelo, { players: purses(500, 500), starter: "ana" }, ...actions);
const hero = (...actions) => played(heroe, { players: purses(500, 500, 500, 500) }, ...actions);
const LICKS = { target: 1000, finalRound: "lastLicks" };

describe("describeSituation", () => {
  test.each([
    [farkle({}), ["The target is 10,000 points."], "Throw the dice."],
    [farkle({}, roll("112346")), ["The target is 10,000 points."], "Pick dice that score, and keep them."],
    [
      farkle(presets.french, roll("112346"), keep("11")),
      ["This turn is worth 200 points so far.", "The target must be hit exactly, which takes 9,800 points more."],
      "Your first bank must be at least 500 points. Throw again.",
    ],
    [
      farkle({ inheritBank: true, rounds: 3 }, roll("112346"), keep("11"), bank),
      ["This is round 1 of 3.", "The target is 10,000 points."],
      "Throw all the dice, or take over the points on offer.",
    ],
    [farkle({ target: 1000 }, enter(1000), enter(1200)), ["Final round! The best score is 1,200."], "Throw the dice."],
    [
      farkle(presets.wimpout, roll("11246"), keep("11")),
      [
        "This turn is worth 20 points so far.",
        "Enter the faces in this order: die 3, die 4, and die 5 (with a wild side).",
      ],
      "Your first bank must be at least 35 points. Throw again.",
    ],
    [
      hero(bet(100), { type: "check" }, { type: "check" }),
      ["The pot holds 100 coins."],
      "Of the hero's stake, 100 coins are not yet covered. If you check, the game is cancelled.",
    ],
    [farkle(LICKS, enter(1000)), ["Last licks! Pass 1,000, or go out."], "Throw the dice."],
    [
      duel(bet(60)),
      ["The pot holds 60 coins.", "Staying in costs 60 coins."],
      "It is your turn in this round of bets.",
    ],
    [hero(bet(100), cover(99)), ["The pot holds 199 coins."], "Of the hero's stake, 1 coin is not yet covered."],
    [duel(bet(60), call, roll("34")), ["ana is up 48 coins.", "rui is down 60 coins.", "The bank took 12 coins."], ""],
  ])("case %#", ({ view }, facts, prompt) => {
    expect(describeSituation(view, english)).toMatchObject({ facts, prompt });
  });

  const fifty = [roll("523346"), keep("5")];
  test.each([
    [farkle({ target: 1000 }, enter(1000), enter(0), roll("111234"), keep("111")), "would only tie the best score"],
    [farkle({ target: 1000 }, enter(1000), roll("111234"), keep("111")), "would only tie the best score"],
    [farkle(LICKS, enter(1000), roll("111234"), keep("111")), "would only tie the best score"],
    [farkle({ ...LICKS, sharedWins: true }, enter(1000), roll("111234"), keep("111")), "would only tie"],
    [farkle({ rounds: 1 }, enter(50), ...fifty), "would only tie the best score"],
    [farkle({ rounds: 1, sharedWins: true }, enter(50), ...fifty), "would tie for the lead"],
    [farkle({ target: 1000 }, enter(1000), ...fifty), "would not be enough to win"],
    [farkle({ target: 50, exactTarget: true, finalRound: "none", opening: 500 }, ...fifty), "wins the game"],
    [farkle({ target: 1000 }, enter(1000), enter(0), roll("111534"), keep("1115")), "wins the game"],
    [farkle({ target: 50, exactTarget: true }, ...fifty), "reaches the target"],
  ])("the prompt says what a bank would decide: %#", ({ view }, words) => {
    expect(describeSituation(view, english).prompt).toContain(`Banking now ${words}`);
    expect(describeView(view, english).at(-1)).toContain(`Banking now ${words}`);
  });

  test("the prompt is the usual one for a bank that decides nothing yet", () => {
    const leading = farkle({ target: 1000 }, enter(1000), roll("111534"), keep("1115"));
    for (const { view } of [farkle({}, ...fifty), leading, farkle({ rounds: 2 }, enter(50), ...fifty)])
      expect(describeSituation(view, english).prompt).toBe("Bank your points, or risk them on another throw.");
  });

  test("the headline is whose turn it is, or the result", () => {
    const headlineOf = ({ view }) => describeSituation(view, english, { player: (id) => id.toUpperCase() }).headline;
    expect([duel(bet(60)), duel(bet(60), call, roll("34"))].map(headlineOf)).toEqual([
      "It is RUI's turn.",
      "ANA wins the game.",
    ]);
  });
});

test.each([
  [farkle({}, roll("223346")), "Nothing in that throw can be kept. ana busts."],
  [farkle({}, enter(0)), "ana busts."],
  [farkle({ target: 50, exactTarget: true }, roll("123346")), "ana busts."],
  [farkle({ instant: [{ count: 3, effect: "out" }] }, roll("222346")), "That throw puts ana out of the game."],
  [farkle(LICKS, enter(1000), enter(50)), "rui did not take the lead in last licks, and is out."],
  [
    played(
      cabezon,
      { players: purses(500, 500, 500), starter: "ana" },
      bet(50),
      call,
      call,
      roll("11"),
      rebuy,
      roll("11"),
    ),
    "ana has lost a second throw, and is out.",
  ],
  [hero(bet(100), call), "The stake is covered without eva, who is out."],
  [hero(bet(100), call), "The stake is covered without leo, who is out."],
])("describeEvents gives the cause: %#", ({ events }, sentence) => {
  expect(describeEvents(events, english)).toContain(sentence);
});

test("a void throw says which face voided it, even after hot dice", () => {
  const { view, events } = farkle(presets.wimpout, roll("44415"), keep("44415"), roll("12346"));
  expect(describeEvent(events[1], english)).toBe(
    "The throw is void, since it repeats the 4 of an unconfirmed triple: ana throws again.",
  );
  expect(describeSituation(view, english).facts).toContain("A throw that shows this face is void: 4.");
  const twice = farkle({ confirmTriples: "rethrow" }, roll("222333"), keep("222333"), roll("133456"));
  expect(twice.events[1].faces).toEqual([3]);
  expect(describeSituation(twice.view, english).facts.at(-1)).toMatch(/any of these faces is void: 2 and 3/);
  expect(describeEvent({ type: "voided", seq: 0, player: "ana" }, english)).toMatch(/the face of an unconfirmed/);
});

test("describeEvents guesses no cause from another action's event", () => {
  const events = [
    { type: "rolled", seq: 0, player: "ana", dice: [1, 2] },
    { type: "putOut", seq: 1, player: "ana" },
  ];
  expect(describeEvents(events, english)[1]).toBe("ana is out.");
});

test.each(Object.values(games))("every situation and every step of $id is told whole, in each language", (game) => {
  const property = fc.property(plays(game, { maxActions: 40 }), fc.constantFrom(...languages), (play, language) => {
    for (const { outcome } of stepsOf(game, play)) {
      const view = game.view(outcome.state);
      const { headline, facts, prompt } = describeSituation(view, language);
      const told = describeEvents(outcome.events, language);
      expect([headline, ...facts, prompt, ...told].join(" ")).not.toMatch(/undefined|NaN|[{}]/);
      expect(prompt === "").toBe(view.result !== null);
      for (const [i, event] of outcome.events.entries()) {
        if (event.type === "putOut") expect(told[i]).not.toBe(describeEvent(event, language));
        else if (!["called", "transfer", "ended"].includes(event.type))
          expect(told[i]).toContain(describeEvent(event, language));
      }
    }
  });
  fc.assert(property, { numRuns: 25 });
});

describe("describeAdvice", () => {
  const { view: dice } = farkle({}, roll("123346"));
  const { view: bets } = duel(bet(60));

  test.each([
    [dice, keep("1"), 0.4567, "With “Keep 1 for 100”, the chance to win is 45.7%."],
    [dice, keep("1"), 0.9999, "With “Keep 1 for 100”, the chance to win is 99.9%."],
    [dice, keep("1"), 0.0001, "With “Keep 1 for 100”, the chance to win is 0.1%."],
    [dice, keep("1"), 1 - 1e-15, "With “Keep 1 for 100”, the chance to win is 100%."],
    [dice, keep("1"), 0, "With “Keep 1 for 100”, the chance to win is 0%."],
    [bets, call, 1.2, "With “Call 60”, you end the game 1 coin up on average."],
    [bets, call, -9.6, "With “Call 60”, you end the game 10 coins down on average."],
    [bets, call, -0.4, "With “Call 60”, you end the game about even on average."],
  ])("case %#", (view, action, value, sentence) => {
    expect(describeAdvice({ action, value }, view, english)).toBe(sentence);
  });

  test("in El héroe it says when a gain of 0 means a cancelled game", () => {
    const match = createMatch(heroe, { players: ["ana", "rui", "eva"].map((id) => ({ id, coins: 500 })) });
    const hints = () =>
      adviseTavern(match.view()).map((advice) => describeAdvice(advice, match.view(), english).split(". ")[1]);
    const assumed = "That assumes that the stake is left uncovered, which cancels the game.";
    expect(hints()).toEqual([assumed]);
    match.play(bet(100));
    expect(hints()).toEqual([
      "If the other players do not cover the stake, the game is cancelled.",
      assumed,
      undefined,
    ]);
    match.play({ type: "check" });
    expect(hints()[0]).toBe("If you check, the game is cancelled.");
  });

  test.each([
    [dice, keep("1"), 350, "advice.value"],
    [bets, call, Number.NaN, "advice.value"],
    [bets, bank, 0, "advice.action.type"],
  ])("refuses advice that does not fit: %#", (view, action, value, path) => {
    expect(refusal(() => describeAdvice({ action, value }, view, english))).toMatchObject({
      code: "INVALID_STATE",
      path,
    });
  });
});

describe("parseNumber", () => {
  test.each([
    [" 350 ", english, 350],
    ["1,500", english, 1500],
    ["1.500", spanish, 1500],
    ["12 500", french, 12_500],
    ["1 200", english, 1200],
    ["1.5k", english, 1500],
    ["３５０", english, 350],
    ["50 points", english, 50],
    ["+50", english, 50],
    ["-50", english, -50],
    ["\u22121,000", english, -1000],
    ["-0", english, 0],
  ])("reads %j", (text, language, value) => {
    expect(parseNumber(text, language)).toBe(value);
  });

  test.each(["", "-", "--5", "1.500", "1,5", ".5", "100 200", "1e3", "0x10", "5-", "50 or 60", "9007199254740992", 50])(
    "does not guess at %j",
    (text) => {
      expect(refusal(() => parseNumber(text, english)).code).toBe("INVALID_AMOUNT");
    },
  );

  test("reads back every number as its language writes it", () => {
    fc.assert(
      fc.property(fc.maxSafeInteger(), fc.constantFrom(...languages), (value, language) => {
        expect(parseNumber(value.toLocaleString(language.locale), language)).toBe(value);
      }),
    );
  });

  test("its refusal can be put into words", () => {
    const { code, ...details } = refusal(() => parseNumber("x", english));
    expect(describeError({ code, details }, english)).toBe("Type one whole number in digits, with no decimals.");
  });
});
