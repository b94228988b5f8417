import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { OPTIONAL } from "../../docs/checker/needs.js";
import { portOf } from "../../docs/checker/reference.js";
import { faultIn, recordText, vectorTrials } from "../../docs/checker/trials.js";
import { schemas } from "../../docs/scripts/schemas.js";
import { vectors } from "../../docs/scripts/vectors.js";
import * as library from "../../src/index.js";
import { records } from "../scenarios/records.js";
import { filesIn, read, readJson } from "../support/files.js";

const trials = vectorTrials();
const faultsOf = (port, trial) => trial.steps.flatMap((step) => faultIn(trial, step, port(step.request)) ?? []);

test("the library passes every vector, as a port would", () => {
  for (const trial of trials) expect(faultsOf(portOf(library), trial), trial.name).toEqual([]);
  expect(trials.length).toBeGreaterThan(300);
});

test("the committed vectors are those that `npm run generate` writes", () => {
  const fresh = vectors().map(([path, list]) => [`docs/conformance/${path}`, JSON.stringify(list)]);
  expect(filesIn("docs/conformance", ".json")).toEqual(fresh.map(([path]) => path).sort());
  for (const [path, text] of fresh) expect(JSON.stringify(readJson(path)) === text, path).toBe(true);
});

test("the first release's files are as they were, byte for byte", () => {
  const files = filesIn("docs/conformance", ".json").filter((path) => !/-more|-long|records/.test(path));
  const hash = createHash("sha256").update(files.map(read).join("").replaceAll("\r", "")).digest("hex");
  expect(hash).toBe("cd77a21ecf3164f240182102ffcb759ec44e08a8bf833a284b6983edf00ddd06");
});

test("each optional rule can be declared, and has vectors that need it alone or with few others", () => {
  const rules = schemas()
    .filter(([path]) => path.endsWith("view.json"))
    .map(([, view]) => view.properties.rules);
  const optional = rules.flatMap(({ properties, required }) =>
    Object.keys(properties).filter((key) => !required.includes(key)),
  );
  expect(optional.filter((key) => !OPTIONAL.includes(key))).toEqual([]);
  const games = trials.filter(({ steps, needs }) => steps.length > 1 && needs.length < 3);
  expect(new Set(games.flatMap(({ needs }) => needs))).toEqual(new Set(OPTIONAL));
});

test.each(records)("the record: %s", (_, given, expected) => {
  const reply = portOf(library)({ do: "load", text: recordText(given) });
  expect(reply).toMatchObject(typeof expected === "string" ? { error: expected } : { view: expected });
});

/** Slips that other languages invite, each as a change to the built library. */
const SLIPS = [
  ["a percentage as a fraction", /const odd = amount % 100;/, "return Math.floor(amount * (percent / 100));$&"],
  ["a percentage in doubles", /const odd = amount % 100;/, "return Math.floor(amount * percent / 100);$&"],
  ["a percentage to the nearest", /Math.floor\(odd \* percent \/ 100\)/, "Math.round(odd * percent / 100)"],
  ["a third rounded down", /\+ Math.sign\(odd\)/, ""],
  ["a split in doubles", /BigInt\(amount\) \* BigInt\(weight\)/, "BigInt(amount * weight)"],
  ["a split in 64 bits", /BigInt\(amount\) \* BigInt\(weight\)/, "BigInt.asUintN(64, $&)"],
  [
    "a split's remainders in doubles",
    /Number\(b.remainder - a.remainder\)/,
    "Math.fround(Number(b.remainder)) - Math.fround(Number(a.remainder))",
  ],
  ["a split's ties to the later seat", /parts.slice\(\).sort/, "parts.slice().reverse().sort"],
  ["shares by total bets", /(seats.map\(\(seat\) => players\w*\[seat\]).cover/, "$1.bet"],
  ["a payout by covers", /(winners.map\(\(seat\) => players\w*\[seat\]).bet/, "$1.cover ?? 1"],
  ["lengths in UTF-16 units", /\|\| \[...value.slice\(0, 2 \* max \+ 1\)\].length <= max/, ""],
  [
    "lengths in bytes",
    /value.length <= max \|\| \[...value.slice\(0, 2 \* max \+ 1\)\].length/,
    "Buffer.byteLength(value)",
  ],
  ["ids that are normalised", /player.id === id\)/, "player.id.normalize() === id.normalize())"],
  ["a seed of 0 as none", /seed === void 0 \? null/, "!seed ? null"],
  ["a seed that is trimmed", /toUtf8\(seedText\(seed\)\)/, "toUtf8(seedText(seed).trim())"],
  ["scores in 32 bits", /player.score \+= points;/g, "player.score = (player.score + points) | 0;"],
  ["true as 1", /typeof value === "number" && Number.isInteger\(value\)/, "($& || value === true)"],
  ["null as absent", /given\[i\] === void 0 && !required/, "given[i] == null && !required"],
  ["won items first in the hand", /player.items.concat\(lot.items\)/, "lot.items.concat(player.items)"],
  [
    "items named in the order held",
    /const items = findItems\(held, ids\)/,
    "$&.sort((a, b) => held.indexOf(a) - held.indexOf(b))",
  ],
  ["the last of equal sets", /value < values\[best\]/, "value <= values[best]"],
  ["keeps of equal points by faces alone", /\|\| a.dice.length - b.dice.length \|\|/, "||"],
  ["a weighted die with no second reading", /drawn >= MOST_WEIGHT - MOST_WEIGHT % total/, "false"],
  [
    "a weighted die's bytes the other way round",
    /(byteAt\(key, next - 2\)) \* 256 \+ (byteAt\(key, next - 1\))/,
    "$1 + 256 * $2",
  ],
];

test.each(SLIPS)("the vectors catch %s", (_, pattern, slip) => {
  const source = read("dist/index.cjs");
  expect(source).toMatch(pattern);
  const module = { exports: {} };
  new Function("module", "exports", source.replace(pattern, slip))(module, module.exports);
  const port = portOf(module.exports);
  const differs = (trial) => trial.steps.some((step) => faultIn(trial, step, port(step.request)));
  expect(trials.filter(({ name }) => !name.startsWith("scoring")).some(differs)).toBe(true);
});
