import { expect, test } from "vitest";
import { createAdviser, dixMille } from "../../../dist/index.js";
import { AdviserMemory } from "../../../src/strategy/dix-mille/adviser/memory.js";

test("an adviser's memory drops the oldest paces by their size, and no valuer outlives a pace", () => {
  const memory = new AdviserMemory();
  const made = [];
  const maker = (key, megabytes) => () => {
    made.push(key);
    return { bytes: megabytes * 2 ** 20 };
  };
  const small = Array.from({ length: 100 }, (_, i) => `small ${i}`);
  for (const key of [...small, ...small]) memory.pace(key, maker(key, 1));
  for (const key of ["turn", "turn"]) memory.valuer(key, maker(key, 1));
  expect(made.splice(0)).toEqual([...small, "turn"]);

  memory.pace("large", maker("large", 60));
  for (const key of [small[99], small[0]]) memory.pace(key, maker(key, 1));
  memory.valuer("turn", maker("turn", 1));
  expect(made).toEqual(["large", small[0], "turn"]);
});

test("rivals' own dice count, unless there are too many sets: then all are taken to have the actor's", () => {
  const rules = { dice: 3, target: 2000 };
  const { advise } = createAdviser(rules);
  const loaded = (ones) => Array(3).fill({ weights: [ones, 1, 1, 1, 1, 1] });
  const chanceAt = (count, onesOf) => {
    const players = Array.from({ length: count }, (_, seat) => ({ id: `p${seat}`, diceSet: loaded(onesOf(seat)) }));
    return advise(dixMille.view(dixMille.create({ players, rules })))[0].value;
  };
  expect(chanceAt(3, (seat) => 2 + seat)).toBeLessThan(chanceAt(3, () => 2) / 2);
  expect(chanceAt(30, (seat) => 2 + seat)).toBe(chanceAt(30, () => 2));
});
