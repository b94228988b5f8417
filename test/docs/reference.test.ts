// What the API reference needs from the doc comments. examples.slow.test.ts runs their examples.
import ts from "typescript";
import { expect, test } from "vitest";
import { commentsIn, countResults, examplesIn } from "../support/examples.js";
import { readJson } from "../support/files.js";

const { entryPoints, categoryOrder } = readJson("typedoc.json");
// Finding the exports needs no type checking, so the standard library is not loaded.
const program = ts.createProgram(entryPoints, { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
const checker = program.getTypeChecker();

/** The declarations of every public name. Each overload of a function is one, because an editor shows its own comment. */
const declarations = checker
  .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entryPoints[0])))
  .flatMap((exported) => {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const isOverloaded = symbol.declarations.length > 1;
    return symbol.declarations
      .filter((node) => !(isOverloaded && node.body))
      .map((node) => ({ name: exported.name, isValue: symbol.flags & ts.SymbolFlags.Value, node }));
  });

const namesOf = (list) => list.map(({ name }) => name);
const tagsOf = (node, name) => ts.getJSDocTags(node).filter(({ tagName }) => tagName.text === name);

test("the names of both entry points are found", () => {
  expect(namesOf(declarations)).toEqual(expect.arrayContaining(["dixMille", "Match", "arbitraryRecord"]));
});

test("every public name has one @category, which typedoc.json lists", () => {
  const hasGroup = ({ node }) => {
    const tags = tagsOf(node, "category");
    return tags.length === 1 && categoryOrder.includes(tags[0].comment);
  };
  expect(namesOf(declarations.filter((declaration) => !hasGroup(declaration)))).toEqual([]);
});

test("every public function and value has an @example that uses it and shows a result", () => {
  const hasExample = ({ name, node }) =>
    tagsOf(node, "example")
      .flatMap((tag) => examplesIn(commentsIn(`/**${tag.getText()}*/`)))
      .some((code) => countResults(code) > 0 && new RegExp(`^import {.*\\b${name}\\b`, "m").test(code));
  expect(namesOf(declarations.filter((declaration) => declaration.isValue && !hasExample(declaration)))).toEqual([]);
});
