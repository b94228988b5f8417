import type { Language, WholeLanguage } from "../../language.js";
import { COMMANDS } from "./commands.js";
import { REFUSALS, VERBS } from "./errors.js";
import { SENTENCES, WORDS } from "./events.js";
import { LABELS } from "./play.js";
import { RULE_LINES } from "./rules.js";

/** Spanish, for {@link describeEvent} and the like. */
export const spanish: Language = {
  locale: "es",
  nouns: { point: ["punto", "puntos", "de puntos"], coin: ["moneda", "monedas", "de monedas"], die: ["dado", "dados"] },
  sentences: SENTENCES,
  words: WORDS,
  refusals: REFUSALS,
  verbs: VERBS,
  labels: LABELS,
  rules: RULE_LINES,
  commands: COMMANDS,
} satisfies WholeLanguage;
