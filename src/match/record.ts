// Opens a saved record, by replaying its actions into a new match.

import { attempt, RuleError, refuseField } from "../base/errors.js";
import { MAX_ACTIONS, MAX_PLAYERS } from "../base/limits.js";
import { anything, list, object, type Schema, tolerant, validate } from "../base/schema.js";
import { type AnyGame, games } from "../catalog/games.js";
import { AS_HOST } from "../engine/actions.js";
import { checkGame } from "../engine/define.js";
import { asText, eachMark, type Format, openSaved, parseJson } from "../engine/saved.js";
import { formatSchema, gameIdSchema } from "../engine/schema.js";
import type { Game, SetupOf } from "../engine/types.js";
import { isEnding, type Match, refuseLength, startMatch } from "./match.js";

interface UnplayedRecord {
  format: Format;
  game: string;
  setup: unknown;
  actions: unknown[];
}

export function recordSchema(ids: string[], setup: Schema<unknown>, action: Schema<unknown>): Schema<UnplayedRecord> {
  const fields = {
    format: formatSchema(),
    game: gameIdSchema(ids),
    setup,
    actions: list(action, 0, MAX_ACTIONS + MAX_PLAYERS),
  };
  return object(fields as never);
}

/** A refusal from within a record, with its path from the record's root. */
function refuseRecord({ code, message, details }: RuleError, root: string, index?: number): never {
  const path = details.path ? `${root}.${details.path}` : root;
  const where = index === undefined ? {} : { index };
  throw new RuleError("INVALID_RECORD", `${root} is refused: ${message}`, { ...details, path, cause: code, ...where });
}

/** How many characters of a record's actions are parsed at a time. Even the densest JSON of this length is allowed. */
const BATCH = 200_000;

/** Where the text of a record's actions can be cut: at its brackets, and at a comma between actions after each batch. */
function cutsIn(text: string): number[] {
  const cuts: number[] = [];
  let inside = false;
  let count = 1;
  let previous = 0;
  eachMark(text, (mark, at, depth) => {
    if (inside && depth === 2) {
      inside = mark === ",";
      if (inside && ++count > MAX_ACTIONS + MAX_PLAYERS) refuseLength();
      if (!inside || at - cuts[cuts.length - 1] > BATCH) cuts.push(at);
    } else if (
      !cuts.length &&
      depth === 2 &&
      mark === "[" &&
      /^\s*"actions"\s*:\s*$/.test(text.slice(previous + 1, at))
    ) {
      inside = true;
      cuts.push(at);
    }
    previous = at;
  });
  if (inside) refuseField("INVALID_RECORD", "", "is not JSON: it stops among its actions");
  return cuts;
}

function* actionsBetween(text: string, cuts: readonly number[]): Generator<unknown> {
  for (let i = 1; i < cuts.length; i++) {
    const batch = attempt(() => parseJson(`[${text.slice(cuts[i - 1] + 1, cuts[i])}]`, "INVALID_RECORD") as unknown[]);
    if ("error" in batch || (!batch.length && cuts.length > 2)) {
      refuseField("INVALID_RECORD", "actions", `must be actions in JSON, from position ${cuts[i - 1]} on`);
    }
    yield* batch;
  }
}

/** A long record's actions are parsed as they are played, so that junk is refused before it can fill the memory. */
function openRecord(saved: unknown, schema: Schema<UnplayedRecord>): [UnplayedRecord, Iterable<unknown>] {
  const open = (value: unknown): UnplayedRecord =>
    validate(schema, openSaved(value, "INVALID_RECORD"), "INVALID_RECORD");
  const given = asText(saved, "INVALID_RECORD");
  const cuts = typeof given === "string" && given.length > BATCH ? cutsIn(given) : [];
  if (typeof given === "string" && cuts.length) {
    const head = open(given.slice(0, cuts[0] + 1) + given.slice(cuts[cuts.length - 1]));
    if (head.actions.length) refuseField("INVALID_RECORD", "actions", "must be given once");
    return [head, actionsBetween(given, cuts)];
  }
  const record = open(given);
  if (!record.actions.slice(MAX_ACTIONS).every(isEnding)) refuseLength();
  return [record, record.actions];
}

/** Replays a saved record of one of these games. The game itself judges the setup and each action. */
export function replayRecord<G extends Game>(saved: unknown, choices: readonly G[], lenient = false): Match<G> {
  for (const game of choices) checkGame(game);
  const ids = choices.map((game) => game.id);
  const schema = recordSchema(ids, anything(), anything());
  const [record, actions] = openRecord(saved, lenient ? tolerant(schema) : schema);

  const head = { format: record.format, setup: record.setup as SetupOf<G> };
  const match = attempt(() => startMatch(choices[ids.indexOf(record.game)], head));
  if ("error" in match) refuseRecord(match.error, "setup");
  for (const action of actions) {
    const outcome = match.tryPlay(action, AS_HOST);
    if (!outcome.ok) refuseRecord(outcome.error, `actions[${match.state.seq}]`, match.state.seq);
  }
  return match;
}

/**
 * Loads a saved match of any of the four games, by playing its recorded actions again. You can go on playing the returned match.
 *
 * @param record - The result of `JSON.stringify(match)`, as text, as bytes or already parsed.
 * @throws A {@link RuleError} with the code `INVALID_RECORD` if the record is not valid. If an action is at fault,
 *   `details.index` is its index.
 * @example
 * ```ts
 * import { createMatch, dixMille, loadMatch } from "tavern-dice";
 *
 * const saved = JSON.stringify(createMatch(dixMille, { players: ["ana", "rui"] }));
 * loadMatch(saved).game.id; // => "dixMille"
 * ```
 * @category Matches and saved games
 */
export function loadMatch(record: unknown): Match<AnyGame>;
/**
 * Loads a saved match of the given game, by playing its recorded actions again. The returned match has that game's
 * types.
 *
 * @param record - The result of `JSON.stringify(match)`, as text, as bytes or already parsed.
 * @param game - The game that the record must belong to, such as {@link dixMille}. A record of a
 *   {@link Variant} opens only with that variant.
 * @throws A {@link RuleError} with the code `INVALID_RECORD` if the record is not valid or belongs to another game. If
 *   an action is at fault, `details.index` is its index.
 * @example
 * ```ts
 * import { createMatch, dixMille, loadMatch } from "tavern-dice";
 *
 * const match = createMatch(dixMille, { players: ["ana", "rui"] });
 * match.play({ type: "roll", dice: [1, 5, 2, 3, 3, 6] });
 * const loaded = loadMatch(JSON.stringify(match), dixMille);
 * loaded.view().turn.dice; // => [1, 5, 2, 3, 3, 6]
 * ```
 * @category Matches and saved games
 */
export function loadMatch<G extends Game>(record: unknown, game: G): Match<G>;
export function loadMatch(record: unknown, game?: Game): Match<Game> {
  return replayRecord<Game>(record, game === undefined ? Object.values(games) : [game]);
}
