// Makes a JSON Schema fit for generating types. It reads the schema beside the public TypeScript type that it stands for,
// and takes from that type the names of its objects, for `$defs`, and their comments, as descriptions.
import assert from "node:assert/strict";
import ts from "typescript";
import { DESCRIPTIONS } from "./schema-descriptions.js";

const capitalized = (word) => word[0].toUpperCase() + word.slice(1);

/** Whether a node declares an object by its fields, as opposed to mapping another type. */
const isNamedObject = (node) =>
  ts.isInterfaceDeclaration(node) ||
  (ts.isTypeAliasDeclaration(node) && (ts.isTypeLiteralNode(node.type) || ts.isIntersectionTypeNode(node.type)));

/** The public types that these expressions name, such as `ViewOf<typeof duelo>`, with the checker that reads them. */
export function publicTypes(expressions) {
  const file = "src/schema-roots.ts";
  const text = [
    'import type { ActionOf, cabezon, dixMille, duelo, EventOf, heroe, MatchRecord, SetupOf, ViewOf } from "./index.js";',
    ...expressions.map((expression, i) => `declare const root${i}: ${expression};`),
  ].join("\n");
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ".");
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (path) => (path === file ? text : readFile(path));
  const program = ts.createProgram([file], options, host);
  const checker = program.getTypeChecker();
  const declarations = program.getSourceFile(file).statements.slice(1);
  return {
    checker,
    types: declarations.map((node) => checker.getTypeAtLocation(node.declarationList.declarations[0])),
  };
}

/** A schema with a `type` beside each `enum`, which generators need, and without the keywords that say nothing. */
function plainer({ enum: values, minItems, required, ...rest }) {
  if (!values) return { ...rest, ...(minItems > 0 && { minItems }), ...(required?.length > 0 && { required }) };
  if (values[0] === null) return { type: "null" };
  const type = typeof values[0] === "number" ? "integer" : typeof values[0];
  return type === "boolean" && values.length === 2 ? { type } : { type, enum: values };
}

/** `schema` with its objects moved to `$defs`, and with each object and each field described. */
export function withNames(schema, rootType, checker, rootName) {
  const $defs = {};
  const membersOf = (type) => (type.isUnion() ? type.types : [type]);
  const typeOfField = (type, key) => checker.getTypeOfSymbol(type.getProperty(key));

  function commentOn(symbol) {
    const text = ts.displayPartsToString(symbol?.getDocumentationComment(checker));
    return text
      .replace(/\{@link ([^}]*?) ?\}/g, "`$1`")
      .replace(/\s+/g, " ")
      .trim();
  }

  /** The member of a union that has this object's keys, and its `type` or `kind` if it has one. */
  function memberFor({ properties }, type) {
    const hasValue = (member, key) =>
      membersOf(typeOfField(member, key)).some(({ value }) => value === properties[key].enum[0]);
    const member = membersOf(type).find(
      (candidate) =>
        Object.keys(properties).every((key) => candidate.getProperty(key)) &&
        ["type", "kind"].every((key) => !properties[key] || hasValue(candidate, key)),
    );
    assert.ok(member, `${checker.typeToString(type)} has no member with the keys ${Object.keys(properties)}`);
    return member;
  }

  function describedObject(node, type) {
    const properties = Object.entries(node.properties).map(([key, field]) => {
      const description = commentOn(type.getProperty(key));
      assert.ok(description, `${checker.typeToString(type)} has no comment on ${key}`);
      return [key, { description, ...named(field, typeOfField(type, key), key) }];
    });
    return plainer({ ...node, properties: Object.fromEntries(properties) });
  }

  /** A type such as `Readonly<Item>` has no name of ours, so the one that declares its last field stands in for it. */
  function declaredAs(node, type) {
    const own = [type.aliasSymbol, type.symbol].find((symbol) => symbol && isNamedObject(symbol.declarations[0]));
    if (own) return own;
    const [field] = type.getProperty(Object.keys(node.properties).at(-1)).declarations;
    return checker.getSymbolAtLocation(ts.findAncestor(field, isNamedObject).name);
  }

  function nameOf(node, symbol, place) {
    // Several actions or events share one generic type, so these are named by their `type`.
    const tag = node.properties.type?.enum[0];
    if (tag) return capitalized(tag) + (place === "event" ? "Event" : "Action");
    // Its type has a more general name.
    if (place === "shares") return "Share";
    // In a setup, any rule may be left out.
    const hasRequired = checker
      .getDeclaredTypeOfSymbol(symbol)
      .getProperties()
      .some(({ flags }) => !(flags & ts.SymbolFlags.Optional));
    return hasRequired && !node.required.length ? `Partial${symbol.name}` : symbol.name;
  }

  /** `place` is the key under which the schema stands, or the root's name. */
  function named(node, type, place) {
    const union = node.oneOf ? "oneOf" : "anyOf";
    if (node[union]) return { [union]: node[union].map((member) => named(member, type, place)) };
    if (node.type === "array") {
      const entry = membersOf(type)
        .map((member) => member.getNumberIndexType())
        .find(Boolean);
      return plainer({ ...node, items: named(node.items, entry, place) });
    }
    if (node.propertyNames) {
      $defs.TextByLanguage = { title: "TextByLanguage", description: DESCRIPTIONS.TextByLanguage, ...node };
      return { $ref: "#/$defs/TextByLanguage" };
    }
    if (!node.properties) return plainer(node);
    const member = memberFor(node, type);
    const symbol = declaredAs(node, member);
    const name = nameOf(node, symbol, place);
    // Some generators name a type by its key in `$defs`, and others by its title.
    const definition = {
      title: name,
      description: DESCRIPTIONS[name] ?? commentOn(symbol),
      ...describedObject(node, member),
    };
    assert.deepEqual($defs[name] ?? definition, definition, `two shapes are named ${name}`);
    $defs[name] = definition;
    return { $ref: `#/$defs/${name}` };
  }

  const root = schema.type === "object" ? describedObject(schema, rootType) : named(schema, rootType, rootName);
  return { ...root, $defs };
}
