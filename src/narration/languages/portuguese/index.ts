import type { Language, WholeLanguage } from "../../language.js";
import { COMMANDS } from "./commands.js";
import { REFUSALS, VERBS } from "./errors.js";
import { SENTENCES, WORDS } from "./events.js";
import { LABELS } from "./play.js";
import { RULE_LINES } from "./rules.js";

/** Portuguese, in words that suit Brazil. Numbers are written as in Portugal; for Brazil's, use `{ ...portuguese, locale: "pt-BR" }`. */
export const portuguese: Language = {
  locale: "pt-PT",
  nouns: { point: ["ponto", "pontos", "de pontos"], coin: ["moeda", "moedas", "de moedas"], die: ["dado", "dados"] },
  sentences: SENTENCES,
  words: WORDS,
  refusals: REFUSALS,
  verbs: VERBS,
  labels: LABELS,
  rules: RULE_LINES,
  commands: COMMANDS,
} satisfies WholeLanguage;
