import type { Language, WholeLanguage } from "../../language.js";
import { CHAT, COMMANDS } from "./commands.js";
import { CAUSES, REFUSALS, VERBS } from "./errors.js";
import { SENTENCES, WORDS } from "./events.js";
import { KEEPS, LABELS, PHRASES } from "./play.js";
import { RULE_LINES } from "./rules.js";
import { PRESETS, SETTINGS } from "./settings.js";

/**
 * Spanish, for {@link describeEvent} and the like.
 *
 * @category Showing a game
 */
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
  chat: CHAT,
  causes: CAUSES,
  phrases: PHRASES,
  keeps: KEEPS,
  presets: PRESETS,
  settings: SETTINGS,
} satisfies WholeLanguage;
