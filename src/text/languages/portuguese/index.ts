import type { WholeLanguage } from "../../language.js";
import { KEEPS, LABELS, VERBS } from "./actions.js";
import { CHAT, COMMANDS } from "./commands.js";
import { ERRORS } from "./errors.js";
import { ROOM, SENTENCES } from "./events.js";
import { RULES } from "./rules.js";
import { GAMES, PRESETS, SETTINGS } from "./settings.js";
import { ADVICE, VIEWS } from "./views.js";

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
export const portuguese: WholeLanguage = {
  locale: "pt-BR",
  nouns: {
    // Brazil writes "0 pontos", though its plural rule says otherwise.
    point: { zero: "pontos", one: "ponto", other: "pontos", many: "de pontos" },
    coin: { zero: "moedas", one: "moeda", other: "moedas", many: "de moedas" },
    die: { zero: "dados", one: "dado", other: "dados" },
  },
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
