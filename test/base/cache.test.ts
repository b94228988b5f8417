import { expect, test } from "vitest";
import { BoundedCache, GenerationalCache } from "../../src/base/cache.js";

/** Asks for each key in turn, and returns the keys whose values had to be made. */
function misses(cache, keys) {
  const made = [];
  for (const key of keys) {
    const value = cache.get(key, () => {
      made.push(key);
      return key;
    });
    expect(value).toBe(key);
  }
  return made;
}

test("the entry that was used longest ago is dropped first", () => {
  expect(misses(new BoundedCache(2), [..."abacab"])).toEqual([..."abcb"]);
});

test("sizes count against the capacity, and an entry that is too large stays until the next", () => {
  const bySize = () => new BoundedCache(5, (value) => value);
  expect(misses(bySize(), [1, 2, 1, 2, 4, 2])).toEqual([1, 2, 4, 2]);
  expect(misses(bySize(), [1, 9, 9, 1, 2, 1])).toEqual([1, 9, 1, 2]);
});

test("a generational cache keeps what was used in the last generation, and drops the rest", () => {
  expect(misses(new GenerationalCache(2), [..."abcadeab"])).toEqual([..."abcdeb"]);
});
