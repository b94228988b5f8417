import type { WholeLanguage } from "../../language.js";
import { KEEPS, LABELS, VERBS } from "./actions.js";
import { CHAT, COMMANDS } from "./commands.js";
import { ERRORS } from "./errors.js";
import { ROOM, SENTENCES } from "./events.js";
import { RULES } from "./rules.js";
import { GAMES, PRESETS, SETTINGS } from "./settings.js";
import { ADVICE, VIEWS } from "./views.js";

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
export const french: WholeLanguage = {
  locale: "fr",
  nouns: { point: ["point", "points", "de points"], coin: ["pièce", "pièces", "de pièces"], die: ["dé", "dés"] },
  sentences: SENTENCES,
  room: ROOM,
  labels: LABELS,
  verbs: VERBS,
  keeps: KEEPS,
  views: VIEWS,
  advice: ADVICE,
  errors: ERRORS,
  rules: RULES,
  games: GAMES,
  presets: PRESETS,
  settings: SETTINGS,
  commands: COMMANDS,
  chat: CHAT,
};
