import fc from "fast-check";
import { expect, test } from "vitest";
import { memoize } from "../../../src/base/cache.js";
import { checkedRules } from "../../../src/dix-mille/playable.js";
import { exactGraph } from "../../../src/strategy/dix-mille/turn/exact-graph.js";
import { stepOf } from "../../../src/strategy/dix-mille/turn/graph.js";
import { TurnLayout } from "../../../src/strategy/dix-mille/turn/layout.js";
import { TurnGrid } from "../../../src/strategy/dix-mille/turn/recurrence.js";
import { ReusedGrid } from "../../../src/strategy/dix-mille/turn/speed/reused-grid.js";
import { winStakes } from "../../../src/strategy/dix-mille/turn/stakes.js";

const TOP = 40;
const RULES = [
  { dice: 5 },
  { dice: 5, mustRollHotDice: true, fourTwosWipe: true },
  { dice: 5, lastDieBonus: 100 },
  { dice: 5, confirmTriples: "score" },
];
const layouts = RULES.map((layer) => {
  const rules = checkedRules(layer);
  return new TurnLayout(exactGraph(rules, stepOf(rules), 1000), 2);
});

const chance = fc.nat(1000).map((thousandths) => thousandths / 1000);
/** Bank values that mostly rise, as real ones do, with a few rows where more points are worth less. */
const bankValues = fc.array(fc.tuple(fc.nat(TOP), chance), { maxLength: 2 }).map((dips) => {
  const values = Array.from({ length: TOP + 1 }, (_, row) => 0.4 + row / 80);
  for (const [row, value] of dips) values[row] *= value;
  return values;
});

/** The recurrence as docs/solvers.md states it, with no tree, no pruning and no grid. */
function plainThrowValue({ nodes }, exact, stakes) {
  let topValues = nodes.map(() => stakes.bank(TOP));
  function thrown(row, { cup, bonus, nextLayer, lone }) {
    let { bust: miss, loseTurn, wipe, win } = cup.endings;
    let hit = loseTurn * stakes.loseTurn + wipe * stakes.wipe + win * stakes.win;
    for (const { chance, moves } of cup.choices) {
      const allowed = moves.filter(({ gain }) => !exact || row + bonus + gain <= TOP);
      if (!allowed.length) miss += chance;
      else hit += chance * Math.max(...allowed.map((move) => valuesAt(row + bonus + move.gain)[nextLayer + move.cup]));
    }
    return hit + miss * (lone ? hit + miss * stakes.bust : stakes.bust);
  }
  const best = (row, mayBank) =>
    nodes.map((node) => Math.max(mayBank(node) ? stakes.bank(row) : -Infinity, thrown(row, node)));
  const belowTop = memoize((row) => best(row, ({ cup }) => row >= stakes.firstBank && !cup.forced));
  const valuesAt = (row) => (row >= TOP ? topValues : belowTop(row));
  for (let round = 0; round < 80; round++) topValues = best(TOP, ({ cup }) => exact || !cup.forced);
  return (row, node) => thrown(row, nodes[node]);
}

function largestGap(layout, from, first, second) {
  let gap = 0;
  for (let row = from; row <= TOP; row++) {
    for (const node of layout.nodes.keys()) gap = Math.max(gap, Math.abs(first(row, node) - second(row, node)));
  }
  return gap;
}

test.each(RULES.map((rules, i) => [rules, layouts[i]]))(
  "a grid holds the values of the plain recurrence: %j",
  (_, layout) => {
    const property = fc.property(bankValues, chance, fc.nat(12), fc.boolean(), (banks, bust, firstBank, exact) => {
      const stakes = winStakes((row) => banks[row], firstBank, 0.6 * bust, 0.1);
      const turn = new TurnGrid(layout, { top: TOP, exact }).solve(stakes);
      const gap = largestGap(
        layout,
        0,
        (row, node) => turn.throwValue(row, node),
        plainThrowValue(layout, exact, stakes),
      );
      expect(gap).toBeLessThan(1e-10);
    });
    fc.assert(property, { numRuns: 15 });
  },
);

test.each(RULES.map((rules, i) => [rules, layouts[i]]))(
  "a reused grid agrees with a new one, in any order of turns: %j",
  (_, layout) => {
    const turns = fc.array(
      fc.record({
        from: fc.nat(TOP - 1),
        least: fc.constantFrom(1, 1, 7),
        bust: fc.oneof(fc.constantFrom(0.3, 0.5), chance),
        wipe: fc.constantFrom(0, 0, 0, 0.2),
        offers: fc.constantFrom(false, false, true),
      }),
      { minLength: 8 },
    );
    const property = fc.property(bankValues, fc.boolean(), turns, (banks, exact, asked) => {
      const bank = (row) => banks[row];
      const reused = new ReusedGrid(layout, { top: TOP, exact });
      for (const { from, least, bust, wipe, offers } of asked) {
        const bustOffered = offers ? (row) => bust / (1 + row - from) : undefined;
        const stakes = { ...winStakes(bank, from + least, bust, wipe), bustOffered };
        const [again, fresh] = [reused, new TurnGrid(layout, { top: TOP, exact })].map((grid) => {
          const turn = grid.solve(stakes, from);
          return (row, node) => turn.throwValue(row, node);
        });
        expect(largestGap(layout, from, again, fresh)).toBeLessThan(1e-10);
      }
    });
    fc.assert(property, { numRuns: 60 });
  },
);
