/** The path of each field in a value, the value's own (empty) included. */
export function pathsIn(value) {
  const inner = value && typeof value === "object" ? Object.entries(value) : [];
  return [[], ...inner.flatMap(([key, entry]) => pathsIn(entry).map((path) => [key, ...path]))];
}

/** A copy with one field replaced by what `change` makes of it. */
export function replaced(value, [key, ...rest], change) {
  if (key === undefined) return change(value);
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: replaced(value[key], rest, change) });
}

const cyclic = {};
cyclic.self = cyclic;
/** Values that no field accepts. */
const NEVER_VALID = [
  0.5,
  Number.NaN,
  Infinity,
  2 ** 53,
  1n,
  Symbol("x"),
  [[]],
  cyclic,
  new Array(2 ** 32 - 1),
  () => 0,
];
/** Values that some fields accept. */
const ODD = [undefined, null, true, "", "x", "__proto__", -1, 1e12, 2 ** 53 - 1, [], {}, Object.create(null)];

const WORDS = [
  "roll",
  "keep",
  "decide",
  "retry",
  "over",
  "order",
  "open",
  "cover",
  "betting",
  "rebuy",
  "none",
  "everyone",
  "cancelled",
  "ana",
  "rui",
];

/** Wrong values of the right kind, which only a check of sense can catch. */
function nearMisses(value) {
  if (typeof value === "number") return [value + 1, value - 1, 0, 1, 2, value * 2, null];
  if (typeof value === "boolean") return [!value];
  if (typeof value === "string") return WORDS;
  if (Array.isArray(value)) return [value.slice(1), [...value].reverse(), [...value, value[0] ?? 1]];
  return value ? [{ ...value, extra: 1 }] : [0, 1, [1, 1], { points: 100, toRoll: 1 }];
}

/**
 * For each field of a value: a copy with junk there, which must be refused; one with an odd value; and `tries` copies
 * with a near miss. The last two kinds may happen to be valid.
 */
export function* spoiled(value, choose, tries = 2) {
  for (const path of pathsIn(value)) {
    const copyWith = (change, isJunk) => ({ bad: replaced(value, path, change), path: path.join("."), isJunk });
    yield copyWith(() => choose.of(NEVER_VALID), true);
    yield copyWith(() => choose.of(ODD), false);
    for (let i = 0; i < tries; i++) yield copyWith((old) => choose.of(nearMisses(old)), false);
  }
}

/** Overwrites all that a value holds. */
export function scribble(value) {
  for (const [key, entry] of Object.entries(value)) {
    if (entry && typeof entry === "object") scribble(entry);
    else value[key] = "scribbled";
  }
  if (Array.isArray(value)) value.push("scribbled");
}
