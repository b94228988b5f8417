// What each input and output of Dix Mille looks like as JSON.

import { MAX_EXACT, MAX_PLAYERS, MAX_POINTS, POINTS_CEILING } from "../base/limits.js";
import {
  because,
  type Cases,
  either,
  type Fields,
  flag,
  growing,
  isObject,
  kind,
  list,
  nullable,
  object,
  oneOf,
  optional,
  type Schema,
  type Union,
  union,
  whole,
} from "../base/schema.js";
import { WILD } from "../dice/special.js";
import { seedSchema } from "../dice/stream.js";
import { storedSchema } from "../engine/rules.js";
import {
  actionDice,
  amountSchema,
  facesSchema,
  idSchema,
  idsSchema,
  nameSchema,
  playerField,
  seatSchema,
  seatsSchema,
  seqField,
  sinceFormat2,
  stateFields,
  throwSchema,
  viewFields,
} from "../engine/schema.js";
import { optionsSchema } from "./presets.js";
import { diceSetSchema, RULES } from "./rules.js";
import { MOST_DICE, MOST_TRIPLES } from "./scoring/table.js";
import type {
  DixMilleAction,
  DixMilleEntrant,
  DixMilleEvent,
  DixMillePlayer,
  DixMilleResult,
  DixMilleSetup,
  DixMilleState,
  DixMilleView,
  FinalRound,
  KeptDice,
  Offer,
  Turn,
  TurnState,
  VariantState,
} from "./types.js";
import { textSchema, variantViewSchema } from "./variant/schema.js";

export const SEATS = { min: 1, max: MAX_PLAYERS };

export function setupSchema(): Schema<DixMilleSetup> {
  const entrant = object<DixMilleEntrant>({
    id: nameSchema(),
    score: optional(because("bad-score", whole(-MAX_POINTS, MAX_POINTS))),
    opened: optional(flag()),
    diceSet: optional(because("bad-dice", diceSetSchema())),
  });
  return object<DixMilleSetup>({
    players: seatsSchema(either(isObject, entrant, nameSchema()), SEATS),
    seed: optional(seedSchema()),
    rules: optional(optionsSchema()),
  });
}

export function dixMilleActionSchema(): Union<DixMilleAction> {
  const player = playerField();
  const thrown = { ...player, dice: optional(actionDice()) };
  return union<DixMilleAction, "seq">(seqField(), {
    roll: thrown,
    inherit: thrown,
    keep: { ...player, dice: actionDice(), which: optional(actionDice()) },
    bank: player,
    enterTurn: { ...player, points: amountSchema(MAX_POINTS), firstThrow: optional(flag()) },
    forfeit: { who: kind("string") },
    join: { who: idSchema(), score: optional(whole(-MAX_POINTS, MAX_POINTS)), opened: optional(flag()) },
    adjust: { who: kind("string"), points: whole(-MAX_POINTS, MAX_POINTS), opened: optional(flag()) },
  });
}

/** The keep that passes the ceiling adds less than as much again, and a bonus no more than the turn so far. */
function pointsSchema(min = 0): Schema<number> {
  return whole(min, 4 * POINTS_CEILING);
}

function scoreSchema(): Schema<number> {
  return whole(-POINTS_CEILING, 5 * POINTS_CEILING);
}

function keptFields(): Fields<KeptDice> {
  return { dice: facesSchema(1, MOST_DICE, WILD), points: pointsSchema(1) };
}

export function keptSchema(): Schema<KeptDice[]> {
  return list(object(keptFields()), 0, MOST_DICE);
}

function whichSchema(): Schema<number[]> {
  return list(whole(0, MOST_DICE - 1), 1, MOST_DICE);
}

/** A turn's fields, with `own` before those that only some tables have. */
function turnFields<Own>(own: Own): Fields<Omit<Turn, "firstThrow">> & Own {
  return {
    points: pointsSchema(),
    dice: facesSchema(0, MOST_DICE, WILD),
    toRoll: whole(1, MOST_DICE),
    kept: keptSchema(),
    ...own,
    which: optional(whichSchema()),
    toConfirm: optional(facesSchema(0, MOST_TRIPLES)),
  };
}

