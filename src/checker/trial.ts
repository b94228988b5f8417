// A trial is a list of requests, each with the reply that is right. Every vector and every fresh game becomes one.

import { isObject } from "../base/schema.js";
import type { GameId } from "../catalog/games.js";
import { FORMAT } from "../engine/saved.js";
import type { Play } from "../testing/play.js";
import { type Reply, type Request, referencePort } from "./protocol.js";

export interface TrialStep {
  readonly request: Request;
  readonly reply: Reply;
}

/** A game as it was played, mistakes included. */
export interface PlayedGame extends Play {
  readonly game: GameId;
  /** Whether its record is loaded after the last action. */
  readonly loads: boolean;
}

export interface Trial {
  readonly name: string;
  readonly steps: readonly TrialStep[];
  /** The game that the steps play, if they play one. It is what gets shrunk when the port differs. */
  readonly played?: PlayedGame;
}

/** A game as a trial, with the replies that the library gives. */
export function trialOf(name: string, played: PlayedGame): Trial {
  const { game, setup, actions, loads } = played;
  const reference = referencePort();
  const stepOf = (request: Request): TrialStep => ({ request, reply: reference(request) });
  const first = stepOf({ do: "create", game, setup });
  if (first.reply.error) return { name, steps: [first] };

  const applied = actions.map((action) => stepOf({ do: "apply", action }));
  const accepted = actions.filter((_, i) => !applied[i].reply.error);
  // A record that still holds the mistakes must be refused.
  const records = accepted.length < actions.length ? [accepted, actions] : [accepted];
  const loaded = (loads ? records : []).map((list) =>
    stepOf({ do: "load", text: JSON.stringify({ format: FORMAT, game, setup, actions: list }) }),
  );
  return { name, played, steps: [first, ...applied, ...loaded] };
}

export interface Difference {
  /** The keys and indexes that lead to it from the reply. */
  readonly path: readonly (string | number)[];
  readonly got: unknown;
  readonly expected: unknown;
}

const isNested = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null;

/** The first field in which two values differ. The order of keys does not matter. */
function difference(got: unknown, expected: unknown, path: Difference["path"] = []): Difference | undefined {
  if (!isNested(got) || !isNested(expected) || Array.isArray(got) !== Array.isArray(expected)) {
    return got === expected ? undefined : { path, got, expected };
  }
  // A wrong refusal explains all the fields that are missing, so `error` is compared first.
  for (const key of new Set(["error", ...Object.keys(expected), ...Object.keys(got)])) {
    const found = difference(got[key], expected[key], [...path, Array.isArray(got) ? Number(key) : key]);
    if (found) return found;
  }
  return undefined;
}

/** How a port's reply differs from the right one for this step, if it does. */
export function faultIn(step: TrialStep, reply: unknown): Difference | undefined {
  // A refusal may come with the port's own message and details.
  if (isObject(reply) && step.reply.error && reply.error === step.reply.error) return undefined;
  return difference(reply, step.reply);
}
