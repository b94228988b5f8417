// An action from what a player types.

import { attempt, refuseField } from "../base/errors.js";
import { validate } from "../base/schema.js";
import type { AnyTypes } from "../catalog/games.js";
import { actionSchemaOf, readView } from "../catalog/readers.js";
import { parseDice } from "../dice/faces.js";
import { seatOf } from "../engine/seats.js";
import type { BaseView } from "../engine/types.js";
import { labelOf } from "./actions.js";
import { formatsOf } from "./formats.js";
import type { Commands, Language, PlayerActionType } from "./language.js";
import { COMMANDS } from "./languages/english/commands.js";
import { VERBS } from "./languages/english/errors.js";
import { type Names, nameOf } from "./speaker.js";

/** Longer than any command, even with 16 items of the longest ids. */
const MOST_CHARACTERS = 50_000;

/** Text without what does not matter: case, accents, spaces and the style of an apostrophe. */
function squashed(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036F]|\uFE0E|\uFE0F|[\s\u200B'’]/g, "");
}

/** A line that is being read. */
interface Reading {
  readonly text: string;
  readonly view: AnyTypes["view"];
  readonly language: Language;
  readonly names: Names | undefined;
  /** What may be typed for an action or a small word, squashed, and longest first. */
  words(name: keyof Commands): string[];
}

function without(text: string, start: readonly string[]): string {
  return text.slice(start.find((word) => text.startsWith(word))?.length ?? 0);
}

/** A whole number, in the locale's digit groups or none. What could be a fraction or two numbers is not guessed at. */
function readAmount(rest: string, { text, language }: Reading): number | undefined {
  const [, digits, unit] = /^(\d(?:[\d.,]*\d)?)(.*)$/.exec(rest) ?? [];
  const nouns = [language.nouns.coin, language.nouns.point].flat().map((noun) => squashed(noun ?? ""));
  if (!digits || (unit && !nouns.includes(unit)) || /\d\s+(?!\d{3}(\D|$))\d/.test(text.normalize("NFKD")))
    return undefined;
  const amount = Number(digits.replace(/\D/g, ""));
  const say = formatsOf(language);
  const grouped = say.number(1e6).includes(",") ? /^\d{1,3}(,\d{3})+$/ : /^\d{1,3}(\.\d{3})+$/;
  const sound = /^\d+$/.test(digits) || grouped.test(digits) || digits === squashed(say.number(amount));
  return sound && Number.isSafeInteger(amount) ? amount : undefined;
}

function readDice(rest: string, reading: Reading): number[] | undefined {
  const wilds = "wilds" in reading.view.rules;
  let faces = rest;
  for (const word of wilds ? reading.words("wild") : []) faces = faces.split(word).join("0");
  for (const word of reading.words("and")) faces = faces.split(`,${word}`).join(",").split(word).join(",");
  const dice = attempt(() => parseDice(faces, { wilds }));
  return Array.isArray(dice) ? dice : undefined;
}

/** The actor's items, by id or by display name. Where two differ only in what does not matter, the one that was typed as it is. */
function readItems(rest: string, reading: Reading): string[] | undefined {
  const { view, names, text } = reading;
  const held = view.game === "dixMille" ? [] : (view.players[seatOf(view.players, view.actor ?? "")]?.items ?? []);
  const options = held
    .flatMap(({ id }) =>
      [id, nameOf(names, "item", id)].map((name) => ({ id, word: squashed(name), exact: Number(text.includes(name)) })),
    )
    .sort((a, b) => b.word.length - a.word.length || b.exact - a.exact);
  const ids: string[] = [];
  for (let left = rest; left; ) {
    const starts = [left, without(left, [","]), without(without(left, [","]), reading.words("and"))];
    const [found] = starts.flatMap((start) =>
      options
        .filter(({ id, word }) => word && start.startsWith(word) && !ids.includes(id))
        .map((option) => ({ ...option, start })),
    );
    if (!found) return undefined;
    ids.push(found.id);
    left = found.start.slice(found.word.length);
  }
  return ids.length ? ids : undefined;
}

