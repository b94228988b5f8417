import fc from "fast-check";
import { expect, test } from "vitest";
import { dixMille, presets, simulate, solveTurn } from "../../src/index.js";
import { enter, keep, roll, seats } from "../scenarios/steps.js";
import { refusal } from "../support/refusal.js";
import { setups } from "../support/tables.js";
import { after } from "../support/tamper.js";
import { walk } from "../support/walk.js";
import { expectWithin } from "../support/within.js";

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
  ["five dice with the last die's bonus", { dice: 5, lastDieBonus: 500, threeBustPenalty: 20_000 }],
  ["odd points", { scoring: { straight: 1501 }, minimumBank: 333 }],
])("under %s, the bot's turns are worth what the solver says", (_, rules) => {
  const { bot, expectedPoints } = solveTurn(rules);
  const setup = { players: ["ana"], rules: { ...rules, target: 300_000 } };
  expectWithin(simulate(dixMille, { setup, bots: [bot], games: 12, seed: "turns" }).pointsPerTurn, expectedPoints);
});

test("under any rules, a throw's value is the average of what can follow it", () => {
  fc.assert(
    fc.property(setups.dixMille, fc.nat(), (setup, name) => {
      // Where four 2s are a table's only risk, turns run to millions of points and take seconds to solve.
      const fourTwosWipe = !setup.rules.scoring?.alike && setup.rules.fourTwosWipe;
      const rules = { ...setup.rules, fourTwosWipe, threeBustPenalty: 0, sixAlikeWins: false };
      const { advise, rollsForEver } = solveTurn(rules);
      const steps = [...walk(dixMille, dixMille.create({ ...setup, rules, seed: undefined }), name, { most: 40 })];
      for (const { state, view } of steps) {
        const advice = advise(view);
        expect(new Set(advice.map(({ action }) => action))).toEqual(new Set(view.legalActions));
        expect(advice.map(({ value }) => value)).toEqual(advice.map(({ value }) => value).sort((a, b) => b - a));
        if (rollsForEver || view.phase === "keep" || view.turn.toRoll > 2) continue;
        const faces = [1, 2, 3, 4, 5, 6];
        const throws = view.turn.toRoll === 1 ? faces.map((a) => [a]) : faces.flatMap((a) => faces.map((b) => [a, b]));
        const next = throws.map((dice) => dixMille.view(dixMille.apply(state, { type: "roll", dice }).state));
        const sum = next.reduce(
          (total, later) => total + (["keep", "retry"].includes(later.phase) ? advise(later)[0].value : 0),
          0,
        );
        expect(advice.find(({ action }) => action.type === "roll").value).toBeCloseTo(sum / throws.length, 4);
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
