// The questions of the rules form: one for each of the library's fields, and some for the table of dice alike.
import { describeKeep, parseNumber, type RuleField } from "tavern-dice";
import { element } from "./dom.js";
import type { Voice } from "./session.js";

export type Rules = Record<string, unknown> & { scoring?: Record<string, unknown> & { alike: number[][] } };
type Save = (answer: string) => void;

/** An answer is text, as it was typed or chosen, so that it can be stored even while it is unclear. */
export interface Question {
  name: string;
  label: string;
  help?: string;
  /** The answer under the rules that the form starts from. */
  start: string;
  draw(answer: string, save: Save): HTMLElement;
  /** Writes an answer into the rules. It throws a `RuleError` if the answer is unclear. */
  apply(rules: Rules, answer: string): void;
}

const row = (label: string, ...controls: Node[]) =>
  element("label", { className: "row" }, element("span", {}, label), ...controls);

function numberBox(name: string, value: string, placeholder: string, save: Save): HTMLInputElement {
  const box = element("input", {
    name,
    value,
    placeholder,
    className: "number",
    inputMode: "numeric",
    autocomplete: "off",
  });
  box.oninput = () => save(box.value);
  return box;
}

export function fieldQuestion(field: RuleField, start: Rules, voice: Voice): Question {
  const { path: name, label, help, kind, choices } = field;
  const [key, inner] = name.split(".");
  const holder = (rules: Rules) => (inner ? (rules[key] as Rules) : rules);
  const value = holder(start)[inner ?? key] ?? field.default;
  const isOff = kind === "number" && typeof value !== "number";

  function draw(answer: string, save: Save): HTMLElement {
    if (kind === "flag") {
      const box = element("input", { name, type: "checkbox", checked: answer === "true" });
      box.oninput = () => save(`${box.checked}`);
      return row(label, box);
    }
    if (!choices) return row(label, numberBox(name, answer, field.default === 0 ? "0" : "", save));
    // A menu would cut off a long choice on a phone.
    const radios = choices.map((choice) => {
      const value = `${choice.value}`;
      const radio = element("input", {
        name,
        value,
        type: "radio",
        checked: value === answer,
        oninput: () => save(value),
      });
      return element("label", {}, radio, choice.label);
    });
    return element("fieldset", {}, element("legend", {}, label), ...radios);
  }

  function read(answer: string): unknown {
    if (kind === "flag") return answer === "true";
    if (choices) return choices.find((choice) => `${choice.value}` === answer)?.value;
    // An empty box turns off a rule that is off by default. Any other needs a number.
    return answer.trim() || field.default ? parseNumber(answer, voice.language) : field.default;
  }

  const apply = (rules: Rules, answer: string) => Object.assign(holder(rules), { [inner ?? key]: read(answer) });
  return { name, label, help, start: isOff ? "" : `${value}`, draw, apply };
}

/** A row of `scoring.alike` has the points for one die, two dice and so on, of one face. */
const pointsIn = (points: number[], count: number) => points[count - 1] ?? 0;

function setPoints(points: number[], count: number, value: number): void {
  while (value && points.length < count) points.push(0);
  if (points.length >= count) points[count - 1] = value;
}

/** The points for so many dice of one face. */
function faceQuestion(alike: number[][], count: number, face: number, voice: Voice): Question {
  const name = `scoring.alike.${count}.${face}`;
  const label = count === 1 ? voice.words.single(face) : describeKeep(Array(count).fill(face), {}, voice.language);
  return {
    name,
    label,
    start: `${pointsIn(alike[face - 1], count)}`,
    draw: (answer, save) => row(label, numberBox(name, answer, "", save)),
    apply: ({ scoring }, answer) =>
      scoring && setPoints(scoring.alike[face - 1], count, parseNumber(answer, voice.language)),
  };
}

const TIMES = "×";

/** One price for so many dice of any face. An answer is in points, or after `TIMES` a multiple of the face's triple. */
function priceQuestion(alike: number[][], count: number, voice: Voice): Question {
  const { words } = voice;
  const [name, label] = [`scoring.alike.${count}`, words.alike(count)];
  const prices = [
    alike.map((points) => `${pointsIn(points, count)}`),
    alike.map((points) => `${TIMES}${pointsIn(points, count) / pointsIn(points, 3)}`),
  ];
  // In a few presets the faces have no one price. They keep their own until one is typed.
  const start = prices.find((all) => new Set(all).size === 1)?.[0] ?? "";

  function draw(answer: string, save: Save): HTMLElement {
    const oninput = () => save(unit.value + box.value);
    const box = numberBox(name, answer.replace(TIMES, ""), start ? "0" : words.varies, oninput);
    const options = [
      new Option(words.inPoints, ""),
      new Option(words.timesTriple, TIMES, false, answer.startsWith(TIMES)),
    ];
    const unit = element("select", { ariaLabel: words.unitOf(label), oninput }, ...options);
    return element("div", { className: "price" }, row(label, box), unit);
  }

  function apply({ scoring }: Rules, answer: string): void {
    const typed = answer.replace(TIMES, "");
    if (!start && !typed.trim()) return;
    const price = typed.trim() ? parseNumber(typed, voice.language) : 0;
    for (const points of scoring?.alike ?? [])
      setPoints(points, count, price * (answer.startsWith(TIMES) ? pointsIn(points, 3) : 1));
  }
  return { name, label, start, draw, apply };
}

/** The triples come before the prices, which may be multiples of them. */
export function alikeQuestions(alike: number[][], voice: Voice): Question[] {
  return [
    ...[1, 5].map((face) => faceQuestion(alike, 1, face, voice)),
    ...[1, 2, 3, 4, 5, 6].map((face) => faceQuestion(alike, 3, face, voice)),
    ...[4, 5, 6].map((count) => priceQuestion(alike, count, voice)),
  ];
}
