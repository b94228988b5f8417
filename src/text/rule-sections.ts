// What the rules texts of all the games share.

import type { RULES } from "./languages/english/rules.js";
import { type Line, type Speaker, withoutGaps } from "./speaker.js";

/**
 * One section in the result of {@link describeRules}.
 *
 * @category Showing a game
 */
export interface RuleSection {
  /** The heading of the section. */
  title: string;
  /** The lines of plain text. Each is a sentence or an entry of the scoring table. */
  lines: string[];
}

export type Say = Speaker<typeof RULES>;

export function section(title: string, lines: readonly Line[]): RuleSection[] {
  const kept = withoutGaps(lines);
  return kept.length ? [{ title, lines: kept }] : [];
}
