// Small helpers for the page's elements. Strings always become text nodes, so a name is never read as markup.

type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  props: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
) {
  const node = Object.assign(document.createElement(tag), props);
  node.append(...children);
  return node;
}

export const byId = (id: string) => document.getElementById(id) as HTMLElement;

export function fill(id: string, ...children: Child[]): void {
  byId(id).replaceChildren(...children);
}

/** Leaves a text that has not changed alone, so that a screen reader does not read it again. */
export function write(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A die, which is a button if it has a handler. The face 0 is a wild. */
export function die(face: number, wild: string, onclick?: () => void): HTMLElement {
  const pips = Array.from({ length: 9 }, (_, i) => element("span", { className: PIPS[face].includes(i) ? "pip" : "" }));
  const marks = face ? pips : [element("span", { className: "wild" }, "★")];
  const props = { className: "die", ariaLabel: face ? `${face}` : wild };
  return onclick
    ? element("button", { ...props, onclick }, ...marks)
    : element("span", { ...props, role: "img" }, ...marks);
}
