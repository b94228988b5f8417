import { expect, test } from "vitest";
import { pages, read } from "../support/files.js";

/** Each rule that the manual states, as its name and its text, which runs to the next rule or heading. */
const rules = pages.flatMap((page) => [...read(page).matchAll(/^- \*\*`([a-z-]+)`\*\*((?:.|\n(?!- |#))*)/gm)]);

test("the table of rulings has one row for each ruling that a rule marks", () => {
  const marked = rules.flatMap(([, name, text]) => [...text.matchAll(/\*Ruling:\*/g)].map(() => name));
  const listed = [...read("docs/rulings.md").matchAll(/^\|[^|]*\| \[`([a-z-]+)`\]/gm)].map(([, name]) => name);
  expect(listed).toContain("commission");
  expect(listed.sort()).toEqual(marked.sort());
});
