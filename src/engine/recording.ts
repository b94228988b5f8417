// What records need from a game beyond its public methods.

import { refuseField } from "../base/errors.js";
import { FORMAT, type Format } from "./saved.js";
import type { BaseSetup, BaseState, Game, SetupOf, StateOf } from "./types.js";

/** A symbol keeps this out of the public API, yet it survives `{ ...game }` and is the same in every copy of the package. */
export const RECORDING = /* @__PURE__ */ Symbol.for("tavern-dice.recording");

export interface Recording {
  /** `create`, for a game that began in this format. */
  createIn(format: Format, setup: unknown): BaseState;
}

function recordingOf(game: Game & { [RECORDING]?: Recording }): Recording {
  return game[RECORDING] ?? refuseField("INVALID_SETUP", "game", "must be a game, such as dixMille");
}

/** The part of a record from which its game is created. */
export interface RecordHead<Setup extends BaseSetup> {
  readonly format: Format;
  readonly setup: Setup;
}

/** The state from which a record's actions are played. */
export function firstStateOf<G extends Game>(game: G, { format, setup }: RecordHead<SetupOf<G>>): StateOf<G> {
  return format === FORMAT ? game.create(setup) : recordingOf(game).createIn(format, setup);
}
