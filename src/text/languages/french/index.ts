import type { Language, WholeLanguage } from "../../language.js";
import { CHAT, COMMANDS } from "./commands.js";
import { CAUSES, REFUSALS, VERBS } from "./errors.js";
import { SENTENCES, WORDS } from "./events.js";
import { KEEPS, LABELS, PHRASES } from "./play.js";
import { RULE_LINES } from "./rules.js";
import { PRESETS, SETTINGS } from "./settings.js";

/**
 * The French texts. Pass this object to the `describe` functions, such as {@link describeEvent}, and to
 * {@link parseAction}.
 *
 * The texts were written by a language model. For the French house rules of Dix Mille, see {@link presets}.
 *
 * @example
 * ```ts
 * import { describeEvent, french } from "tavern-dice";
 *
 * const event = { type: "banked", seq: 2, player: "Ana", points: 350 } as const;
 * describeEvent(event, french); // => "Ana s’arrête et encaisse 350 points."
 * ```
 * @category Showing a game
 */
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
  chat: CHAT,
  causes: CAUSES,
  phrases: PHRASES,
  keeps: KEEPS,
  presets: PRESETS,
  settings: SETTINGS,
} satisfies WholeLanguage;
