import type { Language, WholeLanguage } from "../../language.js";
import { CHAT, COMMANDS } from "./commands.js";
import { CAUSES, REFUSALS, VERBS } from "./errors.js";
import { SENTENCES, WORDS } from "./events.js";
import { KEEPS, LABELS, PHRASES } from "./play.js";
import { RULE_LINES } from "./rules.js";
import { PRESETS, SETTINGS } from "./settings.js";

/**
 * Brazilian Portuguese. To write numbers as in Portugal, use `{ ...portuguese, locale: "pt-PT" }`.
 *
 * @category Showing a game
 */
export const portuguese: Language = {
  locale: "pt-BR",
  nouns: { point: ["ponto", "pontos", "de pontos"], coin: ["moeda", "moedas", "de moedas"], die: ["dado", "dados"] },
  sentences: SENTENCES,
  words: WORDS,
  refusals: REFUSALS,
  verbs: VERBS,
  labels: LABELS,
  rules: RULE_LINES,
  commands: COMMANDS,
  chat: CHAT,
  causes: CAUSES,
  phrases: PHRASES,
  keeps: KEEPS,
  presets: PRESETS,
  settings: SETTINGS,
} satisfies WholeLanguage;
