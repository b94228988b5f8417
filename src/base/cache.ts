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
