/** A list of up to this many entries is always copied. */
const SHORT = 2048;
/** A longer one is copied again once its length has changed by this part. */
const CHANGE = 0.0625;

/** A list that behaves as `finish(entries)`, but makes each entry only when it is read. */
function lazyList<T>(length: number, entryAt: (index: number) => T, finish: (list: T[]) => T[]): T[] {
  const read = new Map<number, T>();
  const at = (index: number): T => read.get(index) ?? (read.set(index, entryAt(index)).get(index) as T);
  const holds = (key: string | symbol): boolean =>
    typeof key === "string" && /^(0|[1-9]\d*)$/.test(key) && +key < length;
  const handler: ProxyHandler<T[]> = {
    get: (list, key) => (key === "length" ? length : holds(key) ? at(Number(key)) : Reflect.get(list, key)),
    has: (list, key) => holds(key) || key in list,
  };
  // Anything but a plain read fills the real list, and leaves the rest to it.
  const others = [
    "set",
    "defineProperty",
    "deleteProperty",
    "ownKeys",
    "getOwnPropertyDescriptor",
    "isExtensible",
    "preventExtensions",
  ] as const;
  for (const trap of others) {
    handler[trap] = ((list: T[], ...rest: unknown[]): unknown => {
      for (const name of ["get", "has", ...others] as const) delete handler[name];
      for (let index = 0; index < length; index++) list.push(at(index));
      return Reflect.apply(Reflect[trap], undefined, [finish(list), ...rest]);
    }) as never;
  }
  return new Proxy([], handler);
}

/**
 * Makes snapshots of a list that grows. To copy a long list after every action would take quadratic time, so between two
 * real copies each snapshot is a lazy one. What `entryAt` gives must never change.
 */
export function createSnapshots<T>(finish: (list: T[]) => T[]): (length: number, entryAt: (index: number) => T) => T[] {
  let copied = 0;
  return (length, entryAt) => {
    if (length > SHORT && Math.abs(length - copied) < CHANGE * length) return lazyList(length, entryAt, finish);
    copied = length;
    const list: T[] = new Array(length);
    for (let index = 0; index < length; index++) list[index] = entryAt(index);
    return finish(list);
  };
}
