// From a seed to its key, its stream of bytes and its dice.

import { hashOf } from "../base/digest.js";
import { RuleError } from "../base/errors.js";
import { fromHex, sha256, toHex } from "../base/hash.js";
import { MAX_COUNT, MAX_DICE, MAX_EXACT, MAX_SEED_LENGTH } from "../base/limits.js";
import { because, either, kind, matching, object, type Schema, text, validate, whole } from "../base/schema.js";
import { type Die, faceOn, MOST_WEIGHT, totalWeight } from "./special.js";

/**
 * A value that determines all the dice of a game. {@link randomSeed} makes one that cannot be guessed.
 *
 * It is a well-formed string of 1 to 1,000 Unicode code points, or a safe integer. The number `42` and the string
 * `"42"` are the same seed.
 *
 * @category Dice
 */
export type Seed = string | number;

/** Text for a seed. A lone surrogate has no UTF-8 form, so two different seeds would share their dice. */
export function wellFormed(max: number): Schema<string> {
  // The pattern holds the characters themselves, since no escape for them is common to JavaScript, RE2 and PCRE2.
  const unicode = "^[\\x00-\uD7FF\uE000-\u{10FFFF}]*$";
  return matching(text(max), new RegExp(unicode, "u"), "well-formed text");
}

export function seedSchema(): Schema<Seed> {
  return because(
    "bad-seed",
    either((value) => typeof value === "number", whole(-MAX_EXACT), wellFormed(MAX_SEED_LENGTH)),
  );
}

const SEED = /* @__PURE__ */ seedSchema();

export function seedText(seed: Seed): string {
  return String(validate(SEED, seed, "INVALID_SETUP", "seed"));
}

/** Rule `dice-key`: the key of a stream, in hex. */
function keyOf(seed: Seed): string {
  return hashOf(seedText(seed));
}

/**
 * Returns a new seed that nobody can guess: 256 random bits from Web Crypto, as 64 hexadecimal digits.
 *
 * Use it as the `seed` of a real game, and keep it secret until the game is over. It is the library's only source of
 * unseeded randomness.
 *
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if the runtime has no global `crypto.getRandomValues`.
 * @example
 * ```ts
 * import { randomSeed } from "tavern-dice";
 *
 * randomSeed().length; // => 64
 * randomSeed() === randomSeed(); // => false
 * ```
 * @category Dice
 */
export function randomSeed(): string {
  if (typeof crypto === "undefined" || typeof crypto?.getRandomValues !== "function") {
    throw new RuleError("INVALID_SETUP", "randomSeed needs the global crypto.getRandomValues: add a polyfill for it.");
  }
  return toHex(crypto.getRandomValues(new Uint8Array(32)));
}

const BLOCK_SIZE = 32;

/** What has been worked out from one key. A block serves about 31 dice, so the last one is remembered. */
interface Keyed {
  readonly key: string;
  /** The key, with room after it for a block's number. */
  readonly message: Uint8Array;
  /** The part of `message` that holds the number. */
  readonly counter: DataView;
  commitment?: string;
  index?: number;
  block?: Uint8Array;
}

let last: Keyed | undefined;

function keyed(key: string): Keyed {
  if (last?.key === key) return last;
  const message = new Uint8Array(BLOCK_SIZE + 8);
  message.set(fromHex(key));
  last = { key, message, counter: new DataView(message.buffer, BLOCK_SIZE) };
  return last;
}

/** Rule `dice-blocks`: the stream is SHA-256(key ‖ i as 8 big-endian bytes) for i = 0, 1, 2, … */
function byteAt(key: string, position: number): number {
  const known = keyed(key);
  const index = Math.floor(position / BLOCK_SIZE);
  if (known.index !== index || !known.block) {
    known.counter.setUint32(0, Math.floor(index / 2 ** 32));
    known.counter.setUint32(4, index % 2 ** 32);
    known.index = index;
    known.block = sha256(known.message);
  }
  return known.block[position - index * BLOCK_SIZE];
}

/** Rule `dice-commitment`: the hash of the key. */
export function commitmentOfKey(key: string): string {
  const known = keyed(key);
  known.commitment ??= toHex(sha256(known.message.slice(0, BLOCK_SIZE)));
  return known.commitment;
}

