// English. The parts that another language may lack stand apart, so that an app in that language ships no more of it
// than the functions that it uses can fall back on.

import type { Language, WholeLanguage } from "../../language.js";
import { CHAT, COMMANDS } from "./commands.js";
import { CAUSES, REFUSALS, VERBS } from "./errors.js";
import { FIRST_SENTENCES, OPTIONAL_SENTENCES, WORDS } from "./events.js";
import { KEEPS, LABELS, PHRASES } from "./play.js";
import { RULE_LINES } from "./rules.js";
import { PRESETS, SETTINGS } from "./settings.js";

const createEnglish = (): WholeLanguage => ({
  locale: "en",
  nouns: { point: ["point", "points"], coin: ["coin", "coins"], die: ["die", "dice"] },
  sentences: { ...FIRST_SENTENCES, ...OPTIONAL_SENTENCES },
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
});

/**
 * The English texts. Pass this object to the `describe` functions, such as {@link describeEvent}, and to
 * {@link parseAction}.
 *
 * @example
 * ```ts
 * import { describeEvent, english } from "tavern-dice";
 *
 * const event = { type: "banked", seq: 2, player: "Ana", points: 350 } as const;
 * describeEvent(event, english); // => "Ana banks 350 points."
 * ```
 * @category Showing a game
 */
export const english: Language = /* @__PURE__ */ createEnglish();
