import fc from "fast-check";
import { expect, test } from "vitest";
import { alike, contains, countOf } from "../../src/dix-mille/scoring/hand.js";
import { scorersFor } from "../../src/dix-mille/scoring/scorer.js";
import {
  alikeTable,
  bestScore,
  bustOdds,
  describeKeep,
  dixMille,
  english,
  listKeeps,
  presets,
  resolveRules,
  scoreKeep,
  scoreOdds,
} from "../../src/index.js";
import { arbitrarySetup } from "../../src/testing/index.js";
import { allHands, cuts, naiveScore } from "../support/naive-scorer.js";
import { refusal } from "../support/refusal.js";

const filledIn = (rules) => dixMille.view(dixMille.create({ players: ["ana"], rules })).rules;
const everything = { lowStraight: 500, highStraight: 750, fullHouse: 1250, twoTriples: 2500, nothing: 500 };
const custom = [
  { dice: [5, 3], points: 200 },
  { dice: [4], points: 25 },
  { dice: [2, 2, 2], points: 250 },
  { dice: [6, 1, 6, 1, 6], points: 1300 },
];

test.each([
  ["a table with combinations of its own", { dice: 7, scoring: { custom, nothing: 500 } }],
  ["the classic table", presets.sevenDice],
  ["zilch's", { ...presets.zilch, dice: 7 }],
  ["a table with every combination", { dice: 7, scoring: everything }],
  ["a table with three pairs alone", { dice: 7, scoring: { alike: [[], [], [], [], [], []], fourAndPair: 0 } }],
])("every keep of up to seven dice agrees with a naive scorer, under %s", (_, rules) => {
  const hands = allHands(7);
  const resolved = filledIn(rules);
  expect(hands).toHaveLength(1715);
  expect(hands.map((dice) => scoreKeep(dice, rules))).toEqual(hands.map((dice) => naiveScore(dice, resolved)));
});

test("one hand contains another if it has as many of every face, up to ten of them", () => {
  const counts = fc.array(fc.integer({ min: 0, max: 10 }), { minLength: 7, maxLength: 7 });
  const handWith = (byFace) => byFace.reduce((hand, count, face) => hand + alike(face, count), 0);
  fc.assert(
    fc.property(counts, counts, fc.nat(6), (whole, other, face) => {
      // Two random hands seldom fit, so the part is made to fit at all faces but one.
      const part = other.map((count, i) => (i === face ? count : Math.min(count, whole[i])));
      expect(contains(handWith(whole), handWith(part))).toBe(part[face] <= whole[face]);
      expect(countOf(handWith(whole), face)).toBe(whole[face]);
    }),
    { numRuns: 2000 },
  );
});

test("eight to ten dice of one face score as such", () => {
  const rules = resolveRules({ dice: 10, wilds: "any", scoring: { alike: alikeTable({ eight: 5000, ten: 9000 }) } });
  const sixes = (count) => Array(count).fill(6);
  expect([7, 8, 9, 10].map((count) => scoreKeep(sixes(count), rules))).toEqual([null, 5000, 1800, 9000]);
  expect(scoreKeep(Array(9).fill(0), rules)).toBe(5100);
  expect(describeKeep(sixes(10), rules, english)).toBe("ten 6s");
});

test("under any table, listKeeps has each scoring part of a throw once, in order, and its combinations add up", () => {
  fc.assert(
    fc.property(
      arbitrarySetup(dixMille),
      fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 4, maxLength: 8, size: "max" }),
      ({ rules = {} }, thrown) => {
        const resolved = filledIn(rules);
        const dice = thrown.slice(0, resolved.dice);
        const parts = new Map(cuts([...dice].sort()).map(([part]) => [part.join(""), part]));
        const expected = [...parts.values()]
          .map((part) => ({ dice: part, points: naiveScore(part, resolved) }))
          .filter((keep) => keep.points)
          .sort((a, b) => b.points - a.points || a.dice.join("") - b.dice.join(""));
        const keeps = listKeeps(Object.freeze(dice), rules);
        expect(keeps).toMatchObject(expected);
        expect(bestScore(dice, rules)).toBe(expected[0]?.points ?? 0);
        for (const { dice, points, combinations } of keeps) {
          expect(combinations.flatMap((part) => part.dice).sort()).toEqual(dice);
          expect(combinations.reduce((sum, part) => sum + part.points, 0)).toBe(points);
        }
      },
    ),
  );
});

test.each(["any", "notAlone", "singlesAndTriples"])(
  "every keep that holds a wild agrees with a naive scorer, under %s",
  (wilds) => {
    const hands = [[], ...allHands(6, 0)].map((dice) => [0, ...dice]);
    for (const scoring of [everything, { custom }, presets.zilch.scoring, presets.wimpout.scoring]) {
      const rules = resolveRules({ dice: 7, scoring, wilds });
      expect(hands.map((dice) => scoreKeep(dice, rules))).toEqual(hands.map((dice) => naiveScore(dice, rules)));
    }
    expect(hands).toHaveLength(1716);
  },
);

