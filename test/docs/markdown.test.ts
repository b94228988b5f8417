// Markdown has no syntax errors: a damaged table or emphasis is simply rendered as something else.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { pages, read } from "../support/files.js";

const markdown = new MarkdownIt({ html: true });

/** The source lines of a token, with the number of the first. */
const sourceOf = (text, { map: [from, to] }) => `${from + 1}: ${text.split("\n").slice(from, to).join("\n")}`;

/** A renderer drops a row's extra cells and pads a short row, so each row is counted in the source. */
function badRows(text, tokens) {
  let columns = 0;
  return tokens.flatMap((token, i) => {
    if (token.type !== "tr_open") return [];
    const row = sourceOf(text, token);
    const cells = row.split(/(?<!\\)\|/).slice(1);
    const isClosed = cells.pop() === "";
    if (tokens[i - 1].type === "thead_open") columns = cells.length;
    return isClosed && cells.length === columns && cells.every((cell) => cell.trim()) ? [] : [row];
  });
}

/** Paragraphs and cells that still show marks of Markdown once rendered, or whose text would be taken for HTML. */
function strayMarks(tokens) {
  const isStray = ({ type, content }) => type === "html_inline" || (type === "text" && /[|`*]|\]\(/.test(content));
  return tokens.filter(({ children }) => children?.some(isStray)).map(({ content }) => content);
}

function faultsIn(text) {
  const tokens = markdown.parse(text, {});
  return [...badRows(text, tokens), ...strayMarks(tokens)];
}

test.each(pages)("%s renders as it was written", (page) => {
  expect(faultsIn(read(page))).toEqual([]);
});

describe("the check of rendering", () => {
  const head = "| Key | Dice |\n| --- | --- |\n";

  test("accepts a sound table, also inside a list", () => {
    const table = `${head}| \`a\\|b\` | *One* |\n`;
    expect(faultsIn(`${table}\n- Item\n\n${table.replace(/^\|/gm, "  |")}`)).toEqual([]);
  });

  test.each([
    ["rows that were re-wrapped", `${head}| alike | One face,\nor more. | | straight | 1 to 6 |\n`],
    ["a whole table that was re-wrapped", "| Key | Dice | | --- | --- |\n| alike | One face |\n"],
    ["an extra cell", `${head}| alike | \`a|b\` |\n`],
    ["a missing cell", `${head}| alike |\n`],
    ["an empty cell", `${head}| alike | |\n`],
    ["a paragraph that runs into a table", `${head}| alike | One face |\nA wild is 0.\n`],
    ["unclosed emphasis", "A **wild is 0.\n"],
    ["unclosed code", "A `wild is 0.\n"],
    ["a placeholder that is taken for HTML", "Open games/<game>.json.\n"],
  ])("finds %s", (_, text) => {
    expect(faultsIn(text)).not.toEqual([]);
  });
});

test.each(pages)("the links in %s lead somewhere", (page) => {
  const anchorsIn = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, to, anchor]) => {
    const path = to ? join(dirname(page), to) : page;
    return !existsSync(path) || (anchor && !anchorsIn(path).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the README lists every page of the manual", () => {
  const manual = pages.filter((page) => dirname(page) === "docs");
  expect(manual.filter((page) => !read("README.md").includes(`](${page}) |`))).toEqual([]);
});
