// What each input and output of El héroe looks like as JSON.

import { MAX_PLAYERS } from "../../base/limits.js";
import { list, nullable, object, oneOf, optional, type Schema, type Union, union, whole } from "../../base/schema.js";
import { givenSchema, storedSchema } from "../../engine/rules.js";
import {
  amountSchema,
  idSchema,
  playerField,
  seqField,
  sinceFormat2,
  stateFields,
  throwSchema,
  viewFields,
} from "../../engine/schema.js";
import { accountFields, commonCases, outcomeFields, playersSchema, setupFields, tavernViewFields } from "../schema.js";
import type { HeroeAction, TavernPhase } from "../types.js";
import { HEROE_RULES, HEROE_SEATS } from "./rules.js";
import type { Backer, HeroePlayer, HeroeSetup, HeroeState, HeroeView } from "./types.js";

export function setupSchema(): Schema<HeroeSetup> {
  return object<HeroeSetup>({ ...setupFields(HEROE_SEATS), rules: optional(givenSchema(HEROE_RULES)) });
}

export function heroeActionSchema(): Union<HeroeAction> {
  return union<HeroeAction, "seq">(seqField(), {
    ...commonCases(),
    cover: { ...playerField(), amount: amountSchema() },
  });
}

export function phaseSchema(): Schema<TavernPhase> {
  return oneOf("open", "cover", "betting", "roll", "over");
}

export function stateSchema(): Schema<HeroeState> {
  return object<HeroeState>({
    ...stateFields("heroe", throwSchema(2, 2)),
    phase: phaseSchema(),
    rules: storedSchema(HEROE_RULES),
    players: playersSchema(object<HeroePlayer>({ ...accountFields(), cover: whole(), share: whole() }), HEROE_SEATS),
    result: nullable(object(outcomeFields())),
    stake: whole(),
    unmatched: whole(),
    refundable: whole(),
    checks: whole(0, MAX_PLAYERS),
    openingPot: optional(whole()),
  });
}

export function heroeViewSchema(): Schema<HeroeView> {
  return object<HeroeView>({
    ...viewFields("heroe", heroeActionSchema(), throwSchema(2, 2)),
    ...tavernViewFields(),
    phase: phaseSchema(),
    rules: storedSchema(HEROE_RULES),
    stake: whole(),
    unmatched: whole(),
    backers: list(object<Backer>({ player: idSchema(), cover: whole(1), share: whole() }), 0, MAX_PLAYERS),
    refundable: sinceFormat2(whole()),
    checks: sinceFormat2(whole(0, MAX_PLAYERS)),
  });
}
