// A scorer that shares nothing with the library's: it tries every way to cut the dice into groups.
import { allHands } from "../../src/checker/vectors.js";

export { allHands };

function groupPoints(group, table) {
  if (!group.includes(0)) return plainPoints(group, table);
  const allowed = (faces) =>
    table.wilds === "any" ||
    (table.wilds === "notAlone" ? faces.length > 1 : [1, 3].includes(faces.length) && new Set(faces).size === 1);
  const real = group.filter(Boolean);
  const fillings = FILLINGS.filter((faces) => faces.length === group.length - real.length).map((faces) => [
    ...real,
    ...faces,
  ]);
  const pointsOf = table.wilds === "singlesAndTriples" ? listedPoints : plainPoints;
  return Math.max(0, ...fillings.filter(allowed).map((faces) => pointsOf(faces, table)));
}

function plainPoints(group, table) {
  const sorted = (dice) => [...dice].sort().join("");
  const custom = (table.custom ?? []).filter(({ dice }) => sorted(dice) === sorted(group));
  return Math.max(listedPoints(group, table), ...custom.map(({ points }) => points));
}

function listedPoints(group, table) {
  const counts = [...new Set(group)].map((face) => group.filter((die) => die === face).length);
  const shape = counts.sort().join("");
  if (counts.length === 1) return table.alike[group[0] - 1][group.length - 1] ?? 0;
  const runs = { 123456: table.straight, 12345: table.lowStraight, 23456: table.highStraight };
  const shapes = { 23: table.fullHouse, 222: table.threePairs, 24: table.fourAndPair, 33: table.twoTriples };
  return runs[[...group].sort().join("")] ?? shapes[shape] ?? 0;
}

/** Each subset of the dice, by position, with the dice that it leaves. */
export function cuts(dice) {
  return Array.from({ length: 2 ** dice.length }, (_, mask) => [
    dice.filter((_, i) => mask & (1 << i)),
    dice.filter((_, i) => !(mask & (1 << i))),
  ]);
}

function divide([first, ...others], table) {
  if (first === undefined) return 0;
  let best = -Infinity;
  for (const [joined, rest] of cuts(others)) {
    const group = [first, ...joined];
    table.known[group] ??= groupPoints(group, table);
    const points = table.known[group];
    if (points) best = Math.max(best, points + divide(rest, table));
  }
  return best;
}

/** For each set of rules, its table with the points of the groups that have been tried. */
const tables = new WeakMap();

export function naiveScore(dice, rules) {
  if (!tables.has(rules)) tables.set(rules, { ...rules.scoring, wilds: rules.wilds, known: {} });
  const [allDice, scoring] = [rules.dice, tables.get(rules)];
  const points = divide(dice, scoring);
  if (points > 0) return points;
  const barren =
    dice.length === allDice && cuts(dice).every(([group]) => !group.length || !groupPoints(group, scoring));
  return (barren && scoring.nothing) || null;
}

const FILLINGS = allHands(7);
