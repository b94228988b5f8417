// What records need from a game beyond its public methods.

import { refuseField } from "../base/errors.js";
import { copyJson } from "../base/json.js";
import { FORMAT, type Format } from "./saved.js";
import type { BaseSetup, BaseState, Game, SetupOf, StateOf } from "./types.js";

/** A symbol keeps this out of the public API, yet it survives `{ ...game }` and is the same in every copy of the package. */
export const RECORDING = /* @__PURE__ */ Symbol.for("tavern-dice.recording");

export const GAME_IDS = ["dixMille", "duelo", "cabezon", "heroe"] as const;

export interface Recording<Setup extends BaseSetup = BaseSetup> {
  /** The parts of the game object that decide what a record means, as the library made them. */
  readonly made: Readonly<Record<"id" | "create" | "apply", unknown>>;
  /** Which of the four games it is, or is a variant of. */
  readonly base: (typeof GAME_IDS)[number];
  /** `create`, for a game that began in this format. */
  createIn(format: Format, setup: unknown): BaseState;
  /** A valid setup with its shorthand, such as the name of a preset, written out. */
  spellOut?: ((setup: Setup) => Setup) | undefined;
}

type Recordable = Game & { readonly [RECORDING]?: Recording };

/** Whether this is the id of one of the four games. */
export function isBuiltIn(id: string): boolean {
  return (GAME_IDS as readonly string[]).includes(id);
}

/** Which of the four games a game object is, or is a variant of. */
export function baseOf(game: Game): Recording["base"] {
  return (game as Recordable)[RECORDING]?.base ?? (game.id as Recording["base"]);
}

/** Refuses a game that plays by its own code under a borrowed id, since its records would replay under the wrong rules. */
export function checkOwnId(game: Game): void {
  const made = (game as Recordable)[RECORDING]?.made;
  const isBorrowed = game.id === made?.id || isBuiltIn(game.id);
  if (!isBorrowed || (game.id === made?.id && game.create === made.create && game.apply === made.apply)) return;
  const problem =
    "must be an id of its own, since the game has its own create or apply. For house rules, use defineVariant";
  refuseField("INVALID_SETUP", "game.id", problem);
}

/** The part of a record from which its game is created. */
export interface RecordHead<Setup extends BaseSetup> {
  readonly format: Format;
  readonly setup: Setup;
}

/** The state from which a record's actions are played. */
export function firstStateOf<G extends Game>(game: G, { format, setup }: RecordHead<SetupOf<G>>): StateOf<G> {
  if (format === FORMAT) return game.create(setup);
  const first = (game as Recordable)[RECORDING]?.createIn(format, setup);
  return first ?? refuseField("INVALID_SETUP", "game", "must be a game, such as dixMille");
}

/** A copy of a valid setup for a record. It stands alone, so a later change to a preset cannot alter a saved game. */
export function recordedSetup<Setup extends BaseSetup>(game: Game, setup: Setup): Setup {
  const copy = copyJson(setup);
  return ((game as Recordable)[RECORDING]?.spellOut?.(copy) ?? copy) as Setup;
}
