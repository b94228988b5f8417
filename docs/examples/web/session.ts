// What the parts of the page share: the match on show, how things are said, and the ways to change the match.
import {
  type AnyGame,
  type AnyTypes,
  describeError,
  type dixMille,
  type GameId,
  isRuleError,
  type Language,
  type Match,
  type RuleError,
} from "tavern-dice";
import { write } from "./dom.js";
import type { Words } from "./words/english.js";

export type AnyMatch = Match<AnyGame>;
export type DixMilleMatch = Match<typeof dixMille>;

export function isDixMille(match: AnyMatch | DixMilleMatch): match is DixMilleMatch {
  return match.game.id === "dixMille";
}

/** The id of the person who plays against the computer. It never changes, so their name can. */
export const YOU = "you";

export const TITLES: Record<GameId, string> = {
  dixMille: "Dix Mille",
  duelo: "Duelo",
  cabezon: "El cabezón",
  heroe: "El héroe",
};

/** Dix Mille against the computer, a tavern game against it, or keeping the score of Dix Mille for real dice. */
export type Mode = "dixMille" | "tavern" | "paper";

export function modeOf({ game, commitment }: AnyTypes["view"]): Mode {
  if (game !== "dixMille") return "tavern";
  // Only a match with no seed has no commitment, and such a match is played with real dice.
  return commitment === null ? "paper" : "dixMille";
}

/** How things are said. */
export interface Voice {
  words: Words;
  language: Language;
  names: Record<"player" | "item", (id: string) => string>;
  number(value: number): string;
  face(face: number): string;
}

export interface Session<Shown = AnyMatch> {
  match: Shown;
  voice: Voice;
  // If another tab has played on, these two do nothing but show that tab's match.
  /** Plays an action and saves the match. If the action is refused, it throws a `RuleError`. */
  play(action: AnyTypes["action"]): void;
  /** Shows and saves another match in place of this one. */
  replace(match: AnyMatch | DixMilleMatch): void;
}

/** Runs `job`. If the library refuses something in it, the element with this id says why, and the error is returned. */
export function explaining(id: string, { language, names }: Voice, job: () => void): RuleError | undefined {
  try {
    write(id, "");
    job();
    return undefined;
  } catch (error) {
    if (!isRuleError(error)) throw error;
    write(id, describeError(error, language, names));
    return error;
  }
}
