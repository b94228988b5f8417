import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  cabezon,
  describeAction,
  describeError,
  describeEvent,
  describeRules,
  dixMille,
  duelo,
  english,
  games,
  heroe,
  parseAction,
  presets,
  previewKeep,
  spanish,
} from "../../src/index.js";
import { scenarios } from "../scenarios/index.js";
import { runScenario } from "../scenarios/run.js";
import { bank, bet, call, callWith, keep, purses, roll, seats } from "../scenarios/steps.js";
import { manualPages, read } from "../support/files.js";
import { languages } from "../support/languages.js";
import { cuts } from "../support/naive-scorer.js";
import { plays, stepsOf } from "../support/plays.js";
import { after, viewAfter } from "../support/tamper.js";

const BROKEN = /undefined|NaN|\[object|[{}]|\s\s|^\s|\s$|^$/;
const manual = manualPages.map(read).join("");

function expectWorded(error) {
  expect(manual).toContain(`**\`${error.details.rule}\`**`);
  for (const language of languages) {
    const sentence = describeError(JSON.parse(JSON.stringify(error)), language);
    expect(sentence).not.toMatch(BROKEN);
    expect(sentence).not.toContain(language.errors.other);
  }
}

describe.each(Object.values(games))("$id, under random rules", (game) => {
  const forSteps = (check) =>
    fc.assert(
      fc.property(plays(game, { mistakes: 0.3, maxActions: 25 }), fc.constantFrom(...languages), (play, language) => {
        for (const step of stepsOf(game, play)) check(step, language);
      }),
      { numRuns: 40 },
    );

  test("every refusal names a rule of the manual, and can be put into words", () => {
    forSteps(({ outcome }) => outcome.error && expectWorded(outcome.error));
  });

  test("every legal action has a label of its own", () => {
    forSteps(({ view }, language) => {
      const labels = view.legalActions.map((action) => describeAction(action, view, language));
      expect(new Set(labels).size).toBe(labels.length);
      expect(labels.filter((label) => BROKEN.test(label))).toEqual([]);
    });
  });

  test("the rules and every event can be put into words, with no wild as 0", () => {
    forSteps(({ view, outcome }, language) => {
      const lines = view.seq ? [] : describeRules(view, language).flatMap(({ title, lines }) => [title, ...lines]);
      for (const event of outcome.events ?? []) {
        lines.push(describeEvent(event, language));
        if (event.dice?.includes(0)) expect(lines.at(-1)).toContain(language.keeps.wild);
      }
      expect(lines.filter((line) => BROKEN.test(line))).toEqual([]);
    });
  });
});

test("a preview agrees with apply, for every pick at every point", () => {
  fc.assert(
    fc.property(plays(dixMille, { maxActions: 12 }), (play) => {
      for (const { state, view } of stepsOf(dixMille, play)) {
        for (const dice of new Map(
          [[9], ...cuts(view.turn.dice).map(([part]) => part.sort())].map((part) => [`${part}`, part]),
        ).values()) {
          const { error, events, state: next } = dixMille.tryApply(state, { type: "keep", dice });
          const { points, bonus, turnPoints } = events?.[0] ?? {};
          const kept = next && {
            ok: true,
            points,
            bonus,
            turnPoints,
            toRoll: next.turn.toRoll,
            canBank: dixMille.tryApply(next, bank).ok,
          };
          expect(JSON.stringify(previewKeep(view, dice))).toBe(JSON.stringify(kept ?? { ok: false, error }));
        }
      }
    }),
    { numRuns: 40 },
  );
});

test("the scenarios' refusals, side by side; those that differ in words differ in details", async () => {
  const errors = scenarios.flatMap(runScenario).flatMap(({ outcome }) => outcome.error ?? []);
  errors.forEach(expectWorded);
  const messages = new Map();
  for (const { message, details } of errors.filter(({ code }) => code === "ILLEGAL_ACTION")) {
    expect(messages.get(JSON.stringify(details)) ?? message).toBe(message);
    messages.set(JSON.stringify(details), message);
  }
  const kinds = new Map(errors.map((error) => [error.details.reason ?? error.details.rule, error]));
  const text = [...kinds.values()]
    .map((error) => languages.map((language) => `${describeError(error, language)}\n`).join(""))
    .sort()
    .join("\n");
  await expect(text).toMatchFileSnapshot("refusals.txt");
});

test("the rules of some tables, as players read them", async () => {
  // The last two are a triple that is outbid, and a combination with too many dice.
  const custom = [
    [5, 3],
    [2, 2, 2],
    [2, 3, 4, 5],
  ].map((dice) => ({ dice, points: 250 }));
  const views = [
    ...["classic", "farkle", "french", "wimpout"].map((name) =>
      viewAfter(dixMille, { players: ["ana"], rules: presets[name] }),
    ),
    viewAfter(dixMille, { players: ["ana"], rules: { dice: 3, fourTwosWipe: true, scoring: { custom } } }),
    viewAfter(duelo, { players: purses(100, 100), rules: { limit: 100 } }),
    viewAfter(duelo, { players: purses(100, 100) }),
    viewAfter(cabezon, { players: purses(100, 100, 100), rules: { limit: 100, betCap: "limit" } }),
    viewAfter(cabezon, { players: purses(100, 100, 100), rules: { winningSums: [9, 4], losingSums: [] } }),
    viewAfter(heroe, { players: purses(100, 100), rules: { commissionOn: "laterBets" } }),
  ];
  const text = views.map((view) =>
    describeRules(view, english)
      .map(({ title, lines }) => `${title}\n  ${lines.join("\n  ")}\n`)
      .join(""),
  );
  expect(text[0]).toContain("1-1-1-1-1-1: 2,000 points\n  Any other 6 alike: 1,500 points");
  await expect(text.join("\n")).toMatchFileSnapshot("rules.txt");
});

test("a lone die's preview and label have its bonus", () => {
  const view = viewAfter(
    dixMille,
    { players: seats(1), rules: { lastDieBonus: 500 } },
    roll("111112"),
    keep("11111"),
    roll("1"),
  );
  expect(previewKeep(view, [1])).toEqual({
    ok: true,
    points: 600,
    bonus: 500,
    turnPoints: 1800,
    toRoll: 6,
    canBank: true,
  });
  expect(describeAction(keep("1"), view, english)).toBe("Keep 1 for 600");
});

const thrown = viewAfter(dixMille, { players: seats(2) }, roll("154444"));
const duel = (...actions) =>
  viewAfter(duelo, { players: purses(5000, [50, { "Anillo de oro": 20, pin: 5 }]), starter: "ana" }, ...actions);

test("labels, and the dice at fault", () => {
  expect([describeAction(keep("51"), thrown, english), describeAction(call, duel(bet(75)), english)]).toEqual([
    "Keep 1 and 5 for 150",
    "Call 75",
  ]);
  expect(["4444", "13", "155"].map((dice) => previewKeep(thrown, keep(dice).dice).error.details.dice)).toEqual([
    [4],
    [3],
    [5],
  ]);
});

test("display names stand for ids everywhere, and stay text", () => {
  const names = { player: (id) => `{${id}}\n`, item: (id) => (id === "pin" ? "a brooch" : undefined) };
  const state = after(duelo, { players: purses(500, [50, { pin: 25 }]), starter: "ana" }, bet(75));
  expect(
    duelo
      .apply(state, callWith("pin"))
      .events.slice(0, 2)
      .map((event) => describeEvent(event, english, names)),
  ).toEqual(["{rui}\\u000a calls for 75 coins.", "{rui}\\u000a puts 50 coins and a brooch (25 coins) into the pot."]);
  expect(describeError(duelo.tryApply(state, { ...call, player: "ana" }).error, english, names)).toBe(
    "Wait: it is {rui}\\u000a's turn.",
  );
  expect(describeAction(callWith("pin"), duelo.view(state), english, names)).toBe("Call 75 with a brooch and 50 coins");
  expect(parseAction("call with a brooch", duelo.view(state), english, names)).toEqual(callWith("pin"));
});

test("the goal of a game of rounds says when it ends, and who wins a tie", () => {
  const goal = (rules, language = english) =>
    describeRules(viewAfter(dixMille, { players: seats(2), rules }), language)[0].lines.slice(2);
  expect(goal({ finalRound: "none", sharedWins: true })).toEqual([]);
  expect(goal({ finalRound: "lastLicks", sharedWins: true })).toEqual([expect.stringContaining("a tie loses")]);
  expect(goal({ rounds: 1 })).toEqual([
    "In those turns a tie loses: the player who made that score first keeps the lead.",
    "If nobody has reached the target after 1 round, the highest score wins.",
    "If the highest scores are equal then, the earlier seat wins.",
  ]);
  expect(goal({ rounds: 10, sharedWins: true }, spanish)).toEqual([
    "Si nadie ha alcanzado la meta tras 10 rondas, gana la puntuación más alta.",
    "Si al final hay empate en cabeza, ganan todos los empatados.",
  ]);
  expect(goal({ sharedWins: true }, { ...spanish, rules: undefined })).toEqual([
    "Players who are tied for the highest score at the end all win.",
  ]);
});

test("where items may exceed what is owed, neither the rules nor a refusal give an upper bound", () => {
  const setup = { players: purses(500, [50, { pin: 100 }]), rules: { itemsMayExceed: true }, starter: "ana" };
  const state = after(duelo, setup, { type: "bet", amount: 200 });
  const { error } = duelo.tryApply(state, { type: "call", items: ["pin"] });
  expect(describeError(error, english)).toBe("Your items must be worth at least 135 coins together.");
  expect(describeRules(duelo.view(state), english)[1].lines.filter((line) => line.includes("worth"))).toEqual([
    "The items must be worth at least what you lack, less 10%, and may be worth any amount more.",
  ]);
});
