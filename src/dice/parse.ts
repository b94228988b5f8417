import { quote, refuseField } from "../base/errors.js";
import { MAX_DICE } from "../base/limits.js";

/** Three runs of six: digits, die symbols and full-width digits. */
const FACES = "123456⚀⚁⚂⚃⚄⚅１２３４５６";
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
 * Reads dice as people type them: `"1 1 5"`, `"115"`, `"1, 1, 5"`, `"1-1-5"`, `"[1;1;5]"`, `"⚀⚀⚄"` or full-width
 * digits, with any white space. Anything else, or no die at all, throws `INVALID_DICE`.
 */
export function parseDice(text: string): number[] {
  if (typeof text !== "string") refuse("must be a string");
  if (text.length > MAX_CHARACTERS) refuse(`is longer than ${MAX_CHARACTERS} characters`);
  const dice: number[] = [];
  let dieDue = true;
  // Variation selectors only choose how a die symbol is drawn.
  for (const character of withoutBrackets(text.replace(/[\s\u0085]|\uFE0E|\uFE0F/g, ""))) {
    const face = FACES.indexOf(character);
    if (face >= 0) dice.push((face % 6) + 1);
    else if (dieDue || !SEPARATORS.includes(character)) refuse(`has ${quote(character)} where a die should be`);
    if (dice.length > MAX_DICE) refuse(`has more than ${MAX_DICE} dice`);
    dieDue = face < 0;
  }
  if (dieDue) refuse(dice.length ? "ends with a separator" : "has no dice");
  return dice;
}