test("a keep shows what each wild stood for", () => {
  const rules = { ...presets.kingdomCome, wilds: "any" };
  expect(listKeeps([0, 6, 6], rules)[0].combinations).toEqual([
    { kind: "alike", dice: [0, 6, 6], points: 600, wilds: [6] },
  ]);
  expect(listKeeps([0, 0, 2, 3, 5, 6], rules)[0].combinations).toMatchObject([{ kind: "straight", wilds: [1, 4] }]);
  expect(scoreKeep([0], presets.wimpout)).toBe(10);
});

test("combinations are named as in the table, and of equal divisions the one with fewest is given", () => {
  const kinds = (dice, scoring) =>
    listKeeps(dice, { scoring })[0].combinations.map((part) => `${part.kind} ${part.dice.join("")}`);
  expect(kinds([5, 4, 3, 2, 1, 1], everything)).toEqual(["lowStraight 12345", "alike 1"]);
  expect(kinds([2, 2, 3, 3, 4, 6], everything)).toEqual(["nothing 223346"]);
  expect(kinds([2, 2, 2, 3, 3, 3], { twoTriples: 500 })).toEqual(["twoTriples 222333"]);
  expect(kinds([1, 1, 2, 2, 2], { fullHouse: 400 })).toEqual(["fullHouse 11222"]);
  expect(kinds([3, 5, 1], { custom })).toEqual(["alike 1", "custom 35"]);
  expect(kinds([2, 2, 2], { custom: [{ dice: [2, 2, 2], points: 200 }] })).toEqual(["alike 222"]);
  expect(kinds([1, 1, 1], { alike: [[100, 0, 300], [], [], [], [], []] })).toEqual(["alike 111"]);
});

test("a later list of custom combinations replaces an earlier one, and an empty one leaves no key", () => {
  const scoringAfter = (later) => resolveRules({ scoring: { custom } }, { scoring: later }).scoring;
  expect(scoringAfter({ straight: 1 }).custom).toEqual(custom);
  expect(scoringAfter({ custom: [custom[1]] }).custom).toEqual([custom[1]]);
  for (const off of [[], false]) expect(scoringAfter({ custom: off })).not.toHaveProperty("custom");
});

test("four alike and a pair score in any order", () => {
  for (const [positions] of cuts([0, 1, 2, 3, 4, 5]).filter(([pair]) => pair.length === 2)) {
    expect(scoreKeep([0, 1, 2, 3, 4, 5].map((i) => (positions.includes(i) ? 6 : 4)))).toBe(1500);
  }
});

test("no dice are no keep, and score nothing", () => {
  expect([scoreKeep([]), bestScore([]), listKeeps([])]).toEqual([null, 0, []]);
});

test.each([[[0]], [[7]], [[1.5]], [["1"]], [[1, 1, 1, 1, 1, 1, 1]], [new Array(3)], ["115"], [null]])(
  "the dice %j are refused",
  (dice) => {
    for (const score of [scoreKeep, bestScore, listKeeps]) expect(refusal(() => score(dice)).code).toBe("INVALID_DICE");
  },
);

test("a refusal names the most dice, or the bad rule", () => {
  expect(refusal(() => bestScore([1, 1, 1, 1, 1, 1], presets.greed)).message).toBe("dice must list 0 to 5 dice.");
  for (const rules of [null, 6, { dice: 11 }, { scoring: { pairs: 1 } }])
    expect(refusal(() => bestScore([1], rules)).code).toBe("INVALID_SETUP");
});

test("one table never touches another, a preset or the default", () => {
  const rules = Object.freeze({ scoring: { straight: 1, alike: [[7], [], [], [], [], []] } });
  const straight = [1, 2, 3, 4, 5, 6];
  expect([bestScore(straight, rules), bestScore(straight), bestScore(straight, presets.farkle)]).toEqual([
    7, 3000, 1500,
  ]);
  rules.scoring.alike[0][0] = 9;
  listKeeps(straight)[0].dice.fill(6);
  expect([bestScore(straight, rules), listKeeps(straight)[0].dice]).toEqual([9, straight]);
  expect(() => presets.farkle.scoring.alike[0].push(1)).toThrow(TypeError);
});

test("a table's scorer is made once, even for rules fresh from JSON, and only the 64 that were used last are kept", () => {
  const { scoring } = filledIn({});
  const scorer = (straight) => scorersFor({ dice: 6, scoring: { ...scoring, straight } });
  const first = scorer(100_000);
  for (let i = 1; i < 64; i++) scorer(100_000 + i);
  expect(scorer(100_000)).toBe(first);
  for (let i = 1; i <= 64; i++) scorer(200_000 + i);
  expect(scorer(100_000)).not.toBe(first);
});

