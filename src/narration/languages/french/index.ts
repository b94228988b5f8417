import type { Language, WholeLanguage } from "../../language.js";
import { COMMANDS } from "./commands.js";
import { REFUSALS, VERBS } from "./errors.js";
import { SENTENCES, WORDS } from "./events.js";
import { LABELS } from "./play.js";
import { RULE_LINES } from "./rules.js";

/** French, for {@link describeEvent} and the like. */
export const french: Language = {
  locale: "fr",
  nouns: { point: ["point", "points", "de points"], coin: ["pièce", "pièces", "de pièces"], die: ["dé", "dés"] },
  sentences: SENTENCES,
  words: WORDS,
  refusals: REFUSALS,
  verbs: VERBS,
  labels: LABELS,
  rules: RULE_LINES,
  commands: COMMANDS,
} satisfies WholeLanguage;
