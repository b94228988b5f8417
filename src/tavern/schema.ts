// The parts that the tavern games' schemas share.

import { MAX_EXACT, MAX_ITEMS, MAX_PLAYERS } from "../base/limits.js";
import { sumOf } from "../base/math.js";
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
  misfit,
  nullable,
  object,
  oneOf,
  optional,
  type Schema,
  whole,
} from "../base/schema.js";
import { seedSchema } from "../dice/stream.js";
import {
  actionDice,
  amountSchema,
  facesSchema,
  idSchema,
  idsSchema,
  nameSchema,
  playerField,
  seatsSchema,
  sinceFormat2,
} from "../engine/schema.js";
import type { Game } from "../engine/types.js";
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

function countItems(player: unknown): number {
  const lengthOf = (items: unknown): number => (Array.isArray(items) ? items.length : 0);
  return isObject(player) ? lengthOf(player.items) + lengthOf(player.pledged) : 0;
}

/** The players of a game. Their items are counted before any is read, so that too many are refused at once. */
export function playersSchema<Player>(player: Schema<Player>, seats: Game["seats"]): Schema<Player[]> {
  const { json, read } = seatsSchema(player, seats);
  return {
    json,
    read: (value, lenient) =>
      Array.isArray(value) && value.length <= seats.max && sumOf(value, countItems) > MAX_ITEMS
        ? misfit(`must hold at most ${MAX_ITEMS} items together`, { max: MAX_ITEMS, reason: "too-many-items" })
        : read(value, lenient),
  };
}

export function entrantSchema(): Schema<TavernEntrant> {
  const entrant = object<TavernEntrant>({
    id: nameSchema(),
    coins: whole(),
    items: optional(because("bad-item", itemsSchema())),
  });
  return because("bad-purse", entrant);
}

export function setupFields(seats: Game["seats"]): Fields<TavernSetup> {
  return { players: playersSchema(entrantSchema(), seats), seed: optional(seedSchema()) };
}

export function commonCases(): Cases<DueloAction, "seq"> {
  const player = playerField();
  return {
    roll: { ...player, dice: optional(actionDice()) },
    bet: { ...player, amount: amountSchema() },
    check: player,
    call: { ...player, items: optional(list(kind("string"))) },
    raise: { ...player, to: amountSchema() },
    fold: player,
    forfeit: { who: kind("string") },
    cancel: {},
  };
}

export function itemsSchema(): Schema<Item[]> {
  return list(object<Item>({ id: idSchema(), value: whole(1) }), 0, MAX_ITEMS);
}

function holdingFields(): Fields<Omit<TavernPlayer, "paid" | "pledged">> {
  return { id: idSchema(), coins: whole(), items: itemsSchema(), bet: whole(), active: flag() };
}

export function accountFields(): Fields<Account> {
  return { ...holdingFields(), brought: whole(), paid: whole(), pledged: itemsSchema() };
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
  const inPot = { paid: sinceFormat2(whole()), pledged: sinceFormat2(itemsSchema()) };
  return {
    players: playersSchema(object<TavernPlayer>({ ...holdingFields(), ...inPot }), { min: 2, max: MAX_PLAYERS }),
    pot: object(lotFields()),
    owed: whole(),
    range: nullable(object<Range>({ min: whole(1), max: whole(1) })),
    starter: nullable(idSchema()),
    raisingClosed: flag(),
    openingPot: optional(whole()),
    result: nullable(object(resultFields())),
  };
}