test.each([
  ["classic", {}, [1000, 400, 400, 1500, 3000, 1500, 1500, 500, 150]],
  ["short", { target: 5000 }, [1000, 400, 400, 1500, 3000, 1500, 1500, 500, 150]],
  ["farkle", { opening: 500, finalRound: "everyone" }, [300, 1000, 2000, 3000, 1500, 1500, 1500, 2500, 150]],
  [
    "zilch",
    { minimumBank: 300, threeBustPenalty: 500, bustsCounted: "any", finalRound: "everyone" },
    [1000, 800, 1600, 3200, 1500, 1500, 1500, 500, 150],
  ],
  [
    "kingdomCome",
    { target: 4000, finalRound: "none", wilds: "notAlone" },
    [1000, 800, 1600, 3200, 1500, 0, 400, 500, 500],
  ],
  ["minimal", { finalRound: "none" }, [1000, 400, 400, 800, 150, 0, 200, 500, 150]],
  ["greed", { dice: 5, opening: 300, target: 3000, finalRound: "everyone" }, [1000, 400, 400]],
  ["fiveDice", { dice: 5 }, [1000, 400, 400]],
  ["french", presets.french, [1000, 800, 1600, 4000, 1200, 600, 400, 500, 150]],
  ["wimpout", presets.wimpout, [100, 40, 400]],
])("the preset %s", (name, play, points) => {
  const throws = ["111", "4444", "44444", "444444", "123456", "223344", "222233", "222333", "12345"];
  expect(points.map((_, i) => bestScore([...throws[i]].map(Number), presets[name]))).toEqual(points);
  expect({ ...filledIn(presets[name]), scoring: 0 }).toEqual({
    ...filledIn({}),
    ...play,
    preset: undefined,
    scoring: 0,
  });
});

test("under any table, later dice join open sets as a naive scorer says", () => {
  const face = fc.constantFrom(1, 2, 2, 2, 3, 5, 5, 6);
  const prices = fc.array(fc.constantFrom(0, 0, 100, 150, 400, 2000), { minLength: 10, maxLength: 10 });
  const sets = fc.constantFrom("222", "2222", "555", "222555");
  const property = fc.property(
    fc.array(prices, { minLength: 6, maxLength: 6 }),
    sets,
    fc.array(face, { minLength: 4, maxLength: 4 }),
    (alike, open, dice) => {
      alike[3][3] = 1;
      const rules = resolveRules({ dice: 10, growSets: true, scoring: { alike, custom } });
      const held = [...open].map(Number);
      const price = (set) => (set.length ? (naiveScore(set, rules) ?? Number.NaN) : 0);
      const pointsOf = (part) =>
        cuts(part).map(([joined, rest]) => {
          const gains = [...new Set(joined)].map((one) => {
            const [before, more] = [held, joined].map((list) => list.filter((die) => die === one));
            return before.length && price([...before, ...more]) - price(before);
          });
          return gains.every((gain) => gain > 0) ? gains.reduce((sum, gain) => sum + gain, price(rest)) || 0 : 0;
        });
      const expected = cuts([...dice].sort()).map(([part]) => [part.join(""), Math.max(...pointsOf(part))]);
      const keeps = listKeeps(dice, rules, [{ dice: held, points: 1 }]);
      expect(new Map(keeps.map((keep) => [keep.dice.join(""), keep.points]))).toEqual(
        new Map(expected.filter(([, points]) => points)),
      );
    },
  );
  fc.assert(property, { numRuns: 60 });
});

test("kept dice that leave no room for the throw are refused, unless they were hot dice", () => {
  const rules = { preset: "zilch", growSets: true };
  const kept = [{ dice: [3, 3, 3], points: 300 }];
  expect(refusal(() => listKeeps([3, 2, 4, 6], rules, kept))).toMatchObject({
    code: "INVALID_DICE",
    path: "kept",
    max: 2,
  });
  expect(refusal(() => listKeeps([3, 2, 4], rules, [3, 3, 3])).code).toBe("INVALID_DICE");
  expect(listKeeps([3, 2, 2, 4, 4, 1], rules, [...kept, ...kept]).map(({ dice }) => dice)).toEqual([[1]]);
});

test("where a set could be open, the keeps and the odds are refused without the kept dice", () => {
  const rules = { preset: "zilch", growSets: true };
  expect(refusal(() => listKeeps([3, 2, 4], rules))).toMatchObject({ code: "INVALID_DICE", path: "kept" });
  for (const odds of [bustOdds, scoreOdds])
    expect(refusal(() => odds(3, rules))).toMatchObject({ code: "INVALID_DICE", path: "options.kept" });
  expect(bustOdds(1, rules, { kept: [] }).busts).toBe(4);
  expect(bustOdds(1, rules, { kept: [{ dice: [3, 3, 3], points: 300 }] }).busts).toBe(3);
  // Two dice are no set, and a view has no dice between throws.
  expect(bustOdds(4, rules)).toEqual(bustOdds(4, { preset: "zilch" }));
  expect(listKeeps([], rules)).toEqual([]);
});

test("a keep that scores only by joining a set still has a name", () => {
  const rules = { preset: "zilch", growSets: true };
  expect(describeKeep([3, 1], rules, english)).toBe("a 1 and a 3");
  // Six dice cannot hold two open sets and more.
  expect(refusal(() => describeKeep([2, 3], rules, english)).code).toBe("INVALID_KEEP");
});
