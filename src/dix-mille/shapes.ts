import { MAX_PLAYERS } from "../base/limits.js";
import { type Fields, flag, growing, list, nullable, object, oneOf, type Shape, whole } from "../base/shape.js";
import { facesShape, idShape, seatShape, stateFields, throwShape } from "../engine/shapes.js";
import { rulesShape } from "./rules.js";
import type { KeptDice } from "./score.js";
import { MOST_DICE } from "./scoring/table.js";
import {
  type DixMillePlayer,
  type DixMilleResult,
  type DixMilleState,
  type Offer,
  POINTS_CEILING,
  type Turn,
  type TurnState,
} from "./state.js";

/** The keep that passes the ceiling adds less than as much again, and a bonus no more than the turn so far. */
export function pointsShape(min = 0): Shape<number> {
  return whole(min, 4 * POINTS_CEILING);
}

export function scoreShape(): Shape<number> {
  return whole(-POINTS_CEILING, 5 * POINTS_CEILING);
}

export function keptFields(): Fields<KeptDice> {
  return { dice: facesShape(1, MOST_DICE), points: pointsShape(1) };
}

export function turnFields(): Fields<Turn> {
  return {
    points: pointsShape(),
    dice: facesShape(0, MOST_DICE),
    toRoll: whole(1, MOST_DICE),
    kept: list(object(keptFields()), 0, MOST_DICE),
  };
}

export function offerFields(): Fields<Offer> {
  return { points: whole(1, POINTS_CEILING - 1), toRoll: whole(1, MOST_DICE) };
}

export function resultFields(): Fields<DixMilleResult> {
  return { winners: list(idShape(), 0, 1), reason: growing("target", "sixAlike", "forfeit") };
}

/** The fields that a state and a view have alike. */
export function sharedFields(): Fields<Pick<DixMilleState, "phase" | "rules" | "offer" | "result">> & {
  players: Shape<DixMillePlayer[]>;
} {
  const player = object<DixMillePlayer>({
    id: idShape(),
    score: scoreShape(),
    opened: flag(),
    bustStreak: whole(0, 2),
    active: flag(),
  });
  return {
    phase: oneOf("roll", "keep", "decide", "retry", "over"),
    rules: rulesShape(),
    players: list(player, 1, MAX_PLAYERS),
    offer: nullable(object(offerFields())),
    result: nullable(object(resultFields())),
  };
}

export function stateShape(): Shape<DixMilleState> {
  return object<DixMilleState>({
    ...stateFields("dixMille", throwShape(1, MOST_DICE)),
    ...sharedFields(),
    turn: object<TurnState>({ ...turnFields(), firstThrow: flag(), loneDice: whole() }),
    finalRound: nullable(seatShape()),
  });
}
