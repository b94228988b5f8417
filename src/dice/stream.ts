import { MAX_COUNT, MAX_DICE } from "../base/limits.js";
import { check, kind, matching, object, type Shape, whole } from "../base/shape.js";
import { byteAt, commitmentOfKey } from "./blocks.js";
import { keyOf, type Seed } from "./seed.js";

/** A place in a seeded stream of dice, as plain JSON. It tells the future dice, so keep it from players. */
export interface DiceStream {
  /** The SHA-256 of the seed, in hex. */
  readonly key: string;
  /** How many of the stream's bytes have been used. */
  readonly position: number;
}

/** Dice taken from a stream. */
export interface Roll {
  /** The faces, in the order thrown. */
  dice: number[];
  /** The stream after them. */
  stream: DiceStream;
}

export function hashShape(): Shape<string> {
  return matching(kind("string"), /^[0-9a-f]{64}$/, "64 hex digits");
}

export function streamShape(): Shape<DiceStream> {
  return object<DiceStream>({ key: hashShape(), position: whole(0, MAX_COUNT) });
}

const STREAM = /* @__PURE__ */ streamShape();
const COUNT = /* @__PURE__ */ whole(0, MAX_DICE);

/** The stream of dice for a seed, at its start. A bad seed throws `INVALID_SETUP`. */
export function createDice(seed: Seed): DiceStream {
  return { key: keyOf(seed), position: 0 };
}

/** The hex commitment to a seed: shown before play, it proves afterwards that the dice were fixed from the start. */
export function commitmentOf(seed: Seed): string {
  return commitmentOfKey(keyOf(seed));
}

/** Rule `dice-faces`: a die takes the next byte below 252, the last multiple of 6, so that no face is favoured. */
export function takeDice({ key, position }: DiceStream, count: number): Roll {
  const dice: number[] = new Array(count);
  let next = position;
  for (let thrown = 0; thrown < count; ) {
    const byte = byteAt(key, next++);
    if (byte < 252) dice[thrown++] = (byte % 6) + 1;
  }
  return { dice, stream: { key, position: next } };
}

/** Throws 0 to 1,000,000 dice. Any other count throws `INVALID_DICE`, and a damaged stream `INVALID_STATE`. */
export function rollDice(stream: DiceStream, count: number): Roll {
  return takeDice(check(STREAM, stream, "INVALID_STATE", "stream"), check(COUNT, count, "INVALID_DICE", "count"));
}
