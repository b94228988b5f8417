import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { commitmentOf, createDice, createRandom, dixMille, randomSeed, rollDice } from "../../src/index.js";
import { refusal } from "../support/refusal.js";

const sha256 = (...parts) => createHash("sha256").update(Buffer.concat(parts)).digest();

/** The specification again, on Node's own SHA-256. */
function specifiedDice(seed, count, firstBlock = 0n) {
  const key = sha256(Buffer.from(`${seed}`));
  const dice = [];
  for (let i = firstBlock; dice.length < count; i++) {
    const index = Buffer.alloc(8);
    index.writeBigUInt64BE(i);
    for (const byte of sha256(key, index)) if (byte < 252) dice.push((byte % 6) + 1);
  }
  return dice.slice(0, count);
}

/** With 5 degrees of freedom, a fair die passes this 9,999 times in 10,000. */
const CHI_SQUARED_LIMIT = 25.74;
function chiSquared(dice) {
  const expected = dice.length / 6;
  return [1, 2, 3, 4, 5, 6].reduce(
    (sum, face) => sum + (dice.filter((die) => die === face).length - expected) ** 2 / expected,
    0,
  );
}

const seeds = fc.oneof(fc.maxSafeInteger(), fc.string({ unit: "binary", minLength: 1 }));

test('the seed "friday" throws its published dice', () => {
  expect(rollDice(createDice("friday"), 12).dice).toEqual([3, 1, 5, 6, 4, 6, 2, 2, 5, 1, 3, 6]);
});

test("dice and commitment follow the specification, however the throws are cut and interleaved", () => {
  fc.assert(
    fc.property(seeds, fc.array(fc.nat(70), { maxLength: 6 }), (seed, counts) => {
      let stream = createDice(seed);
      const dice = counts.flatMap((count) => {
        if (count % 2) rollDice(createDice("another table"), 1);
        const roll = rollDice(Object.freeze(JSON.parse(JSON.stringify(stream))), count);
        stream = roll.stream;
        return roll.dice;
      });
      expect(dice).toEqual(
        specifiedDice(
          seed,
          counts.reduce((a, b) => a + b, 0),
        ),
      );
      expect(commitmentOf(seed)).toBe(sha256(sha256(Buffer.from(`${seed}`))).toString("hex"));
    }),
  );
});

test.each([255n, 256n, 2n ** 32n, 2n ** 44n + 12_345n])("block %i is numbered in eight bytes", (block) => {
  const stream = { ...createDice("far"), position: Number(block) * 32 };
  expect(rollDice(stream, 70).dice).toEqual(specifiedDice("far", 70, block));
});

test("a number stands for its decimal text", () => {
  expect([42, -7, -0].map(createDice)).toEqual(["42", "-7", "0"].map(createDice));
});

test("each position in a throw shows all six faces evenly", () => {
  const { dice } = rollDice(createDice("even"), 7 * 6000);
  for (let position = 0; position < 7; position++) {
    expect(chiSquared(dice.filter((_, i) => i % 7 === position))).toBeLessThan(CHI_SQUARED_LIMIT);
  }
});

test("neighbouring seeds give unrelated dice, from the first on", () => {
  const first = Array.from({ length: 3000 }, (_, seed) => rollDice(createDice(seed), 1).dice[0]);
  const differences = first.slice(1).map((die, i) => ((die - first[i] + 6) % 6) + 1);
  expect(Math.max(chiSquared(first), chiSquared(differences))).toBeLessThan(CHI_SQUARED_LIMIT);
});

test.each([
  [""],
  ["\uD800"],
  ["a\uDC00b"],
  [1.5],
  [2 ** 53],
  [Number.NaN],
  [null],
  [undefined],
  [1n],
  [["a"]],
  ["🎲".repeat(1001)],
])("bad seed %# is refused", (seed) => {
  for (const use of [createDice, commitmentOf])
    expect(refusal(() => use(seed))).toMatchObject({ code: "INVALID_SETUP", path: "seed" });
});

