// The dialog that starts a new game: which game, who plays, and under what rules.
import {
  type AnyGame,
  type AnyTypes,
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
import { buildRulesForm, reveal } from "./rules-form.js";
import { type AnyMatch, explaining, type Mode, modeOf, type Session, TITLES, type Voice } from "./session.js";
import { againstComputers, onPaper, opponentCounts } from "./setups.js";

type View = AnyTypes["view"];

const menu = (id: string) => byId<HTMLSelectElement>(id);

let readRules: () => object;

function chosen(): { game: AnyGame; mode: Mode } {
  const id = menu("game").value;
  if (!isGameId(id)) return { game: dixMille, mode: "paper" };
  return { game: games[id], mode: id === "dixMille" ? "dixMille" : "tavern" };
}

/** The rules that the form starts from: a preset's, those of the game on show, or the defaults. */
function startingRules(game: AnyGame, view: View): object {
  const preset = menu("preset").value;
  if (game.id === "dixMille" && preset in presets) return resolveRules(presets[preset as PresetName]);
  return game.id === view.game ? view.rules : {};
}

function drawChoices(view: View, { language }: Voice, opponents = menu("opponents").value): void {
  const { game, mode } = chosen();
  const preset = menu("preset").value;
  showOnly("setup", mode);
  setOptions(
    menu("opponents"),
    opponentCounts(game).map((count) => [`${count}`, `${count}`]),
    opponents,
  );
  write("summary", preset in presets ? describePreset(preset as PresetName, language).summary : "");
  write("setup-note", "");
  readRules = buildRulesForm("rule-fields", game, startingRules(game, view), language);
}

/** The presets, with the one that is being played chosen. If house rules are being played, they come first. */
function drawPresets(view: View, { words, language }: Voice): void {
  const names = Object.keys(presets) as PresetName[];
  const inPlay = names.find((name) => JSON.stringify(resolveRules(presets[name])) === JSON.stringify(view.rules));
  const options = names.map((name): [string, string] => [name, describePreset(name, language).title]);
  if (view.game === "dixMille" && !inPlay) options.unshift(["same", words.sameRules]);
  setOptions(menu("preset"), options, inPlay ?? options[0][0]);
}

function chosenMatch({ language }: Voice): AnyMatch {
  const { game, mode } = chosen();
  const rules = readRules();
  if (mode === "paper") {
    const names = input("people").value.split(/[\n,]/);
    return onPaper(names.map((name) => name.trim()).filter(Boolean), rules);
  }
  const coins = mode === "tavern" ? parseNumber(input("coins").value, language) : 0;
  return againstComputers(game, Number(menu("opponents").value), coins, rules);
}

/** The dialog starts from the game on show, so that a small change takes little typing. */
export function openNewGame({ match, voice, replace }: Session): void {
  const view = match.view();
  const isPaper = modeOf(view) === "paper";
  const dialog = byId<HTMLDialogElement>("setup");
  setOptions(menu("game"), [...Object.entries(TITLES), ["paper", voice.words.paper]], isPaper ? "paper" : view.game);
  if (isPaper) input("people").value = view.players.map(({ id }) => id).join("\n");
  drawPresets(view, voice);
  drawChoices(view, voice, isPaper ? undefined : `${view.players.length - 1}`);
  for (const id of ["game", "preset"]) menu(id).onchange = () => drawChoices(view, voice);
  byId("setup-cancel").onclick = () => dialog.close();
  onSubmit("setup-form", () => {
    const error = explaining("setup-note", voice, () => {
      replace(chosenMatch(voice));
      dialog.close();
    });
    const rule = error?.details.path?.replace("rules.", "");
    if (rule) reveal(dialog.querySelector(`[name="${rule}"]`));
  });
  dialog.showModal();
}
