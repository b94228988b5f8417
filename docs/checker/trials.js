// A trial is a list of requests, each with the reply that is right. The vectors are turned into trials here.
import { readdirSync, readFileSync } from "node:fs";

const KIT = new URL("../conformance/", import.meta.url);

/** A view with the items in each hand and in the pot in order of id, as the first release's vectors have them. */
export function withItemsSorted(view) {
  for (const holder of view?.pot ? [view.pot, ...(view.players ?? [])] : [])
    holder?.items?.sort?.((a, b) => (a.id < b.id ? -1 : 1));
  return view;
}

/** The first field in which a reply differs, as `{ field, got, expected }`. The order of keys does not matter. */
export function difference(got, expected, field = "reply") {
  const nested = [got, expected].every((value) => value && typeof value === "object");
  if (!nested || Array.isArray(got) !== Array.isArray(expected))
    return got === expected ? undefined : { field, got, expected };
  for (const key of new Set([
    ...("error" in got || "error" in expected ? ["error"] : []),
    ...Object.keys(expected),
    ...Object.keys(got),
  ])) {
    const found = difference(got[key], expected[key], Array.isArray(got) ? `${field}[${key}]` : `${field}.${key}`);
    if (found) return found;
  }
  return undefined;
}

/** How a reply differs from that of a trial's step. */
export function faultIn(trial, step, reply) {
  if (trial.sorted) withItemsSorted(reply?.view);
  return difference(reply, step.reply);
}

/** Every distinct set of 1 to `most` dice, each ascending. */
export function allHands(most, lowest = 1) {
  const hands = [];
  for (let face = lowest; most > 0 && face <= 6; face++) {
    hands.push([face], ...allHands(most - 1, face).map((rest) => [face, ...rest]));
  }
  return hands;
}

function diceTrial({ seed, key, commitment, from, throws }) {
  const steps = throws.map(({ dice, position }, i) => ({
    request: { do: "dice", seed, from: throws[i - 1]?.position ?? from, count: dice.length },
    reply: { key, commitment, dice, position },
  }));
  return { steps };
}

function scoringTrial({ preset, dice, scoring, wilds, keeps }) {
  const hands = allHands(dice, wilds ? 0 : 1);
  const request = { do: "score", rules: { dice, scoring, wilds }, keeps: hands };
  return {
    name: `${preset} with ${dice} dice`,
    game: "dixMille",
    steps: [{ request, reply: { points: hands.map((hand) => keeps[hand.join("")] ?? null) } }],
  };
}

function setupTrial({ game, setup, error, view }) {
  return { steps: [{ request: { do: "create", game, setup }, reply: error ? { error } : { view } }] };
}

/** `runs` stand for long stretches of actions that repeat, after the record's own. */
export function recordText({ text, record, runs = [] }) {
  const repeated = runs.flatMap(([times, actions]) => Array(times).fill(actions).flat());
  return text ?? JSON.stringify({ ...record, actions: [...record.actions, ...repeated] });
}

function recordTrial(vector) {
  const { error, view } = vector;
  return {
    record: true,
    steps: [{ request: { do: "load", text: recordText(vector) }, reply: error ? { error } : { view } }],
  };
}

function gameTrial({ game, setup, steps, needs }) {
  let view = {};
  const all = steps.map(({ action, error, events, view: changed, legal }, i) => {
    if (error) return { request: { do: "apply", action }, reply: { error } };
    view = { ...view, ...changed, legalActions: legal };
    return i
      ? { request: { do: "apply", action }, reply: { events, view } }
      : { request: { do: "create", game, setup }, reply: { view } };
  });
  return { sorted: !needs, steps: all };
}

/** Each vector as a trial `{ name, game?, needs, steps }`, in the order in which a port is best built. */
export function vectorTrials() {
  const files = readdirSync(KIT, { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(".json"))
    .sort();
  const kinds = { dice: diceTrial, scoring: scoringTrial, setups: setupTrial, games: gameTrial, records: recordTrial };
  return Object.entries(kinds).flatMap(([kind, trialOf]) =>
    files
      .filter((file) => file.startsWith(kind))
      .flatMap((file) =>
        JSON.parse(readFileSync(new URL(file, KIT), "utf8")).map((vector, i) => {
          const trial = {
            name: vector.name ?? `entry ${i}`,
            game: vector.game,
            needs: vector.needs ?? [],
            ...trialOf(vector),
          };
          return { ...trial, name: `${file}: ${trial.name}` };
        }),
      ),
  );
}

/** A game `{ game, setup, actions }` as a trial, with the replies that `reference` gives. */
export function trialOfGame(reference, { game, setup, actions }, name) {
  const steps = [];
  for (const request of [{ do: "create", game, setup }, ...actions.map((action) => ({ do: "apply", action }))]) {
    steps.push({ request, reply: reference(request) });
    if (steps[0].reply.error) break;
  }
  return { name, game, steps };
}
