import fc from "fast-check";
import { expect, test } from "vitest";
import { bustOdds, dixMille, presets, simulate, solveTurn } from "../../../dist/index.js";
import { arbitrarySetup } from "../../../src/testing/index.js";
import { enter, keep, roll, seats } from "../../scenarios/steps.js";
import { valueAhead } from "../../support/bellman.js";
import { plays, stepsOf } from "../../support/plays.js";
import { refusal } from "../../support/refusal.js";
import { after } from "../../support/tamper.js";
import { expectWithin } from "../../support/within.js";

const viewAfter = (rules, ...actions) => dixMille.view(after(dixMille, { players: seats(2), rules }, ...actions));

test.each([
  ["zilch", 620.85467, 5],
  ["minimal", 446.57144, 6],
  ["farkle", 542.063244, 6],
  ["classic", 576.756639, 6],
])("the best turn of %s is worth %f", (name, points, digits) => {
  expect(solveTurn(presets[name]).expectedPoints).toBeCloseTo(points, digits);
});

test.each([
  ["zilch", presets.zilch],
  ["seven dice that must be thrown when hot", { dice: 7, mustRollHotDice: true, minimumBank: 1000 }],
  [
    "five dice with the last die's bonus",
    { dice: 5, lastDieBonus: 500, threeBustPenalty: 20_000, bustsCounted: "firstThrow" },
  ],
  ["wimpout", { ...presets.wimpout, opening: 0, instant: [{ count: 5, effect: "loseTurn" }] }],
  [
    "loaded dice, and a fine for a first throw",
    {
      firstThrowPenalty: 3000,
      diceSet: [{ weights: [10, 1, 1, 1, 1, 1] }, { weights: [0, 1, 3, 3, 0, 6] }, {}, {}, {}, {}],
    },
  ],
  ["zilch with sets that grow", { ...presets.zilch, growSets: true }],
  ["eight dice and a combination of two", { dice: 8, scoring: { custom: [{ dice: [2, 3], points: 50 }] } }],
  ["odd points", { scoring: { straight: 1501 }, minimumBank: 333 }],
])("under %s, the bot's turns are worth what the solver says", (_, rules) => {
  const { bot, expectedPoints } = solveTurn(rules);
  const setup = { players: ["ana"], rules: { ...rules, target: Math.round(500 * expectedPoints) } };
  expectWithin(simulate(dixMille, { setup, bots: [bot], games: 12, seed: "turns" }).pointsPerTurn, expectedPoints);
});

test("under any rules, a throw's value is the average of what can follow it", () => {
  const setup = arbitrarySetup(dixMille).map(({ rules }) => ({
    players: ["ana", "rui"],
    rules: { ...rules, threeBustPenalty: 0, sixAlikeWins: false, exactTarget: false },
  }));
  fc.assert(
    fc.property(plays(dixMille, { setup, maxActions: 40 }), (play) => {
      const { rules } = play.setup;
      // Where hardly anything is a risk, turns run to millions of points and take seconds to solve.
      const { busts, outcomes } = bustOdds(3, rules, { kept: [] });
      fc.pre(
        busts > outcomes / 10 &&
          bustOdds(Math.min(rules.dice, 5), rules, { kept: [] }).busts > 0 &&
          rules.dice <= 8 &&
          !(rules.diceSet && rules.lastDieBonus),
      );
      const { advise, rollsForEver } = solveTurn(rules);
      for (const { state, view } of stepsOf(dixMille, play)) {
        const advice = advise(view);
        expect(new Set(advice.map(({ action: { which, ...listed } }) => listed))).toEqual(new Set(view.legalActions));
        expect(advice.map(({ value }) => value)).toEqual(advice.map(({ value }) => value).sort((a, b) => b - a));
        if (rollsForEver || view.phase === "keep" || view.turn.toRoll > 2) continue;
        const worth = (later, events) =>
          events.some(({ type }) => type === "turnEnded") ? 0 : advise(dixMille.view(later))[0].value;
        expect(advice.find(({ action }) => action.type === "roll").value).toBeCloseTo(
          valueAhead(state, roll(), worth),
          4,
        );
      }
    }),
    { numRuns: 25, endOnFailure: true },
  );
});

