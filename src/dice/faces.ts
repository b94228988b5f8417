// Dice that callers enter, as numbers or as typed text.
import { quote, refuseField } from "../base/errors.js";
import { MAX_DICE } from "../base/limits.js";
import { WILD } from "./special.js";

/** `lowest` is 0 where a wild counts as a face. */
export function isFace(die: unknown, lowest = 1): die is number {
  return typeof die === "number" && die >= lowest && die <= 6 && Number.isInteger(die);
}

// The refusals stand apart, which leaves the checks small enough to be inlined.
function refuseCount(min: number, max: number, cause: string): never {
  return refuseField("INVALID_DICE", "dice", `must list ${min < max ? `${min} to ${max}` : max} dice${cause}`, {
    min,
    max,
    rule: "thrown-dice",
    reason: "how-many",
  });
}

function refuseFace(i: number, min: number): never {
  return refuseField("INVALID_DICE", `dice[${i}]`, `must be a face from ${min} to 6`, {
    min,
    max: 6,
    rule: "thrown-dice",
  });
}

/** Refuses anything but a list of `min` to `max` entries. `cause` ends the message. */
export function checkCount(dice: unknown, min: number, max: number, cause = ""): asserts dice is readonly unknown[] {
  if (!Array.isArray(dice) || dice.length < min || dice.length > max) refuseCount(min, max, cause);
}

/** One of a caller's dice, which must be a face. */
export function faceAt(dice: readonly unknown[], i: number, lowest = 1): number {
  const die = dice[i];
  return isFace(die, lowest) ? die : refuseFace(i, lowest);
}

/** Three runs of six: digits, die symbols and full-width digits. */
const FACES = "123456⚀⚁⚂⚃⚄⚅１２３４５６";
const WILDS = "0０*★";
const SEPARATORS = ",;-，；－、–";
const OPENERS = "[(［（";
const CLOSERS = "])］）";
/** Room for the most dice, each with a separator and spaces. */
const MAX_CHARACTERS = 8e6;

function refuse(problem: string): never {
  return refuseField("INVALID_DICE", "text", `${problem}: type faces from 1 to 6, such as "1 1 5"`);
}

function withoutBrackets(text: string): string {
  const pair = OPENERS.indexOf(text[0]);
  return pair >= 0 && text.endsWith(CLOSERS[pair]) ? text.slice(1, -1) : text;
}

/**
 * The options of {@link parseDice}.
 *
 * @category Typed commands
 */
export type ParseDiceOptions = {
  /** Whether to read `0`, `*` and `★` as a wild, which is returned as the face 0. The default is `false`. */
  readonly wilds?: boolean | undefined;
};

/**
 * Turns typed dice, such as `"1 1 5"`, into a list of faces. With the option `wilds`, it also reads wild dice.
 *
 * @throws A {@link RuleError} with the code `INVALID_DICE` if the text has no dice, or has something that is not a die
 *   or a separator.
 * @example
 * ```ts
 * import { parseDice } from "tavern-dice";
 *
 * parseDice("1 5 *", { wilds: true }); // => [1, 5, 0]
 * ```
 * @category Typed commands
 */
export function parseDice(text: string, options: ParseDiceOptions): number[];
/**
 * Turns typed dice, such as `"1 1 5"`, into a list of faces.
 *
 * It accepts digits, full-width digits and die symbols. They may be separated by spaces, commas, semicolons or hyphens,
 * and the list may be in brackets.
 *
 * @throws A {@link RuleError} with the code `INVALID_DICE` if the text has no dice, or has something that is not a die
 *   or a separator.
 * @example
 * ```ts
 * import { parseDice } from "tavern-dice";
 *
 * parseDice("115"); // => [1, 1, 5]
 * parseDice("[1, 1, 5]"); // => [1, 1, 5]
 * parseDice("⚀⚀⚄"); // => [1, 1, 5]
 * ```
 * @category Typed commands
 */
export function parseDice(text: string): number[];
export function parseDice(text: string, options?: ParseDiceOptions): number[] {
  if (typeof text !== "string") refuse("must be a string");
  if (text.length > MAX_CHARACTERS) refuse(`is longer than ${MAX_CHARACTERS} characters`);
  const dice: number[] = [];
  let dieDue = true;
  // Variation selectors only choose how a die symbol is drawn.
  for (const character of withoutBrackets(text.replace(/[\s\u0085]|\uFE0E|\uFE0F/g, ""))) {
    const face = FACES.indexOf(character);
    const wild = options?.wilds === true && WILDS.includes(character);
    if (face >= 0 || wild) dice.push(wild ? WILD : (face % 6) + 1);
    else if (dieDue || !SEPARATORS.includes(character)) refuse(`has ${quote(character)} where a die should be`);
    if (dice.length > MAX_DICE) refuse(`has more than ${MAX_DICE} dice`);
    dieDue = face < 0 && !wild;
  }
  if (dieDue) refuse(dice.length ? "ends with a separator" : "has no dice");
  return dice;
}
