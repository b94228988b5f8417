// What every game does alike at its table: the first state, a throw, and the common fields of a view.

import { demand, refuseField } from "../base/errors.js";
import type { Draft } from "../base/json.js";
import { checkCount, faceAt } from "../dice/faces.js";
import { canShow, type Die, facesOf } from "../dice/special.js";
import { commitmentOfKey, createDice, takeDice, takeSpecial } from "../dice/stream.js";
import type { Format } from "./saved.js";
import { NOBODY, seatOf } from "./seats.js";
import type { BaseSetup, BaseState, BaseView, RolledEvent, Throw } from "./types.js";

/** The fields that every state starts with, before a game adds its own. */
export type StateHead<Id extends string> = Omit<BaseState, "game" | "phase" | "players"> & { readonly game: Id };

/** Not by spreading: V8 gives each object that is spread and then added to a new shape, which slows all that read it. */
export function firstState<Id extends string, const Own extends object>(
  game: Id,
  { seed }: BaseSetup,
  format: Format,
  seat: number,
  own: Own,
): StateHead<Id> & Own {
  const stream = seed === undefined ? null : createDice(seed);
  return Object.assign({ format, game, seq: 0, seat, stream, lastThrow: null } as const, own);
}

/** An entered face, which this die of a set must be able to show. */
function faceOfDie(entered: readonly number[], i: number, die: Die): number {
  if (canShow(die, entered[i])) return entered[i];
  const allowed = facesOf(die).map(([face]) => face);
  return refuseField("INVALID_DICE", `dice[${i}]`, `must be a face that this die can show: ${allowed}`, {
    allowed,
    rule: "which-dice",
    reason: "cannot-show",
  });
}

/**
 * Rule `thrown-dice`: seeded and entered dice meet here, and the rules see only faces. `set` is the dice, if not plain.
 * Records the actor's throw in the draft, and returns it as an event.
 */
export function throwDice(
  draft: Draft<BaseState>,
  count: number,
  entered?: readonly number[],
  set?: readonly Die[],
): RolledEvent {
  let dice: number[];
  if (draft.stream) {
    if (entered) {
      refuseField("INVALID_DICE", "dice", "must be left out: a table with a seed throws its own", {
        rule: "thrown-dice",
        reason: "seeded",
      });
    }
    ({ dice, stream: draft.stream } = set ? takeSpecial(draft.stream, set) : takeDice(draft.stream, count));
  } else {
    checkCount(entered, count, count, entered ? "" : ", since the game has no seed");
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    dice = entered.map((_, i) => (set ? faceOfDie(entered, i, set[i]) + 0 : faceAt(entered, i)));
  }
  const player = draft.players[draft.seat].id;
  draft.lastThrow = { player, dice: dice.slice() };
  return { type: "rolled", seq: draft.seq, player, dice };
}

export function actorOf(state: BaseState): string | null {
  return state.phase === "over" ? null : state.players[state.seat].id;
}

export function commitmentIn({ stream }: BaseState): string | null {
  return stream && commitmentOfKey(stream.key);
}

export function lastThrowIn({ lastThrow }: BaseState): Throw | null {
  return lastThrow && { player: lastThrow.player, dice: lastThrow.dice.slice() };
}

/** The seat of a player whom a view names at this path. */
export function seatNamed({ players }: BaseView, id: string, path: string): number {
  const seat = seatOf(players, id);
  demand(seat !== NOBODY, `view.${path}`, "must be the id of a player");
  return seat;
}

/** The fields that every state starts with, from a view. There is no stream, so each throw must bring its dice. */
export function headBehind<Id extends string>(view: BaseView & { game: Id }): StateHead<Id> {
  // The views of release 0.1.0 have no `format`.
  const { format = 1, game, seq, actor, lastThrow } = view;
  return { format, game, seq, seat: actor === null ? 0 : seatNamed(view, actor, "actor"), stream: null, lastThrow };
}
