// The dialog that starts a new game: which game, who plays, and under what rules.
import {
  type AnyGame,
  describeGame,
  describePreset,
  dixMille,
  games,
  isGameId,
  type PresetName,
  parseNumber,
  presets,
  resolveRules,
} from "tavern-dice";
import { byId, input, onSubmit, setOptions, showOnly, write } from "./dom.js";
import { explaining, tell } from "./notes.js";
import type { Rules } from "./questions.js";
import { drawRulesForm, focusRule } from "./rules-form.js";
import type { AnyMatch, Mode, Session, Voice } from "./session.js";
import { againstComputers, onPaper } from "./setups.js";
import { recall, remember } from "./storage.js";

const MOST_OPPONENTS = 5;
/** With no limit, whoever is richest can bet more than the others can pay, and win without a throw. */
const TAVERN_RULES = { limit: 200 };
/** The controls that keep what the player put in them, with what they hold at first. */
const REMEMBERED = { game: "dixMille", opponents: "1", people: "", coins: "500", preset: "classic", role: "hero" };

const menu = (id: string) => byId<HTMLSelectElement>(id);

let readRules: () => Rules | undefined;

function chosen(): { game: AnyGame; mode: Mode } {
  const id = menu("game").value;
  if (!isGameId(id)) return { game: dixMille, mode: "paper" };
  return { game: games[id], mode: id === "dixMille" ? "dixMille" : "tavern" };
}

function presetRules(name: PresetName): Rules {
  const rules = resolveRules(presets[name]);
  // Most people who add a penalty for three busts mean any three.
  return { ...rules, ...(!rules.threeBustPenalty && { bustsCounted: "any" }) };
}

function drawChoices(voice: Voice): void {
  const { game, mode } = chosen();
  const preset = menu("preset").value as PresetName;
  showOnly("setup", mode, game.id === "heroe" ? "heroe" : mode);
  const counts = Array.from({ length: MOST_OPPONENTS }, (_, i) => i + 1);
  const allowed = counts.filter((count) => count + 1 >= game.seats.min && count < game.seats.max);
  setOptions(
    menu("opponents"),
    allowed.map((count) => [`${count}`, `${count}`]),
    recall("opponents") ?? "",
  );
  const { summary } =
    mode === "tavern" ? describeGame(game.id, voice.language) : describePreset(preset, voice.language);
  write("summary", summary);
  readRules = drawRulesForm(game, mode === "tavern" ? TAVERN_RULES : presetRules(preset), voice);
}

/** The match that the dialog describes. If there is none, the dialog says why. */
function chosenMatch(voice: Voice): AnyMatch | undefined {
  const { game, mode } = chosen();
  const rules = readRules();
  if (!rules) return undefined;
  if (mode !== "paper") {
    const coins = mode === "tavern" ? parseNumber(input("coins").value, voice.language) : 0;
    const isLast = game.id === "heroe" && menu("role").value === "backer";
    return againstComputers(game, { opponents: Number(menu("opponents").value), coins, rules, isLast });
  }
  const lines = input("people").value.split("\n");
  // One line such as "Ana, Rui" may be two players, or one like "Smith, Jr.".
  if (lines.length === 1 && lines[0].includes(",")) {
    tell("setup-note", voice, ({ words }) => words.oneOnEachLine);
    return undefined;
  }
  return onPaper(lines.map((name) => name.trim()).filter(Boolean), rules);
}

/** The dialog opens as the player left it, whether they started a game or not. */
export function openNewGame({ voice, start }: Session): void {
  const { words, language } = voice;
  const dialog = byId<HTMLDialogElement>("setup");
  const titles = Object.values(games).map(({ id }): [string, string] => [id, describeGame(id, language).title]);
  setOptions(menu("game"), [...titles, ["paper", words.paper]]);
  const names = Object.keys(presets) as PresetName[];
  setOptions(
    menu("preset"),
    names.map((name) => [name, describePreset(name, language).title]),
  );
  for (const [id, atFirst] of Object.entries(REMEMBERED)) {
    input(id).value = recall(id) ?? atFirst;
    input(id).oninput = () => remember(id, input(id).value);
  }
  drawChoices(voice);
  for (const id of ["game", "preset"]) menu(id).onchange = () => drawChoices(voice);
  byId("setup-cancel").onclick = () => dialog.close();
  onSubmit("setup-form", () => {
    const error = explaining("setup-note", voice, () => {
      const next = chosenMatch(voice);
      if (!next) return;
      start(next);
      dialog.close();
    });
    if (error?.details.rule) focusRule(error.details.rule);
  });
  dialog.showModal();
}
