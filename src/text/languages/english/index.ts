// English. Each subject is a constant of its own, so that an app in another language ships only the subjects that its
// functions can fall back on.

import type { WholeLanguage } from "../../language.js";
import { KEEPS, LABELS, VERBS } from "./actions.js";
import { CHAT, COMMANDS } from "./commands.js";
import { ERRORS } from "./errors.js";
import { ROOM, SENTENCES } from "./events.js";
import { NOUNS } from "./nouns.js";
import { RULES } from "./rules.js";
import { GAMES, PRESETS, SETTINGS } from "./settings.js";
import { ADVICE, VIEWS } from "./views.js";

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
export const english: WholeLanguage = {
  locale: "en",
  nouns: NOUNS,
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
