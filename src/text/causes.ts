// Finds the exact cause of an error, where its code and its rule say too little for a player.

import type { ErrorDetails } from "../base/errors.js";
import type { Language } from "./language.js";
import { CAUSES } from "./languages/english/errors.js";
import { SETTINGS } from "./languages/english/settings.js";
import type { CauseName, RulePath } from "./text-names.js";

/** What a settings form calls this rule. Without a language, it is in English. */
export function labelOfRule(rule: string | undefined, language: Language | undefined): string | undefined {
  if (rule === undefined || !Object.hasOwn(SETTINGS, rule)) return rule;
  return (language?.settings?.[rule as RulePath] ?? SETTINGS[rule as RulePath])[0];
}

function isCause(reason: string | undefined): reason is CauseName {
  return reason !== undefined && Object.keys(CAUSES).includes(reason);
}

export function causeOf(code: string, details: ErrorDetails): CauseName | undefined {
  const { reason, cause, index, min, max } = details;
  if (code === "INVALID_STATE" || reason === "record-full") return undefined;
  if (code === "INVALID_RECORD" && cause) return index === undefined ? "bad-setup" : "bad-move";
  if (reason === "player-count" && min === max) return "exact-player-count";
  if (isCause(reason)) return reason;
  return reason === "out-of-range" && min === max ? "exact-amount" : undefined;
}
