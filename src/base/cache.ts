// The ways in which the library remembers results. None changes what a function returns.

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

  clear(): void {
    this.#entries.clear();
    this.#size = 0;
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

/**
 * A cache for very many small entries, where keeping them in order of use would cost more than it saves. Entries go into
 * the young generation. When that is full it becomes the old one, and whatever was left in the old one is dropped.
 */
export class GenerationalCache<Key, Value> {
  readonly #generationSize: number;
  #young = new Map<Key, Value>();
  #old = new Map<Key, Value>();

  constructor(generationSize: number) {
    this.#generationSize = generationSize;
  }

  /** The value for a key, made by `create` if it is missing. */
  get(key: Key, create: () => Value): Value {
    const young = this.#young.get(key);
    if (young !== undefined) return young;
    const value = this.#old.get(key) ?? create();
    if (this.#young.size >= this.#generationSize) [this.#old, this.#young] = [this.#young, new Map()];
    this.#young.set(key, value);
    return value;
  }
}
