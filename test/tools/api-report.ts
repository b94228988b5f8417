import { readFileSync } from "node:fs";
import ts from "typescript";

/** The built declarations without their comments, sorted by name, so that a diff shows only what a program could notice. */
export function apiReport() {
  const source = ts.createSourceFile("index.d.ts", readFileSync("dist/index.d.ts", "utf8"), ts.ScriptTarget.Latest);
  const printer = ts.createPrinter({ removeComments: true });
  const print = (node) => printer.printNode(ts.EmitHint.Unspecified, node, source);
  const nameOf = (node) => (node.name ?? node.declarationList.declarations[0].name).text;
  const declarations = source.statements.filter((node) => !ts.isExportDeclaration(node));
  const exported = source.statements
    .filter(ts.isExportDeclaration)
    .flatMap((node) => node.exportClause.elements.map(({ name }) => [name.text, node.isTypeOnly ? "type " : ""]))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, prefix]) => prefix + name);
  declarations.sort((a, b) => nameOf(a).localeCompare(nameOf(b), "en"));
  const header = "// The public types. `npm run generate` writes this file, and a test fails when it is out of date.";
  return [
    header,
    ...declarations.map(print),
    `export {\n${exported.map((name) => `    ${name},\n`).join("")}};\n`,
  ].join("\n");
}
