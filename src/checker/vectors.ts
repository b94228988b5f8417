// Reads the conformance vectors, whose formats docs/porting.md gives, and turns each into a trial.

import { readdirSync } from "node:fs";
import type { GameId } from "../catalog/games.js";
import type { Seed } from "../dice/stream.js";
import type { DixMilleRules } from "../dix-mille/rules.js";
import type { Setup } from "../testing/setups.js";
import { installedPath, readInstalled } from "./installed.js";
import { hasSeed } from "./needs.js";
import type { Reply } from "./protocol.js";
import type { Trial, TrialStep } from "./trial.js";

/** The kinds of vector, in the order in which a port is best built. Each file's path starts with its kind. */
export const KINDS = ["dice", "scoring", "setups", "games", "records"] as const;
export type Kind = (typeof KINDS)[number];

export interface VectorTrial extends Trial {
  readonly kind: Kind;
  readonly game?: GameId | undefined;
  /** The optional rules that it uses. */
  readonly needs: readonly string[];
  /** Whether it uses a seed. */
  readonly seeded: boolean;
}

/** The fields that a vector of any kind may have. */
type Vector = Pick<VectorTrial, "name" | "needs" | "game">;

/** What the reader of one kind makes of a vector. */
type Content = Omit<VectorTrial, "name" | "kind" | "needs">;

interface DiceVector {
  seed: Seed;
  key: string;
  commitment: string;
  from: number;
  throws: { dice: number[]; position: number }[];
}

function fromDice({ seed, key, commitment, from, throws }: DiceVector): Content {
  const steps = throws.map(
    ({ dice, position }, i): TrialStep => ({
      request: { do: "dice", seed, from: throws[i - 1]?.position ?? from, count: dice.length },
      reply: { key, commitment, dice, position },
    }),
  );
  return { steps, seeded: true };
}

interface ScoringVector extends Pick<DixMilleRules, "dice" | "scoring" | "wilds"> {
  keeps: Record<string, number>;
}

/** Every distinct set of 1 to `most` dice, each ascending. */
export function allHands(most: number, lowest = 1): number[][] {
  const hands: number[][] = [];
  for (let face = lowest; most > 0 && face <= 6; face++) {
    hands.push([face], ...allHands(most - 1, face).map((rest) => [face, ...rest]));
  }
  return hands;
}

function fromScoring({ dice, scoring, wilds, keeps }: ScoringVector): Content {
  const hands = allHands(dice, wilds ? 0 : 1);
  const step: TrialStep = {
    request: { do: "score", rules: { dice, scoring, wilds }, keeps: hands },
    reply: { points: hands.map((hand) => keeps[hand.join("")] ?? null) },
  };
  return { game: "dixMille", steps: [step], seeded: false };
}

/** A setup or a record is either refused, or gives a view. */
interface Verdict {
  error?: string;
  view?: unknown;
}

const replyFor = ({ error, view }: Verdict): Reply => (error ? { error } : { view });

interface SetupVector extends Verdict {
  game: GameId;
  setup: Setup;
}

function fromSetup({ game, setup, ...verdict }: SetupVector): Content {
  return {
    steps: [{ request: { do: "create", game, setup }, reply: replyFor(verdict) }],
    // A setup that is accepted can be shrunk as a game with no actions, which shows whether its odd parts matter.
    ...(verdict.error === undefined && { played: { game, setup, actions: [], loads: false } }),
    seeded: hasSeed(setup),
  };
}

interface RecordVector extends Verdict {
  text?: string;
  record?: { setup: unknown; actions: unknown[] };
  /** Long stretches of actions that repeat, after the record's own. */
  runs?: [times: number, actions: unknown[]][];
}

export function recordText({ text, record, runs }: RecordVector): string {
  if (!record || !runs) return text ?? JSON.stringify(record);
  const repeated = runs.flatMap(([times, actions]) => Array(times).fill(actions).flat());
  return JSON.stringify({ ...record, actions: [...record.actions, ...repeated] });
}

function fromRecord(vector: RecordVector): Content {
  const step: TrialStep = { request: { do: "load", text: recordText(vector) }, reply: replyFor(vector) };
  return { steps: [step], seeded: hasSeed(vector.record?.setup) };
}

interface GameVector {
  game: GameId;
  setup: Setup;
  steps: { action?: unknown; error?: string; events?: unknown[]; view?: ViewChange; legal?: unknown[] }[];
}

/** The fields of a view that changed, and of each player too. */
interface ViewChange {
  players?: object[] | undefined;
  legalActions?: unknown[] | undefined;
}

function fromGame({ game, setup, steps: given }: GameVector): Content {
  let view: ViewChange = {};
  const steps = given.map(({ action, error, events, view: changed, legal }, i): TrialStep => {
    if (error) return { request: { do: "apply", action }, reply: { error } };
    const players = changed?.players?.map((fields, seat) => ({ ...view.players?.[seat], ...fields })) ?? view.players;
    view = { ...view, ...changed, players, legalActions: legal };
    if (i === 0) return { request: { do: "create", game, setup }, reply: { view } };
    return { request: { do: "apply", action }, reply: { events, view } };
  });
  const played = { game, setup, actions: given.slice(1).map(({ action }) => action), loads: false };
  return { steps, played, seeded: hasSeed(setup) };
}

const READERS: Readonly<Record<Kind, (vector: never) => Content>> = {
  dice: fromDice,
  scoring: fromScoring,
  setups: fromSetup,
  games: fromGame,
  records: fromRecord,
};

/** The ends of the files' names. Within a kind the files go in this order, from the basic rules to random play. */
const SUBJECTS = ["", "-optional-rules", "-special-dice", "-random"];

function rankOf(file: string): number {
  return SUBJECTS.indexOf(file.replace(/^[^-.]+|\.json$/g, ""));
}

function trialsIn(file: string, kind: Kind): VectorTrial[] {
  return readInstalled<Vector[]>(`docs/conformance/${file}`).map((vector) => {
    const { name, needs, game } = vector;
    return { name: `${file}, in the vector named "${name}"`, kind, needs, game, ...READERS[kind](vector as never) };
  });
}

/** Every vector of these kinds, in the order that the manual recommends. */
export function vectorTrials(kinds: readonly Kind[] = KINDS): VectorTrial[] {
  const files = readdirSync(installedPath("docs/conformance"), { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(".json"))
    .sort()
    .sort((a, b) => rankOf(a) - rankOf(b));
  return kinds.flatMap((kind) => files.filter((file) => file.startsWith(kind)).flatMap((file) => trialsIn(file, kind)));
}
