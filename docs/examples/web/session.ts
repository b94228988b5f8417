// What the parts of the page share: the match on show, how things are said, and the ways to change the match.
import type { AnyGame, AnyTypes, dixMille, Language, Match } from "tavern-dice";
import type { Words } from "./words/english.js";

export type AnyMatch = Match<AnyGame>;
export type DixMilleMatch = Match<typeof dixMille>;

export function isDixMille(match: AnyMatch | DixMilleMatch): match is DixMilleMatch {
  return match.game.id === "dixMille";
}

/** The id of the person who plays against the computer. It never changes, so their name can. */
export const YOU = "you";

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
  // If another tab has played on, these do nothing but show that tab's match.
  /** Plays actions and saves the match. If an action is refused, it throws a `RuleError`. */
  play(...actions: AnyTypes["action"][]): void;
  /** Shows and saves another match in place of this one. */
  replace(match: AnyMatch | DixMilleMatch): void;
  /** The same for a new game. The player can go back to this one. */
  start(match: AnyMatch): void;
}
