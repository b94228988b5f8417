// The form: the player's name, the language, and the next game's table. All of it is remembered.
import { type Language, type LevelName, type Names, type PresetName, presets } from "tavern-dice";
import { byId, element } from "./dom.js";
import { read, store } from "./storage.js";
import { LANGUAGES, type Words } from "./words.js";

const SAVED = "dix-mille-settings";
const form = byId("settings") as HTMLFormElement;
const field = (name: string) => form.elements.namedItem(name) as HTMLInputElement;

const CHOICES = {
  language: Object.keys(LANGUAGES),
  level: ["medium", "easy", "hard"],
  preset: Object.keys(presets),
  opponents: ["1", "2", "3", "4", "5"],
};

/** The last name that was not blank. */
let name = "";

export function settings() {
  return {
    ...LANGUAGES[field("language").value as keyof typeof LANGUAGES],
    level: field("level").value as LevelName,
    preset: field("preset").value as PresetName,
    opponents: Number(field("opponents").value),
  };
}

/** How things are said. */
export interface Voice {
  words: Words;
  language: Language;
  names: Names;
  number(value: number): string;
}

/** The first seat is the player's. Its id never changes, so the name can. */
export function voiceFor(ids: string[]): Voice {
  const { words, language } = settings();
  const computer = (seat: number) => (ids.length > 2 ? `${words.computer} ${seat}` : words.computer);
  const player = (id: string) => (id === ids[0] ? name || words.you : computer(ids.indexOf(id)));
  return { words, language, names: { player }, number: (value) => value.toLocaleString(language.locale) };
}

function translate(): void {
  const { words, language } = settings();
  document.documentElement.lang = language.locale;
  field("name").value = name;
  field("name").placeholder = words.you;
  for (const node of document.querySelectorAll<HTMLElement>("[data-word]"))
    node.textContent = words[node.dataset.word as keyof Words];
  for (const option of field("level").querySelectorAll("option")) option.textContent = words[option.value as LevelName];
}

export function startSettings(onChange: () => void): void {
  const saved = new URLSearchParams(read(SAVED) ?? `language=${navigator.language.slice(0, 2)}`);
  for (const [key, values] of Object.entries(CHOICES)) {
    const text = (value: string) =>
      key === "language" ? LANGUAGES[value as keyof typeof LANGUAGES].words.label : value;
    field(key).append(
      ...values.map((value) => element("option", { value, selected: value === saved.get(key) }, text(value))),
    );
  }
  name = saved.get("name") ?? "";
  translate();
  form.onsubmit = (event) => event.preventDefault();
  form.onchange = () => {
    name = field("name").value.trim() || name;
    translate();
    store(SAVED, `${new URLSearchParams(["name", ...Object.keys(CHOICES)].map((key) => [key, field(key).value]))}`);
    onChange();
  };
}