/** The action of this type, from what follows its command. */
function readRest(type: PlayerActionType, rest: string, reading: Reading): object | undefined {
  const field = (name: string, value: unknown): object | undefined =>
    value === undefined ? undefined : { type, [name]: value };
  switch (type) {
    case "roll":
    case "inherit":
      return rest ? field("dice", readDice(rest, reading)) : { type };
    case "keep":
      return field("dice", readDice(rest, reading));
    case "enterTurn":
      return field("points", readAmount(rest, reading));
    case "bet":
    case "cover":
      return field("amount", readAmount(rest, reading));
    case "raise":
      return field("to", readAmount(rest, reading));
    case "call": {
      const tries = [rest, without(rest, reading.words("with"))];
      return rest ? field("items", tries.map((items) => readItems(items, reading)).find(Boolean)) : { type };
    }
    case "bank":
    case "check":
    case "rebuy":
    case "fold":
      return rest ? undefined : { type };
  }
}

/** How a legal action can be typed. */
function commandFor(action: AnyTypes["action"], command: string, names?: Names): string {
  const parts = Object.entries(action).flatMap(([key, value]) => (key === "type" ? [] : value));
  const items = action.type === "call" && parts.map((id) => nameOf(names, "item", id)).join(", ");
  return `${command} ${items || parts.join(" ")}`.trim();
}

/** An action that a player can type at a table with this view: any but a host's. */
export type TypedAction<View extends BaseView> = Exclude<
  View["legalActions"][number],
  Record<"type", Exclude<AnyTypes["action"]["type"], PlayerActionType>>
>;

/**
 * The action that a player has typed, such as `"keep 1 5"`, `"subo a 1.200"` or `"me planto"`; a legal action's label will
 * do too. Case, accents, spaces and the locale's digit groups do not matter. It never gives a host's action, and it does not
 * judge the action: `apply` does. Anything else throws `INVALID_ACTION`, with what could be typed now in `details.allowed`.
 */
export function parseAction<View extends BaseView>(
  text: string,
  view: View,
  language: Language,
  names?: Names,
): TypedAction<View> {
  const table = readView(view);
  formatsOf(language);
  const commands = (name: keyof Commands): readonly string[] => {
    const own = language.commands?.[name];
    return Array.isArray(own) && own.length ? own : COMMANDS[name];
  };
  const words = (name: keyof Commands): string[] =>
    commands(name)
      .map(squashed)
      .sort((a, b) => b.length - a.length);
  const legal: AnyTypes["action"][] = table.legalActions;
  const line = typeof text === "string" && text.length <= MOST_CHARACTERS ? squashed(text) : "";
  const suggestions = legal.map((action) => commandFor(action, commands(action.type as PlayerActionType)[0], names));

  // An amount is left to `readAmount`, since squashing could join two numbers into the one that is listed.
  const spelt = legal.find(
    (action, i) =>
      !("amount" in action || "to" in action) &&
      [labelOf(action, table, language, names), suggestions[i]].some((form) => squashed(form) === line),
  );
  if (spelt) return spelt as TypedAction<View>;
  const reading = { text, view: table, language, names, words };
  const schema = actionSchemaOf(table.game);
  for (const bare of [line, line.replace(/^[¡/]+|[.!]{1,3}$/g, "")]) {
    for (const type of schema.types.filter((name): name is PlayerActionType => name in VERBS)) {
      for (const word of words(type).filter((start) => start && bare.startsWith(start))) {
        const action = attempt(() =>
          validate(schema, readRest(type, bare.slice(word.length), reading), "INVALID_ACTION"),
        );
        if ("type" in action) return action as TypedAction<View>;
      }
    }
  }
  const details = { rule: "action-shape", reason: legal.length ? "not-understood" : "game-over", allowed: suggestions };
  return refuseField(
    "INVALID_ACTION",
    "text",
    `is no action. What can be typed now: ${suggestions.join("; ") || "nothing"}`,
    details,
  );
}