test("a seed is measured in code points, and must be well formed", () => {
  expect(createDice("🎲".repeat(1000)).position).toBe(0);
  expect(refusal(() => createDice("\uD800")).message).toBe("seed must be well-formed text.");
});

test.each([-1, 1.5, 1_000_001, 1e12, "2", undefined])("a count of %s is refused", (count) => {
  expect(refusal(() => rollDice(createDice(1), count))).toMatchObject({
    code: "INVALID_DICE",
    path: "count",
    max: 1_000_000,
  });
});

test("a damaged stream is refused", () => {
  const { key } = createDice(1);
  for (const bad of ["zz", `${key}0`, `0${key}`, key.toUpperCase()]) {
    const { code, message } = refusal(() => rollDice({ key: bad, position: 0 }, 1));
    expect([code, message]).toEqual(["INVALID_STATE", "stream.key must be 64 hex digits."]);
  }
  expect(refusal(() => rollDice({ key, position: -1 }, 1)).path).toBe("stream.position");
});

test("randomSeed gives 256 fresh bits", () => {
  const made = Array.from({ length: 50 }, randomSeed);
  expect(new Set(made).size).toBe(50);
  for (const seed of made) expect(seed).toMatch(/^[0-9a-f]{64}$/);
});

test.each([undefined, {}])("randomSeed says what it needs where crypto is %j", (crypto) => {
  vi.stubGlobal("crypto", crypto);
  try {
    expect(refusal(randomSeed)).toEqual({ code: "INVALID_SETUP", message: expect.stringContaining("getRandomValues") });
  } finally {
    vi.unstubAllGlobals();
  }
});

test("a bot's numbers are the words of numbered hashes", () => {
  const bytes = Buffer.concat(["a/0", "a/1", "a/2"].map((text) => sha256(Buffer.from(text))));
  const words = Array.from({ length: 24 }, (_, i) => bytes.readUInt32BE(4 * i) / 2 ** 32);
  expect(Array.from(words, createRandom("a"))).toEqual(words);
  expect(refusal(() => createRandom(""))).toMatchObject({ code: "INVALID_SETUP", path: "seed" });
});

/** The first throws of so many seeded games with these dice. */
const firstThrows = (diceSet, games) =>
  Array.from(
    { length: games },
    (_, seed) =>
      dixMille.apply(dixMille.create({ players: ["ana"], seed, rules: { diceSet } }), { type: "roll" }).events[0].dice,
  );

test("weighted dice come up as their weights say", () => {
  const sets = [
    [10, 1, 1, 1, 1, 1],
    [9000, 8000, 7000, 6000, 5000, 4001],
    [6, 1, 3, 3, 0, 0],
  ];
  const throws = firstThrows(
    [...sets, ...sets].map((weights) => ({ weights })),
    3000,
  );
  for (const [i, weights] of sets.entries()) {
    const dice = throws.flatMap((thrown) => [thrown[i], thrown[i + 3]]);
    const total = weights.reduce((a, b) => a + b);
    const terms = weights.map((weight, side) => {
      const [seen, expected] = [dice.filter((die) => die === side + 1).length, (dice.length * weight) / total];
      return seen === expected ? 0 : (seen - expected) ** 2 / expected;
    });
    expect(terms.reduce((a, b) => a + b)).toBeLessThan(CHI_SQUARED_LIMIT);
  }
});

test("a weighted die reads two bytes, and again past the last multiple of its weights", () => {
  const weights = [20_000, 0, 1, 9999, 0, 10_000];
  for (const [seed, thrown] of firstThrows(Array(6).fill({ weights }), 50).entries()) {
    const key = sha256(Buffer.from(`${seed}`));
    const bytes = Buffer.concat([0, 1].map((block) => sha256(key, Buffer.from([0, 0, 0, 0, 0, 0, 0, block]))));
    const drawn = Array.from({ length: 32 }, (_, i) => bytes.readUInt16BE(2 * i)).filter((x) => x < 40_000);
    expect(thrown).toEqual(drawn.slice(0, 6).map((x) => (x < 20_000 ? 1 : x === 20_000 ? 3 : x < 30_000 ? 4 : 6)));
  }
});
