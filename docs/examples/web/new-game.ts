// The dialog that starts a new game: which game, who plays, and under what rules.
import {
  type AnyGame,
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
import { buildRulesForm } from "./rules-form.js";
import { type AnyMatch, explaining, type Mode, modeOf, type Session, TITLES, type Voice } from "./session.js";
import { againstComputers, onPaper, opponentCounts } from "./setups.js";

const menu = (id: string) => byId<HTMLSelectElement>(id);

/** The rules form, and what it was built for. It keeps its values from one game to the next until that changes. */
let form: { key: string; readRules: () => object } | undefined;

function chosen(): { game: AnyGame; mode: Mode } {
  const id = menu("game").value;
  if (!isGameId(id)) return { game: dixMille, mode: "paper" };
  return { game: games[id], mode: id === "dixMille" ? "dixMille" : "tavern" };
}

function drawChoices({ language }: Voice): void {
  const { game, mode } = chosen();
  const preset = menu("preset").value as PresetName;
  showOnly("setup", mode);
  setOptions(
    menu("opponents"),
    opponentCounts(game).map((count) => [`${count}`, `${count}`]),
  );
  write("summary", describePreset(preset, language).summary);
  write("setup-note", "");
  const key = `${game.id} ${preset} ${language.locale}`;
  if (form?.key === key) return;
  const start = mode === "tavern" ? {} : resolveRules(presets[preset]);
  form = { key, readRules: buildRulesForm("rule-fields", game, start, language) };
}

function chosenMatch({ language }: Voice): AnyMatch {
  const { game, mode } = chosen();
  const rules = form?.readRules() ?? {};
  if (mode === "paper")
    return onPaper(
      input("people")
        .value.split("\n")
        .map((name) => name.trim())
        .filter(Boolean),
      rules,
    );
  const coins = mode === "tavern" ? parseNumber(input("coins").value, language) : 0;
  return againstComputers(game, Number(menu("opponents").value), coins, rules);
}

export function openNewGame({ match, voice, replace }: Session): void {
  const { words, language } = voice;
  const view = match.view();
  const dialog = byId<HTMLDialogElement>("setup");
  setOptions(
    menu("game"),
    [...Object.entries(TITLES), ["paper", words.paper]],
    modeOf(view) === "paper" ? "paper" : view.game,
  );
  setOptions(
    menu("preset"),
    Object.keys(presets).map((name) => [name, describePreset(name as PresetName, language).title]),
  );
  byId("replaces").hidden = !view.seq || !!view.result;
  for (const id of ["game", "preset"]) menu(id).onchange = () => drawChoices(voice);
  byId("setup-cancel").onclick = () => dialog.close();
  onSubmit("setup-form", () =>
    explaining("setup-note", voice, () => {
      replace(chosenMatch(voice));
      dialog.close();
    }),
  );
  drawChoices(voice);
  dialog.showModal();
}
