// A form for any game's rules, built from the library's list of fields.
import { type AnyGame, type Language, parseNumber, type RuleField, ruleFields } from "tavern-dice";
import { element, fill } from "./dom.js";

type Control = HTMLInputElement | HTMLSelectElement;
type Rules = Record<string, unknown>;

/** Opens the form and puts the focus on a control, to show where an error is. */
export function reveal(control: HTMLElement | null): void {
  control?.closest("details")?.setAttribute("open", "");
  control?.focus();
}

/** A field's control, which starts at `value`, and a function that reads it. */
function controlFor(field: RuleField, value: unknown, language: Language): [Control, () => unknown] {
  if (field.kind === "flag") {
    const box = element("input", { type: "checkbox", checked: value === true });
    return [box, () => box.checked];
  }
  if (field.choices) {
    const { choices } = field;
    const options = choices.map((choice) => element("option", { selected: choice.value === value }, choice.label));
    const menu = element("select", {}, ...options);
    return [menu, () => choices[menu.selectedIndex].value];
  }
  const box = element("input", {
    className: "number",
    autocomplete: "off",
    value: typeof value === "number" ? `${value}` : "",
  });
  function read(): unknown {
    // An empty box turns off a rule that can be off. Any other goes back to the value that it started with.
    if (!box.value.trim()) return typeof field.default === "number" ? value : field.default;
    try {
      return parseNumber(box.value, language);
    } catch (error) {
      reveal(box);
      throw error;
    }
  }
  return [box, read];
}

/** Fills the element `id` with the fields, set to the rules in `start`. It returns a function that reads the rules back. */
export function buildRulesForm(id: string, game: AnyGame, start: object, language: Language): () => Rules {
  const rows = ruleFields(game, language).map((field) => {
    const [key, inner] = field.path.split(".");
    const given = inner ? (start as Record<string, Rules | undefined>)[key]?.[inner] : (start as Rules)[key];
    const [control, read] = controlFor(field, given ?? field.default, language);
    const help = element("small", { id: `help-${field.path}` }, field.help);
    control.name = field.path;
    control.setAttribute("aria-describedby", help.id);
    return {
      key,
      inner,
      read,
      node: element("div", {}, element("label", { className: "row" }, field.label, control), help),
    };
  });
  fill(id, ...rows.map(({ node }) => node));

  return () => {
    // The lists, such as a preset's dice, have no field, and stay as they are in `start`.
    const rules: Rules = { ...start };
    for (const { key, inner, read } of rows)
      rules[key] = inner ? { ...(rules[key] as Rules), [inner]: read() } : read();
    return rules;
  };
}