test("advice holds far past any likely total", () => {
  const straights = Array.from({ length: 100 }, () => [roll("123456"), keep("123456")]).flat();
  const [best, other] = solveTurn().advise(viewAfter({}, ...straights));
  expect(best).toEqual({ action: { type: "bank" }, value: 300_000 });
  expect(other.value / 300_000).toBeCloseTo(1 - 1080 / 46_656, 2);
});

test("a player who has not opened is advised for the opening", () => {
  const rules = { opening: 1000 };
  const { advise, expectedPoints } = solveTurn(rules);
  expect(advise(viewAfter(rules))[0].value).toBeLessThan(expectedPoints - 50);
  expect(advise(viewAfter(rules, enter(1000), enter(0)))[0].value).toBeCloseTo(expectedPoints, 6);
});

test("where rolling for ever is best, it says so", () => {
  const rules = { scoring: { alike: [[1], [1], [1], [1], [1], [1]] } };
  const solution = solveTurn(rules);
  expect(solution).toMatchObject({ expectedPoints: Infinity, rollsForEver: true });
  expect(solution.bot(viewAfter(rules, roll("123466"), keep("1")))).toEqual({ type: "roll" });
  expect(
    solveTurn({ scoring: { alike: [[], [], [], [], [], []], straight: 0, threePairs: 0, fourAndPair: 0, nothing: 1 } })
      .rollsForEver,
  ).toBe(true);
  expect(solveTurn(presets.zilch).rollsForEver).toBe(false);
});

test("a table whose turn totals are too many to hold is refused", () => {
  expect(refusal(() => solveTurn({ scoring: { straight: 1e9 } }))).toMatchObject({
    code: "UNSUPPORTED_RULES",
    max: 4_194_304,
  });
});

test("it names the rules that it leaves out, and refuses a view of other rules", () => {
  expect(solveTurn({ inheritBust: true, sixAlikeWins: true }).ignoredRules).toEqual([
    "target",
    "finalRound",
    "inheritBust",
    "sixAlikeWins",
  ]);
  const { advise, rules } = solveTurn();
  expect(refusal(() => advise(viewAfter(presets.farkle)))).toMatchObject({
    code: "UNSUPPORTED_RULES",
    path: "view.rules.scoring",
  });
  expect(advise(viewAfter({ scoring: { alike: rules.scoring.alike.map((row) => [...row, 0]) } }))).toHaveLength(1);
  expect(refusal(() => advise({})).code).toBe("INVALID_STATE");
});

test("it names the later rules that it leaves out, and refuses a player's own dice", () => {
  expect(solveTurn({ ...presets.french, inheritBank: true }).ignoredRules).toEqual([
    "target",
    "finalRound",
    "opening",
    "exactTarget",
    "instant",
    "inheritBank",
    "scoreFloor",
  ]);
  const view = dixMille.view(dixMille.create({ players: [{ id: "ana", diceSet: [{ wild: 1 }, {}, {}, {}, {}, {}] }] }));
  expect(refusal(() => solveTurn().advise(view))).toMatchObject({ code: "UNSUPPORTED_RULES", path: "view.players" });
});

test("it reports progress, can be stopped, and refuses at once what would take too long", () => {
  const reports = [];
  solveTurn(presets.zilch, { onProgress: ({ done, total }) => reports.push(done / total) });
  expect(reports.length).toBeGreaterThan(2);
  expect(reports.at(-1)).toBe(1);
  expect(reports).toEqual(reports.toSorted((a, b) => a - b));
  expect(() => solveTurn({}, { onProgress: () => null.stop })).toThrow(TypeError);
  const slow = { minimumBank: 1e8, threeBustPenalty: 500, bustsCounted: "any" };
  expect(refusal(() => solveTurn(slow))).toMatchObject({
    code: "UNSUPPORTED_RULES",
    message: expect.stringContaining("minutes"),
  });
});