/**
 * A position in a seeded sequence of dice, as plain JSON. It reveals the future dice, so keep it from players.
 *
 * @category Dice
 */
export interface DiceStream {
  /** The SHA-256 of the seed, in hex. */
  readonly key: string;
  /** How many of the stream's bytes have been used. */
  readonly position: number;
}

/**
 * The result of {@link rollDice}.
 *
 * @category Dice
 */
export interface Roll {
  /** The faces, in the order thrown. */
  dice: number[];
  /** The stream to use for the next throw. */
  stream: DiceStream;
}

export function hashSchema(): Schema<string> {
  return matching(kind("string"), /^[0-9a-f]{64}$/, "64 hex digits");
}

export function streamSchema(): Schema<DiceStream> {
  return object<DiceStream>({ key: hashSchema(), position: whole(0, MAX_COUNT) });
}

const STREAM = /* @__PURE__ */ streamSchema();
const COUNT = /* @__PURE__ */ whole(0, MAX_DICE);

/**
 * Returns the start of the stream of dice for a seed. Pass it to {@link rollDice} to throw seeded dice outside a game.
 *
 * A game with the same seed and ordinary dice throws the same faces, in the same order.
 *
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if the seed is not a valid {@link Seed}.
 * @example
 * ```ts
 * import { createDice, rollDice } from "tavern-dice";
 *
 * const stream = createDice("demo");
 * rollDice(stream, 6).dice; // => [4, 6, 6, 3, 6, 3]
 * ```
 * @category Dice
 */
export function createDice(seed: Seed): DiceStream {
  return { key: keyOf(seed), position: 0 };
}

/**
 * Returns the commitment to a seed: a hash, in hexadecimal, that identifies the seed without revealing it.
 *
 * A seeded game shows this value in its views. When the host reveals the seed after the game, players can compare the
 * two to check that the dice were fixed from the start. {@link verifyRecord} does that for a whole game. A short seed
 * can be guessed from its commitment, so use {@link randomSeed} for real games.
 *
 * @throws A {@link RuleError} with the code `INVALID_SETUP` if the seed is not a valid {@link Seed}.
 * @example
 * ```ts
 * import { commitmentOf, createMatch, dixMille } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["ana", "rui"], seed: "demo" });
 * commitmentOf("demo") === match.view().commitment; // => true
 * ```
 * @category Dice
 */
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

/** Rule `weighted-dice`: two bytes, read again if they are past the last multiple of the total weight. */
function takeWeighted({ key, position }: DiceStream, weights: readonly number[], total: number): Roll {
  for (let next = position + 2; ; next += 2) {
    const drawn = byteAt(key, next - 2) * 256 + byteAt(key, next - 1);
    if (drawn >= MOST_WEIGHT - (MOST_WEIGHT % total)) continue;
    let side = 0;
    for (let sum = 0; sum <= drawn % total; ) sum += weights[side++];
    return { dice: [side], stream: { key, position: next } };
  }
}

/** Throws dice of a set, in order. */
export function takeSpecial(from: DiceStream, set: readonly Die[]): Roll {
  let stream = from;
  const dice = set.map((die) => {
    const roll = die.weights ? takeWeighted(stream, die.weights, totalWeight(die)) : takeDice(stream, 1);
    stream = roll.stream;
    return faceOn(die, roll.dice[0]);
  });
  return { dice, stream };
}

/**
 * Throws six-sided dice from a seeded stream. It returns the faces, and the stream to use for the next throw.
 *
 * The stream that you pass is not changed, so passing it again gives the same faces.
 *
 * @param stream - A stream from {@link createDice} or from the previous call.
 * @param count - The number of dice to throw, from 0 to 1,000,000.
 * @throws A {@link RuleError} with the code `INVALID_DICE` if `count` is out of range, or `INVALID_STATE` if the stream
 *   is malformed.
 * @example
 * ```ts
 * import { createDice, rollDice } from "tavern-dice";
 *
 * const first = rollDice(createDice("demo"), 2);
 * first.dice; // => [4, 6]
 * rollDice(first.stream, 2).dice; // => [6, 3]
 * ```
 * @category Dice
 */
export function rollDice(stream: DiceStream, count: number): Roll {
  return takeDice(validate(STREAM, stream, "INVALID_STATE", "stream"), validate(COUNT, count, "INVALID_DICE", "count"));
}
