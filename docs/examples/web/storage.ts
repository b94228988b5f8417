// What the browser keeps: the game, and each setting under a key of its own, so that two tabs cannot erase each other's.
import { isRuleError, loadMatch } from "tavern-dice";
import type { AnyMatch } from "./session.js";

const GAME = "dix-mille";

/** What the browser refused to store. It lasts as long as the page, so the page plays on. */
const unsaved = new Map<string, string | null>();

function read(key: string): string | null {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** `null` removes the key. It returns whether the browser took it. */
function store(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

export const recall = (setting: string) => read(`${GAME}-${setting}`);
export const remember = (setting: string, text: string | null) => store(`${GAME}-${setting}`, text);

export function opened(text: string): AnyMatch | "damaged" {
  try {
    return loadMatch(text);
  } catch (error) {
    if (isRuleError(error)) return "damaged";
    throw error;
  }
}

/** The saved game as this tab last read or wrote it. */
let known: string | null = null;

/** The saved game, if it is not the one that this tab knows: another tab has played, or the page has just opened. */
export function newerGame(): AnyMatch | "damaged" | undefined {
  const text = read(GAME);
  if (text === known || text === null) return undefined;
  known = text;
  return opened(text);
}

export function saveGame(match: AnyMatch): boolean {
  known = JSON.stringify(match);
  return store(GAME, known);
}
