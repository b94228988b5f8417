// The language, the player's name and the opponents' level. They take effect at once, and are remembered.
import { english, french, type LevelName, portuguese, spanish } from "tavern-dice";
import { byId, setOptions } from "./dom.js";
import { type Mode, type Voice, YOU } from "./session.js";
import { recall, remember } from "./storage.js";
import { en, type Words } from "./words/english.js";
import { fr } from "./words/french.js";
import { pt } from "./words/portuguese.js";
import { es } from "./words/spanish.js";

const LANGUAGES = {
  en: { words: en, language: english },
  es: { words: es, language: spanish },
  pt: { words: pt, language: { ...portuguese, locale: "pt-BR" } },
  fr: { words: fr, language: french },
};
const LEVELS: LevelName[] = ["medium", "easy", "hard"];

const form = byId<HTMLFormElement>("settings");
const nameBox = form.elements.namedItem("name") as HTMLInputElement;
const menu = (name: string) => form.elements.namedItem(name) as HTMLSelectElement;

export const chosenLevel = () => menu("level").value as LevelName;

/** On paper the ids are the names that people typed. Otherwise they are "you", "computer 1" and so on, and "ring of you". */
export function voiceFor(mode: Mode): Voice {
  const { words, language } = LANGUAGES[menu("language").value as keyof typeof LANGUAGES];
  const itemNames = new Map([
    ["ring", words.ring],
    ["cup", words.cup],
  ]);
  function player(id: string): string {
    if (mode === "paper") return id;
    return id === YOU ? nameBox.value.trim() || words.player : id.replace("computer", words.computer);
  }
  return {
    words,
    language,
    names: { player, item: (id) => itemNames.get(id.split(" ")[0]) ?? id },
    number: (value) => value.toLocaleString(language.locale),
    face: (face) => (face ? `${face}` : (language.keeps?.wild ?? "")),
  };
}

function translate(): void {
  const { words, language } = voiceFor("paper");
  document.documentElement.lang = language.locale;
  nameBox.placeholder = words.player;
  for (const node of document.querySelectorAll<HTMLElement>("[data-word]")) {
    node.textContent = words[node.dataset.word as keyof Words] as string;
  }
  setOptions(
    menu("level"),
    LEVELS.map((name) => [name, words[name]]),
    recall("level") ?? "",
  );
}

/** Shows the settings as they are stored, which another tab may have changed. */
export function loadSettings(): void {
  const languages = Object.entries(LANGUAGES).map(([code, { words }]): [string, string] => [code, words.label]);
  setOptions(menu("language"), languages, recall("language") ?? navigator.language.slice(0, 2));
  nameBox.value = recall("name") ?? "";
  translate();
}

export function startSettings(onChange: () => void): void {
  loadSettings();
  form.onsubmit = (event) => event.preventDefault();
  // Not `change`: a text box fires that when a click takes its focus, and redrawing then would lose the click.
  form.oninput = ({ target }) => {
    const { name, value } = target as HTMLInputElement;
    remember(name, value);
    if (name === "language") translate();
    onChange();
  };
}
