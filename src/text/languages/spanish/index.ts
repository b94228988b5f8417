import type { Language, WholeLanguage } from "../../language.js";
import { CHAT, COMMANDS } from "./commands.js";
import { CAUSES, REFUSALS, VERBS } from "./errors.js";
import { SENTENCES, WORDS } from "./events.js";
import { KEEPS, LABELS, PHRASES } from "./play.js";
import { RULE_LINES } from "./rules.js";
import { PRESETS, SETTINGS } from "./settings.js";

/**
 * The Spanish texts. Pass this object to the `describe` functions, such as {@link describeEvent}, and to
 * {@link parseAction}.
 *
 * The texts were written by a language model.
 *
 * @example
 * ```ts
 * import { describeEvent, spanish } from "tavern-dice";
 *
 * const event = { type: "banked", seq: 2, player: "Ana", points: 350 } as const;
 * describeEvent(event, spanish); // => "Ana se planta con 350 puntos."
 * ```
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
