// Small helpers for the page's elements. Strings always become text nodes, so a name is never read as markup.

type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  props: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), props);
  node.append(...children);
  return node;
}

export const byId = <Kind extends HTMLElement = HTMLElement>(id: string) => document.getElementById(id) as Kind;
export const input = (id: string) => byId<HTMLInputElement>(id);
export const paragraphs = (lines: readonly string[]) => lines.map((line) => element("p", {}, line));

export function fill(id: string, ...children: Child[]): void {
  byId(id).replaceChildren(...children);
}

/** Leaves a text that has not changed alone, so that a screen reader does not read it again. */
export function write(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Scrolls just far enough to bring an element onto a small screen. */
export const reveal = (id: string) => byId(id).scrollIntoView({ block: "nearest" });

/** Gives a menu these options, and keeps its choice if that is still among them. */
export function setOptions(
  menu: HTMLSelectElement,
  options: [value: string, label: string][],
  chosen = menu.value,
): void {
  menu.replaceChildren(
    ...options.map(([value, label]) => element("option", { value, selected: value === chosen }, label)),
  );
}

/** A button that is off keeps its place and the focus. Its job still runs, so that the player is told why it is refused. */
export function setButton(id: string, isOn: boolean, job: () => void): void {
  byId(id).ariaDisabled = `${!isOn}`;
  byId(id).onclick = (event) => {
    event.preventDefault();
    // The second click of a double click would act for a situation that the player has not seen.
    if (event.detail < 2) job();
  };
}

export function onSubmit(id: string, job: () => void): void {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    job();
  };
}

/** Of the elements within `id` that have `data-for`, shows those that name one of these modes. */
export function showOnly(id: string, ...modes: string[]): void {
  for (const node of byId(id).querySelectorAll<HTMLElement>("[data-for]")) {
    node.hidden = !node.dataset.for?.split(" ").some((mode) => modes.includes(mode));
  }
}

const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A die, which is a button if it has a handler. The face 0 is a wild. */
export function die(face: number, label: string, onclick?: () => void): HTMLElement {
  const pips = Array.from({ length: 9 }, (_, i) => element("span", { className: PIPS[face].includes(i) ? "pip" : "" }));
  const marks = face ? pips : [element("span", { className: "wild" }, "★")];
  const props = { className: "die", ariaLabel: label };
  return onclick
    ? element("button", { ...props, onclick }, ...marks)
    : element("span", { ...props, role: "img" }, ...marks);
}
