import type { Language, WholeLanguage } from "../../language.js";
import { CHAT, COMMANDS } from "./commands.js";
import { CAUSES, REFUSALS, VERBS } from "./errors.js";
import { SENTENCES, WORDS } from "./events.js";
import { KEEPS, LABELS, PHRASES } from "./play.js";
import { RULE_LINES } from "./rules.js";
import { PRESETS, SETTINGS } from "./settings.js";

/**
 * The Brazilian Portuguese texts. Pass this object to the `describe` functions, such as {@link describeEvent}, and to
 * {@link parseAction}.
 *
 * To write numbers as in Portugal, use `{ ...portuguese, locale: "pt-PT" }`. The texts were written by a language
 * model.
 *
 * @example
 * ```ts
 * import { describeEvent, portuguese } from "tavern-dice";
 *
 * const event = { type: "banked", seq: 2, player: "Ana", points: 350 } as const;
 * describeEvent(event, portuguese); // => "Ana marca 350 pontos."
 * ```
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
