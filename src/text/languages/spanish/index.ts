import type { WholeLanguage } from "../../language.js";
import { KEEPS, LABELS, VERBS } from "./actions.js";
import { CHAT, COMMANDS } from "./commands.js";
import { ERRORS } from "./errors.js";
import { ROOM, SENTENCES } from "./events.js";
import { RULES } from "./rules.js";
import { GAMES, PRESETS, SETTINGS } from "./settings.js";
import { ADVICE, VIEWS } from "./views.js";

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
export const spanish: WholeLanguage = {
  locale: "es",
  nouns: { point: ["punto", "puntos", "de puntos"], coin: ["moneda", "monedas", "de monedas"], die: ["dado", "dados"] },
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
