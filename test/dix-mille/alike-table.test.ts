import { expect, test } from "vitest";
import { alikeTable, scoreKeep } from "../../src/index.js";
import { refusal } from "../support/refusal.js";

test("fixed prices are the same for every face", () => {
  expect(alikeTable({ threeOnes: 300, four: 1000, five: 2000, six: 3000 })).toEqual([
    [100, 0, 300, 1000, 2000, 3000],
    [0, 0, 200, 1000, 2000, 3000],
    [0, 0, 300, 1000, 2000, 3000],
    [0, 0, 400, 1000, 2000, 3000],
    [50, 0, 500, 1000, 2000, 3000],
    [0, 0, 600, 1000, 2000, 3000],
  ]);
});

test("a multiple is of the face's own triple, which for 1s may have been changed", () => {
  const [ones, twos] = alikeTable({ threeOnes: 300, four: { timesTriple: 2 }, seven: { timesTriple: 5 } });
  expect(ones).toEqual([100, 0, 300, 600, 0, 0, 1500]);
  expect(twos).toEqual([0, 0, 200, 400, 0, 0, 1000]);
  expect(alikeTable({ threeOnes: 0, four: { timesTriple: 2 } })[0]).toEqual([100, 0, 0]);
});

test("what is left out has no entry, so six alike are two triples", () => {
  expect(scoreKeep([2, 2, 2, 2, 2, 2], { scoring: { alike: alikeTable() } })).toBe(400);
});

test.each([
  [{ four: -1 }, "options.four"],
  [{ five: "2000" }, "options.five"],
  [{ fours: 1000 }, "options.fours"],
  [{ threeOnes: { timesTriple: 2 } }, "options.threeOnes"],
  [{ six: { timesTriple: 1.5 } }, "options.six.timesTriple"],
  [{ seven: { timesTriple: 1_000_001 } }, "options.seven.timesTriple"],
])("%j is refused", (options, path) => {
  expect(refusal(() => alikeTable(options))).toMatchObject({ code: "INVALID_SETUP", path });
});

test("a multiple may bring three 1s to 10⁹ points, and no further", () => {
  expect(alikeTable({ four: { timesTriple: 1_000_000 } })[0][3]).toBe(1e9);
  expect(refusal(() => alikeTable({ four: { timesTriple: 1_000_001 } })).max).toBe(1_000_000);
});
