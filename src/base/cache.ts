// The two ways in which the library remembers results. Neither changes what a function returns.

/** Remembers every result of a function. Use it only where the number of different keys is small. */
export function memoize<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const results = new Map<Key, Value>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) {
      result = compute(key);
      results.set(key, result);
    }
    return result;
  };
}

/** A cache that drops the entries that were used longest ago, once their sizes add up to more than its capacity. */
export class BoundedCache<Key, Value> {
  /** A `Map` keeps the order of insertion, so the entry that was used longest ago comes first. */
  readonly #entries = new Map<Key, Value>();
  readonly #capacity: number;
  readonly #sizeOf: (value: Value) => number;
  #size = 0;

  /** By default each entry has a size of 1, so the capacity is a number of entries. */
  constructor(capacity: number, sizeOf: (value: Value) => number = () => 1) {
    this.#capacity = capacity;
    this.#sizeOf = sizeOf;
  }

  /** The value for a key, made by `create` if it is missing. It is kept even if it is larger than the capacity. */
  get(key: Key, create: () => Value): Value {
    const cached = this.#entries.get(key);
    const value = cached ?? create();
    this.#entries.delete(key);
    if (cached === undefined) this.#makeRoom(this.#sizeOf(value));
    this.#entries.set(key, value);
    return value;
  }

  #makeRoom(needed: number): void {
    this.#size += needed;
    for (const [key, value] of this.#entries) {
      if (this.#size <= this.#capacity) return;
      this.#entries.delete(key);
      this.#size -= this.#sizeOf(value);
    }
  }
}
