// Finds the exact cause of an error, where its code and its rule say too little for a player.

import type { ErrorDetails } from "../base/errors.js";
import { MAX_POINTS } from "../base/limits.js";
import type { Language } from "./language.js";
import { CAUSES } from "./languages/english/errors.js";
import { SETTINGS } from "./languages/english/settings.js";
import type { CauseName, RulePath } from "./text-names.js";

/** The parts of a setup, other than its rules, by their paths. The first that fits is used. */
const SETUP_FIELDS: readonly (readonly [path: RegExp, cause: CauseName])[] = [
  [/^players\[\d+\](\.id)?$/, "bad-name"],
  [/^players\[\d+\]\.coins$/, "bad-purse"],
  [/^players\[\d+\]\.score$/, "bad-score"],
  [/^players\[\d+\]\.items/, "bad-item"],
  [/^players\[\d+\]\.diceSet/, "bad-dice"],
  [/^starter$/, "bad-starter"],
  [/^seed$/, "bad-seed"],
];

/** The rule that a path leads into, such as `instant` for `rules.instant[0].count`. */
function ruleAt(path = ""): RulePath | undefined {
  const [, rule] = /^rules\.([\w.]+)/.exec(path) ?? [];
  return Object.keys(SETTINGS).includes(rule) ? (rule as RulePath) : undefined;
}

/** What a settings form calls the rule at this path. Without a language, it is in English. */
export function labelOfRule(path: string | undefined, language: Language | undefined): string | undefined {
  const rule = ruleAt(path);
  return rule && (language?.settings?.[rule] ?? SETTINGS[rule])[0];
}

/** A bound as large as `MAX_POINTS` is the engine's own, and means nothing to a player, so it is not quoted. */
function ruleCause({ path, min, max, allowed }: ErrorDetails): CauseName | undefined {
  const rule = ruleAt(path);
  if (!rule) return allowed ? "unknown-rule" : undefined;
  const isList = rule === "instant" || rule === "diceSet" || rule === "scoring.alike";
  if (isList || min === undefined || max === undefined) return "bad-rule";
  if (max >= MAX_POINTS) return "rule-at-least";
  return min <= -MAX_POINTS ? "rule-at-most" : "rule-range";
}

function setupCause(details: ErrorDetails): CauseName | undefined {
  const { path = "", min, max, allowed } = details;
  if (path === "rules.preset") return "unknown-preset";
  if (path.startsWith("rules.")) return ruleCause(details);
  if (path === "players" && min !== undefined) return min === max ? "exact-player-count" : "player-count";
  // A key that does not belong comes with the list of those that do. Only a programmer can mend that.
  return allowed ? undefined : SETUP_FIELDS.find(([field]) => field.test(path))?.[1];
}

function isCause(reason: string | undefined): reason is CauseName {
  return reason !== undefined && Object.keys(CAUSES).includes(reason);
}

export function causeOf(code: string, details: ErrorDetails): CauseName | undefined {
  const { reason, cause, index, min, max } = details;
  if (code === "INVALID_STATE" || reason === "record-full") return undefined;
  if (code === "INVALID_RECORD" && cause) return index === undefined ? "bad-setup" : "bad-move";
  if (isCause(reason)) return reason;
  if (code === "INVALID_SETUP") return setupCause(details);
  if (code === "INVALID_ACTION" && min === 0 && ["amount", "to", "points"].includes(details.path ?? ""))
    return "bad-amount";
  return reason === "out-of-range" && min === max ? "exact-amount" : undefined;
}
