// The saved game and settings. The page plays on if the browser keeps neither.
import { isRuleError, loadMatch } from "tavern-dice";
import type { AnyMatch } from "./session.js";

const GAME = "dix-mille";

/** `null` if there is nothing, or storage is blocked. */
export function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Returns whether it was saved. */
export function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** The saved text as this tab last read or wrote it. */
let known: string | null = null;

/** The saved game, if it is not the one that this tab knows: another tab has played, or the page has just opened. */
export function newerGame(): AnyMatch | "damaged" | undefined {
  const text = read(GAME);
  if (text === known || text === null) return undefined;
  known = text;
  try {
    return loadMatch(text);
  } catch (error) {
    if (isRuleError(error)) return "damaged";
    throw error;
  }
}

export function saveGame(match: AnyMatch): boolean {
  const saved = store(GAME, JSON.stringify(match));
  known = read(GAME);
  return saved;
}
