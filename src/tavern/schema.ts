// The parts that the tavern games' schemas share.

import { MAX_EXACT, MAX_ITEMS, MAX_PLAYERS } from "../base/limits.js";
import {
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
  whole,
} from "../base/schema.js";
import { seedSchema } from "../dice/stream.js";
import { actionDice, facesSchema, idSchema, idsSchema, playerField } from "../engine/schema.js";
import type {
  Account,
  DueloAction,
  HouseEnd,
  Item,
  Lot,
  NetGain,
  PlayerCoins,
  PlayerEnd,
  Range,
  TavernEntrant,
  TavernEvent,
  TavernOutcome,
  TavernPlayer,
  TavernResult,
  TavernSetup,
  TavernView,
} from "./types.js";

export function setupFields(fewest: number, most: number): Fields<TavernSetup> {
  const items = optional(list(itemSchema(), 0, MAX_ITEMS));
  const entrant = object<TavernEntrant>({ id: idSchema(), coins: whole(), items });
  return { players: list(entrant, fewest, most), seed: optional(seedSchema()) };
}

export function commonCases(): Cases<DueloAction, "seq"> {
  const player = playerField();
  return {
    roll: { ...player, dice: optional(actionDice()) },
    bet: { ...player, amount: whole() },
    check: player,
    call: { ...player, items: optional(list(kind("string"))) },
    raise: { ...player, to: whole() },
    fold: player,
    forfeit: { who: kind("string") },
    cancel: {},
  };
}

export function itemSchema(): Schema<Item> {
  return object<Item>({ id: idSchema(), value: whole(1) });
}

/** A winner can end up with every item at the table. */
export function itemsSchema(): Schema<Item[]> {
  return list(itemSchema(), 0, MAX_PLAYERS * MAX_ITEMS);
}

export function playerFields(): Fields<TavernPlayer> {
  return { id: idSchema(), coins: whole(), items: itemsSchema(), bet: whole(), active: flag() };
}

export function accountFields(): Fields<Account> {
  return { ...playerFields(), brought: whole(), paid: whole(), pledged: list(itemSchema(), 0, MAX_ITEMS) };
}

function endingFields(): Fields<Omit<TavernResult, "net">> {
  return {
    winners: list(idSchema(), 0, MAX_PLAYERS),
    reason: growing("roll", "lastStanding", "cancelled"),
    commission: whole(),
  };
}

export function outcomeFields(): Fields<TavernOutcome> {
  return { ...endingFields(), itemValues: optional(list(whole(-MAX_EXACT), 1, MAX_PLAYERS)) };
}

function resultFields(): Fields<TavernResult> {
  const gain = whole(-MAX_EXACT);
  const entry = object<NetGain>({ player: idSchema(), coins: gain, itemValue: optional(gain) });
  return { ...endingFields(), net: list(entry, 1, MAX_PLAYERS) };
}

function lotFields(): Fields<Lot> {
  return { coins: whole(), items: itemsSchema() };
}

export function tavernEventCases(): Cases<TavernEvent, "seq"> {
  const player = idSchema();
  const wager = { player, amount: whole(1) };
  const end = either(
    (value) => isObject(value) && value.kind === "player",
    object<PlayerEnd>({ kind: oneOf("player"), id: idSchema() }),
    object<HouseEnd>({ kind: oneOf("pot", "bank") }),
  );
  const reason = growing("bet", "call", "raise", "cover", "rebuy", "unmatched", "refund", "commission", "payout");
  return {
    rolled: { player, dice: facesSchema(2, 2) },
    orderTied: { players: idsSchema() },
    starterChosen: { player },
    bet: wager,
    called: wager,
    raised: wager,
    covered: wager,
    rebought: wager,
    checked: { player },
    folded: { player },
    putOut: { player },
    forfeited: { player },
    judged: { player, sum: whole(2, 12), verdict: oneOf("win", "lose", "pass") },
    bettingStarted: {},
    throwingStarted: {},
    sharesSet: { shares: list(object<PlayerCoins>({ player, coins: whole(1) }), 1, MAX_PLAYERS) },
    transfer: { from: end, to: end, ...lotFields(), reason },
    ended: resultFields(),
  };
}

/** The fields that the views of the tavern games have alike. */
export function tavernViewFields(): Fields<
  Pick<TavernView, "players" | "pot" | "owed" | "range" | "starter" | "raisingClosed" | "openingPot" | "result">
> {
  return {
    players: list(object(playerFields()), 2, MAX_PLAYERS),
    pot: object(lotFields()),
    owed: whole(),
    range: nullable(object<Range>({ min: whole(1), max: whole(1) })),
    starter: nullable(idSchema()),
    raisingClosed: flag(),
    openingPot: optional(whole()),
    result: nullable(object(resultFields())),
  };
}
