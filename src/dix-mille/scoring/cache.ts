import { createScorer, type Scorer, type ScoringRules } from "./scorer.js";

/** How many tables' scorers are kept for states that arrive fresh from JSON. */
const KEPT_TABLES = 64;
const byContent = /* @__PURE__ */ new Map<string, Scorer>();
const byIdentity = /* @__PURE__ */ new WeakMap<ScoringRules, Scorer>();
let lastRules: ScoringRules | undefined;
let lastScorer: Scorer;

function scorerByContent(rules: ScoringRules): Scorer {
  const content = rules.dice + JSON.stringify(rules.scoring);
  let scorer = byContent.get(content);
  if (!scorer) {
    const [oldest] = byContent.keys();
    if (byContent.size >= KEPT_TABLES) byContent.delete(oldest);
    scorer = createScorer(rules);
    byContent.set(content, scorer);
  }
  byIdentity.set(rules, scorer);
  return scorer;
}

/** The scorer for rules that will not change. Work that depends only on the table is done once for each table. */
export function scorerFor(rules: ScoringRules): Scorer {
  if (rules !== lastRules) {
    lastScorer = byIdentity.get(rules) ?? scorerByContent(rules);
    lastRules = rules;
  }
  return lastScorer;
}
