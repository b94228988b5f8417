// Whatever its hooks answer, a variant is a sound game, and all that reads its views agrees with it.
import fc from "fast-check";
import { expect, test } from "vitest";
import * as library from "../../src/index.js";
import { withDice } from "../../src/testing/actions.js";
import { arbitraryRecord, arbitrarySetup } from "../../src/testing/index.js";
import { bank, roll } from "../scenarios/steps.js";
import { languages } from "../support/languages.js";
import { cuts } from "../support/naive-scorer.js";
import { chooser, plays, stepsOf } from "../support/plays.js";
import { unruly } from "../support/unruly.js";

const { bots, createRandom, defaultAction, defineVariant, dixMille, loadMatch, previewKeep, scoreSheet } = library;
// Many dice make a throw's hundreds of keeps slow to check one by one.
const setup = arbitrarySetup(unruly).filter(({ rules }) => rules.dice <= 7);
const forGames = (check, numRuns = 100) =>
  fc.assert(
    fc.property(plays(unruly, { setup, maxActions: 60 }), (play) => check(stepsOf(unruly, play), play.setup)),
    { numRuns },
  );

test("a variant with no hooks plays exactly as Dix Mille does", () => {
  const plain = defineVariant(dixMille, { id: "plain" });
  const property = fc.property(plays(dixMille, { maxActions: 60, mistakes: 0.1 }), (play) => {
    const told = (game) =>
      [...stepsOf(game, play)].map(({ view: { variant, ...view }, outcome }) => [view, outcome.events, outcome.error]);
    expect(told(plain)).toEqual(told(dixMille));
  });
  fc.assert(property, { numRuns: 50 });
});

test("an action applies just when it is listed, and a preview says what follows a keep", () => {
  const choose = chooser("listed");
  const met = new Set();
  forGames((steps) => {
    for (const { state, view } of steps) {
      const isListed = (action) =>
        view.legalActions.some((listed) => `${[listed.type, listed.dice]}` === `${[action.type, action.dice]}`);
      for (const action of [roll(), bank])
        expect(unruly.tryApply(state, withDice(action, view, choose)).ok).toBe(isListed(action));
      for (const dice of new Map(cuts([...view.turn.dice].sort()).map(([part]) => [`${part}`, part])).values()) {
        const [preview, outcome] = [previewKeep(view, dice), unruly.tryApply(state, { type: "keep", dice })];
        expect([preview.ok, outcome.ok]).toEqual(Array(2).fill(isListed({ type: "keep", dice })));
        if (!outcome.ok) continue;
        const isStuck = outcome.events.some(({ type }) => type === "lostTurn");
        const types = isStuck ? [] : unruly.legalActions(outcome.state).map(({ type }) => type);
        const { points, turnPoints } = outcome.events[0];
        expect(preview).toMatchObject({
          points,
          turnPoints,
          canBank: types.includes("bank"),
          canRoll: types.includes("roll"),
        });
        met.add(`${types}`);
      }
    }
  }, 15);
  expect(met).toEqual(new Set(["", "roll", "bank", "roll,bank"]));
});

test("the events and the score sheet give every score, and the game is in its final round just when someone is at the target", () => {
  const signs = { banked: 1, penalized: -1, wiped: -1, fined: -1, adjusted: 1 };
  const met = new Set();
  const property = fc.property(arbitraryRecord(unruly, { setup, maxActions: 150 }), (record) => {
    const match = loadMatch(record, unruly);
    const { players, rules, result, finalRound } = match.view();
    const scores = new Map(record.setup.players.map((player) => [player.id ?? player, player.score ?? 0]));
    for (const { type, player, score } of match.events) if (type === "joined") scores.set(player, score);
    const onSheet = new Map(scores);
    for (const { type, player, points, score } of match.events) {
      if (signs[type]) scores.set(player, scores.get(player) + signs[type] * points);
      if (type === "turnEnded" || type === "adjusted") expect(score).toBe(scores.get(player));
      met.add(type);
    }
    expect(players.map(({ score }) => score)).toEqual([...scores.values()]);
    for (const { player, points, penalty, adjusted = 0, score } of scoreSheet(match)) {
      expect(score).toBe(onSheet.get(player) + points + adjusted - penalty);
      onSheet.set(player, score);
    }

    const stillIn = players.filter(({ active }) => active);
    const best = Math.max(...stillIn.map(({ score }) => score));
    if (!result) expect(!!finalRound).toBe(best >= rules.target);
    if (result?.reason === "target")
      expect([scores.get(result.winners[0]), best >= rules.target]).toEqual([best, true]);
    met.add(result?.reason);
  });
  fc.assert(property, { numRuns: 200 });
  expect([...met]).toEqual(expect.arrayContaining(["finalRoundCancelled", "lostTurn", "putOut", "target"]));
});

test("every view, event and error can be told in each language, and each label can be typed", () => {
  forGames((steps) => {
    for (const [i, { state, view, outcome }] of [...steps].entries()) {
      const language = languages[i % languages.length];
      const { error } = unruly.tryApply(state, bank);
      const texts = [
        library.describeView(view, language),
        library.describeSituation(view, language),
        library.describeRules(view, language),
        library.describeEvents(outcome.events, language),
        error ? library.describeError(JSON.parse(JSON.stringify(error)), language) : "",
      ];
      expect(JSON.stringify(texts)).not.toMatch(/undefined|NaN|\[object/);
      const [action] = view.legalActions;
      if (action.type !== "keep") continue;
      expect(library.parseAction(library.describeAction(action, view, language), view, language)).toEqual(action);
    }
  }, 12);
});

test("every bot plays a legal move", () => {
  const [choose, random] = [chooser("bots"), createRandom("bots")];
  const all = [
    defaultAction,
    bots.random,
    bots.bankAt(300),
    ...["easy", "medium", "hard"].map((name) => bots.level(name)),
  ];
  forGames((steps) => {
    for (const { state, view } of steps) {
      for (const bot of all) expect(unruly.tryApply(state, withDice(bot(view, random), view, choose)).ok).toBe(true);
    }
  }, 12);
});