function offerFields(): Fields<Offer> {
  return { points: whole(1, POINTS_CEILING - 1), toRoll: whole(1, MOST_DICE), which: optional(whichSchema()) };
}

function resultFields(): Fields<DixMilleResult> {
  return {
    winners: idsSchema(),
    reason: growing("target", "sixAlike", "forfeit", "instant", "lastStanding", "rounds"),
  };
}

/** The fields that a state and a view have alike. */
function sharedFields(): Fields<Pick<DixMilleState, "phase" | "rules" | "offer" | "result">> & {
  players: Schema<DixMillePlayer[]>;
} {
  const player = object<DixMillePlayer>({
    id: idSchema(),
    score: scoreSchema(),
    opened: flag(),
    bustStreak: whole(0, 2),
    active: flag(),
    diceSet: optional(diceSetSchema()),
  });
  return {
    phase: oneOf("roll", "keep", "decide", "retry", "over"),
    rules: storedSchema(RULES),
    players: list(player, 1, MAX_PLAYERS),
    offer: nullable(object(offerFields())),
    result: nullable(object(resultFields())),
  };
}

/** Only the state of a variant has a `variant`, and it gives the schema for that. */
export function stateSchema(own?: Record<"variant", Schema<VariantState>>): Schema<DixMilleState> {
  return object<Omit<DixMilleState, "variant">>({
    ...stateFields("dixMille", throwSchema(1, MOST_DICE, WILD)),
    ...sharedFields(),
    turn: object<TurnState>(turnFields({ firstThrow: flag(), loneDice: whole() })),
    finalRound: nullable(seatSchema()),
    round: optional(whole(1)),
    ...own,
  });
}

export function dixMilleEventCases(): Cases<DixMilleEvent, "seq"> {
  const player = idSchema();
  const points = pointsSchema();
  const outcome = growing("bank", "bust", "wipe", "sixAlike", "forfeit", "win", "out", "loseTurn");
  return {
    rolled: { player, dice: facesSchema(1, MOST_DICE, WILD) },
    missed: { player },
    kept: { player, ...keptFields(), bonus: points, turnPoints: points },
    hotDice: { player },
    banked: { player, points },
    busted: { player, points },
    penalized: { player, points },
    wiped: { player, points },
    offered: { player, ...offerFields() },
    inherited: { player, ...offerFields() },
    turnEnded: { player, outcome, points, lost: points, penalty: points, score: scoreSchema() },
    turnStarted: { player },
    finalRoundStarted: { player, toPlay: idsSchema(), lastLicks: optional(oneOf(true)) },
    finalRoundCancelled: {},
    forfeited: { player },
    voided: { player, faces: optional(facesSchema(1, MOST_TRIPLES)) },
    overshot: { player },
    mustConfirm: { player, faces: facesSchema(1, MOST_TRIPLES) },
    fined: { player, points },
    lostTurn: { player, points, why: optional(list(textSchema(), 1, 2)) },
    putOut: { player },
    joined: { player, score: scoreSchema() },
    adjusted: { player, points: whole(-MAX_EXACT, MAX_EXACT), score: scoreSchema(), why: optional(textSchema()) },
    ended: resultFields(),
  };
}

export function dixMilleViewSchema(): Schema<DixMilleView> {
  return object<DixMilleView>({
    ...viewFields("dixMille", dixMilleActionSchema(), throwSchema(1, MOST_DICE, WILD)),
    ...sharedFields(),
    turn: object<Turn>(turnFields({ firstThrow: sinceFormat2(flag()) })),
    loneDice: whole(),
    finalRound: nullable(object<FinalRound>({ startedBy: idSchema(), toPlay: idsSchema() })),
    round: optional(whole(1)),
    variant: optional(variantViewSchema()),
  });
}
